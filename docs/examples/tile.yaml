tables:
  - kind: matrix
    attackers: swordsman
    defenders:
      - {unit: archer, tile: {terrain: plains, river: true}}
      - {unit: archer, tile: {hills: true, feature: forest}}
      - {unit: archer, tile: {fort: true, foreign_land: false}}
      - {unit: archer, tile: {city: true, amphibious: true}}
