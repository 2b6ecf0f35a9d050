title: Risk on one side
tables:
  - {kind: conquest, attackers: 1..20, defenders: 1..8, decimals: 0}
  - {kind: needed, defenders: 1..20}
sheet:
  sides: 1
  orientation: portrait
  rows:
    - [conquest, needed]
    - [{chart: conquest}]
