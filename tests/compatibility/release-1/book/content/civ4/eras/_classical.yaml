# The sheet has room for the usual defenders only.
game: civ4
decimals: 0
tables:
  - &open
    id: open
    kind: matrix
    title: {en: On open ground, de: Im offenen Gelände}
    attackers: [archer, spearman, axeman, chariot, {era: classical, class: [archer, melee, mounted, siege]}]
    defenders: &usual [archer, spearman, axeman, swordsman, chariot, horse_archer, war_elephant, catapult]
  - <<: *open
    id: hills
    title: {en: On forested hills, de: Auf bewaldeten Hügeln}
    tile: {feature: forest, hills: true}
  - <<: *open
    id: city
    title: {en: In a fortified city, de: Verschanzt in der Stadt}
    tile: {city: true, culture: 40}
    defenders:
      - {unit: archer, fortify: 5}
      - {unit: spearman, fortify: 5}
      - {unit: axeman, fortify: 5}
      - {unit: swordsman, fortify: 5}
      - {unit: chariot, fortify: 5}
      - {unit: horse_archer, fortify: 5}
      - {unit: war_elephant, fortify: 5}
      - {unit: catapult, fortify: 5}
  - {kind: units, units: *usual}
