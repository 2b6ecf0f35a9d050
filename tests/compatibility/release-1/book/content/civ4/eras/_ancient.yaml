# The sheet has room for the usual defenders only.
game: civ4
decimals: 0
tables:
  - &open
    id: open
    kind: matrix
    title: {en: On open ground, de: Im offenen Gelände}
    attackers: [{era: ancient, class: [archer, melee, mounted]}]
    defenders: &usual [warrior, archer, spearman, axeman, chariot, mali_skirmisher, babylon_bowman, greek_phalanx]
  - <<: *open
    id: hills
    title: {en: On forested hills, de: Auf bewaldeten Hügeln}
    tile: {feature: forest, hills: true}
  - <<: *open
    id: city
    title: {en: In a fortified city, de: Verschanzt in der Stadt}
    tile: {city: true, culture: 20}
    defenders:
      - {unit: warrior, fortify: 5}
      - {unit: archer, fortify: 5}
      - {unit: spearman, fortify: 5}
      - {unit: axeman, fortify: 5}
      - {unit: chariot, fortify: 5}
      - {unit: mali_skirmisher, fortify: 5}
      - {unit: babylon_bowman, fortify: 5}
      - {unit: greek_phalanx, fortify: 5}
  - {kind: units, units: *usual}
