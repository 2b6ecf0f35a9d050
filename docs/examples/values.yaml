tables:
  - kind: needed
    title: {en: Armies to bring, de: Nötige Armeen}
    defenders: [1..2, 10..30 step 10]
    confidence: [80, 97.5]
