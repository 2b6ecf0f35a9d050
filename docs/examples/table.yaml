tables:
  - kind: conquest
    game: risk
    id: small
    title: Small battles
    note: Good luck!
    attackers: [1, 3, 9]
    defenders: 1
    decimals: 0
    extremes: rounded
    exact: true
