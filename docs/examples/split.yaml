tables:
  - kind: split
    attackers: 10
    armies: 8
    territories: 3
