tables:
  - kind: siege
    attackers: [catapult, {unit: swordsman, count: 3}]
    defenders: {unit: archer, count: 2}
    tile: {culture: 20}
    turns: [{bombard: 1}, {attack: 1}, {rest: 3}, attack]
    rest_below: 80
