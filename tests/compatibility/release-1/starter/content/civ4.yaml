# yaml-language-server: $schema=../schema/scenario.json
title: An early war
game: civ4

tables:
  - id: city
    kind: matrix
    tile: {city: true, culture: 20}
    # A unit is its name, then +promotions, then @hit points. See `oddsbook list units`.
    attackers: [axeman, axeman+city_raider1, swordsman+city_raider1@80, catapult]
    defenders:
      - {unit: archer, promotions: [city_garrison1], fortify: 5}
      - {unit: spearman, fortify: 5}
