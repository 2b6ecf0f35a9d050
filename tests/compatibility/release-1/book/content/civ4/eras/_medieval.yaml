# The sheet has room for the usual defenders only.
game: civ4
decimals: 0
tables:
  - &open
    id: open
    kind: matrix
    title: {en: On open ground, de: Im offenen Gelände}
    attackers: [war_elephant, catapult, {era: medieval, class: [archer, melee, mounted, siege]}]
    defenders: &usual [longbowman, crossbowman, pikeman, maceman, knight, war_elephant, catapult, trebuchet]
  - <<: *open
    id: hills
    title: {en: On forested hills, de: Auf bewaldeten Hügeln}
    tile: {feature: forest, hills: true}
  - <<: *open
    id: city
    title: {en: In a fortified city, de: Verschanzt in der Stadt}
    tile: {city: true, culture: 60}
    defenders:
      - {unit: longbowman, fortify: 5}
      - {unit: crossbowman, fortify: 5}
      - {unit: pikeman, fortify: 5}
      - {unit: maceman, fortify: 5}
      - {unit: knight, fortify: 5}
      - {unit: war_elephant, fortify: 5}
      - {unit: catapult, fortify: 5}
      - {unit: trebuchet, fortify: 5}
  - {kind: units, units: *usual}
