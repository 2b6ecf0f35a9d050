ruleset: _club.yaml
tables:
  - kind: matrix
    attackers: {era: [ancient, classical], class: melee, unique: false}
    defenders: [archer, longbowman, galley]
    minus: {ruleset: bts}
    empty: unchanged
