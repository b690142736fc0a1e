verifier:
  threshold: 0.7
  bias: 2.5
  weights: {model: -1}
