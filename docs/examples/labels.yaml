tables:
  - kind: grid
    columns:
      ours:
        - {key: usual, label: As printed, rules: classic}
        - {key: club, label: Our club, aside: ties to the attacker, rules: {ties: attacker}}
    cell: {kind: conquest, rules: $ours.rules, attackers: [5, 10], defenders: 7}
