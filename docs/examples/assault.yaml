tables:
  - kind: assault
    attacker: swordsman+cr1
    attackers: 2..6
    defender: {unit: archer, fortify: 5}
    defenders: 1..3
    support: catapult
    tile: {culture: 40}
