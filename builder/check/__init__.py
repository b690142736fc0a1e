"""The three checks that decide whether a Claim is published: shape, rules and the verifier."""
