tables:
  - kind: bombard
    attackers: [catapult, trebuchet, cannon]
    tiles:
      - {culture: 40}
      - {culture: 40, buildings: walls}
