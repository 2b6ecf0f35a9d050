# Every kind of table, with every `show` and every reason for a note.
ruleset: ../odd.yaml
tables:
  - {kind: roll, rules: {attacker: {dice: 1, sides: 8, extra: 1, each: 1, highest: 1}, ties: attacker, cap: true}}
  - &conquest {kind: conquest, attackers: 0..3, defenders: 1..2, stop_at: 1, reserve: 1, goal: 1, count: territory}
  - {<<: *conquest, id: lost, show: attacker_losses}
  - {<<: *conquest, id: killed, show: defender_losses}
  - {<<: *conquest, id: left, show: survivors, given: success}
  - {kind: losses, defenders: 1..2}
  - {kind: worksheet, path: [2, 1], count: territory}
  - {kind: battle, attackers: 2, defenders: 2}
  - {kind: needed, defenders: 2}
  - {kind: garrison, attackers: 2}
  - {kind: campaign, attackers: 4..9, path: [1, {defenders: 3, rules: old}], order: best}
  - {kind: attack, attackers: 4, path: [1, 2]}
  - {kind: split, attackers: 4, armies: 3, territories: 2}
  - {kind: defence, attackers: 4, defenders: 4}
  - &matrix
    kind: matrix
    attackers: [{unit: catapult, xp: 1, human: false}, {unit: scout, xp: 1}, {unit: galley, xp: 1}]
    defenders:
      - {unit: archer@20, fortify: 5}
      - {unit: archer, fortify: 5, tile: {terrain: coast}}
      - {unit: archer, fortify: 5, tile: {amphibious: true, fort: true, foreign_land: true}}
      - {unit: knight, fortify: 5, tile: {city: true, culture: 20, bombarded: 10, revolt: true}}
      - {unit: archer, fortify: 5, tile: {city: true, city_defence: 20}}
  - {<<: *matrix, id: win, show: win}
  - {<<: *matrix, id: survive, show: survive}
  - {<<: *matrix, id: withdraw, show: withdraw}
  - {<<: *matrix, id: displayed, show: displayed}
  - {<<: *matrix, id: attacker_hp, show: attacker_hp}
  - {<<: *matrix, id: defender_hp, show: defender_hp}
  - {<<: *matrix, id: xp, show: xp}
  - kind: duel
    attacker: {unit: odd, barbarian: true}
    defender: {unit: odd, fortify: 1}
    tile: {city: true, culture: 20, hills: true, river: true}
  - {id: beast, kind: duel, attacker: odd, defender: lion, tile: {feature: forest}}
  - {id: landing, kind: duel, attacker: axeman, defender: archer, tile: {feature: forest, fort: true, amphibious: true}}
  - {kind: outcomes, attacker: odd, defender: axeman}
  - {id: kills, kind: outcomes, attacker: chariot, defender: axeman}
  - {id: never, kind: outcomes, attacker: scout, defender: axeman}
  - {kind: ratio, ratios: 1}
  - {kind: jumps}
  - {kind: promotions, attacker: axeman, defenders: archer, picks: 0}
  - {id: holding, kind: promotions, defender: archer, attackers: axeman, picks: 1, top: 1}
  - {kind: collateral, attackers: odd, defenders: catapult}
  - {kind: bombard, attackers: [catapult, axeman], tiles: {culture: 40}}
  - {kind: stack, attackers: [catapult, axeman], defenders: {unit: archer, count: 8}}
  - {kind: assault, attacker: axeman, defender: archer, attackers: 1, defenders: 1, support: catapult}
  - {kind: units, units: odd}
  - {kind: modifiers}
  - {id: cities, kind: modifiers, show: city}
  - {id: promoted, kind: modifiers, show: promotions}
  - {kind: grid, rows: {hp: [50, 100]}, columns: {show: [win, survive]}, cell: {kind: matrix, show: $show, attackers: axeman@$hp, defenders: archer}}
  - {id: gain, kind: attack, attackers: 5, path: [2], minus: {attackers: 4}}
  - {id: picks, kind: promotions, attacker: axeman, defenders: archer, picks: 0..2}
  - {id: mean, kind: roll, show: losses}
  - {kind: plan, from: china, targets: {siam: 1, ural: {defenders: 1, rules: old}}, attackers: [1, 9]}
  - {id: forces, kind: plan, forces: {india: 4, china: 9}, targets: {siam: 6, indonesia: 1}, reinforce: 0..1}
  - {id: any, kind: plan, forces: {india: 4, china: 9}, targets: {siam: 6, afghanistan: 4}, take: any}
  - {id: armies, kind: plan, from: china, targets: {siam: 2}, attackers: 6, finish: {in: china, armies: 2}}
  - {id: against, kind: plan, from: china, targets: {siam: 2}, attackers: 6, finish: {in: siam, against: 2}}
  - {kind: hold, territories: {siam: 2, indonesia: 1}, enemies: {india: 4, china: 3}, reinforce: 0..1, enemy_reinforce: 1}
  - {id: last, kind: hold, territories: {siam: 2, indonesia: 1}, enemies: {india: 4}, take: all}
  - {id: luck, kind: battle, attackers: 2, defenders: 2, show: or_worse, rules: {attacker: {reroll: 1}, defender: {reroll: 2, lowest: 1}}}
  - {id: ways, kind: plan, from: all, targets: {south_america: 1, peru: 2}, confidence: [50, 100]}
  - {<<: *matrix, id: attacker_cost, show: attacker_cost}
  - {id: defender_cost, kind: matrix, show: defender_cost, attackers: axeman, defenders: lion}
  - {id: wounds, kind: stack, show: hp, attackers: bomber, defenders: archer, tile: {city: true, culture: 20, shots: catapult}}
  - {id: hammers, kind: stack, show: cost, attackers: axeman, defenders: archer}
  - {id: paid, kind: assault, show: attacker_cost, attacker: axeman, defender: archer, attackers: 1, defenders: 1}
  - {id: destroyed, kind: assault, show: defender_cost, attacker: axeman, defender: archer, attackers: 1, defenders: 1}
  - {kind: army, attackers: axeman, defenders: archer, most: 1}
  - {id: budget, kind: army, attackers: axeman, defenders: archer, budget: 70}
  - &guards {id: guards, kind: army, buy: defenders, attackers: axeman, defenders: archer}
  - {<<: *guards, id: guards_for_a_budget, budget: 25}
  - {id: opening, kind: stack, show: opening, attackers: [axeman, scout, bomber], defenders: archer}
  - kind: siege
    attackers: [catapult, axeman]
    defenders: {unit: archer, sortie: true}
    tile: {culture: 20}
    turns: [bombard, attack, rest]
    arrivals: {2: warrior}
  - {id: long_siege, kind: siege, attackers: catapult, defenders: {unit: archer, count: 8}, tile: {city_defence: 20}, turns: [rest, attack]}
  - {kind: airstrike, attackers: {domain: air}, defenders: archer}
  - &interception {kind: interception, attackers: bomber, defenders: fighter}
  - {<<: *interception, id: shot_down, show: shot_down}
  - {<<: *interception, id: interceptor_down, show: interceptor_down}
  - {id: aircraft, kind: units, units: {domain: air}, show: cost}
sheet: {rows: [conquest]}
