rules: {defender: {dice: 3}}
tables:
  - {kind: conquest, attackers: [3, 5, 10], defenders: 1..6}
