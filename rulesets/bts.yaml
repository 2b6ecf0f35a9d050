# Civilization IV: Beyond the Sword 3.19: the figures that bear on combat on land, at sea and in the air.
# They follow the game's published data (Firaxis Games), as collected at github.com/f1rpo/Civ4CE.
# Ids are the game's, typos included. Where the game misspells or mistranslates a name, its own comes second.
# What is left out has its default: see docs/rulesets.md.
name: Beyond the Sword 3.19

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
  air_combat_damage: 30
  interception_max_rounds: 5
  min_interception_damage: 10
  max_interception_damage: 50
  max_interception_probability: 100
  max_evasion_probability: 90
  hills_extra_movement: 1
  city_heal_rate: 20
  friendly_heal_rate: 15
  neutral_heal_rate: 10
  enemy_heal_rate: 5
  city_defence_damage_heal_rate: 5

eras:
  ancient: {name: {en: Ancient, de: Antike}}
  classical: {name: {en: Classical, de: Klassik}}
  medieval: {name: {en: Medieval, de: Mittelalter}}
  renaissance: {name: {en: Renaissance, de: Renaissance}}
  industrial: {name: {en: Industrial, de: Industriezeitalter}}
  modern: {name: {en: Modern, de: Moderne}}
  future: {name: {en: Future, de: Zukunft}}

combat_classes:
  recon: {name: {en: Recon Units, de: Aufklärungseinheiten}}
  archer: {name: {en: Archery Units, de: Bogenschützen}}
  mounted: {name: {en: Mounted Units, de: Berittene Einheiten}}
  melee: {name: {en: Melee Units, de: Nahkampfeinheiten}}
  siege: {name: {en: Siege Weapons, de: Belagerungswaffen}}
  gun: {name: {en: Gunpowder Units, de: Schießpulver-Einheiten}}
  armor: {name: {en: Armored Units, de: Gepanzerte Einheiten}}
  helicopter: {name: {en: Helicopter Units, de: Hubschrauber}}
  naval: {name: {en: Naval Units, de: Marineeinheiten}}
  air: {name: {en: Air Units, de: Lufteinheiten}}

terrains:
  grass: {name: {en: Grassland, de: Grasland}, movement: 1}
  plains: {name: {en: Plains, de: Ebene}, movement: 1}
  desert: {name: {en: Desert, de: Wüste}, movement: 1}
  tundra: {name: {en: Tundra, de: Tundra}, movement: 1}
  snow: {name: {en: Ice, de: Eis}, movement: 1}
  coast: {name: {en: Coast, de: Küste}, defence: 10, water: true, movement: 1}
  ocean: {name: {en: Ocean, de: Ozean}, water: true, movement: 1}

features:
  ice: {name: {en: Ice, de: Eis}, water: true, movement: 1}
  jungle: {name: {en: Jungle, de: Dschungel}, defence: 50, movement: 2}
  oasis: {name: {en: Oasis, de: Oase}, movement: 2}
  flood_plains: {name: {en: Flood Plains, de: Schwemmland}, movement: 1}
  forest: {name: {en: Forest, de: Wald}, defence: 50, movement: 2}
  fallout: {name: {en: Fallout, de: Fallout}, movement: 2}

culture_levels:
  none: {name: {en: None, de: "Null"}}
  poor: {name: {en: Poor, de: Gering}}
  fledgling: {name: {en: Fledgling, de: Beginnend}, defence: 20}
  developing: {name: {en: Developing, de: Wachsend}, defence: 40}
  refined: {name: {en: Refined, de: Fortgeschritten}, defence: 60}
  influential: {name: {en: Influential, de: Einflussreich}, defence: 80}
  legendary: {name: {en: Legendary, de: Legendär}, defence: 100}

buildings:
  walls: {name: {en: Walls, de: Stadtmauern}, defence: 50, bombard_defence: 50, building_class: walls}
  celtic_dun: {name: {en: Dun, de: Dun}, defence: 50, bombard_defence: 50, building_class: walls}
  castle: {name: {en: Castle, de: [Burg, Schloss]}, defence: 50, bombard_defence: 25, building_class: castle}
  spanish_citadel: {name: {en: Citadel, de: Zitadelle}, defence: 50, bombard_defence: 25, building_class: castle}
  bunker: {name: {en: Bunker, de: Bunker}, air_modifier: -50, building_class: bunker}
  hospital: {name: {en: Hospital, de: Krankenhaus}, heal_rate: 10, building_class: hospital}
  viking_trading_post: {name: {en: Trading Post, de: Handelsposten}, building_class: lighthouse}
  red_cross: {name: {en: Red Cross, de: Rotes Kreuz}, building_class: red_cross}
  chichen_itza: {name: {en: Chichen Itza, de: Chichen Itza}, all_city_defence: 25, building_class: chichen_itza}

handicaps:
  settler:
    name: {en: Settler, de: Siedler}
    animal_vs_human: -70
    barbarian_vs_human: -40
    animal_vs_ai: -40
    barbarian_vs_ai: -25
  chieftain:
    name: {en: Chieftain, de: Häuptling}
    animal_vs_human: -60
    barbarian_vs_human: -30
    animal_vs_ai: -40
    barbarian_vs_ai: -25
  warlord:
    name: {en: Warlord, de: Kriegsherr}
    animal_vs_human: -50
    barbarian_vs_human: -20
    animal_vs_ai: -40
    barbarian_vs_ai: -25
  noble:
    name: {en: Noble, de: Adliger}
    animal_vs_human: -40
    barbarian_vs_human: -10
    animal_vs_ai: -40
    barbarian_vs_ai: -25
  prince:
    name: {en: Prince, de: Prinz}
    animal_vs_human: -30
    barbarian_vs_human: -5
    animal_vs_ai: -40
    barbarian_vs_ai: -25
  monarch:
    name: {en: Monarch, de: König}
    animal_vs_human: -20
    animal_vs_ai: -40
    barbarian_vs_ai: -25
  emperor:
    name: {en: Emperor, de: Kaiser}
    animal_vs_human: -10
    animal_vs_ai: -40
    barbarian_vs_ai: -25
  immortal:
    name: {en: Immortal, de: Unsterblicher}
    animal_vs_human: -5
    animal_vs_ai: -40
    barbarian_vs_ai: -25
  deity:
    name: {en: Deity, de: Gottheit}
    animal_vs_ai: -40
    barbarian_vs_ai: -25

