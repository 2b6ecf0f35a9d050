title: {en: Air war, de: Luftkrieg}
description:
  en: What strikes and bombs do, and what gets past fighters and flak.
  de: Was Luftangriffe und Bomben anrichten, und was an Jägern und Flugabwehr vorbeikommt.
weight: 9
game: civ4
links: unit
let:
  aircraft: {domain: air}
  interceptors: [sam_infantry, mobile_sam, mechanized_infantry, destroyer, fighter, jet_fighter]
tables:
  - {id: aircraft, kind: units, title: {en: The aircraft, de: Die Flugzeuge}, show: cost, units: $aircraft}
  - id: strikes
    kind: airstrike
    attackers: $aircraft
    defenders: [rifleman, infantry, artillery, tank, mechanized_infantry, modern_armor, destroyer, battleship]
  - id: city
    kind: airstrike
    title: {en: Against Infantry in a city, de: Gegen Infanterie in einer Stadt}
    attackers: $aircraft
    tile: {city: true, culture: 60}
    defenders:
      - {unit: infantry, fortify: 5, key: intact, label: {en: 60% defence, de: 60 % Verteidigung}}
      - {unit: infantry, fortify: 5, key: bombed, label: {en: Bombed flat, de: Zerbombt}, tile: {bombarded: 100}}
      - {unit: infantry, fortify: 5, key: bunker, label: {en: 60% and a Bunker, de: 60 % und Bunker}, tile: {buildings: bunker}}
  - {id: splash, kind: collateral, attackers: [bomber, stealth_bomber], defenders: [rifleman, infantry, artillery, tank, mechanized_infantry]}
  - id: bombs
    kind: bombard
    title: {en: Bombing runs, de: Bombardierungen}
    attackers: {domain: air, except: airship}
    tiles:
      - {key: 40, culture: 40, label: {en: 40% culture, de: 40 % Kultur}}
      - {key: 60, culture: 60, label: {en: 60% culture, de: 60 % Kultur}}
      - {key: 100, culture: 100, label: {en: 100% culture, de: 100 % Kultur}}
  - {id: through, kind: interception, attackers: $aircraft, defenders: $interceptors, decimals: 0}
  - {id: down, kind: interception, show: shot_down, attackers: $aircraft, defenders: $interceptors}
