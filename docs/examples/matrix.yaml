tables:
  - kind: matrix
    attackers: [axeman, swordsman, swordsman+cr1]
    defenders: {unit: [archer, axeman], fortify: 5}
    tile: {city: true, culture: 20}
    show: success
