let:
  early: [archer, melee, mounted, siege]
  late: [gun, armor, helicopter, siege]
each:
  # `units` are those in the field. The sheet has room for the `usual` defenders only.
  era:
    - key: ancient
      label: {en: The ancient era, de: Antike}
      culture: 20
      units: {era: ancient, class: $early}
      usual: [warrior, archer, spearman, axeman, chariot, mali_skirmisher, babylon_bowman, greek_phalanx]
    - key: classical
      label: {en: The classical era, de: Klassik}
      culture: 40
      units: [archer, spearman, axeman, chariot, {era: classical, class: $early}]
      usual: [archer, spearman, axeman, swordsman, chariot, horse_archer, war_elephant, catapult]
    - key: medieval
      label: {en: The medieval era, de: Mittelalter}
      culture: 60
      units: [war_elephant, catapult, {era: medieval, class: $early}]
      usual: [longbowman, crossbowman, pikeman, maceman, knight, war_elephant, catapult, trebuchet]
    - key: renaissance
      label: {en: The Renaissance, de: Renaissance}
      culture: 60
      units: [longbowman, pikeman, maceman, knight, trebuchet, cannon, {era: renaissance, class: [gun, mounted]}]
      usual: [longbowman, pikeman, musketman, grenadier, rifleman, cuirassier, cavalry, cannon]
    - key: industrial
      label: {en: The industrial era, de: Industriezeitalter}
      culture: 60
      units: [grenadier, rifleman, cavalry, {era: industrial, class: $late}]
      usual: [rifleman, cavalry, machine_gun, infantry, at_infantry, marine, tank, artillery]
    - key: modern
      label: {en: The modern era, de: Moderne}
      culture: 80
      units: [infantry, at_infantry, marine, tank, artillery, {era: modern, class: $late}]
      usual: [infantry, at_infantry, sam_infantry, marine, mechanized_infantry, tank, modern_armor, gunship]
title: $era
description:
  en: The attacker's chance of success, with no promotions on either side.
  de: Die Erfolgschance des Angreifers, auf beiden Seiten ohne Beförderungen.
game: civ4
decimals: 0
links: unit
tables:
  - id: $ground
    each:
      ground:
        - {key: open, label: {en: On open ground, de: Im offenen Gelände}, tile: {}, turns: 0}
        - {key: hills, label: {en: On forested hills, de: Auf bewaldeten Hügeln}, tile: {feature: forest, hills: true}, turns: 0}
        - {key: city, label: {en: In a fortified city, de: Verschanzt in der Stadt}, tile: {city: true, culture: $era.culture}, turns: 5}
    kind: matrix
    title: $ground
    note: {en: No unit has earned a promotion., de: Keine Einheit hat eine Beförderung erworben.}
    attackers: $era.units
    defenders: {unit: $era.units, fortify: $ground.turns}
    tile: $ground.tile
    empty: drop
  - {kind: units, title: {en: The usual defenders, de: Die üblichen Verteidiger}, units: $era.usual}
sheet:
  title: {en: "Civ4 matchups: $era", de: "Civ4-Paarungen: $era"}
  sides: 1
  notes: short
  rows:
    - [{table: open, keep: &usual {columns: $era.usual}}, {table: hills, keep: *usual}]
    - [{table: city, keep: *usual}, units]
