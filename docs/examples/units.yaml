tables:
  - kind: units
    units:
      era: ancient
      class: melee
      unique: false
    show: cost
