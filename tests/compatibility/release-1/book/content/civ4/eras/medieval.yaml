title: {en: The medieval era, de: Mittelalter}
description:
  en: The attacker's chance of success, with no promotions.
  de: Die Erfolgschance des Angreifers, ohne Beförderungen.
weight: 3
game: civ4
decimals: 0
tables:
  - &open
    id: open
    kind: matrix
    title: {en: On open ground, de: Im offenen Gelände}
    attackers: &units [war_elephant, catapult, {era: medieval, class: [archer, melee, mounted, siege]}]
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
      - {unit: war_elephant, fortify: 5}
      - {unit: catapult, fortify: 5}
      - {era: medieval, class: [archer, melee, mounted, siege], fortify: 5}
sheet:
  title: {en: "Civ4 matchups: the medieval era", de: "Civ4-Paarungen: Mittelalter"}
  sides: 1
  rows:
    - [_medieval.yaml#open, _medieval.yaml#hills]
    - [_medieval.yaml#city, _medieval.yaml#units]
