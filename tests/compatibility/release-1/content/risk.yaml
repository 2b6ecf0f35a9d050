title: {en: Risk at our table, de: Risiko bei uns}
description: It costs $5, or $$ if you $like
weight: 2
game: risk
rules: old
tables:
  - {kind: conquest, attackers: 1..3, defenders: 1-2, exact: yes, title: Who wins, note: Our own note.}
  - id: left
    kind: conquest
    attackers: [4, 10..20 step 10]
    defenders: 3
    count: territory
    show: survivors
    given: success
  - kind: roll
    rules:
      base: classic
      attacker: {dice: 3, sides: [8, 6, 6], highest: 1}
      defender: {dice: 2, sides: 6, each: 1, extra: 0, chooses: false}
      ties: attacker
      cap: true
  - {kind: losses, defenders: [1, 5], decimals: 3}
  - {kind: worksheet, path: [6, 2, 1], leave: 2}
  - {kind: battle, attackers: 4, defenders: 2, stop_at: 1}
  - {kind: needed, defenders: 2..3, confidence: [50, 90%], reserve: 1}
  - {kind: garrison, attackers: 5, rules: {match_dice: true}}
  - kind: campaign
    attackers: [12, 60]
    path: [3, {defenders: 4, name: Capital, rules: {defender: {highest: 1}}}]
    order: best
    extremes: rounded
  - {kind: attack, attackers: 8, path: [5], goal: 1, confidence: 75}
  - {kind: split, attackers: 8, armies: 5, territories: 2}
  - {kind: defence, attackers: 5, defenders: 4, rules: dutch}
sheet:
  title: For the box
  sides: 2
  orientation: portrait
  rows:
    - [conquest, [{table: worksheet, blanks: 1}, {title: Advice, text: Count twice.}]]
    - [{chart: conquest}, civ4/war.yaml#matrix]
