title: {en: The ancient era, de: Antike}
description:
  en: The attacker's chance of success, with no promotions.
  de: Die Erfolgschance des Angreifers, ohne Beförderungen.
weight: 1
game: civ4
decimals: 0
tables:
  - &open
    id: open
    kind: matrix
    title: {en: On open ground, de: Im offenen Gelände}
    attackers: &units [{era: ancient, class: [archer, melee, mounted]}]
    defenders: *units
  - <<: *open
    id: hills
    title: {en: On forested hills, de: Auf bewaldeten Hügeln}
    tile: {feature: forest, hills: true}
  - <<: *open
    id: city
    title: {en: In a fortified city, de: Verschanzt in der Stadt}
    tile: {city: true, culture: 20}
    defenders:
      - {era: ancient, class: [archer, melee, mounted], fortify: 5}
sheet:
  title: {en: "Civ4 matchups: the ancient era", de: "Civ4-Paarungen: Antike"}
  sides: 1
  rows:
    - [_ancient.yaml#open, _ancient.yaml#hills]
    - [_ancient.yaml#city, _ancient.yaml#units]
