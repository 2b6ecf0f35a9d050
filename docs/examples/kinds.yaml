tables:
  - kind: needed
    defenders: 1..5
