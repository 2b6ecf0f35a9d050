title: A war
game: civ4
tables:
  - {kind: duel, attacker: axeman+combat1@90, defender: {unit: archer, fortify: 2}, tile: {hills: true}}
  - {kind: stack, show: cost, attackers: [catapult, {unit: axeman, count: 2}], defenders: archer}
  - kind: army
    attackers: [catapult, swordsman]
    defenders: {unit: archer, count: 2}
    tile: {city: true, culture: 40, shots: {unit: catapult, count: 2}}
    confidence: [50, 90]
    most: 6
  - {kind: airstrike, attackers: bomber, defenders: tank}
  - {kind: interception, attackers: bomber, defenders: fighter, show: shot_down}
  - {id: club, kind: matrix, ruleset: _club.yaml, show: attacker_cost, attackers: [axeman, hoplite], defenders: archer}
  - {id: alone, kind: matrix, ruleset: _alone.yaml, attackers: knight, defenders: pikeman}
