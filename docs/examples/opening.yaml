tables:
  - kind: stack
    attackers: [swordsman, chariot, catapult]
    defenders: [spearman, axeman]
    show: opening
