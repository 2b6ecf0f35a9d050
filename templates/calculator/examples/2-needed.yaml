title: {en: "Risk: armies needed", de: "Risiko: nötige Armeen"}
rules: classic
tables:
  - kind: needed
    defenders: 1..20
    confidence: [50, 80, 95]
