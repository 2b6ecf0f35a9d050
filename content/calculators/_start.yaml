# The cases that the calculators open with.
tables:
  - {id: risk, kind: attack, attackers: 10, path: [7]}
  - id: fight
    kind: duel
    attacker: swordsman+city_raider1
    defender: {unit: archer, fortify: 5}
    tile: {city: true, culture: 20}
  - id: stacks
    kind: stack
    attackers: [{unit: swordsman+city_raider1, count: 3}, {unit: catapult, count: 2}]
    defenders: [{unit: archer+city_garrison1, fortify: 5, count: 2}, {unit: spearman, fortify: 5}]
    tile: {city: true, culture: 20}
  - {id: map, kind: plan, from: brazil, targets: {africa: 2}, attackers: 21, count: territory}
  - id: army
    kind: army
    attackers: [catapult+city_raider1, swordsman+city_raider1]
    defenders: [{unit: archer+city_garrison1, fortify: 5, count: 2}, {unit: axeman, fortify: 5}]
    tile: {city: true, culture: 40}
