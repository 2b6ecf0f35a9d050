tables:
  - kind: ratio
    ratios: [0.8, 1, 1.25, 1.5, 2]
    first_strikes: -1..1