traits:
  aggressive:
    name: {en: Aggressive, de: Aggressiv}
    free_promotions: [combat1]
    combat_classes: [melee, gun]
  charismatic:
    name: {en: Charismatic, de: Charismatisch}
  protective:
    name: {en: Protective, de: Schützend}
    free_promotions: [city_garrison1, drill1]
    combat_classes: [archer, gun]

promotions:
  combat1:
    name: {en: Combat I, de: Kampf I}
    combat_classes: [recon, archer, mounted, melee, gun, armor, helicopter, naval, air]
    strength_percent: 10
  combat2:
    name: {en: Combat II, de: Kampf II}
    requires_one_of: [combat1]
    combat_classes: [recon, archer, mounted, melee, gun, armor, helicopter, naval, air]
    strength_percent: 10
  combat3:
    name: {en: Combat III, de: Kampf III}
    requires_one_of: [combat2]
    combat_classes: [recon, archer, mounted, melee, gun, armor, helicopter, naval, air]
    strength_percent: 10
  combat4:
    name: {en: Combat IV, de: Kampf IV}
    requires_one_of: [combat3]
    combat_classes: [recon, archer, mounted, melee, gun, armor, helicopter, naval, air]
    strength_percent: 10
    neutral_heal: 10
  combat5:
    name: {en: Combat V, de: Kampf V}
    requires_one_of: [combat4]
    combat_classes: [recon, archer, mounted, melee, gun, armor, helicopter, naval, air]
    strength_percent: 10
    enemy_heal: 10
  cover:
    name: {en: Cover, de: Deckung}
    requires_one_of: [combat1, drill1]
    combat_classes: [archer, melee, gun]
    vs_combat_class: {archer: 25}
  shock:
    name: {en: Shock, de: Schock}
    requires_one_of: [combat1, drill1]
    combat_classes: [archer, mounted, melee, siege]
    vs_combat_class: {melee: 25}
  pinch:
    name: {en: Pinch, de: Finte}
    requires_one_of: [combat1, drill1]
    combat_classes: [mounted, gun, armor, helicopter, air]
    vs_combat_class: {gun: 25}
  formation:
    name: {en: Formation, de: Formation}
    requires_one_of: [combat2, drill2]
    combat_classes: [archer, mounted, melee, gun]
    vs_combat_class: {mounted: 25}
  charge:
    name: {en: Charge, de: Angriff}
    requires_one_of: [combat1]
    combat_classes: [mounted, melee, armor, helicopter]
    vs_combat_class: {siege: 25}
  ambush:
    name: {en: Ambush, de: Hinterhalt}
    requires_one_of: [combat2, drill2]
    combat_classes: [siege, gun, armor, helicopter, air]
    vs_combat_class: {armor: 25}
  amphibious:
    name: {en: Amphibious, de: Amphibisch}
    requires_one_of: [combat2]
    combat_classes: [recon, archer, mounted, melee, gun]
    amphibious: true
    river: true
  march:
    name: {en: March, de: Marschieren}
    requires_one_of: [combat3, medic1]
    combat_classes: [recon, archer, mounted, melee, siege, gun]
    always_heal: true
  blitz:
    name: {en: Blitz, de: Blitzkrieg}
    requires_one_of: [combat3]
    combat_classes: [mounted, armor, helicopter, naval]
    blitz: true
  commando:
    name: {en: Commando, de: [Kommando, Kommmando]}
    requires_one_of: [combat4]
    combat_classes: [recon, archer, mounted, melee, gun, armor]
  medic1:
    name: {en: Medic I, de: Sanitäter I}
    requires_one_of: [combat1, drill1]
    combat_classes: [recon, archer, mounted, melee, siege, gun, naval]
    same_tile_heal: 10
  medic2:
    name: {en: Medic II, de: Sanitäter II}
    requires_one_of: [medic1]
    combat_classes: [recon, archer, mounted, melee, siege, gun, naval]
  guerilla1:
    name: {en: Guerilla I, de: Guerilla I}
    combat_classes: [recon, archer, gun]
    hills_defence: 20
  guerilla2:
    name: {en: Guerilla II, de: Guerilla II}
    requires_one_of: [guerilla1]
    combat_classes: [recon, archer, melee, gun]
    hills_defence: 30
  guerilla3:
    name: {en: Guerilla III, de: Guerilla III}
    requires_one_of: [guerilla2]
    combat_classes: [archer, melee, gun]
    withdrawal: 50
    hills_attack: 25
  woodsman1:
    name: {en: Woodsman I, de: Waldkampf I}
    combat_classes: [recon, melee, gun]
    feature_defence: {jungle: 20, forest: 20}
  woodsman2:
    name: {en: Woodsman II, de: Waldkampf II}
    requires_one_of: [woodsman1]
    combat_classes: [recon, melee, gun]
    feature_defence: {jungle: 30, forest: 30}
  woodsman3:
    name: {en: Woodsman III, de: Waldkampf III}
    requires_one_of: [woodsman2]
    combat_classes: [melee, gun]
    first_strikes: 2
    feature_attack: {jungle: 50, forest: 50}
    same_tile_heal: 15
  city_raider1:
    name: {en: City Raider I, de: Häuserkampf I}
    combat_classes: [melee, siege, armor]
    city_attack: 20
  city_raider2:
    name: {en: City Raider II, de: Häuserkampf II}
    requires_one_of: [city_raider1]
    combat_classes: [melee, siege, armor]
    city_attack: 25
  city_raider3:
    name: {en: City Raider III, de: Häuserkampf III}
    requires_one_of: [city_raider2]
    combat_classes: [melee, siege, armor]
    city_attack: 30
    vs_combat_class: {gun: 10}
  city_garrison1:
    name: {en: City Garrison I, de: Garnison I}
    combat_classes: [archer, gun]
    city_defence: 20
  city_garrison2:
    name: {en: City Garrison II, de: Garnison II}
    requires_one_of: [city_garrison1]
    combat_classes: [archer, gun]
    city_defence: 25
  city_garrison3:
    name: {en: City Garrison III, de: Garnison III}
    requires_one_of: [city_garrison2]
    combat_classes: [archer, gun]
    city_defence: 30
    vs_combat_class: {melee: 10}
  drill1:
    name: {en: Drill I, de: Drill I}
    combat_classes: [archer, siege, gun, armor, helicopter, naval]
    chance_first_strikes: 1
  drill2:
    name: {en: Drill II, de: Drill II}
    requires_one_of: [drill1]
    combat_classes: [archer, siege, gun, armor, helicopter, naval, melee]
    first_strikes: 1
    collateral_protection: 20
  drill3:
    name: {en: Drill III, de: Drill III}
    requires_one_of: [drill2]
    combat_classes: [archer, siege, gun, armor, helicopter, naval, melee]
    chance_first_strikes: 2
    collateral_protection: 20
  drill4:
    name: {en: Drill IV, de: Drill IV}
    requires_one_of: [drill3]
    combat_classes: [archer, siege, gun, armor, helicopter, naval, melee]
    first_strikes: 2
    collateral_protection: 20
    vs_combat_class: {mounted: 10}
  barrage1:
    name: {en: Barrage I, de: Sperrfeuer I}
    combat_classes: [siege, naval]
    collateral_extra: 20
  barrage2:
    name: {en: Barrage II, de: Sperrfeuer II}
    requires_one_of: [barrage1]
    combat_classes: [siege, naval]
    collateral_extra: 30
    vs_combat_class: {melee: 10}
  barrage3:
    name: {en: Barrage III, de: Sperrfeuer III}
    requires_one_of: [barrage2]
    combat_classes: [siege, naval]
    collateral_extra: 50
    vs_combat_class: {gun: 10}
  accuracy:
    name: {en: Accuracy, de: Genauigkeit}
    requires_one_of: [city_raider1, barrage1]
    combat_classes: [siege]
    bombard_rate: 8
  flanking1:
    name: {en: Flanking I, de: Flanke I}
    combat_classes: [mounted, armor, helicopter, naval]
    withdrawal: 10
  flanking2:
    name: {en: Flanking II, de: Flanke II}
    requires_one_of: [flanking1]
    combat_classes: [mounted, armor, helicopter, naval]
    first_strike_immune: true
    withdrawal: 20
  sentry:
    name: {en: Sentry, de: Wache}
    requires_one_of: [flanking1, combat3]
    combat_classes: [recon, mounted, helicopter, naval]
  mobility:
    name: {en: Mobility, de: Mobilität}
    requires_one_of: [flanking2]
    combat_classes: [mounted, armor]
    move_discount: 1
  navigation1:
    name: {en: Navigation I, de: Navigation I}
    requires_one_of: [flanking1]
    combat_classes: [naval]
    moves: 1
  navigation2:
    name: {en: Navigation II, de: Navigation II}
    requires: [flanking1]
    requires_one_of: [navigation1]
    combat_classes: [naval]
    moves: 1
  leader:
    name: {en: [Led by Warlord, Lead by Warlord], de: Führung durch Kriegsherr}
    combat_classes: [recon, archer, mounted, melee, siege, gun, armor, helicopter, naval]
    leader: true
  leadership:
    name: {en: Leadership, de: Führerschaft}
    requires: [leader]
    combat_classes: [recon, archer, mounted, melee, siege, gun, armor, helicopter, naval]
    xp_percent: 100
  tactics:
    name: {en: Tactics, de: Taktik}
    requires: [leader]
    combat_classes: [recon, archer, mounted, melee, siege, gun, armor, helicopter, naval]
    withdrawal: 30
  combat6:
    name: {en: Combat VI, de: Kampf VI}
    requires: [leader]
    requires_one_of: [combat5]
    combat_classes: [recon, archer, mounted, melee, gun, armor, helicopter, naval, air]
    strength_percent: 25
  morale:
    name: {en: Morale, de: Kampfmoral}
    requires: [leader]
    combat_classes: [recon, archer, mounted, melee, siege, gun, armor, helicopter, naval]
    moves: 1
  medic3:
    name: {en: Medic III, de: [Sanitäter III, Arzt III]}
    requires: [leader]
    requires_one_of: [medic2]
    combat_classes: [recon, archer, mounted, melee, siege, gun, naval]
    same_tile_heal: 15
  range1:
    name: {en: Range I, de: Fernkampf I}
    requires_one_of: [combat2]
    combat_classes: [air]
  range2:
    name: {en: Range II, de: Fernkampf II}
    requires_one_of: [range1]
    combat_classes: [air]
  interception1:
    name: {en: Interception I, de: Abfangen I}
    combat_classes: [air, gun]
    intercept: 10
  interception2:
    name: {en: Interception II, de: Abfangen II}
    requires_one_of: [interception1]
    combat_classes: [air, gun]
    intercept: 20
  ace:
    name: {en: Ace, de: Fliegerass}
    requires_one_of: [combat3]
    combat_classes: [air]
    evasion: 25

