title: {en: Where the game's display is wrong, de: Wo die Anzeige des Spiels irrt}
description:
  en: The odds on screen are worked out apart from the fight, and not always alike.
  de: Die angezeigte Chance wird getrennt vom Kampf berechnet, und nicht immer gleich.
weight: 11
game: civ4
tables:
  - &siege
    id: shown
    kind: matrix
    show: displayed
    attackers: [catapult, trebuchet, cannon, artillery]
    defenders: [archer, catapult, cannon, rifleman, tank@35]
  - {<<: *siege, id: truth, show: success, title: {en: The true chance, de: Die wahre Chance}}
