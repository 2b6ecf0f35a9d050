tables:
  - kind: matrix
    attackers:
      - {strength: 8, bonus: 10}
      - {strength: 8, first_strikes: 1, chance_first_strikes: 1}
      - {strength: 8, withdrawal: 20, combat_limit: 75}
    defenders: {strength: 8.7}
