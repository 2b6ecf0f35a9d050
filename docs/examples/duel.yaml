tables:
  - kind: duel
    attacker: swordsman+cr1
    defender: {unit: archer, fortify: 5}
    tile: {culture: 20}
