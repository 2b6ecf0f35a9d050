tables:
  - kind: battle
    attackers: 3
    defenders: 2
    show: or_worse
