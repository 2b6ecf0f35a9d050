title: {en: Variants side by side, de: Varianten im Vergleich}
description:
  en: What each edition's rule does to the attacker's chance.
  de: Was die Regel jeder Ausgabe aus der Chance des Angreifers macht.
weight: 6
game: risk
let:
  editions:
    - {key: classic, aside: {en: three dice against two, de: drei Würfel gegen zwei}}
    - key: old
      label: {en: "Old, Italian, TEG, capitals", de: "Alt, italienisch, TEG, Hauptstädte"}
      aside: {en: the defender has three dice, de: der Verteidiger hat drei Würfel}
    - {key: italian_tournament, aside: {en: "as old, and no attack with fewer dice", de: "drei Würfel, und kein Angriff mit weniger Würfeln"}}
    - {key: dutch, aside: {en: the defender chooses after the throw, de: der Verteidiger wählt nach dem Wurf}}
    - {key: zombies, aside: {en: ties go to the attacker, de: bei Gleichstand gewinnt der Angreifer}}
    - key: bunker
      label: {en: "Legacy: bunker", de: "Legacy: Bunker"}
      aside: {en: +1 on the defender's highest die, de: +1 auf den höchsten Verteidigerwürfel}
    - key: ammo_shortage
      label: {en: "Legacy: ammo shortage", de: "Legacy: Munitionsmangel"}
      aside: {en: −1 on the defender's highest die, de: −1 auf den höchsten Verteidigerwürfel}
    - key: fortified
      label: {en: "Legacy: fortified", de: "Legacy: Befestigung"}
      aside: {en: +1 on each of the defender's dice, de: +1 auf jeden Verteidigerwürfel}
    - key: space_station
      label: {en: "2210 A.D.: space station", de: "2210 A.D.: Raumstation"}
      aside: {en: the defender's dice have eight sides, de: Verteidigerwürfel mit acht Seiten}
    - key: bonus_die
      label: {en: "2008 edition: bonus die", de: "Ausgabe 2008: Bonuswürfel"}
      aside: {en: the defender keeps the best two of three, de: der Verteidiger behält die besten zwei von drei}
  battles:
    - {key: 3v1, a: 3, d: 1, label: &battle {en: "$battle.a\_v\_$battle.d", de: "$battle.a:$battle.d"}}
    - {key: 10v10, a: 10, d: 10, label: *battle}
    - {key: 20v10, a: 20, d: 10, label: *battle}
decimals: 0
tables:
  - &overview
    id: overview
    kind: grid
    rows: {rules: $editions}
    columns: {battle: $battles}
    column_title: {en: Attackers v defenders, de: Angreifer gegen Verteidiger}
    cell: {kind: conquest, rules: $rules, attackers: $battle.a, defenders: $battle.d}
  - {<<: *overview, id: gain, minus: {rules: classic}, title: {en: What each rule is worth to the attacker, de: Was jede Regel dem Angreifer bringt}}
  - id: $rules
    each: {rules: $editions}
    kind: conquest
    title: $rules
    rules: $rules
    attackers: [3, 5, 10, 15, 20, 30]
    defenders: [1, 3, 5, 10, 20]
