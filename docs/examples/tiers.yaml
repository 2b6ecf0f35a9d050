tables:
  - kind: matrix
    attackers:
      - axeman+combat2
      - {unit: axeman+combat2, as_written: true}
      - {unit: axeman, traits: aggressive, xp: 2}
    defenders: axeman
