notes: short
tables:
  - {kind: conquest, attackers: 10, defenders: 4..8, stop_at: 3}
  - {id: reserve, kind: conquest, attackers: 10, defenders: 4..8, reserve: 3}
  - {id: goal, kind: conquest, attackers: 10, defenders: 4..8, goal: 2}
