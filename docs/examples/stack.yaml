tables:
  - kind: stack
    attackers:
      - catapult
      - {unit: swordsman+cr1, count: 3}
    defenders:
      - {unit: archer, fortify: 5, count: 2}
    tile: {culture: 40}
