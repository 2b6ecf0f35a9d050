tables:
  - kind: collateral
    attackers: [catapult, catapult+barrage1, cannon]
    defenders: [archer, longbowman, rifleman]
