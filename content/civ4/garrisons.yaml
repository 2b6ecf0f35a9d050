title: {en: Holding a city, de: Eine Stadt halten}
description:
  en: The cheapest garrison of each era, and what hills, walls and siege change.
  de: Die billigste Besatzung jedes Zeitalters, und was Hügel, Mauern und Belagerungswaffen ändern.
weight: 9
game: civ4
let:
  enemy_stack: [{unit: swordsman+cr1, count: 3}, axeman, chariot]
  guards: {unit: [archer, axeman], fortify: 5}
tables:
  - id: era
    kind: grid
    each:
      era:
        - key: ancient
          label: {en: "Ancient: against Axemen", de: "Antike: gegen Axtkämpfer"}
          culture: 20
          raider: axeman+cr1
          counts: 2..6
          guards: [archer, axeman]
        - key: classical
          label: {en: "Classical: against Swordsmen", de: "Klassik: gegen Schwertkämpfer"}
          culture: 20
          raider: swordsman+cr1
          counts: 2..6
          guards: [archer, axeman]
        - key: medieval
          label: {en: "Medieval: against Macemen", de: "Mittelalter: gegen Streitkolbenträger"}
          culture: 40
          raider: maceman+cr1
          counts: 2..6
          guards: [longbowman, crossbowman]
        - key: renaissance
          label: {en: "Renaissance: against Riflemen", de: "Renaissance: gegen Schützen"}
          culture: 40
          raider: rifleman+c1
          counts: 2..6
          guards: [rifleman, grenadier]
        - key: industrial
          label: {en: "Industrial: against Infantry", de: "Industriezeitalter: gegen Infanterie"}
          culture: 60
          raider: infantry+c1
          counts: 2..6
          guards: [rifleman, machine_gun]
        - key: modern
          label: {en: "Modern: against Tanks", de: "Moderne: gegen Panzer"}
          culture: 60
          raider: tank+cr1
          counts: 1..5
          guards: [infantry, anti_tank]
    title: $era
    rows: {raiders: $era.counts}
    row_title: {en: Attackers, de: Angreifer}
    decimals: 0
    cell:
      kind: army
      buy: defenders
      attackers: {unit: $era.raider, count: $raiders}
      defenders: {unit: $era.guards, fortify: 5}
      tile: {culture: $era.culture}
      confidence: 90
  - id: ground
    kind: grid
    title: {en: Archers needed against Swordsmen, de: Nötige Bogenschützen gegen Schwertkämpfer}
    rows:
      city:
        - {key: shot, label: {en: Defence shot away, de: Verteidigung zerschossen}, buildings: [], hills: false, bombarded: 100}
        - {key: flat, label: {en: Flat land, de: Flachland}, buildings: [], hills: false, bombarded: 0}
        - {key: walls, label: {en: Walls, de: Stadtmauern}, buildings: walls, hills: false, bombarded: 0}
        - {key: hills, label: {en: Hills, de: Hügel}, buildings: [], hills: true, bombarded: 0}
        - {key: both, label: {en: Walls and hills, de: Stadtmauern und Hügel}, buildings: walls, hills: true, bombarded: 0}
    columns: {raiders: 2..7}
    row_title: {en: City, de: Stadt}
    column_title: {en: Swordsmen, de: Schwertkämpfer}
    pick: archer
    cell:
      kind: army
      buy: defenders
      attackers: {unit: swordsman+cr1, count: $raiders}
      defenders: {unit: archer, fortify: 5, key: archer}
      tile: {culture: 20, buildings: $city.buildings, hills: $city.hills, bombarded: $city.bombarded}
      confidence: 90
  - id: budget
    kind: army
    buy: defenders
    attackers: $enemy_stack
    defenders: $guards
    tile: {culture: 20}
    budget: [75, 100, 110, 120, 125, 150]
  - id: besieged
    kind: army
    title: {en: The same after bombardment and two Catapults, de: Dasselbe nach Beschuss und zwei Katapulten}
    buy: defenders
    attackers: [{unit: catapult, count: 2}, $enemy_stack]
    defenders: $guards
    tile: {culture: 20, bombarded: 100}
    budget: [100, 125, 140, 150]
sheet:
  title: {en: "Civ4: garrisons by era", de: "Civ4: Besatzungen nach Zeitalter"}
  sides: 1
  notes: short
  rows:
    - - markdown:
          en: "**What must I build?** Find your era and the number of attackers. The row gives the cheapest garrison that holds a city on flat land nine times in ten, for one turn. It counts the whole garrison, fortified for five turns."
          de: "**Was muss ich bauen?** Das Zeitalter und die Zahl der Angreifer suchen. Die Zeile nennt die billigste Besatzung, die eine Stadt im Flachland in neun von zehn Fällen eine Runde lang hält. Gezählt ist die ganze Besatzung, seit fünf Runden verschanzt."
    - [era-ancient, era-classical]
    - [era-medieval, era-renaissance]
    - [era-industrial, era-modern]
    - - ground
      - title: {en: If they bring siege, de: Gegen Belagerungswaffen}
        markdown:
          en: |
            The tables above are for a city that nobody has bombarded. Once its defence is gone and siege has wounded the garrison, only numbers help.

            An attack kills one defender at most, and siege kills none. So **one defender more than they have other attacks** holds for a turn. Count a Tank twice.
          de: |
            Die Tabellen oben gelten für eine Stadt, die niemand beschossen hat. Ist ihre Verteidigung fort und die Besatzung verwundet, hilft nur die Menge.

            Ein Angriff tötet höchstens einen Verteidiger, eine Belagerungswaffe keinen. **Ein Verteidiger mehr, als der Gegner sonst Angriffe hat,** hält also eine Runde. Panzer zählen doppelt.
