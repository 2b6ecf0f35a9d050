tables:
  - kind: grid
    rows: {delay: 0..4}
    row_title: Turns of bombardment
    pick: last/cleared
    cell:
      kind: siege
      attackers: [{unit: catapult, count: 2}, {unit: swordsman, count: 4}]
      defenders: {unit: archer+cg1, fortify: 5, count: 3}
      tile: {culture: 60}
      turns: [{bombard: $delay}, attack, {rest: 3}]
      arrivals: {4: longbowman}
