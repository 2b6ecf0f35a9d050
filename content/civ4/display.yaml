title: {en: Where the game's display is wrong, de: Wo die Anzeige des Spiels irrt}
description:
  en: The odds on screen are worked out apart from the fight, and not always alike.
  de: Die angezeigte Chance wird getrennt vom Kampf berechnet, und nicht immer gleich.
weight: 11
game: civ4
links: unit
tables:
  - &siege
    id: shown
    kind: matrix
    show: displayed
    attackers: [catapult, trebuchet, cannon, artillery]
    defenders: [archer, catapult, cannon, rifleman, tank@35]
  - {<<: *siege, id: truth, show: success, title: {en: The true chance, de: Die wahre Chance}}
  - id: fights
    kind: grid
    title: {en: The screen beside the truth, de: Anzeige und Wahrheit}
    row_title: {en: Fight, de: Kampf}
    column_title: {en: The chance of success, de: Erfolgschance}
    rows:
      fight:
        - {key: cannon, attacker: cannon, defender: cannon, label: &pair {en: $fight.attacker against $fight.defender, de: $fight.attacker gegen $fight.defender}}
        - {key: catapult, attacker: catapult, defender: archer, label: *pair}
        - {key: trebuchet, attacker: trebuchet, defender: tank@35, label: *pair}
    columns:
      figure: [{key: displayed, label: {en: On screen, de: Angezeigt}}, {key: success, label: {en: In truth, de: In Wahrheit}}]
    cell: {kind: matrix, show: $figure, attackers: $fight.attacker, defenders: $fight.defender}
