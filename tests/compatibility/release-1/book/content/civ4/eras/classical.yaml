title: {en: The classical era, de: Klassik}
description:
  en: The attacker's chance of success, with no promotions.
  de: Die Erfolgschance des Angreifers, ohne Beförderungen.
weight: 2
game: civ4
decimals: 0
tables:
  - &open
    id: open
    kind: matrix
    title: {en: On open ground, de: Im offenen Gelände}
    attackers: &units [archer, spearman, axeman, chariot, {era: classical, class: [archer, melee, mounted, siege]}]
    defenders: *units
  - <<: *open
    id: hills
    title: {en: On forested hills, de: Auf bewaldeten Hügeln}
    tile: {feature: forest, hills: true}
  - <<: *open
    id: city
    title: {en: In a fortified city, de: Verschanzt in der Stadt}
    tile: {city: true, culture: 40}
    defenders:
      - {unit: archer, fortify: 5}
      - {unit: spearman, fortify: 5}
      - {unit: axeman, fortify: 5}
      - {unit: chariot, fortify: 5}
      - {era: classical, class: [archer, melee, mounted, siege], fortify: 5}
sheet:
  title: {en: "Civ4 matchups: the classical era", de: "Civ4-Paarungen: Klassik"}
  sides: 1
  rows:
    - [_classical.yaml#open, _classical.yaml#hills]
    - [_classical.yaml#city, _classical.yaml#units]
