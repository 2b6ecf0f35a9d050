# A unit that has everything which a table can put into words.
extends: bts
left_out: [a, b, c, d]
units:
  odd:
    name: Odd
    strength: 9
    defence_strength: 7
    combat_class: melee
    strength_percent: 1
    first_strikes: 1
    chance_first_strikes: 1
    withdrawal: 1
    combat_limit: 90
    city_attack: 1
    city_defence: 1
    hills_attack: 1
    hills_defence: 1
    vs_animal: 1
    kamikaze: 1
    collateral: 1
    collateral_extra: 1
    collateral_protection: 1
    bombard_rate: 1
    xp_percent: 1
    same_tile_heal: 1
    friendly_heal: 1
    neutral_heal: 1
    enemy_heal: 1
    always_heal: true
    vs_combat_class: {melee: 1}
    attack_vs_unit_class: {odd: 1}
    defence_vs_unit_class: {odd: 1}
    vs_domain: {land: 1}
    terrain_attack: {grass: 1}
    terrain_defence: {grass: 1}
    feature_attack: {forest: 1}
    feature_defence: {forest: 1}
    flanking: {catapult: 1}
