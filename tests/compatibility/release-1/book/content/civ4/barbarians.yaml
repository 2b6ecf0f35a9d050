title: {en: Barbarians, de: Barbaren}
description:
  en: Animals and barbarians by difficulty, and the free wins that the game keeps quiet about.
  de: Tiere und Barbaren je nach Schwierigkeitsgrad, und die Freisiege, die das Spiel verschweigt.
weight: 10
game: civ4
tables:
  - id: animals
    kind: matrix
    title: {en: The animal's chance to kill, de: Die Chance des Tiers zu töten}
    attackers: {class: animal}
    defenders: [scout, warrior, {unit: warrior, tile: {feature: forest}}, archer]
  - id: raiders
    kind: matrix
    title: {en: The barbarian's chance to kill, de: Die Chance des Barbaren zu töten}
    attackers: [{unit: warrior, barbarian: true}, {unit: archer, barbarian: true}, {unit: spearman, barbarian: true}, {unit: axeman, barbarian: true}]
    defenders:
      - {unit: warrior, fortify: 5, tile: {city: true}}
      - {unit: archer, fortify: 5, tile: {city: true}}
      - {unit: warrior, fortify: 5, tile: {feature: forest, hills: true}}
      - {unit: axeman, fortify: 5}
  - id: levels
    kind: matrix
    title: {en: Attacking a barbarian Warrior, de: Angriff auf einen Barbarenkrieger}
    attackers: [warrior, {unit: warrior, free_win: true, key: free}, archer, chariot]
    defenders:
      - &level {unit: warrior, barbarian: true, key: settler, label: {en: Settler, de: Siedler}, tile: {handicap: settler}}
      - {<<: *level, key: warlord, label: {en: Warlord, de: Kriegsherr}, tile: {handicap: warlord}}
      - {<<: *level, key: noble, label: {en: Noble, de: Adliger}, tile: {handicap: noble}}
      - {<<: *level, key: prince, label: {en: Prince, de: Prinz}, tile: {handicap: prince}}
      - {<<: *level, key: monarch, label: {en: Monarch, de: König}, tile: {handicap: monarch}}
