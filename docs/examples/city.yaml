tables:
  - kind: matrix
    attackers: [swordsman, musketman]
    defenders:
      - {unit: longbowman, tile: {city: true}}
      - {unit: longbowman, tile: {culture: 40, buildings: walls}}
      - {unit: longbowman, tile: {culture: 40, bombarded: 50}}
      - {unit: longbowman, tile: {culture: 40, shots: {unit: catapult, count: 2}}}
      - {unit: longbowman, tile: {culture: 40, revolt: true}}
      - {unit: longbowman, tile: {city_defence: 50}}
    transpose: true
