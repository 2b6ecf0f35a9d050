title: {en: "Risk, old rules", de: "Risiko, alte Regel"}
description:
  en: The defender rolls up to three dice.
  de: Der Verteidiger wirft bis zu drei Würfel.
weight: 1
game: risk
rules: old
tables:
  - {kind: conquest, attackers: 1..22, defenders: 1..10, decimals: 0, extremes: rounded}
  - {kind: losses, defenders: 1..20}
  - {kind: roll, exact: true}
  - kind: worksheet
    title: {en: "Worksheet: Australia", de: "Rechenblatt: Australien"}
    path: [16, 1, 1, 3, 1]
  - {kind: needed, title: {en: "Armies needed, old rules", de: "Nötige Angreifer, alte Regel"}, defenders: [1..12, 15, 20]}
sheet:
  sides: 1
  notes: short
  rows:
    - [conquest, {table: losses, keep: {columns: [expected, p50, p90]}}]
    - - - {table: worksheet, blanks: 2}
        - title: {en: At the table, de: Am Spieltisch}
          text:
            en: |
              Look up each territory's mean loss. Add one army for each territory you pass, and three for the last attack.
              Three dice favour the defender: strike with one large army.
            de: |
              Je Land den mittleren Verlust ablesen. Dazu ein Besatzer je durchquertem Land und drei Armeen für den letzten Angriff.
              Drei Würfel begünstigen den Verteidiger: Mit einer großen Armee zuschlagen.
      - needed
