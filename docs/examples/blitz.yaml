tables:
  - kind: stack
    attackers: [tank, {unit: tank, attacks: 1}]
    defenders: {unit: rifleman, count: 3}
