tables:
  - kind: conquest
    attackers: [1..3, 5, 10]
    defenders: 1..6
