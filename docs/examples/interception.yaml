tables:
  - kind: interception
    attackers: [bomber, stealth_bomber]
    defenders: [fighter, sam_infantry]
