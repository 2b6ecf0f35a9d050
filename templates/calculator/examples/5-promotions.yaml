title: {en: "Civ4: the best two promotions", de: "Civ4: die zwei besten Beförderungen"}
tables:
  - kind: promotions
    attacker: maceman
    defenders: [longbowman, crossbowman, knight]
    picks: 2
    top: 8
