title: {en: "Risk, classic rules", de: "Risiko, klassische Regel"}
description:
  en: The defender rolls up to two dice.
  de: Der Verteidiger wirft bis zu zwei Würfel.
weight: 2
game: risk
rules: classic
tables:
  - {kind: conquest, attackers: 1..24, defenders: 1..20, decimals: 0}
  - {kind: losses, defenders: 1..20}
  - {kind: roll, exact: true}
  - kind: worksheet
    title: {en: "Worksheet: Australia", de: "Rechenblatt: Australien"}
    path: [16, 1, 1, 3, 1]
  - {kind: battle, attackers: 10, defenders: 7}
sheet:
  sides: 2
  notes: short
  rows:
    - [conquest]
    - - {table: worksheet, blanks: 2}
      - title: {en: At the table, de: Am Spieltisch}
        markdown:
          en: |
            - **Attack with all your dice.** Ten against ten wins ![](#conquest/10/10) of the time.
            - **Defend with two dice** if both sides roll at once. If you may see the throw first, use the table on the next side.
            - **For a path,** add each territory's mean loss, one army for each you pass, and three for the last attack.
            - Where you can choose, attack the strongest territory first.
          de: |
            - **Mit allen Würfeln angreifen.** Zehn gegen zehn gewinnt zu ![](#conquest/10/10).
            - **Mit zwei Würfeln verteidigen,** wenn beide zugleich werfen. Darf man den Wurf zuerst sehen, gilt die Tabelle auf der nächsten Seite.
            - **Für einen Weg** die mittleren Verluste addieren, dazu je Land einen Besatzer und drei Armeen für den letzten Angriff.
            - Wo man die Wahl hat, das stärkste Land zuerst angreifen.
    - [{table: losses, keep: {columns: [expected, p50, p90]}}, needed.yaml#needed, needed.yaml#garrison]
    - - table: defence.yaml#large
        title: {en: "One die or two, if you may see the throw first", de: "Ein Würfel oder zwei, wenn man den Wurf zuerst sieht"}
      - _method.yaml#rolls
