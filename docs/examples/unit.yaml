tables:
  - kind: matrix
    attackers:
      - swordsman
      - swordsman+combat1+cr1@80
      - {unit: swordsman, promotions: [combat1, cr1], hp: 80, label: The same}
    defenders: {unit: [archer, axeman], fortify: 5}
