tables:
  - kind: grid
    rows: {swordsmen: 4..6}
    columns: {catapults: 0..3}
    pick: cleared
    cell:
      kind: stack
      attackers: [{unit: catapult, count: $catapults}, {unit: swordsman+cr1, count: $swordsmen}]
      defenders: {unit: [archer+cg1, archer+cg1, axeman, spearman], fortify: 5}
      tile: {culture: 40}
