title: An early war
game: civ4
tile: &city {city: true, culture: 20}
tables:
  - kind: matrix
    attackers: [axeman, swordsman+cr1@80, {strength: 7, bonus: 10, first_strikes: 1, key: hero, label: A hero}]
    defenders:
      - {unit: archer, promotions: [City Garrison I], fortify: 5}
      - {unit: spearman, hp: 50, tile: {<<: *city, hills: true}}
  - {id: era, kind: matrix, show: displayed, attackers: {era: ancient, class: archer, unique: false}, defenders: warrior}
  - {kind: outcomes, attacker: catapult, defender: archer, given: success}
  - {kind: ratio, ratios: [1, 1.5], first_strikes: 0..1, model: formula, first_strike_odds: half}
  - {kind: jumps, ratios: 1..1.4}
  - {kind: promotions, attacker: axeman, defenders: archer, picks: 2, top: 2}
  - {kind: collateral, attackers: catapult, defenders: [archer, longbowman]}
  - {kind: bombard, attackers: [catapult, trebuchet], tiles: [{culture: 40}, {key: walls, buildings: [walls], bombarded: 20}]}
  - {kind: stack, order: best, attackers: [{unit: swordsman, count: 2}, catapult], defenders: {unit: archer, count: 2}}
  - {kind: assault, attacker: axeman, defender: archer, attackers: 2..3, defenders: 1..2, support: catapult}
  - {kind: units, units: [archer, japan_samurai]}
  - {kind: modifiers, show: city}
  - id: club
    kind: matrix
    ruleset: ../../rulesets/club.yaml
    tile: {hills: true}
    attackers: [axeman, hoplite+combat1+veteran]
    defenders: [warrior, hoplite]
