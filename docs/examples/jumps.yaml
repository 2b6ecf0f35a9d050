tables:
  - kind: jumps
    ratios: 1..2
