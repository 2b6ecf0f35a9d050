use: _shared.yaml
navigation: true
each:
  era:
    - {key: ancient, culture: 20}
    - {key: classical, culture: 40}
title: "Matchups: $era for $$5"
tables:
  - id: city-$(turns)
    each: {turns: [0, 5]}
    kind: matrix
    attackers: {era: $era, class: mounted, unique: false, except: war_elephant}
    defenders: {unit: $usual, fortify: $turns}
    tile: {city: true, culture: $era.culture}
