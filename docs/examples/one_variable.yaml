tables:
  - kind: grid
    columns: {rules: [classic, old, zombies]}
    cell: {kind: conquest, rules: $rules, attackers: [5, 10, 15], defenders: 7}
