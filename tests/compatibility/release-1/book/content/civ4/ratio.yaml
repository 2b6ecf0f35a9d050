title: {en: Odds by strength ratio, de: Chancen nach Stärkeverhältnis}
description:
  en: One curve for all fights, its jump points, and what first strikes are worth.
  de: Eine Kurve für alle Kämpfe, ihre Sprungstellen und was Erstschläge wert sind.
weight: 5
game: civ4
tables:
  - {kind: ratio, ratios: 0..3 step 0.1, first_strikes: -3..3}
  - {kind: jumps}
