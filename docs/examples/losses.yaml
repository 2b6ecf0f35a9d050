tables:
  - kind: losses
    defenders: [1, 5, 20]