units:
  lion:
    name: {en: Lion, de: Löwe}
    strength: 2
    no_defensive_bonus: true
    animal: true
  bear:
    name: {en: Bear, de: Bär}
    strength: 3
    no_defensive_bonus: true
    animal: true
  panther:
    name: {en: Panther, de: [Panther, Panter]}
    strength: 2
    moves: 2
    no_defensive_bonus: true
    animal: true
  wolf:
    name: {en: Wolf, de: Wolf}
    strength: 1
    moves: 2
    no_defensive_bonus: true
    animal: true
  scout:
    name: {en: Scout, de: Späher}
    combat_class: recon
    strength: 1
    cost: 15
    moves: 2
    vs_animal: 100
    only_defensive: true
    era: ancient
  explorer:
    name: {en: Explorer, de: Kundschafter}
    combat_class: recon
    strength: 4
    cost: 40
    moves: 2
    only_defensive: true
    ignore_terrain_cost: true
    free_promotions: [guerilla1, woodsman1]
    era: classical
  warrior:
    name: {en: Warrior, de: Krieger}
    combat_class: melee
    strength: 2
    cost: 15
    city_defence: 25
    era: ancient
  incan_quechua:
    name: {en: Quechua, de: Quechua}
    unit_class: warrior
    combat_class: melee
    strength: 2
    cost: 15
    city_defence: 25
    vs_combat_class: {archer: 100}
    free_promotions: [combat1]
    era: ancient
    unique: true
  swordsman:
    name: {en: Swordsman, de: Schwertkämpfer}
    combat_class: melee
    strength: 6
    cost: 40
    city_attack: 10
    era: classical
  aztec_jaguar:
    name: {en: Jaguar, de: Jaguarkrieger}
    unit_class: swordsman
    combat_class: melee
    strength: 5
    cost: 35
    city_attack: 10
    free_promotions: [woodsman1]
    era: classical
    unique: true
  celtic_gallic_warrior:
    name: {en: Gallic Warrior, de: Gallischer Krieger}
    unit_class: swordsman
    combat_class: melee
    strength: 6
    cost: 40
    city_attack: 10
    free_promotions: [guerilla1]
    era: classical
    unique: true
  rome_praetorian:
    name: {en: Praetorian, de: Prätorianer}
    unit_class: swordsman
    combat_class: melee
    strength: 8
    cost: 45
    era: classical
    unique: true
  axeman:
    name: {en: Axeman, de: Axtkämpfer}
    combat_class: melee
    strength: 5
    cost: 35
    vs_combat_class: {melee: 50}
    era: ancient
  greek_phalanx:
    name: {en: Phalanx, de: Phalanx}
    unit_class: axeman
    combat_class: melee
    strength: 5
    cost: 35
    vs_combat_class: {melee: 50}
    defence_vs_unit_class: {chariot: 100}
    era: ancient
    unique: true
  sumerian_vulture:
    name: {en: Vulture, de: Geier}
    unit_class: axeman
    combat_class: melee
    strength: 6
    cost: 35
    vs_combat_class: {melee: 25}
    era: ancient
    unique: true
  native_america_dog_soldier:
    name: {en: Dog Soldier, de: Dog Soldier}
    unit_class: axeman
    combat_class: melee
    strength: 4
    cost: 35
    vs_combat_class: {melee: 100}
    era: ancient
    unique: true
  maceman:
    name: {en: Maceman, de: Streitkolbenträger}
    combat_class: melee
    strength: 8
    cost: 70
    vs_combat_class: {melee: 50}
    era: medieval
  japan_samurai:
    name: {en: Samurai, de: Samurai}
    unit_class: maceman
    combat_class: melee
    strength: 8
    cost: 70
    first_strikes: 2
    vs_combat_class: {melee: 50}
    free_promotions: [drill1]
    era: medieval
    unique: true
  viking_beserker:
    name: {en: Berserker, de: Berserker}
    unit_class: maceman
    combat_class: melee
    strength: 8
    cost: 70
    city_attack: 10
    vs_combat_class: {melee: 50}
    free_promotions: [amphibious]
    era: medieval
    unique: true
  spearman:
    name: {en: Spearman, de: Speerkämpfer}
    combat_class: melee
    strength: 4
    cost: 35
    vs_combat_class: {mounted: 100}
    era: ancient
  zulu_impi:
    name: {en: Impi, de: Impi}
    unit_class: spearman
    combat_class: melee
    strength: 4
    cost: 35
    moves: 2
    vs_combat_class: {mounted: 100}
    free_promotions: [mobility]
    era: ancient
    unique: true
  maya_holkan:
    name: {en: Holkan, de: Holkan}
    unit_class: spearman
    combat_class: melee
    strength: 4
    cost: 35
    first_strike_immune: true
    vs_combat_class: {mounted: 100}
    era: ancient
    unique: true
  pikeman:
    name: {en: Pikeman, de: Pikenier}
    combat_class: melee
    strength: 6
    cost: 60
    vs_combat_class: {mounted: 100}
    era: medieval
  holy_roman_landsknecht:
    name: {en: Landsknecht, de: Landsknecht}
    unit_class: pikeman
    combat_class: melee
    strength: 6
    cost: 60
    vs_combat_class: {mounted: 100, melee: 100}
    era: medieval
    unique: true
  musketman:
    name: {en: Musketman, de: Musketier}
    combat_class: gun
    strength: 9
    cost: 80
    ignore_building_defence: true
    era: renaissance
  french_musketeer:
    name: {en: Musketeer, de: Französischer Musketier}
    unit_class: musketman
    combat_class: gun
    strength: 9
    cost: 80
    moves: 2
    ignore_building_defence: true
    era: renaissance
    unique: true
  ottoman_janissary:
    name: {en: Janissary, de: Janitschar}
    unit_class: musketman
    combat_class: gun
    strength: 9
    cost: 80
    ignore_building_defence: true
    vs_combat_class: {melee: 25, archer: 25, mounted: 25}
    era: renaissance
    unique: true
  ethiopian_oromo_warrior:
    name: {en: Oromo Warrior, de: Oromo-Krieger}
    unit_class: musketman
    combat_class: gun
    strength: 9
    cost: 80
    first_strikes: 1
    first_strike_immune: true
    ignore_building_defence: true
    free_promotions: [drill1, drill2]
    era: renaissance
    unique: true
  rifleman:
    name: {en: Rifleman, de: Schütze}
    combat_class: gun
    strength: 14
    cost: 110
    ignore_building_defence: true
    vs_combat_class: {mounted: 25}
    era: renaissance
  english_redcoat:
    name: {en: Redcoat, de: Rotrock}
    unit_class: rifleman
    combat_class: gun
    strength: 14
    cost: 110
    ignore_building_defence: true
    vs_combat_class: {mounted: 25, gun: 25}
    era: renaissance
    unique: true
  grenadier:
    name: {en: Grenadier, de: Grenadier}
    combat_class: gun
    strength: 12
    cost: 100
    ignore_building_defence: true
    attack_vs_unit_class: {rifleman: 50}
    era: renaissance
  at_infantry:
    name: {en: Anti-Tank, de: Panzerabwehrinfanterie}
    combat_class: gun
    strength: 14
    cost: 120
    ignore_building_defence: true
    intercept: 20
    vs_combat_class: {armor: 100}
    free_promotions: [ambush]
    era: industrial
  infantry:
    name: {en: Infantry, de: Infanterie}
    combat_class: gun
    strength: 20
    cost: 140
    ignore_building_defence: true
    vs_combat_class: {gun: 25}
    era: industrial
  sam_infantry:
    name: {en: SAM Infantry, de: SAM-Infanterie}
    combat_class: gun
    strength: 18
    cost: 150
    ignore_building_defence: true
    intercept: 40
    vs_combat_class: {helicopter: 75}
    era: modern
  mobile_sam:
    name: {en: Mobile SAM, de: Mobile Boden-Luft-Rakete}
    combat_class: gun
    strength: 22
    cost: 220
    moves: 2
    ignore_building_defence: true
    intercept: 50
    vs_combat_class: {helicopter: 50}
    era: modern
  marine:
    name: {en: Marine, de: Marine}
    combat_class: gun
    strength: 24
    cost: 160
    ignore_building_defence: true
    attack_vs_unit_class: {machine_gun: 50, artillery: 50}
    free_promotions: [amphibious]
    era: industrial
  american_navy_seal:
    name: {en: Navy SEAL, de: Navy SEAL}
    unit_class: marine
    combat_class: gun
    strength: 24
    cost: 160
    first_strikes: 1
    chance_first_strikes: 1
    ignore_building_defence: true
    attack_vs_unit_class: {machine_gun: 50, artillery: 50}
    free_promotions: [amphibious, march]
    era: industrial
    unique: true
  paratrooper:
    name: {en: Paratrooper, de: Fallschirmjäger}
    combat_class: gun
    strength: 24
    cost: 160
    ignore_building_defence: true
    era: modern
    evasion: 25
  mechanized_infantry:
    name: {en: Mechanized Infantry, de: Mechanisierte Infanterie}
    combat_class: gun
    strength: 32
    cost: 200
    moves: 2
    ignore_building_defence: true
    intercept: 20
    free_promotions: [march]
    era: modern
  archer:
    name: {en: Archer, de: Bogenschütze}
    combat_class: archer
    strength: 3
    cost: 25
    first_strikes: 1
    city_defence: 50
    hills_defence: 25
    era: ancient
  mali_skirmisher:
    name: {en: Skirmisher, de: Plänkler}
    unit_class: archer
    combat_class: archer
    strength: 4
    cost: 25
    first_strikes: 1
    chance_first_strikes: 1
    city_defence: 50
    hills_defence: 25
    era: ancient
    unique: true
  babylon_bowman:
    name: {en: Bowman, de: Kampfbogenschütze}
    unit_class: archer
    combat_class: archer
    strength: 3
    cost: 25
    first_strikes: 1
    city_defence: 50
    hills_defence: 25
    vs_combat_class: {melee: 50}
    era: ancient
    unique: true
  longbowman:
    name: {en: Longbowman, de: Langbogenschütze}
    combat_class: archer
    strength: 6
    cost: 50
    first_strikes: 1
    city_defence: 25
    hills_defence: 25
    era: medieval
  crossbowman:
    name: {en: Crossbowman, de: Armbrustschütze}
    combat_class: archer
    strength: 6
    cost: 60
    first_strikes: 1
    vs_combat_class: {melee: 50}
    era: medieval
  china_chokonu:
    name: {en: Cho-Ko-Nu, de: Cho-Ko-Nu}
    unit_class: crossbowman
    combat_class: archer
    strength: 6
    cost: 60
    first_strikes: 2
    collateral: 50
    collateral_limit: 60
    collateral_max_units: 5
    vs_combat_class: {melee: 50}
    era: medieval
    unique: true
  chariot:
    name: {en: Chariot, de: Streitwagen}
    combat_class: mounted
    strength: 4
    cost: 30
    moves: 2
    withdrawal: 10
    no_defensive_bonus: true
    attack_vs_unit_class: {axeman: 100}
    era: ancient
  egypt_warchariot:
    name: {en: War Chariot, de: Kriegsstreitwagen}
    unit_class: chariot
    combat_class: mounted
    strength: 5
    cost: 30
    moves: 2
    first_strike_immune: true
    withdrawal: 10
    no_defensive_bonus: true
    attack_vs_unit_class: {axeman: 100}
    era: ancient
    unique: true
  persia_immortal:
    name: {en: Immortal, de: Krummsäbelkämpfer}
    unit_class: chariot
    combat_class: mounted
    strength: 4
    cost: 30
    moves: 2
    withdrawal: 10
    vs_combat_class: {archer: 50}
    attack_vs_unit_class: {axeman: 100}
    era: ancient
    unique: true
  horse_archer:
    name: {en: Horse Archer, de: Berittener Bogenschütze}
    combat_class: mounted
    strength: 6
    cost: 50
    moves: 2
    first_strike_immune: true
    withdrawal: 20
    collateral_limit: 100
    collateral_max_units: 6
    no_defensive_bonus: true
    attack_vs_unit_class: {catapult: 50}
    flanking: {catapult: 100, trebuchet: 100}
    era: classical
  carthage_numidian_cavalry:
    name: {en: Numidian Cavalry, de: Numidische Kavallerie}
    unit_class: horse_archer
    combat_class: mounted
    strength: 5
    cost: 50
    moves: 2
    first_strike_immune: true
    withdrawal: 20
    collateral_limit: 100
    collateral_max_units: 6
    no_defensive_bonus: true
    vs_combat_class: {melee: 50}
    attack_vs_unit_class: {catapult: 50}
    flanking: {catapult: 100, trebuchet: 100}
    free_promotions: [flanking1]
    era: classical
    unique: true
  mongol_keshik:
    name: {en: Keshik, de: Keshik}
    unit_class: horse_archer
    combat_class: mounted
    strength: 6
    cost: 50
    moves: 2
    first_strikes: 1
    withdrawal: 20
    collateral_limit: 100
    collateral_max_units: 6
    no_defensive_bonus: true
    ignore_terrain_cost: true
    attack_vs_unit_class: {catapult: 50}
    flanking: {catapult: 100, trebuchet: 100}
    era: classical
    unique: true
  knight:
    name: {en: Knight, de: Ritter}
    combat_class: mounted
    strength: 10
    cost: 90
    moves: 2
    first_strike_immune: true
    collateral_limit: 100
    collateral_max_units: 6
    no_defensive_bonus: true
    flanking: {catapult: 100, trebuchet: 100}
    era: medieval
  arabia_camelarcher:
    name: {en: Camel Archer, de: Kamel-Bogenschütze}
    unit_class: knight
    combat_class: mounted
    strength: 10
    cost: 90
    moves: 2
    first_strike_immune: true
    withdrawal: 15
    collateral_limit: 100
    collateral_max_units: 6
    no_defensive_bonus: true
    flanking: {catapult: 100, trebuchet: 100}
    era: medieval
    unique: true
  byzantine_cataphract:
    name: {en: Cataphract, de: Kataphrakt}
    unit_class: knight
    combat_class: mounted
    strength: 12
    cost: 90
    moves: 2
    collateral_limit: 100
    collateral_max_units: 6
    no_defensive_bonus: true
    flanking: {catapult: 100, trebuchet: 100}
    era: medieval
    unique: true
  spanish_conquistador:
    name: {en: Conquistador, de: Konquistador}
    unit_class: cuirassier
    combat_class: mounted
    strength: 12
    cost: 100
    moves: 2
    first_strike_immune: true
    withdrawal: 15
    collateral_limit: 100
    collateral_max_units: 6
    ignore_building_defence: true
    vs_combat_class: {melee: 50}
    flanking: {catapult: 100, trebuchet: 100, cannon: 100}
    era: renaissance
    unique: true
  cuirassier:
    name: {en: Cuirassier, de: Kürassier}
    combat_class: mounted
    strength: 12
    cost: 100
    moves: 2
    first_strike_immune: true
    withdrawal: 15
    collateral_limit: 100
    collateral_max_units: 6
    no_defensive_bonus: true
    ignore_building_defence: true
    flanking: {catapult: 100, trebuchet: 100, cannon: 100}
    era: renaissance
  cavalry:
    name: {en: Cavalry, de: Kavallerie}
    combat_class: mounted
    strength: 15
    cost: 120
    moves: 2
    withdrawal: 30
    collateral_limit: 100
    collateral_max_units: 7
    no_defensive_bonus: true
    ignore_building_defence: true
    attack_vs_unit_class: {cannon: 50}
    flanking: {catapult: 100, trebuchet: 100, cannon: 100}
    era: renaissance
  russia_cossack:
    name: {en: Cossack, de: Kosak}
    unit_class: cavalry
    combat_class: mounted
    strength: 15
    cost: 120
    moves: 2
    withdrawal: 30
    collateral_limit: 100
    collateral_max_units: 7
    no_defensive_bonus: true
    ignore_building_defence: true
    vs_combat_class: {mounted: 50}
    attack_vs_unit_class: {cannon: 50}
    flanking: {catapult: 100, trebuchet: 100, cannon: 100}
    era: renaissance
    unique: true
  war_elephant:
    name: {en: War Elephant, de: Kriegselefant}
    combat_class: mounted
    strength: 8
    cost: 60
    no_defensive_bonus: true
    vs_combat_class: {mounted: 50}
    era: classical
  khmer_ballista_elephant:
    name: {en: Ballista Elephant, de: Ballistenelefant}
    unit_class: war_elephant
    combat_class: mounted
    strength: 8
    cost: 60
    no_defensive_bonus: true
    vs_combat_class: {mounted: 50}
    targets_combat_class: [mounted]
    era: classical
    unique: true
  tank:
    name: {en: Tank, de: Panzer}
    combat_class: armor
    strength: 28
    cost: 180
    moves: 2
    collateral_limit: 60
    collateral_max_units: 5
    no_defensive_bonus: true
    ignore_building_defence: true
    free_promotions: [blitz]
    era: industrial
  german_panzer:
    name: {en: Panzer, de: Deutscher Panzer}
    unit_class: tank
    combat_class: armor
    strength: 28
    cost: 180
    moves: 2
    collateral_limit: 60
    collateral_max_units: 5
    no_defensive_bonus: true
    ignore_building_defence: true
    vs_combat_class: {armor: 50}
    free_promotions: [blitz]
    era: industrial
    unique: true
  modern_armor:
    name: {en: Modern Armor, de: Kampfpanzer}
    combat_class: armor
    strength: 40
    cost: 240
    moves: 2
    first_strikes: 1
    collateral_limit: 60
    collateral_max_units: 6
    no_defensive_bonus: true
    ignore_building_defence: true
    free_promotions: [blitz]
    era: modern
  gunship:
    name: {en: Gunship, de: Kampfhubschrauber}
    combat_class: helicopter
    strength: 24
    cost: 160
    moves: 4
    withdrawal: 25
    collateral_limit: 100
    collateral_max_units: 8
    no_defensive_bonus: true
    ignore_building_defence: true
    ignore_terrain_cost: true
    vs_combat_class: {armor: 100}
    flanking: {cannon: 100, artillery: 100, mobile_artillery: 100}
    era: modern
  catapult:
    name: {en: Catapult, de: Katapult}
    combat_class: siege
    strength: 5
    cost: 50
    combat_limit: 75
    collateral: 100
    collateral_limit: 50
    collateral_max_units: 6
    no_defensive_bonus: true
    bombard_rate: 8
    collateral_immune_to: [siege]
    era: classical
  korean_hwacha:
    name: {en: Hwacha, de: Hwach'a}
    unit_class: catapult
    combat_class: siege
    strength: 5
    cost: 50
    combat_limit: 75
    collateral: 100
    collateral_limit: 50
    collateral_max_units: 6
    no_defensive_bonus: true
    bombard_rate: 8
    vs_combat_class: {melee: 50}
    collateral_immune_to: [siege]
    era: classical
    unique: true
  trebuchet:
    name: {en: Trebuchet, de: Tribok}
    combat_class: siege
    strength: 4
    cost: 80
    combat_limit: 75
    collateral: 100
    collateral_limit: 50
    collateral_max_units: 6
    city_attack: 100
    no_defensive_bonus: true
    bombard_rate: 16
    collateral_immune_to: [siege]
    era: medieval
  cannon:
    name: {en: Cannon, de: Kanone}
    combat_class: siege
    strength: 12
    cost: 100
    combat_limit: 80
    collateral: 100
    collateral_limit: 60
    collateral_max_units: 7
    no_defensive_bonus: true
    ignore_building_defence: true
    bombard_rate: 12
    collateral_immune_to: [siege]
    era: industrial
  machine_gun:
    name: {en: Machine Gun, de: Maschinengewehr}
    combat_class: siege
    strength: 18
    cost: 125
    first_strikes: 1
    only_defensive: true
    ignore_building_defence: true
    intercept: 20
    vs_combat_class: {gun: 50}
    collateral_immune_to: [siege]
    era: industrial
  artillery:
    name: {en: Artillery, de: Artillerie}
    combat_class: siege
    strength: 18
    cost: 150
    combat_limit: 85
    collateral: 100
    collateral_limit: 70
    collateral_max_units: 8
    no_defensive_bonus: true
    ignore_building_defence: true
    bombard_rate: 16
    vs_combat_class: {siege: 50}
    collateral_immune_to: [siege]
    era: industrial
  mobile_artillery:
    name: {en: Mobile Artillery, de: Mobile Artillerie}
    combat_class: siege
    strength: 26
    cost: 200
    moves: 2
    combat_limit: 85
    collateral: 100
    collateral_limit: 70
    collateral_max_units: 8
    no_defensive_bonus: true
    ignore_building_defence: true
    bombard_rate: 16
    vs_combat_class: {siege: 50}
    collateral_immune_to: [siege]
    era: modern
  galley:
    name: {en: Galley, de: [Galeere, Triere]}
    combat_class: naval
    domain: sea
    strength: 2
    cost: 50
    moves: 2
    era: ancient
  trireme:
    name: {en: Trireme, de: Trireme}
    combat_class: naval
    domain: sea
    strength: 2
    cost: 50
    moves: 2
    attack_vs_unit_class: {galley: 50}
    defence_vs_unit_class: {galley: 50}
    era: classical
  caravel:
    name: {en: Caravel, de: Karavelle}
    combat_class: naval
    domain: sea
    strength: 3
    cost: 60
    moves: 3
    era: medieval
  portugal_carrack:
    name: {en: Carrack, de: Karacke}
    unit_class: caravel
    combat_class: naval
    domain: sea
    strength: 3
    cost: 60
    moves: 3
    era: medieval
    unique: true
  galleon:
    name: {en: Galleon, de: Galeone}
    combat_class: naval
    domain: sea
    strength: 4
    cost: 80
    moves: 4
    ignore_building_defence: true
    era: renaissance
  netherlands_oostindievaarder:
    name: {en: East Indiaman, de: Ostindienfahrer}
    unit_class: galleon
    combat_class: naval
    domain: sea
    strength: 6
    cost: 80
    moves: 4
    ignore_building_defence: true
    era: renaissance
    unique: true
  privateer:
    name: {en: Privateer, de: Freibeuter}
    combat_class: naval
    domain: sea
    strength: 6
    cost: 80
    moves: 4
    free_promotions: [sentry]
    era: renaissance
  frigate:
    name: {en: Frigate, de: Fregatte}
    combat_class: naval
    domain: sea
    strength: 8
    cost: 90
    moves: 4
    ignore_building_defence: true
    bombard_rate: 8
    era: renaissance
  ship_of_the_line:
    name: {en: Ship of the Line, de: Linienschiff}
    combat_class: naval
    domain: sea
    strength: 8
    cost: 120
    moves: 3
    ignore_building_defence: true
    bombard_rate: 12
    attack_vs_unit_class: {frigate: 50}
    defence_vs_unit_class: {frigate: 50}
    era: renaissance
  ironclad:
    name: {en: Ironclad, de: Panzerschiff}
    combat_class: naval
    domain: sea
    strength: 12
    cost: 100
    moves: 2
    ignore_building_defence: true
    bombard_rate: 12
    era: industrial
  transport:
    name: {en: Transport, de: Transportschiff}
    combat_class: naval
    domain: sea
    strength: 16
    cost: 125
    moves: 5
    ignore_building_defence: true
    era: industrial
  destroyer:
    name: {en: Destroyer, de: Zerstörer}
    combat_class: naval
    domain: sea
    strength: 30
    cost: 200
    moves: 8
    ignore_building_defence: true
    bombard_rate: 16
    intercept: 30
    era: industrial
  battleship:
    name: {en: Battleship, de: Kriegsschiff}
    combat_class: naval
    domain: sea
    strength: 40
    cost: 225
    moves: 6
    collateral: 50
    collateral_limit: 60
    collateral_max_units: 5
    ignore_building_defence: true
    bombard_rate: 20
    era: industrial
  missile_cruiser:
    name: {en: Missile Cruiser, de: Raketenkreuzer}
    combat_class: naval
    domain: sea
    strength: 40
    cost: 260
    moves: 7
    collateral: 50
    collateral_limit: 60
    collateral_max_units: 5
    ignore_building_defence: true
    bombard_rate: 20
    era: modern
  stealth_destroyer:
    name: {en: Stealth Destroyer, de: Tarnzerstörer}
    combat_class: naval
    domain: sea
    strength: 30
    cost: 220
    moves: 8
    first_strikes: 2
    ignore_building_defence: true
    era: future
  submarine:
    name: {en: Submarine, de: U-Boot}
    combat_class: naval
    domain: sea
    strength: 24
    cost: 150
    moves: 6
    withdrawal: 50
    ignore_building_defence: true
    era: modern
  attack_submarine:
    name: {en: Attack Submarine, de: Angriffs-U-Boot}
    combat_class: naval
    domain: sea
    strength: 30
    cost: 200
    moves: 7
    withdrawal: 50
    ignore_building_defence: true
    attack_vs_unit_class: {submarine: 50}
    defence_vs_unit_class: {submarine: 50}
    era: modern
  carrier:
    name: {en: Carrier, de: Flugzeugträger}
    combat_class: naval
    domain: sea
    strength: 16
    cost: 175
    moves: 5
    ignore_building_defence: true
    era: modern
  airship:
    name: {en: Airship, de: Luftschiff}
    combat_class: air
    domain: air
    era: industrial
    air_strength: 4
    cost: 80
    combat_limit: 0
    xp_value_defence: 4
    air_combat_limit: 20
    ignore_building_defence: true
  fighter:
    name: {en: Fighter, de: Jäger}
    combat_class: air
    domain: air
    era: modern
    air_strength: 12
    cost: 100
    combat_limit: 0
    xp_value_defence: 4
    intercept: 100
    air_combat_limit: 50
    bomb_rate: 8
    ignore_building_defence: true
  jet_fighter:
    name: {en: Jet Fighter, de: Düsenjäger}
    combat_class: air
    domain: air
    era: modern
    air_strength: 24
    cost: 150
    combat_limit: 0
    xp_value_defence: 4
    intercept: 100
    air_combat_limit: 50
    bomb_rate: 12
    ignore_building_defence: true
  bomber:
    name: {en: Bomber, de: Bomber}
    combat_class: air
    domain: air
    era: modern
    air_strength: 16
    cost: 140
    combat_limit: 0
    collateral: 100
    collateral_limit: 50
    collateral_max_units: 5
    xp_value_defence: 4
    air_combat_limit: 50
    bomb_rate: 16
    ignore_building_defence: true
    vs_domain: {sea: -50}
  stealth_bomber:
    name: {en: Stealth Bomber, de: Stealth-Bomber}
    combat_class: air
    domain: air
    era: future
    air_strength: 20
    cost: 200
    combat_limit: 0
    collateral: 100
    collateral_limit: 50
    collateral_max_units: 6
    xp_value_defence: 4
    air_combat_limit: 50
    bomb_rate: 20
    evasion: 50
    ignore_building_defence: true
    vs_domain: {sea: -50}
  guided_missile:
    name: {en: Guided Missile, de: Lenkrakete}
    domain: air
    era: modern
    air_strength: 40
    cost: 60
    combat_limit: 0
    xp_value_attack: 0
    xp_value_defence: 4
    air_combat_limit: 100
    bomb_rate: 16
    evasion: 100
    ignore_building_defence: true
    suicide: true
