tables:
  - kind: matrix
    attackers: swordsman+cr1
    defenders: {unit: [archer, axeman, longbowman], fortify: 5}
    tile: {city: true}
    minus: {attackers: swordsman}
