title: {en: Campaigns, de: Feldzüge}
description:
  en: How far an army gets, in which order to attack, and how to stand in its way.
  de: Wie weit eine Armee kommt, in welcher Reihenfolge sie angreift und wie man sich ihr entgegenstellt.
weight: 4
game: risk
tables:
  - id: australia
    kind: campaign
    rules: old
    attackers: 20..60 step 4
    path: &australia [16, 1, 1, 3, 1]
  - {id: australia-needs, kind: attack, rules: old, attackers: 38, path: *australia}
  - id: given
    kind: campaign
    title: {en: The weak ones first, de: Die Schwachen zuerst}
    attackers: 8..16 step 2
    path: [1, 1, 1, 6]
  - id: best
    kind: campaign
    title: {en: In the best order, de: In der besten Reihenfolge}
    attackers: 8..16 step 2
    path: [1, 1, 1, 6]
    order: best
  - id: capital
    kind: campaign
    title: {en: A capital at the end of the path, de: Eine Hauptstadt am Ende des Weges}
    attackers: 10..30 step 4
    path: [3, 2, {defenders: 8, rules: capital, name: {en: Capital, de: Hauptstadt}}]
  - {kind: split, attackers: 15, armies: 12, territories: 4}
