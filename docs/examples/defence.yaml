tables:
  - kind: defence
    rules: dutch
    attackers: 10
    defenders: 5
