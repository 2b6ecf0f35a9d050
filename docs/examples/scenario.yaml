rules: old
tables:
  - kind: conquest
    attackers: 3..5
    defenders: 1..4
