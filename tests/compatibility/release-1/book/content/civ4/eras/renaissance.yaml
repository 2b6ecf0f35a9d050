title: {en: The Renaissance, de: Renaissance}
description:
  en: The attacker's chance of success, with no promotions.
  de: Die Erfolgschance des Angreifers, ohne Beförderungen.
weight: 4
game: civ4
decimals: 0
tables:
  - &open
    id: open
    kind: matrix
    title: {en: On open ground, de: Im offenen Gelände}
    attackers: &units [longbowman, pikeman, maceman, knight, trebuchet, cannon, {era: renaissance, class: [gun, mounted]}]
    defenders: *units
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
      - {unit: maceman, fortify: 5}
      - {unit: knight, fortify: 5}
      - {unit: trebuchet, fortify: 5}
      - {unit: cannon, fortify: 5}
      - {era: renaissance, class: [gun, mounted], fortify: 5}
sheet:
  title: {en: "Civ4 matchups: the Renaissance", de: "Civ4-Paarungen: Renaissance"}
  sides: 1
  rows:
    - [_renaissance.yaml#open, _renaissance.yaml#hills]
    - [_renaissance.yaml#city, _renaissance.yaml#units]
