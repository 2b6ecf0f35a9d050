tables:
  - kind: promotions
    attacker: maceman
    defenders: [longbowman, crossbowman]
    tile: {culture: 40}
    picks: 2
    top: 4
