# The examples of the page on taking and holding a continent.
count: territory
let:
  south_america: {venezuela: 3, peru: 1, brazil: 4, argentina: 2}
tables:
  - {id: two-sides, kind: plan, forces: {central_america: 9, north_africa: 8}, targets: $south_america, reinforce: [2, 5]}
  - {id: take, kind: plan, from: central_america, attackers: 19, targets: $south_america}
  - {id: keep, kind: plan, from: central_america, attackers: 19, targets: $south_america, finish: {in: brazil, against: 8}}
