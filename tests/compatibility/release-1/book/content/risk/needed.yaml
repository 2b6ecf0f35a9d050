title: {en: Armies needed and garrisons, de: Nötige Armeen und Besatzungen}
description:
  en: How many armies are enough, to take a territory or to hold it.
  de: Wie viele Armeen genügen, um ein Land zu erobern oder zu halten.
weight: 3
game: risk
tables:
  - {kind: needed, defenders: 1..20}
  - {kind: garrison, attackers: 1..20}
  - {id: needed-old, kind: needed, rules: old, defenders: 1..20}
  - {id: garrison-old, kind: garrison, rules: old, attackers: 1..20}
  - {id: stop, kind: conquest, attackers: 8..16, defenders: 1..8, stop_at: 7}
