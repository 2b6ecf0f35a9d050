title: {en: When to attack, de: Wann angreifen}
description:
  en: Attack now, or bombard while they reinforce; and whether to rest before a second attack.
  de: Sofort angreifen oder beschießen, während Verstärkung kommt; und ob man vor dem zweiten Angriff rastet.
weight: 9
game: civ4
let:
  catapults: {unit: catapult+cr1, count: 2}
  archers: {unit: archer+cg1, fortify: 5, count: 3}
tables:
  - id: wait
    kind: grid
    each:
      city:
        - {key: open, label: {en: A city without Walls, de: Eine Stadt ohne Mauer}, buildings: []}
        - {key: walls, label: {en: The same city with Walls, de: Dieselbe Stadt mit Mauer}, buildings: walls}
    title: $city
    rows: {shots: 0..5}
    columns:
      more:
        - {key: none, count: 0, label: {en: Nobody, de: Niemand}}
        - {key: one, count: 1, label: {en: 1 Archer, de: 1 Bogenschütze}}
        - {key: two, count: 2, label: {en: 2 Archers, de: 2 Bogenschützen}}
    row_title: {en: Turns of bombardment, de: Runden mit Beschuss}
    column_title: {en: Reinforcements, de: Verstärkung}
    pick: last/cleared
    cell:
      kind: siege
      attackers: [$catapults, {unit: swordsman, count: 5}]
      defenders: $archers
      tile: {culture: 60, buildings: $city.buildings}
      turns: [{bombard: $shots}, attack]
      arrivals: {1: {unit: archer, count: $more.count}}
  - id: again
    kind: grid
    title: {en: Resting between two attacks, de: Rast zwischen zwei Angriffen}
    rows: {pause: 0..2}
    row_title: {en: Turns of rest, de: Runden Rast}
    pick: last
    cell:
      kind: siege
      attackers: [$catapults, {unit: swordsman+cr1, count: 3}]
      defenders: $archers
      tile: {culture: 40}
      turns: [attack, {rest: $pause}, attack]
