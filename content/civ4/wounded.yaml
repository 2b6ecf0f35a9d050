title: {en: Wounded units, de: Verwundete Einheiten}
description:
  en: Why a wound costs more than the strength on screen shows.
  de: Warum eine Wunde mehr kostet, als die angezeigte Stärke verrät.
weight: 6
game: civ4
links: unit
tables:
  - id: equal
    kind: matrix
    title: {en: Two units of the same strength, de: Zwei Einheiten gleicher Stärke}
    decimals: 0
    attackers: &levels
      - {strength: 10, hp: 10..100 step 10, label: {en: At, de: Mit}}
    defenders: *levels
  - id: left
    kind: matrix
    title: {en: What a winning attacker has left, de: Was dem siegreichen Angreifer bleibt}
    show: attacker_hp
    given: success
    decimals: 0
    attackers: [axeman, swordsman, maceman, knight]
    defenders: {unit: archer, hp: 20..100 step 20}
  - {kind: outcomes, attacker: horse_archer, defender: axeman}
