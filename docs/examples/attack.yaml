tables:
  - kind: attack
    attackers: 12
    path: [5, 2]
