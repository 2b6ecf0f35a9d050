tables:
  - kind: siege
    attackers: {unit: swordsman+cr1, count: 4}
    defenders: [archer, {unit: axeman, sortie: true}]
    tile: {culture: 20}
    turns: [rest, attack]
    arrivals: {2: archer}
    camp: {hills: true}
