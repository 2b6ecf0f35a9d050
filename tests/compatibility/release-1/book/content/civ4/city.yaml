title: {en: Taking a city, de: Eine Stadt erobern}
description:
  en: How many units it takes, with and without siege, and in which order.
  de: Wie viele Einheiten es braucht, mit und ohne Belagerungswaffen, und in welcher Reihenfolge.
weight: 8
game: civ4
tile: {city: true, culture: 40}
tables:
  - &assault
    id: swords
    kind: assault
    title: {en: Swordsmen against Archers, de: Schwertkämpfer gegen Bogenschützen}
    decimals: 0
    attacker: swordsman+cr1
    defender: {unit: archer+cg1, fortify: 5}
    attackers: 2..10
    defenders: 1..5
  - <<: *assault
    id: supported
    title: {en: The same after two Catapults, de: Dasselbe nach zwei Katapulten}
    support: {unit: catapult+cr1, count: 2}
  - <<: *assault
    id: maces
    title: {en: Macemen against Longbowmen, de: Streitkolbenträger gegen Langbogenschützen}
    tile: {bombarded: 100}
    attacker: maceman+cr1+cr2
    defender: {unit: longbowman+cg1+cg2, fortify: 5}
  - &stack
    id: stack
    kind: stack
    tile: {culture: 20}
    attackers: [{unit: axeman+cr1, count: 2}, {unit: swordsman+cr1, count: 2}, {unit: catapult+cr1, count: 2}]
    defenders: [{unit: archer+cg1, fortify: 5, count: 2}, {unit: spearman, fortify: 5}, {unit: axeman+combat1, fortify: 5}]
  - {<<: *stack, id: best, order: best}
