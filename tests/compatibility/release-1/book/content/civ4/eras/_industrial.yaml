# The sheet has room for the usual defenders only.
game: civ4
decimals: 0
tables:
  - &open
    id: open
    kind: matrix
    title: {en: On open ground, de: Im offenen Gelände}
    attackers: [grenadier, rifleman, cavalry, {era: industrial, class: [gun, armor, siege]}]
    defenders: &usual [rifleman, cavalry, machine_gun, infantry, at_infantry, marine, tank, artillery]
  - <<: *open
    id: hills
    title: {en: On forested hills, de: Auf bewaldeten Hügeln}
    tile: {feature: forest, hills: true}
  - <<: *open
    id: city
    title: {en: In a fortified city, de: Verschanzt in der Stadt}
    tile: {city: true, culture: 60}
    defenders:
      - {unit: rifleman, fortify: 5}
      - {unit: cavalry, fortify: 5}
      - {unit: machine_gun, fortify: 5}
      - {unit: infantry, fortify: 5}
      - {unit: at_infantry, fortify: 5}
      - {unit: marine, fortify: 5}
      - {unit: tank, fortify: 5}
      - {unit: artillery, fortify: 5}
  - {kind: units, units: *usual}
