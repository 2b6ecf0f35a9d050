decimals: 0
tables:
  - {id: risk, kind: conquest, attackers: 1..10, defenders: 1..10}
  - {id: civ4, kind: ratio, ratios: [0.6..1 step 0.1, 1.01, 1.2, 1.4, 1.6, 2], first_strikes: -2..2}
