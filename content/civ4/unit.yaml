let:
  fighting: [archer, melee, mounted, gun, siege, armor, helicopter]
  passive: [scout, explorer, machine_gun]
  open: {key: open, label: {en: Open ground, de: Offenes Gelände}, tile: {}, turns: 0}
  hills: {key: hills, label: {en: Forested hills, de: Bewaldete Hügel}, tile: {feature: forest, hills: true}, turns: 0}
  city:
    key: city
    label: {en: City, de: Stadt}
    aside: {en: "40% culture, fortified", de: "40\_% Kultur, verschanzt"}
    tile: {city: true, culture: 40}
    turns: 5
  # Who meets whom, where, and the fight that the calculator starts with.
  on_land:
    grounds: [$open, $hills, $city]
    foes: {era: $unit.eras, class: $fighting}
    attacker: $unit
    defender: $unit
  behind_the_lines: {grounds: $on_land.grounds, foes: $on_land.foes, attacker: $unit.threat, defender: $unit}
  in_the_wild: {grounds: [$open, $hills], foes: {era: ancient, domain: land}, attacker: $unit, defender: warrior}
  at_sea:
    grounds: [{key: ocean, tile: {terrain: ocean}, turns: 0}, {key: coast, tile: {terrain: coast}, turns: 0}]
    foes: {era: $unit.eras, domain: sea}
    attacker: $unit
    defender: $unit
each:
  unit:
    - {units: {class: $fighting, except: $passive}, life: $on_land}
    - {units: scout, life: $behind_the_lines, threat: warrior}
    - {units: explorer, life: $behind_the_lines, threat: axeman}
    - {units: machine_gun, life: $behind_the_lines, threat: infantry}
    - {units: {class: animal}, life: $in_the_wild}
    - {units: {domain: sea}, life: $at_sea}
title: $unit
game: civ4
decimals: 0
links: unit
tables:
  - {id: figures, kind: units, title: {en: Its figures, de: Die Werte}, units: $unit}
  - &attack
    id: attack
    kind: grid
    title: {en: "$unit: whom it beats", de: "$unit: wen die Einheit schlägt"}
    columns: {ground: $unit.life.grounds}
    column_title: {en: Where the defender stands, de: Standort des Verteidigers}
    cell: {kind: matrix, attackers: $unit, defenders: {unit: $unit.life.foes, fortify: $ground.turns}, tile: $ground.tile}
    empty: drop
    sort: falling
  - <<: *attack
    id: defence
    title: {en: "$unit: who beats it", de: "$unit: wer die Einheit schlägt"}
    cell: {kind: matrix, attackers: $unit.life.foes, defenders: {unit: $unit, fortify: $ground.turns}, tile: $ground.tile}
  - id: attacking
    kind: promotions
    attacker: $unit
    defenders: &common {unit: $unit.life.foes, unique: false}
    picks: 0..3
    transpose: true
    empty: drop
  - {id: defending, kind: promotions, defender: $unit, attackers: *common, picks: 0..3, transpose: true, empty: drop}
  - {id: fight, kind: duel, decimals: 1, attacker: $unit.life.attacker, defender: $unit.life.defender}
