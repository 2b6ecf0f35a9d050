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
  coast: {key: coast, tile: {terrain: coast}, turns: 0}
  # Who meets whom, and where. Promotions are chosen for the first ground, and for the stronghold.
  on_land: {grounds: [$open, $hills, $city], stronghold: $city, foes: {era: $unit.eras, class: $fighting}}
  in_the_wild: {grounds: [$open, $hills], stronghold: $hills, foes: {era: ancient, domain: land}}
  at_sea: {grounds: [{key: ocean, tile: {terrain: ocean}, turns: 0}, $coast], stronghold: $coast, foes: {era: $unit.eras, domain: sea}}
  # The fight that the calculator starts with.
  attacking: {attacker: $unit, defender: $unit.rival}
  defending: {attacker: $unit.rival, defender: $unit}
  special: [$passive, archer, longbowman]
each:
  unit:
    - {units: {class: $fighting, era: [ancient, classical], except: $special}, life: $on_land, fight: $attacking, rival: archer}
    - {units: {class: $fighting, era: [medieval, renaissance], except: $special}, life: $on_land, fight: $attacking, rival: longbowman}
    - {units: {class: $fighting, era: industrial, except: $special}, life: $on_land, fight: $attacking, rival: rifleman}
    - {units: {class: $fighting, era: [modern, future], except: $special}, life: $on_land, fight: $attacking, rival: infantry}
    - {units: archer, life: $on_land, fight: $defending, rival: axeman}
    - {units: longbowman, life: $on_land, fight: $defending, rival: maceman}
    - {units: scout, life: $on_land, fight: $defending, rival: warrior}
    - {units: explorer, life: $on_land, fight: $defending, rival: axeman}
    - {units: machine_gun, life: $on_land, fight: $defending, rival: infantry}
    - {units: {class: animal}, life: $in_the_wild, fight: $attacking, rival: warrior}
    - {units: galley, life: $at_sea, fight: $defending, rival: trireme}
    - {units: {domain: sea, era: [classical, medieval]}, life: $at_sea, fight: $attacking, rival: galley}
    - {units: {domain: sea, era: renaissance}, life: $at_sea, fight: $attacking, rival: caravel}
    - {units: {domain: sea, era: industrial}, life: $at_sea, fight: $attacking, rival: frigate}
    - {units: {domain: sea, era: [modern, future]}, life: $at_sea, fight: $attacking, rival: destroyer}
title: $unit
description: {en: "Whom it beats, who beats it, and its best promotions.", de: "Wen die Einheit schlägt, wer sie schlägt, und ihre besten Beförderungen."}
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
  - id: storming
    kind: promotions
    attacker: $unit
    defenders: {<<: *common, fortify: $unit.life.stronghold.turns}
    tile: $unit.life.stronghold.tile
    picks: 0..3
    transpose: true
    empty: drop
  - {id: defending, kind: promotions, defender: $unit, attackers: *common, picks: 0..3, transpose: true, empty: drop}
  - id: holding
    kind: promotions
    defender: {unit: $unit, fortify: $unit.life.stronghold.turns}
    attackers: *common
    tile: $unit.life.stronghold.tile
    picks: 0..3
    transpose: true
    empty: drop
  - {id: fight, kind: duel, decimals: 1, attacker: $unit.fight.attacker, defender: $unit.fight.defender}
