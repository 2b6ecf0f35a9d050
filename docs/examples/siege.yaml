tables:
  - kind: siege
    attackers:
      - {unit: catapult, count: 2}
      - {unit: swordsman+cr1, count: 3}
    defenders:
      unit: archer+cg1
      fortify: 5
      count: 3
    tile: {culture: 40}
    turns:
      - bombard: 2
      - attack
      - rest
      - attack
