title: {en: Civ4 pocket card, de: Civ4-Taschenkarte}
description:
  en: The odds by strength ratio, and what the defender gets, to print on both sides and cut out.
  de: Die Chancen nach Stärkeverhältnis und die Boni des Verteidigers, beidseitig zu drucken und auszuschneiden.
weight: 1
game: civ4
tables:
  - {kind: ratio, ratios: [0.6..1 step 0.1, 1.01, 1.1..1.3 step 0.1, 1.38, 1.4, 1.5, 1.6, 1.8, 2], first_strikes: -2..2, decimals: 0}
sheet:
  size: a6
  notes: short
  rows:
    - [ratio]
    - [essentials.yaml#ground]
    - - title: {en: Getting the ratio, de: So entsteht das Verhältnis}
        markdown:
          en: |
            Only **Combat** promotions raise the attacker. Take its other bonuses off the defender's sum.
            At +50 the defender counts times 1.5; at −50, divided by 1.5.

            **A hair ahead is a lot:** ![](#ratio/1.01/0) in place of ![](#ratio/1/0).
          de: |
            Nur **Kampf**-Beförderungen stärken den Angreifer. Seine übrigen Boni gehen von der Summe des Verteidigers ab.
            Bei +50 zählt dieser mal 1,5; bei −50 geteilt durch 1,5.

            **Ein Hauch mehr ist viel:** ![](#ratio/1.01/0) statt ![](#ratio/1/0).
