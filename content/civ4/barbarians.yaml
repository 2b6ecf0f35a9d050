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
    kind: grid
    title: {en: Attacking a barbarian Warrior, de: Angriff auf einen Barbarenkrieger}
    columns:
      difficulty: [{key: settler, free: 5}, {key: warlord, free: 3}, {key: noble, free: 2}, {key: prince, free: 1}, {key: monarch, free: 0}]
    cell:
      kind: matrix
      attackers:
        - warrior
        - {unit: warrior, free_wins: $difficulty.free, key: free, label: {en: Warrior in your first fight, de: Krieger im ersten Kampf}}
        - archer
        - chariot
      defenders: {unit: warrior, barbarian: true}
      tile: {handicap: $difficulty}
