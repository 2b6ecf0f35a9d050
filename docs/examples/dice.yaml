rules:
  attacker: {sides: [8, 6, 6], reroll: 1, lowest: -1}
  defender: {dice: 2, extra: 1, each: 0, highest: 1, chooses: false}
  cap: true
  match_dice: false
tables:
  - {kind: conquest, attackers: [3, 5, 10], defenders: 1..5}
