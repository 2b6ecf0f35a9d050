extends: bts
name: Club mod
units:
  axeman: {cost: 30}
  hoplite: {name: Hoplite, combat_class: melee, era: classical, strength: 7, cost: 45}
