tables:
  - kind: matrix
    attackers: [{unit: archer, barbarian: true}, bear]
    defenders:
      - warrior
      - {unit: warrior, human: false}
      - {unit: warrior, free_win: true}
      - {unit: warrior, free_wins: 2}
    tile: {handicap: prince}
