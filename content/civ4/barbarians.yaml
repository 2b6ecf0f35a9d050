title: {en: Barbarians, de: Barbaren}
description:
  en: Animals and barbarians by difficulty, and the free wins that the game keeps quiet about.
  de: Tiere und Barbaren je nach Schwierigkeitsgrad, und die Freisiege, die das Spiel verschweigt.
weight: 10
game: civ4
links: unit
tables:
  - id: animals
    kind: matrix
    title: {en: The animal's chance to kill, de: Die Chance des Tiers zu töten}
    attackers: {class: animal}
    defenders: [scout, warrior, {unit: warrior, tile: {feature: forest}}, archer]
  - id: raiders
    kind: matrix
    title: {en: The barbarian's chance to kill, de: Die Chance des Barbaren zu töten}
    attackers: {unit: [warrior, archer, spearman, axeman], barbarian: true}
    defenders:
      - {unit: warrior, fortify: 5, tile: {city: true}}
      - {unit: archer, fortify: 5, tile: {city: true}}
      - {unit: warrior, fortify: 5, tile: {feature: forest, hills: true}}
      - {unit: axeman, fortify: 5}
  - id: levels
    kind: matrix
    title: {en: Attacking a barbarian Warrior, de: Angriff auf einen Barbarenkrieger}
    attackers: [warrior, archer, chariot]
    defenders:
      - {unit: warrior, barbarian: true, key: settler, label: {en: Settler, de: Siedler}, tile: {handicap: settler}}
      - {unit: warrior, barbarian: true, key: warlord, label: {en: Warlord, de: Kriegsherr}, tile: {handicap: warlord}}
      - {unit: warrior, barbarian: true, key: noble, label: {en: Noble, de: Adliger}, tile: {handicap: noble}}
      - {unit: warrior, barbarian: true, key: prince, label: {en: Prince, de: Prinz}, tile: {handicap: prince}}
      - {unit: warrior, barbarian: true, key: monarch, label: {en: Monarch, de: König}, tile: {handicap: monarch}}
  - id: first
    kind: grid
    title: {en: The same in your first fight, de: Dasselbe im ersten Kampf}
    columns:
      difficulty: [{key: settler, free: 5}, {key: warlord, free: 3}, {key: noble, free: 2}, {key: prince, free: 1}, {key: monarch, free: 0}]
    cell:
      kind: matrix
      attackers: {unit: [warrior, archer, chariot], free_wins: $difficulty.free}
      defenders: {unit: warrior, barbarian: true}
      tile: {handicap: $difficulty}
