title: Risk at our table
game: risk
tables:
  - {kind: conquest, attackers: 1..3, defenders: 1..2, exact: true, template: plain}
  - {kind: roll, show: losses}
  - {kind: attack, attackers: 10, path: [6, 2], rules: old, count: territory, confidence: 90}
  - {kind: plan, map: _isles.yaml, from: harbour, targets: {west: 2, cape: 3}, attackers: [6, 9]}
  - {id: board, kind: plan, from: brazil, targets: {north_africa: 2}, confidence: [50, 90]}
  - kind: grid
    rows: {preset: [classic, {key: old, label: As we played, aside: three dice}]}
    columns: {armies: 4..6 step 2}
    row_title: Rules
    column_title: Armies
    cell: {kind: attack, rules: $preset, attackers: $armies, path: [3]}
    pick: win/value
  - id: shaped
    kind: conquest
    attackers: 2..5
    defenders: 1..4
    minus: {rules: old}
    transpose: true
    keep: {columns: [5, 3]}
    empty: drop
    sort: falling
    sort_by: 5
    top: 2
sheet:
  size: a6
  rows:
    - {table: conquest, keep: {rows: [2, 3]}}
    - {markdown: "Three beat two **![](#conquest/3/2)** of the time."}
