tables:
  - kind: airstrike
    attackers: [fighter, bomber]
    defenders: [infantry, tank]
