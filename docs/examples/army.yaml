tables:
  - kind: army
    attackers: [catapult, swordsman+cr1]
    defenders:
      unit: archer+cg1
      fortify: 5
      count: 3
    tile: {culture: 40}
    confidence: [50, 90]
