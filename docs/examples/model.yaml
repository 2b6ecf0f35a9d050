model: formula
first_strike_odds: round
tables:
  - {kind: matrix, attackers: [axeman, swordsman], defenders: archer}
