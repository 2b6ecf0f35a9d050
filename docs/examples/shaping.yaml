tables:
  - kind: matrix
    title: What kills a Knight
    attackers: {era: [classical, medieval], unique: false}
    defenders: [knight, maceman, longbowman]
    transpose: false
    keep: {columns: [knight, maceman]}
    empty: drop
    sort: falling
    sort_by: knight
    top: 4
