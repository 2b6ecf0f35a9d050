title: {en: "Civ4: wounds against culture", de: "Civ4: Wunden gegen Kultur"}
tables:
  - kind: grid
    rows: {hp: 40..100 step 20}
    columns: {culture: [0, 20, 40, 60]}
    cell:
      kind: matrix
      attackers: swordsman+cr1@$hp
      defenders: archer
      tile: {city: true, culture: $culture}
