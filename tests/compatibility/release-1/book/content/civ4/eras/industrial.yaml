title: {en: The industrial era, de: Industriezeitalter}
description:
  en: The attacker's chance of success, with no promotions.
  de: Die Erfolgschance des Angreifers, ohne Beförderungen.
weight: 5
game: civ4
decimals: 0
tables:
  - &open
    id: open
    kind: matrix
    title: {en: On open ground, de: Im offenen Gelände}
    attackers: &units [grenadier, rifleman, cavalry, {era: industrial, class: [gun, armor, siege]}]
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
      - {unit: grenadier, fortify: 5}
      - {unit: rifleman, fortify: 5}
      - {unit: cavalry, fortify: 5}
      - {era: industrial, class: [gun, armor, siege], fortify: 5}
sheet:
  title: {en: "Civ4 matchups: the industrial era", de: "Civ4-Paarungen: Industriezeitalter"}
  sides: 1
  rows:
    - [_industrial.yaml#open, _industrial.yaml#hills]
    - [_industrial.yaml#city, _industrial.yaml#units]
