tables:
  - {kind: conquest, attackers: 1..12, defenders: 1..6, decimals: 0}
  - {kind: needed, defenders: 1..10}
sheet: {size: a7, ink: black, rows: [conquest, needed]}
