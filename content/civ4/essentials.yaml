title: {en: Civ4 essentials, de: Civ4 im Überblick}
description:
  en: What to keep beside the keyboard, on two sides.
  de: Was neben die Tastatur gehört, auf zwei Seiten.
weight: 1
game: civ4
tables:
  - {kind: ratio, ratios: [0.5..1 step 0.1, 1.01, 1.1..2 step 0.1, 2.25, 2.5, 3], first_strikes: -2..3, decimals: 0}
  - {id: ground, kind: modifiers, show: ground}
  - {id: city, kind: modifiers, show: city}
  - id: promotions
    kind: modifiers
    promotions: [combat1, combat2, cover, shock, pinch, formation, ambush, city_raider1, city_raider2, city_raider3,
                 city_garrison1, city_garrison2, city_garrison3, drill1, drill2, drill3, drill4, flanking1, flanking2,
                 guerilla1, guerilla2, woodsman1, woodsman2, barrage1]
sheet:
  sides: 2
  notes: short
  rows:
    - [ratio, [ratio.yaml#jumps, ground]]
    - - chart: _examples.yaml#curve
        title: {en: The curve and its steps, de: Die Kurve und ihre Stufen}
    - - promotions
      - - city
        - title: {en: Getting the ratio, de: So entsteht das Verhältnis}
          text:
            en: |
              Only Combat promotions raise the attacker. Take its other bonuses off the defender's sum.
              At +50 the defender counts times 1.5; at −50, divided by 1.5.
            de: |
              Nur Kampf-Beförderungen stärken den Angreifer. Seine übrigen Boni gehen von der Summe des Verteidigers ab.
              Bei +50 zählt dieser mal 1,5; bei −50 geteilt durch 1,5.
    - [city.yaml#swords, city.yaml#supported]
