tile: {hills: true}
tables:
  - kind: matrix
    attackers: [axeman, axeman+combat1@80]
    defenders: {unit: archer, fortify: 5}
