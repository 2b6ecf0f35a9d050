rules:
  name: Club rules
  base: classic
  attacker: {dice: 3}
  defender: {dice: 3}
  ties: attacker
tables:
  - {kind: conquest, attackers: [3, 5, 10], defenders: 1..5}
