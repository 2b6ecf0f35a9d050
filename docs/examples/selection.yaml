tables:
  - kind: matrix
    attackers: {era: classical, domain: land, unique: false, except: explorer}
    defenders: {class: archer, era: ancient, unique: false, fortify: 5}
