title: It costs $5, or $$ if you $like
game: civ4
ruleset: club.yaml
tables:
  - {kind: matrix, attackers: [axeman, hoplite+combat1+veteran], defenders: [archer, hoplite], tile: {hills: true}}
  - {id: all, kind: matrix, attackers: all, defenders: [longbowman, frigate]}
  - kind: stack
    attackers: [{unit: catapult, count: 3}, {unit: hoplite, count: 8}]
    defenders: [{unit: archer, fortify: 5, count: 8}]
  - {id: flanked, kind: stack, attackers: {unit: horse_archer, count: 3}, defenders: [spearman, catapult, catapult@30]}
  - {kind: promotions, attacker: axeman, defenders: [archer, hoplite], picks: 2, top: 4}
  - {kind: bombard, attackers: [catapult, trebuchet], tiles: [{culture: 40}, {buildings: [walls], bombarded: 20}]}
