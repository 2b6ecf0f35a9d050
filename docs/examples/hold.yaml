tables:
  - kind: hold
    territories: {venezuela: 3, brazil: 3}
    enemies:
      central_america: 5
      north_africa: 8
    reinforce: [7, 11, 15]
    enemy_reinforce: 0
