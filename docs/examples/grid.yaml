tables:
  - kind: grid
    rows: {hp: [60, 80, 100]}
    columns: {culture: [0, 20, 40, 60]}
    row_title: Hit points
    column_title: Culture
    cell:
      kind: matrix
      attackers: swordsman+cr1@$hp
      defenders: archer
      tile: {culture: $culture}
