rules: old
count: territory
tables:
  - {kind: conquest, attackers: [4, 6, 11], defenders: 1..5}
