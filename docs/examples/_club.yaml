extends: bts
name: Club mod
constants: {hills_extra_defence: 50}
promotions:
  veteran:
    name: {en: Veteran, de: Veteran}
    requires: [combat1]
    combat_classes: [melee]
    strength_percent: 15
units:
  axeman: {strength: 6, vs_combat_class: {melee: 25}}
  hoplite: {name: Hoplite, combat_class: melee, era: classical, strength: 7, cost: 40, city_defence: 25}
