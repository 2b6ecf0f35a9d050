title: {en: "Civ4: attacking a city", de: "Civ4: Angriff auf eine Stadt"}
tile: {city: true, culture: 40}
tables:
  - kind: matrix
    attackers: [axeman, swordsman, swordsman+cr1, catapult]
    defenders:
      - {unit: archer, fortify: 5}
      - {unit: spearman, fortify: 5}
      - {unit: axeman, fortify: 5}
