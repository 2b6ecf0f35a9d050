count: territory
tables:
  - {kind: conquest, attackers: [2, 4, 6], defenders: 1..3}
