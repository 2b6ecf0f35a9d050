title: {en: Which promotion, de: Welche Beförderung}
description:
  en: Every legal choice, ranked against the opponents you will meet.
  de: Jede erlaubte Wahl, geordnet nach den Gegnern, die man treffen wird.
weight: 7
game: civ4
links: unit
tables:
  - id: swordsman
    kind: promotions
    attacker: swordsman
    picks: 2
    tile: &city {city: true, culture: 40}
    defenders: [{unit: archer, fortify: 5}, {unit: axeman, fortify: 5}, {unit: spearman, fortify: 5}]
  - id: axeman
    kind: promotions
    attacker: axeman
    picks: 2
    top: 6
    defenders: [axeman, swordsman, chariot, horse_archer]
  - id: longbowman
    kind: promotions
    defender: {unit: longbowman, fortify: 5}
    picks: 3
    top: 8
    tile: *city
    attackers: [maceman+cr1+cr2, knight+combat1+combat2, trebuchet+cr1+cr2]
  - id: cavalry
    kind: promotions
    attacker: cavalry
    picks: 2
    top: 6
    defenders: [rifleman, grenadier, cavalry, cannon]
