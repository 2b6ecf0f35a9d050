title: {en: "Risk: along a path", de: "Risiko: ein Feldzug"}
tables:
  - kind: campaign
    attackers: 6..30 step 2
    path: [4, 1, 2, 5]
