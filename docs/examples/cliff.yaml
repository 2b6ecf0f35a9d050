map: cliff.map
tables:
  - {kind: hold, territories: {beach: 2, stairs: 2}, enemies: {cliff top: 6}, reinforce: 8}
