title: {en: The modern era, de: Moderne}
description:
  en: The attacker's chance of success, with no promotions.
  de: Die Erfolgschance des Angreifers, ohne Beförderungen.
weight: 6
game: civ4
decimals: 0
tables:
  - &open
    id: open
    kind: matrix
    title: {en: On open ground, de: Im offenen Gelände}
    attackers: &units [infantry, at_infantry, marine, tank, artillery, {era: modern, class: [gun, armor, helicopter, siege]}]
    defenders: *units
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
      - {unit: marine, fortify: 5}
      - {unit: tank, fortify: 5}
      - {unit: artillery, fortify: 5}
      - {era: modern, class: [gun, armor, helicopter, siege], fortify: 5}
sheet:
  title: {en: "Civ4 matchups: the modern era", de: "Civ4-Paarungen: Moderne"}
  sides: 1
  rows:
    - [_modern.yaml#open, _modern.yaml#hills]
    - [_modern.yaml#city, _modern.yaml#units]
