tables:
  - {kind: conquest, attackers: 1..10, defenders: 1..6}
