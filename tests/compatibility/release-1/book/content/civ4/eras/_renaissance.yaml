# The sheet has room for the usual defenders only.
game: civ4
decimals: 0
tables:
  - &open
    id: open
    kind: matrix
    title: {en: On open ground, de: Im offenen Gelände}
    attackers: [longbowman, pikeman, maceman, knight, trebuchet, cannon, {era: renaissance, class: [gun, mounted]}]
    defenders: &usual [longbowman, pikeman, musketman, grenadier, rifleman, cuirassier, cavalry, cannon]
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
      - {unit: pikeman, fortify: 5}
      - {unit: musketman, fortify: 5}
      - {unit: grenadier, fortify: 5}
      - {unit: rifleman, fortify: 5}
      - {unit: cuirassier, fortify: 5}
      - {unit: cavalry, fortify: 5}
      - {unit: cannon, fortify: 5}
  - {kind: units, units: *usual}
