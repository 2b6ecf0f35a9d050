game: civ4
tables:
  - {id: curve, kind: ratio, ratios: 0..3 step 0.004, first_strikes: [-2, 0, 2]}
  - {id: plain, kind: ratio, ratios: 0..3 step 0.004}
  - {id: half, kind: matrix, attackers: {strength: 10, hp: 50, key: wounded}, defenders: {strength: 5, key: fresh}}
  - {id: free, kind: duel, decimals: 3, attacker: {unit: warrior, free_win: true}, defender: {unit: warrior, barbarian: true}}
  - {id: city, kind: duel, attacker: swordsman+cr1, defender: {unit: archer+cg1, fortify: 5}, tile: {city: true, culture: 40}}
  - {id: bars, kind: outcomes, model: formula, attacker: archer, defender: archer@49}
  - {id: rounding, kind: duel, attacker: axeman, defender: archer@67}
  - {id: unrounded, kind: duel, model: formula, attacker: axeman, defender: archer@67}
  - &examples
    id: game
    kind: matrix
    decimals: 2
    attackers: [{unit: warrior+combat1+cover, key: warrior}, {unit: spearman+combat1, key: spearman}, archer, crossbowman]
    # An Archer gets to Shock by way of Drill, but the classic example leaves that out. So it is made up here.
    defenders: [archer, {strength: 3, bonus: 25, first_strikes: 1, key: shock}, archer@49, musketman]
  - {<<: *examples, id: formula, model: formula}
  - {<<: *examples, id: slip, model: formula, first_strike_odds: half}
