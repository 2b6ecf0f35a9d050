tables:
  - kind: collateral
    attackers: [catapult, cannon]
    defenders: [archer, rifleman]
