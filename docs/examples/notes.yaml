notes: short
tables:
  - {kind: conquest, attackers: [3, 6], defenders: 1..4}
