title: {en: Odds by strength ratio, de: Chancen nach Stärkeverhältnis}
description:
  en: One curve for all fights, its jump points, and what first strikes are worth.
  de: Eine Kurve für alle Kämpfe, ihre Sprungstellen und was Erstschläge wert sind.
weight: 5
game: civ4
tables:
  - kind: ratio
    first_strikes: -3..3
    # Tenths, and both sides of every jump.
    ratios: [0..0.3 step 0.1, 0.316, 0.317, 0.333, 0.334, 0.4, 0.404, 0.405, 0.5, 0.555, 0.556, 0.6, 0.636, 0.637, 0.7, 0.72, 0.721,
             0.8, 0.9, 0.999, 1, 1.001, 1.1..1.3 step 0.1, 1.387, 1.388, 1.4, 1.5, 1.571, 1.572, 1.6..1.8 step 0.1, 1.801,
             1.9..2.4 step 0.1, 2.473, 2.474, 2.5..3 step 0.1]
  - {kind: jumps}
