tables:
  - kind: matrix
    attackers:
      - axeman
      - swordsman
      - swordsman+cr1
    defenders:
      - {unit: archer, fortify: 5}
      - {unit: axeman, fortify: 5}
    tile: {city: true, culture: 20}
    show: success
