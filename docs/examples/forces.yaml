tables:
  - kind: plan
    forces: {central_america: 8, north_africa: 7}
    targets: {venezuela: 3, peru: 1, brazil: 4, argentina: 2}
    reinforce: [0, 5]
    take: all
