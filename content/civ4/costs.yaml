title: {en: What it costs, de: Was es kostet}
description:
  en: The cheapest army for each era's city, and the best trades for their hammers.
  de: Die billigste Armee für die Stadt jedes Zeitalters, und die besten Tauschgeschäfte in Hämmern.
weight: 9
game: civ4
links: unit
let:
  troops: [axeman, swordsman, spearman, chariot, horse_archer, war_elephant, maceman, crossbowman, knight]
  guards: [archer, axeman, spearman, longbowman, pikeman, maceman]
tables:
  - id: city
    kind: army
    each:
      era:
        - {key: ancient, culture: 20, army: [axeman+cr1, chariot+c1], guard: archer}
        - {key: classical, culture: 40, army: [catapult+cr1, swordsman+cr1], guard: archer+cg1}
        - {key: medieval, culture: 40, army: [trebuchet+cr1, maceman+cr1], guard: longbowman+cg1}
        - {key: renaissance, culture: 60, army: [cannon+cr1, rifleman+c1], guard: musketman+cg1}
        - {key: industrial, culture: 60, army: [artillery+cr1, infantry+c1], guard: rifleman+cg1}
        - {key: modern, culture: 60, army: [bomber, tank+cr1], guard: infantry+cg1}
    title: $era
    attackers: $era.army
    defenders: {unit: $era.guard, fortify: 5, count: 3}
    tile: {city: true, culture: $era.culture}
    confidence: [50, 75, 90]
  - id: shots
    kind: grid
    title: {en: Hammers by the shots fired first, de: Hämmer je nach vorherigem Beschuss}
    rows: {shots: [0, 1, 2, 5]}
    row_title: {en: Catapult shots, de: Katapultschüsse}
    pick: cost
    cell:
      kind: army
      attackers: swordsman+cr1
      defenders: {unit: archer+cg1, fortify: 5, count: 3}
      tile: {city: true, culture: 40, shots: {unit: catapult, count: $shots}}
      confidence: [50, 75, 90]
  - id: trades
    kind: matrix
    title: {en: Hammers gained by an attack, de: Gewinn eines Angriffs in Hämmern}
    show: defender_cost
    minus: {show: attacker_cost}
    attackers: $troops
    defenders: $guards
    decimals: 0
    sort: falling
  - {id: prices, kind: units, title: {en: Prices, de: Preise}, show: cost, units: [$troops, archer, longbowman, pikeman]}
