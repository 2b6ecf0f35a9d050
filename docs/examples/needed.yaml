tables:
  - kind: needed
    defenders: [1, 3, 5, 10]
    confidence: [50, 90]
