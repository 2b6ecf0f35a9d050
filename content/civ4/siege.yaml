title: {en: Siege and collateral, de: Belagerung und Kollateralschaden}
description:
  en: Shots to bring the walls down, and what an attack does to the rest of the stack.
  de: Wie viele Schüsse die Mauern brechen und was ein Angriff dem übrigen Stapel antut.
weight: 9
game: civ4
links: unit
tables:
  - kind: bombard
    attackers: [catapult, catapult+cr1+accuracy, trebuchet, cannon, artillery, frigate, battleship]
    tiles:
      - {key: 20, culture: 20, label: {en: 20% culture, de: 20 % Kultur}}
      - {key: 60, culture: 60, label: {en: 60% culture, de: 60 % Kultur}}
      - {key: walls, buildings: [walls], label: {en: Walls, de: Mauern}}
      - {key: castle, buildings: [walls, castle], label: {en: Walls and Castle, de: Mauern und Burg}}
  - kind: collateral
    attackers: [catapult, catapult+barrage1, trebuchet, china_chokonu, cannon, artillery]
    defenders: [archer, axeman, longbowman, maceman, knight, rifleman, infantry, tank]
  - kind: matrix
    show: survive
    decimals: 0
    tile: {city: true}
    attackers: [catapult+cr1, trebuchet+cr1, cannon+cr1, artillery+cr1]
    defenders: [{unit: archer+cg1, fortify: 5}, {unit: longbowman+cg1, fortify: 5}, {unit: rifleman+cg1, fortify: 5}, {unit: infantry+cg1, fortify: 5}]
