tables:
  - kind: conquest
    attackers: [5, 10]
    defenders: 1..6
    show: survivors
    given: success
