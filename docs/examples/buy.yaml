tables:
  - kind: army
    buy: defenders
    present: {unit: archer+cg1, fortify: 5}
    defenders: [archer, axeman]
    attackers: {unit: swordsman+cr1, count: 4}
    tile: {culture: 20}
    confidence: [50, 90]
