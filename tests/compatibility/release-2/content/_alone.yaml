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
terrains: {grass: {name: Grassland}}
units:
  knight: {name: Knight, strength: 10, cost: 90}
  pikeman: {name: Pikeman, strength: 6, defence_vs_unit_class: {knight: 100}}
