tables:
  - kind: attack
    attackers: 22
    path: [4, 1, 6, 2]
    stop_at: 4
    confidence: 90
