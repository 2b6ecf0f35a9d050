title: {en: Continents, de: Kontinente}
description:
  en: The armies that each continent takes from each way in, and the best route.
  de: Wie viele Armeen jeder Kontinent von jedem Zugang aus braucht, und der beste Weg.
weight: 4
game: risk
count: territory
tables:
  - {id: example, kind: plan, from: brazil, targets: {africa: 2}, attackers: 15..24 step 3}
  - {id: fork, kind: plan, from: china, targets: {siam: 3, ural: 2, mongolia: 2}, attackers: [13, 16]}
  - {id: north_america, kind: plan, from: all, targets: {north_america: 2}}
  - {id: south_america, kind: plan, from: all, targets: {south_america: 2}}
  - {id: europe, kind: plan, from: all, targets: {europe: 2}}
  - {id: africa, kind: plan, from: all, targets: {africa: 2}}
  - {id: asia, kind: plan, from: all, targets: {asia: 2}}
  - {id: australia, kind: plan, from: all, targets: {australia: 2}}
sheet:
  title: {en: "Risk: taking a continent", de: "Risiko: einen Kontinent erobern"}
  sides: 2
  notes: short
  rows:
    - [{chart: example}]
    - [south_america, australia]
    - [africa]
    - [north_america]
    - [europe]
    - [asia]
