tables:
  - kind: roll
