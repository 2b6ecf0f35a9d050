each:
  rules:
    - {key: classic, label: {en: classic rules, de: klassische Regel}, attackers: 1..16}
    - {key: old, label: {en: old rules, de: alte Regel}, attackers: 3..18}
title: {en: "Risk card, $rules", de: "Risiko-Karte, $rules"}
description:
  en: A pocket card, to print on both sides and cut out.
  de: Eine Taschenkarte, beidseitig zu drucken und auszuschneiden.
game: risk
rules: $rules
tables:
  - {kind: conquest, attackers: $rules.attackers, defenders: 1..10, decimals: 0}
  - {kind: needed, defenders: [1..8, 10, 12, 15, 20]}
sheet:
  size: a6
  notes: short
  rows:
    - [conquest]
    - [needed]
