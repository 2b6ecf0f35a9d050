title: {en: The Risk booklet, de: Das Risiko-Heft}
description:
  en: All sheets for Risk in one PDF, with the odds under other editions' rules.
  de: Alle Spickzettel für Risiko in einem PDF, samt den Chancen nach den Regeln anderer Ausgaben.
weight: 20
booklet:
  title: {en: "Risk: the odds", de: "Risiko: die Chancen"}
  notes: short
  cover:
    text:
      en: |
        Whether an attack succeeds, what it costs, and how to take and hold a continent.
        An unofficial reference, computed with oddsbook.
      de: |
        Ob ein Angriff gelingt, was er kostet, und wie man einen Kontinent erobert und hält.
        Ein inoffizielles Nachschlagewerk, berechnet mit oddsbook.
  parts:
    - _reading.md
    - classic.yaml
    - old-rules.yaml
    - continents.yaml
    - holding.yaml
    - title: {en: "Risk: other editions", de: "Risiko: andere Ausgaben"}
      sides: 2
      rows:
        - variants.yaml#overview
        - [variants.yaml#dutch, variants.yaml#italian_tournament]
        - break
        - [variants.yaml#zombies, variants.yaml#bunker]
        - [variants.yaml#ammo_shortage, variants.yaml#fortified]
        - [variants.yaml#space_station, variants.yaml#bonus_die]
