title: {en: "Civ4: how many does it take?", de: "Civ4: Wie viele braucht es?"}
tables:
  - kind: assault
    attacker: swordsman+cr1
    defender: {unit: archer+cg1, fortify: 5}
    tile: {city: true, culture: 20}
    attackers: 1..10
    defenders: 1..4
