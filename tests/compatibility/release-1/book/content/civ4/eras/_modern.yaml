# The sheet has room for the usual defenders only.
game: civ4
decimals: 0
tables:
  - &open
    id: open
    kind: matrix
    title: {en: On open ground, de: Im offenen Gelände}
    attackers: [infantry, at_infantry, marine, tank, artillery, {era: modern, class: [gun, armor, helicopter, siege]}]
    defenders: &usual [infantry, at_infantry, sam_infantry, marine, mechanized_infantry, tank, modern_armor, gunship]
  - <<: *open
    id: hills
    title: {en: On forested hills, de: Auf bewaldeten Hügeln}
    tile: {feature: forest, hills: true}
  - <<: *open
    id: city
    title: {en: In a fortified city, de: Verschanzt in der Stadt}
    tile: {city: true, culture: 80}
    defenders:
      - {unit: infantry, fortify: 5}
      - {unit: at_infantry, fortify: 5}
      - {unit: sam_infantry, fortify: 5}
      - {unit: marine, fortify: 5}
      - {unit: mechanized_infantry, fortify: 5}
      - {unit: tank, fortify: 5}
      - {unit: modern_armor, fortify: 5}
      - {unit: gunship, fortify: 5}
  - {kind: units, units: *usual}
