name: A small game
constants:
  combat_damage: 20
  collateral_combat_damage: 10
  combat_die_sides: 1000
  hills_extra_defence: 25
  fort_defence: 25
  river_attack_modifier: -25
  amphib_attack_modifier: -50
  fortify_modifier_per_turn: 5
  max_fortify_turns: 5
  city_barbarian_defence_modifier: 25
  max_city_defence_damage: 100
  max_withdrawal_probability: 90
  min_experience_per_combat: 1
  max_experience_per_combat: 10
  experience_from_withdrawal: 1
  animal_max_xp_value: 5
  barbarian_max_xp_value: 10
eras: {ancient: {name: Ancient}, classical: {name: Classical}}
combat_classes: {melee: {name: Melee}}
terrains: {grass: {name: {en: Grassland, de: Grasland}}}
features: {forest: {name: Forest, defence: 50}}
culture_levels: {none: {name: None}, fledgling: {name: Fledgling, defence: 20}}
buildings: {walls: {name: Walls, defence: 50, bombard_defence: 50}}
handicaps: {noble: {name: Noble, barbarian_vs_human: -10}}
traits: {aggressive: {name: Aggressive, free_promotions: [combat1], combat_classes: [melee]}}
promotions:
  combat1: {name: Combat I, combat_classes: [melee], strength_percent: 10}
  blitz: {name: Blitz, blitz: true}
units:
  warrior: {name: Warrior, combat_class: melee, era: ancient, strength: 2, city_defence: 25}
  axeman: {name: Axeman, combat_class: melee, era: ancient, strength: 5, vs_combat_class: {melee: 50}}
  tank: {name: Tank, strength: 28, moves: 2, no_defensive_bonus: true, free_promotions: [blitz]}
  bomber: {name: Bomber, domain: air}
