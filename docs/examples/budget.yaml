tables:
  - kind: army
    attackers: [axeman, chariot]
    defenders: {unit: archer, fortify: 5, count: 2}
    tile: {culture: 20}
    budget: [100, 150, 200]
    most: 6
