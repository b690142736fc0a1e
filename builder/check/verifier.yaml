threshold: 0.7
bias: 2.5
weights:
  model in zh: -4.5
  model in en: -5
  "model: model's confidence": 1.7
