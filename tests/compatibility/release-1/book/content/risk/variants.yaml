title: {en: Variants side by side, de: Varianten im Vergleich}
description:
  en: What each edition's rule does to the attacker's chance.
  de: Was die Regel jeder Ausgabe aus der Chance des Angreifers macht.
weight: 6
game: risk
tables:
  - &grid {id: classic, kind: conquest, attackers: [3, 5, 10, 15, 20, 30], defenders: [1, 3, 5, 10, 20], decimals: 0}
  - {<<: *grid, id: old, rules: old}
  - {<<: *grid, id: italian_tournament, rules: italian_tournament}
  - {<<: *grid, id: dutch, rules: dutch}
  - {<<: *grid, id: zombies, rules: zombies}
  - {<<: *grid, id: bunker, rules: bunker}
  - {<<: *grid, id: ammo_shortage, rules: ammo_shortage}
  - {<<: *grid, id: fortified, rules: fortified}
  - {<<: *grid, id: space_station, rules: space_station}
  - {<<: *grid, id: bonus_die, rules: bonus_die}
