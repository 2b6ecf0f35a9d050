tables:
  - kind: matrix
    attackers: [{unit: swordsman, hp: 60..100 step 20}, swordsman@3/6]
    defenders: [archer, {unit: archer, fortify: 5}]
