title: {en: Taking and holding a continent, de: Einen Kontinent erobern und halten}
description:
  en: Where to stand on each continent, and with how many, so that its bonus lasts.
  de: Wo man auf jedem Kontinent steht und mit wie vielen, damit sein Bonus bleibt.
weight: 4
game: risk
count: territory
let:
  ways_in:
    - {key: australia, from: siam, label: {en: Australia, de: Australien}, aside: {en: from Siam, de: von Siam aus}}
    - key: south_america
      from: central_america
      label: {en: South America, de: Südamerika}
      aside: {en: from Central America, de: von Mittelamerika aus}
    - {key: africa, from: brazil, label: {en: Africa, de: Afrika}, aside: {en: from Brazil, de: von Brasilien aus}}
    - {key: europe, from: greenland, label: {en: Europe, de: Europa}, aside: {en: from Greenland, de: von Grönland aus}}
    - key: north_america
      from: kamchatka
      label: {en: North America, de: Nordamerika}
      aside: {en: from Kamchatka, de: von Kamtschatka aus}
    - {key: asia, from: alaska, label: {en: Asia, de: Asien}, aside: {en: from Alaska, de: von Alaska aus}}
tables:
  - id: take
    kind: grid
    title: {en: Armies to take a continent, de: "Armeen, die einen Kontinent erobern"}
    row_title: {en: Continent, de: Kontinent}
    rows: {continent: $ways_in}
    cell: {kind: plan, from: $continent.from, targets: {$continent: 2}, confidence: [50, 75, 90]}
  - id: border
    kind: garrison
    attackers: [5, 8, 10, 15, 20, 30]
    confidence: [50, 75, 90]
  - id: australia
    kind: hold
    title: {en: Holding Australia, de: Australien halten}
    territories: {indonesia: 1}
    enemies: {siam: 5}
    reinforce: 2..8 step 2
  - id: south_america
    kind: hold
    title: {en: Holding South America, de: Südamerika halten}
    territories: {venezuela: 1, brazil: 1}
    enemies: {central_america: 5, north_africa: 5}
    reinforce: 6..18 step 4
  - id: africa
    kind: hold
    title: {en: Holding Africa, de: Afrika halten}
    territories: {north_africa: 1, egypt: 1, east_africa: 1}
    enemies: {brazil: 5, southern_europe: 5, middle_east: 5}
    reinforce: 15..30 step 5
  - id: europe
    kind: hold
    title: {en: Holding Europe, de: Europa halten}
    territories: {iceland: 1, western_europe: 1, southern_europe: 1, ukraine: 1}
    enemies: {greenland: 5, north_africa: 5, ural: 5}
    reinforce: 15..30 step 5
  - id: north_america
    kind: hold
    title: {en: Holding North America, de: Nordamerika halten}
    territories: {alaska: 1, greenland: 1, central_america: 1}
    enemies: {kamchatka: 5, iceland: 5, venezuela: 5}
    reinforce: 12..24 step 4
  - id: asia
    kind: hold
    title: {en: Holding Asia, de: Asien halten}
    territories: {kamchatka: 1, ural: 1, afghanistan: 1, middle_east: 1, siam: 1}
    enemies: {alaska: 5, ukraine: 5, indonesia: 5}
    reinforce: 15..30 step 5
sheet:
  title: {en: "Risk: taking and holding a continent", de: "Risiko: einen Kontinent erobern und halten"}
  sides: 1
  notes: short
  rows:
    - [take, border]
    - - markdown:
          en: "**Stand on the borders.** In each table below, the enemy has 5 armies at every way in. Find the row with the armies that you can place, and put so many on each border."
          de: "**An den Grenzen stehen.** Jede Tabelle unten gilt gegen je 5 Armeen an den Zugängen, die sie nennt. Die Zeile mit den Armeen suchen, die zu setzen sind, und so viele an jede Grenze stellen."
    - [australia, north_america]
    - [south_america, africa]
    - [europe]
    - [asia]
