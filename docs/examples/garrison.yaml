tables:
  - kind: garrison
    attackers: [3, 5, 10]
    confidence: [50, 90]
