title: {en: One defence die or two, de: Ein Verteidigungswürfel oder zwei}
description:
  en: What to do if you may see the attacker's throw first.
  de: Was zu tun ist, wenn man den Wurf des Angreifers zuerst sehen darf.
weight: 5
game: risk
rules: dutch
tables:
  - {id: blind, kind: roll, rules: classic, show: losses, keep: {rows: [3v1, 3v2, 2v1, 2v2, 1v1, 1v2]}}
  - {id: large, kind: defence, attackers: 10, defenders: 10}
  - {id: last, kind: defence, attackers: 3, defenders: 2}
  - {kind: conquest, attackers: 1..12, defenders: 1..10, decimals: 0}
