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
  rows:
    - [ratio, [ratio.yaml#jumps, {title: {en: Getting the ratio, de: So kommt man zum Verhältnis}, text: {
        en: "Only Combat promotions raise the attacker. Add up the defender's percentages, and take the attacker's other bonuses off them.\n\nAbove 0, multiply the defender by 1 plus the sum. Below 0, divide it by 1 plus the shortfall.",
        de: "Nur Kampf-Beförderungen stärken den Angreifer. Seine übrigen Boni zieht man von der Summe des Verteidigers ab.\n\nÜber 0: Verteidiger mal 1 plus Summe. Unter 0: geteilt durch 1 plus Fehlbetrag."}}]]
    - [{chart: _examples.yaml#curve}]
    - [promotions, [ground, city]]
    - [city.yaml#swords, city.yaml#supported]
