game: risk
tables:
  - {id: classic, kind: conquest, attackers: 1..10, defenders: 1..10}
  - {id: old, kind: conquest, rules: old, attackers: 1..40, defenders: [1, 2, 3, 4, 10, 20]}
  - {id: territory, kind: conquest, count: territory, attackers: 10, defenders: 10}
  - {id: rolls, kind: roll}
  - {id: australia, kind: campaign, rules: old, attackers: 10..70, path: [16, 1, 1, 3, 1]}
  - {id: long, kind: losses, rules: old, defenders: 100}
  - {id: strongest, kind: campaign, attackers: 12, path: [6, 1, 1, 1]}
