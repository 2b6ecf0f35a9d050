ruleset: _club.yaml
tables:
  - kind: matrix
    attackers: [axeman, hoplite+combat1+veteran]
    defenders: [archer, hoplite]
    tile: {hills: true}
