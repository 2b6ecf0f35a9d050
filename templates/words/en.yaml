# The words of pages, tables and sheets. {0}, {1} and so on stand for what is filled in.

# How numbers are written
decimal_point: "."
percent: "{0}%"
aside: "{0} ({1})"
times: "{0} × {1}"
language_name: English

# The site
site.skip: Skip to the content
site.skip_to_pages: "Skip to the list of pages"
site.overview: "Overview"
site.menu: Menu
site.home: Home
site.contents: Contents
site.pages: Pages
site.all_pages: All pages
site.on_this_page: On this page
site.previous: Previous
site.next: Next
site.languages: Languages
site.theme: Switch between light and dark
site.search: Search
site.no_results: Nothing found.
site.filter_name: Name
site.era: Era
site.class: Class
site.any: all
site.legend: "Shading:"
site.bold_is_likely: "Bold: 50% or more."
site.black_ink: "black"
site.flip_long: "Print at 100% on both sides, flipping on the long edge."
site.flip_short: "Print at 100% on both sides, flipping on the short edge."
site.frontier: the line marks 50%
site.frontier_sentence: The line marks 50%.
site.sheet: Printable sheet
site.view_sheet: View
site.print: Print
site.sampled: sampled
site.margin: margin (sampled)
site.continued: continued
site.usually: "Unless a table says otherwise:"
site.side: Side {0} of {1}
site.not_found: Page not found
site.not_found_text: There is no page at this address.
site.moved: "This page has a new address:"
site.footer: An unofficial reference. Risk and Civilization are trademarks of their owners, who have no part in it.
site.made_with: Computed with oddsbook.
site.alert_note: Note
site.alert_tip: Tip
site.alert_important: Important
site.alert_warning: Warning
site.alert_caution: Caution
site.done: done
site.not_done: not done
site.open_in_playground: Change this table
site.calculator: Calculator for your own case
site.playground: "Playground: an editor for tables of your own, with house rules"
site.sheet_terms: A cheat sheet to print, also as a PDF
site.booklet: "Booklet"
site.booklet_terms: "A booklet or handout to print, as a PDF"
paper.tables: "Tables"
paper.formula: "[formula]"
paper.picture: "[picture]"
paper.picture_of: "[picture: {0}]"
paper.on_screen: "[only on the website]"
paper.named_on_screen: "[{0}: only on the website]"
paper.calculator: "Calculator"
paper.playground: "Playground"
paper.a4: A4
paper.letter: Letter

# All tables
measure.chance: in %
column.chance: Chance
column.value: Value
note.rounding.exact: Exact values, rounded half up.
note.rounding.sampled: Figures without a margin are exact, rounded half up.
note.extremes.marked: Only the impossible prints as 0 and only the certain as 100; < and > mark what comes close.
note.extremes.rounded: "0 and 100 are rounded too: they need not be impossible or certain."
note.all_endings: The mean over all endings, with the dead counting as 0.
note.given_success: Only the endings in which the attack succeeds are counted.
note.never_succeeds: "Empty: the attack cannot succeed."
ending.none: No outcome
axis.attackers: Attackers
axis.defenders: Defenders
axis.era: Era
axis.turns: Turns
axis.difficulty: Difficulty
axis.promotion: Promotion
title.grid: Comparison
title.general.plan: "Taking territories on the map"
title.general.hold: "Holding territories on the map"
title.general.promotions: "The best promotions"
title.general.stack: "A stack against a garrison"
title.general.assault: "Assaults on a garrison"
title.general.outcomes: "How a fight ends"
title.general.duel: "One fight, step by step"
title.general.defence: "The defender's dice"
title.general.split: "Spreading the defenders"
title.general.battle: "How a battle ends"
title.general.attack: "What an attack brings"
note.gist: "{0}."
note.fixed: "{0}: {1}."
note.measure: "Figures: {0}."
fact.from: "From: {0}."
fact.targets: "Targets: {0}."
fact.held: "Territories to hold: {0}."
fact.defender: "Defender: {0}."
fact.attacker: "Attacker: {0}."
fact.defenders: "Defenders: {0}."
fact.attackers: "Attackers: {0}."
title.matrix.attacker_cost: "What the attacker loses"
title.matrix.defender_cost: "What the defender loses"
measure.hammers: "expected hammers"
measure.attacker_cost: "hammers that the attacker expects to lose"
measure.defender_cost: "hammers that the defender expects to lose"
note.no_cost: "Empty where a unit has no cost: {0}."
units.cost: "Hammers"
tile.shots: "{0}% defence left after the shots of {1}"
domain.land: "land units"
domain.sea: "ships"
domain.air: "aircraft"
ability.air_combat_limit: "takes up to {0} hp"
ability.bomb_rate: "bombs {0}%"
ability.intercept: "intercepts {0}%"
ability.evasion: "evades {0}%"
ability.suicide: "is spent by its strike"
ability.dies_winning: "dies when it wins"
title.airstrike: "What an air strike does"
axis.aircraft: "Aircraft"
axis.target: "Target"
axis.interceptor: "Interceptor"
note.airstrike: "A strike that gets through needs no dice. It stops at the limit of its aircraft."
title.interception.through: "The mission gets through"
title.interception.shot_down: "The aircraft is shot down"
title.interception.interceptor_down: "The interceptor is shot down"
note.interception: "Of all missions flown. One that is intercepted does not take place, however the fight ends."
note.stack_aircraft: "Aircraft strike in their turn from a distant base, and nothing intercepts them."
stack.attacker_hp: "Attacker {0}, hit points left"
stack.defender_hp: "Defender {0}, hit points left"
stack.attacker_cost: "Hammers that the attacker loses on average"
stack.defender_cost: "Hammers that the defender loses on average"
note.stack_hp: "Hit points are means, with the dead at 0. Equal defenders share theirs."
title.army: "The cheapest army"
army.cost: "Hammers"
army.cleared: "Chance in %"
army.attacker_cost: "Hammers lost"
note.army: "Of all armies of up to {0} units, attacking from left to right, the cheapest that clears the tile that often; at equal cost, the likelier. Losses are means."
note.army_searched: "These armies were only searched for, so a cheaper one may exist."
note.army_gaps: "Empty: no army of up to {0} units was found that is sure enough."
note.army_harmless: "Empty: none of these units can kill a defender and take the tile."
title.best_army: "The best army for a budget"
title.cheapest_garrison: "The cheapest garrison"
title.best_garrison: "The best garrison for a budget"
axis.budget: "Budget"
army.held: "Holds, in\_%"
army.defender_cost: "Hammers lost"
note.best_army: "Of all armies of up to {0} units within the budget, attacking from left to right, the one that most often clears the tile; at equal chance, the cheaper. Losses are means."
note.cheapest_garrison: "Of all garrisons of up to {0} units, the cheapest of which a unit outlives one turn's attack that often; at equal cost, the likelier. Losses are means."
note.best_garrison: "Of all garrisons of up to {0} units within the budget, the one of which a unit most often outlives one turn's attack; at equal chance, the cheaper. Losses are means."
note.enemy_stack: "Attackers, in order: {0}."
note.present: "Already there, and counted in the losses but not in the price: {0}."
note.budget_searched: "These armies were only searched for, so a likelier one may exist."
field.aircraft: "Aircraft"
field.aim: "What counts as success"
field.most: "Units at most"
field.tap_start: "Tap the territory that you attack from."
field.tap_a_target: "Tap a territory to set its armies, as a target or as yours."
field.tap_own: "Tap a territory that you want to hold."
field.tap_an_enemy: "Tap a territory to set its armies, as the enemy's or as yours."
field.question: "I want to"
field.question.attack: "attack"
field.question.hold: "hold"
field.question.defend: "defend"
field.own_armies: "Your armies"
field.enemy_armies: "The enemy's armies"
field.reinforce: "Still to place"
field.enemy_reinforce: "It will place"
field.add_own: "Add one of yours"
field.add_enemy: "Add an enemy"
field.is_mine: "This is mine"
field.is_theirs: "This is the enemy's"
field.each_territory: "Rules of single territories"
field.enemy_aim: "What the enemy is after"
field.take: "To be taken"
field.take.all: "all territories"
field.take.any: "any one territory"
field.finish.in: "End strong in"
field.finish.nowhere: "no territory"
field.finish.armies: "With at least"
field.finish.against: "Or outlast an attack by"
field.targets: "Defenders on each target"
field.add_target: "Add a target"
field.all_of: "All of {0}"
field.clear_board: "Clear the board"
field.each_target: "Rules of single targets"
field.remove_target: "Drop {0}"
calculator.board: "The board"
calculator.cut_off: "{0} cannot be reached. Add the territories on the way there."
calculator.take_targets: "The chance to take these targets, with the best plan."
calculator.take_targets.any: "The chance to take any one of these targets, with the best plan."
calculator.take_targets.armies: "The chance to take these targets and end with at least {1} in {0}."
calculator.take_targets.against: "The chance to take these targets, and that {0} then outlasts an attack by {1}."
calculator.hold.any: "The chance to lose no territory in the enemy's turn."
calculator.hold: "The chance to keep at least one territory through the enemy's turn."
calculator.hold_one: "The chance to hold {0} through the enemy's turn."
calculator.enemy_searched: "Not all of the enemy's plans could be tried, so the true chance may be lower."
calculator.enemy_route: "The enemy's best attack"
calculator.enemy_steps: "The enemy's best attack, step by step"
calculator.typical_route: "A typical success"
calculator.typical_steps: "A typical success, step by step"
calculator.plan_searched: "Not every plan could be tried, so the true chance may be a little higher."
calculator.route: "The likeliest route"
calculator.hammers_for: "The cheapest army that wins {0} of the time."
calculator.best_army: "The best chance to clear the tile that {0} hammers buy."
calculator.cheapest_garrison: "The cheapest garrison that holds {0} of the time."
calculator.best_garrison: "The best chance to hold the tile that {0} hammers buy."
calculator.no_army: "No army of so few units is that sure. Allow more, or add a unit that can take the tile."
calculator.no_army_for_budget: "These hammers buy no army that can take the tile."
calculator.no_garrison: "No garrison of so few units is that sure. Allow more, or add a stronger unit."
calculator.no_garrison_for_budget: "These hammers buy no garrison that can hold the tile."
calculator.fact.cleared: "Chance to clear the tile"
calculator.fact.held: "Chance to hold the tile"
calculator.fact.price: "Hammers to build it"
calculator.fact.attacker_cost: "Hammers lost on average"
calculator.fact.defender_cost: "Hammers destroyed on average"
title.roll_losses: "What one roll costs on average"
roll.attacker_losses: "Attacker loses"
roll.defender_losses: "Defender loses"
roll.ratio: "Attackers for each defender"
note.roll_losses: "The higher the last column, the better for the defender."
title.plan: "From {1}: {0}"
title.hold: "Holding {0}"
measure.placed: "armies to place, and the chance in %"
axis.reinforce: "To place"
title.ways_in: "Taking {0}"
axis.from: "From"
plan.win: "Takes all"
plan.win.any: "Takes one"
plan.win.armies: "Takes all, with {1} in {0}"
plan.win.against: "Takes all, and {0} outlasts {1}"
plan.any_of: "any territory of {0}"
plan.attackers: "Attackers"
plan.start: "Start"
plan.for_attackers: "{0} attackers"
plan.for_confidence: "a confidence of {0}"
plan.case: "Attackers from {1}: {0}, for a chance of {2}. Arrows number the attacks; bold figures are defenders."
note.targets: "Defenders: {0}."
note.targets_each: "Defenders on each of the {1} territories: {0}."
note.targets_but: "Defenders on each of the {1} territories: {0}, except {2}."
note.start_inside: "A row that starts in one of them does not have to take that one."
note.map: "Map: {0}."
note.plan: "One force attacks only the targets, each to the end, and makes every choice after seeing the dice. It moves in at least as many as it last rolled, and may divide; each part then keeps to its own targets. Left on each conquered territory that it attacks from: {0}."
note.plan_searched: "There are too many plans to try all. These are the figures of the best that a search found."
note.placings_searched: "There are too many ways to place the armies to try all. These are the figures of the best that a search found."
note.aim: "All targets have to be taken."
note.aim.any: "It is enough to take any one of the targets."
note.aim.armies: "The plan only succeeds if it ends with at least {1} armies in {0}."
note.aim.against: "The plan only succeeds if {0} then outlasts an attack by {1}."
note.turn_leaves_out: "This leaves out cards, the fortifying move, and switching between forces roll by roll."
turn.forces: "Attackers before placing: {0}."
turn.model: "The forces act one after another, in the best order, and attack only the targets. Each takes a share of them, or advances as one column that may stop before any roll. Left on each conquered territory that is attacked from: {0}."
turn.finish_by_shares: "The armies that are to end strong keep to targets of their own, and no other force weakens those for them."
turn.first_attack: "Each row names its first attack."
turn.attacks_searched: "There are too many plans to try all. These are the figures of the best that a search found."
turn.case: "The chance is {0}. Arrows number the attacks of a typical success; bold figures are armies."
turn.case_placed: "With {1} placed (+), the chance is {0}. Arrows number the attacks of a typical success; bold figures are armies."
hold.forces: "The enemy attacks from {0}."
hold.on_each: "Your armies on each territory before placing: {0}."
hold.model.any: "The enemy needs any one of your territories, and attacks as well as it can, with one force after another."
hold.model.all: "The enemy needs all of your territories, and attacks as well as it can, with one force after another. Left on each conquered territory that it attacks from: {0}."
hold.defenders: "Your armies before placing: {0}."
hold.enemy_places: "It first places {0} more, after seeing yours."
hold.keeps.any: "Holds all"
hold.keeps: "Holds one or more"
hold.keeps.one: "Holds"
hold.first_attack: "Each row names the enemy's first attack."
hold.attacks_searched: "The enemy has too many plans to try all. These figures are against the best that a search found, so the true chance may be lower."
hold.case: "The chance to hold is {0}. Arrows number the enemy's attacks; bold figures are armies."
hold.case_placed: "With {1} placed (+), the chance to hold is {0}. Arrows number the enemy's attacks; bold figures are armies."
note.route: "A route starts with the first attack, and is the usual course of a plan that succeeds. Other dice may call for another."
note.route_of_last: "The routes are the likeliest for {0}. Other numbers, and other dice, may call for others."
note.fewer_dice: "Square brackets say when to roll fewer dice, so that fewer armies must move in: “1 die v 1” is one die against the last defender."
route.fewer_dice: "{0} [{1}]"
route.one_die: "1\_die v\_{1}"
route.dice: "{0}\_dice v\_{1}"
order.all: "From {0}, take {1}. Move in all that you can."
order.fewest: "From {0}, take {1}. Move in only the {3} that must."
order.as_rolled: "From {0}, take {1}. Move in only as many as you last rolled."
order.divide: "From {0}, take {1}. If {2} are left, move in {3}."
order.last: "From {0}, take {1}."
order.try: "From {0}, attack {1} to the end. If that fails, go on."
order.weaken: "From {0}, attack {1} with all you have, to weaken it for the next force."
order.weaken_and_stop: "From {0}, attack {1} only to weaken it. Stop when it is down to about {2}, so that the next force takes it."
order.fewer_dice: "{0} With {2} armies, roll only {1}, so that few must move."
order.one_die: "one die against {1}"
order.dice: "{0} dice against {1}"
note.as_headed: "as the headings say"
note.only_for: "For {0}: {1}"
note.some_figures: "some figures"
labelled: "{0}: {1}"
note.minus: "Each figure is the difference from the same with: {0}"
note.minus_same: The table that is subtracted has the same units, tile and rules.
note.minus_as_headed: "Each figure is the difference from what its headings name after “less”."
note.minus_without: "Each figure is the difference from the same without: {0}"
note.minus_and_without: "And without: {0}"
note.less: "less {0}"
note.added: "added"
note.removed: "removed"
note.unmatched: "“Added” and “removed” mark what only one of the two tables has, so there is no difference to give."
note.unchanged: "Rows and columns in which no printed digit differs are left out."
note.nothing_differs: "No printed digit differs."
title.minus: "{0}: the difference"
measure.points: in percentage points
measure.mixed_points: chances in percentage points
points: "{0} points"
site.no_figures: There are no figures.

# With `notes: short`
short.rounding: "Figures are rounded."
short.extremes_rounded: "0 and 100 are rounded too."
short.count_fighting: "The army that stays at home is not counted."
short.count_territory: "Attackers include the army that stays at home."
short.minus: "Compared with: {0}"
short.jumps: "From each ratio on, attacker and defender need the hits given."
short.picks: "Tiers add up. Picks: the promotions that it takes, this one included."
short.times: "{0} in the number given"
short.and_as_headed: "and what the headings say"
short.ruleset: "Rules: {0}."
short.sampled: "Figures with ± are sampled, with a 95% margin."
short.losses: "For an attacker who never runs short of dice."
short.worksheet: "The total is an average: {0} armies succeed {1} of the time."
short.defence: "Read it by the attacker's throw, bonuses included."
short.leave: "Left on each territory on the way: {0}."
short.targets_each: "Defenders on each territory: {0}."
short.route_of_last: "The routes are for {0}."
short.hold_any: "The enemy needs any one of your territories."
short.hold_all: "The enemy needs all of your territories, and leaves {0} on each on the way."
short.army: "Up to {0} units, attacking from left to right."
short.garrison: "Up to {0} units, against one turn's attack."
short.siege: "Each row counts from the first turn on."
short.strength_ratio: "Ratio: attacker over defender, unhurt and after all modifiers."
short.ground: "One feature, hills, a fort and fortifying add up. Units without a defensive bonus get only the last two."

# Risk: rules
preset.house: House rules
preset.classic: Classic rules
preset.old: Old rules
preset.capital: Capital
preset.italian: Italian rules
preset.teg: TEG
preset.italian_tournament: Italian tournament rules
preset.dutch: Dutch rules
preset.zombies: Zombies
preset.bunker: Bunker
preset.ammo_shortage: Ammo shortage
preset.fortified: Fortified
preset.space_station: Space station
preset.bonus_die: Bonus die
rules.dice: "{0}. The attacker rolls {1}; the defender {2}; {3}."
rules.ties_defender: ties go to the defender
rules.ties_attacker: ties go to the attacker
rules.cap: No bonus takes a die below 1 or above the largest die.
rules.match_dice: The attack ends when it has fewer dice than the defence.
rules.chooses: The defender sees the throw, then takes the number of dice that makes the conquest least likely.
dice.one: one die
dice.many: up to {0} dice
dice.sides: with {0} sides
dice.extra: plus {0} extra, keeping only the best
dice.each: "{0} on each"
dice.highest: "{0} on the highest"
dice.lowest: "{0} on the lowest"
dice.reroll_ones: "throwing each 1 once more"
dice.reroll: "throwing each {0} or less once more"
count.fighting: Attackers are the armies that may roll, without the one that stays at home.
count.territory: Attackers are all armies on the territory, including the one that stays at home.
note.stop_at: The attacker gives up when down to {0} or fewer.
note.reserve: "Attackers in reserve, who never fight: {0}."
note.goal: Success is bringing the defenders down to {0} or fewer.
note.to_the_end: "Here every battle is fought to the end, and nobody is held back."

# Risk: tables
title.roll: A single roll
axis.dice: Dice
axis.attacker_loses: Attacker loses
roll.dice: "{0} v {1}"
note.roll_gaps: "Empty: fewer pairs of dice are compared."
title.conquest.win: Chance of conquest
title.conquest.attacker_losses: The attacker's expected losses
title.conquest.defender_losses: The defender's expected losses
title.conquest.survivors: Expected surviving attackers
measure.armies: in armies
title.losses: The attacker's losses
measure.armies_lost: in armies
losses.expected: Mean
losses.estimate: Rule of thumb
losses.p50: Median
losses.p90: "9\_in\_10"
note.losses: For an attacker who never runs short of dice. Half of all battles cost at most the median, and nine in ten at most the last column.
note.ratio: The rule of thumb is the defenders times the asymptotic ratio, {0} ≈ {1}.
note.endless: "Empty: the battle may never be won, or costs more than {0} armies."
title.worksheet: Worksheet
axis.item: Item
column.armies: Armies
worksheet.losses: Expected losses
worksheet.garrisons: Garrisons on the way
worksheet.final: For the last attack
worksheet.home: Staying at home
worksheet.total: Total
note.worksheet: "The total is an average, not a safe number: {0} armies succeed {1} of the time. The losses are added as printed."
note.worksheet_large: The total is an average, not a safe number. It is past {0} armies, so its own chance is not worked out.
note.unwinnable: "Empty: under these rules a territory on the path may never fall."
note.path: "Defenders on the path: {0}. Left behind in each territory: {1}."
note.stop_rules: "At {0}: {1}"
note.other_stops: "Everywhere else: {0}"
title.battle: How {0} against {1} ends
axis.armies_left: Attackers and defenders left
battle.left: "{0} v {1}"
column.or_better: This or better
column.or_worse: "This or worse"
title.needed: Armies needed
measure.needed: the fewest attackers who win that often
title.garrison: Garrison needed
measure.garrison: the fewest defenders who hold that often
axis.confidence: Confidence
note.unreachable: "Empty: no number of armies up to {0} reaches this confidence."
title.campaign: Chance of getting this far
axis.stops: Territories taken
campaign.against: v {0}
note.order_best: The order is the best of all for taking the whole path.
note.order_searched: The order is the best that a search found. The search was not exhaustive, since there are too many orders.
note.order_by_row: It depends on the attackers, and stands beside their number.
note.order_borders: It ignores borders, as if each territory lay beside every other, so check it against the board.
title.attack: "{0} against {1}"
attack.win: Chance of success, in %
attack.attacker_losses: Attackers lost on average
attack.success_losses: Attackers lost on average, if it succeeds
attack.defender_losses: Defenders lost on average
attack.needed: Attackers needed for {0}%
note.attack_gaps: "Empty: the attack cannot succeed, or not that often with up to {0} armies."
title.split: Spreading {0} armies against {1}
axis.territory: Territory
note.split: Against this spread, {0} attackers take the whole path {1} of the time, leaving {2} in each territory.
note.split_best: No other spread does better.
note.split_searched: It is the best that a search found. The search was not exhaustive, since there are too many spreads.
title.defence: "Defence dice, for {1} defenders against {0}"
measure.defence: "how many to take"
axis.highest_die: Highest die
axis.second_die: Second highest
axis.two_highest_dice: "Two highest dice"
axis.third_die: "Third die"
note.defence: "Read it by the attacker's throw, bonuses included. Where it makes no difference, the larger number stands. Empty: no such throw."
note.defence_third: A cell is also empty where the lower dice decide.

# Civ4: rules, units and tiles
model.before_bts: "Rules: the figures of {0}, but under the rules of Beyond the Sword, which differ for siege."
model.game: "Rules: {0}, with the game's own arithmetic."
model.formula: "Rules: {0}, by the players' formulas, without the game's rounding."
model.half: "Rules: {0}, by the players' formulas, with first strikes wrongly hitting half of the time."
unit.hp: "{0}\_hp"
unit.fortified: fortified +{0}%
unit.barbarian: barbarian
unit.computer: computer player
unit.free_win: with a free win
unit.free_wins: with {0} free wins
unit.xp: "{0}\_XP"
unit.attack: "attacks once"
unit.attacks: "up to {0}\_attacks"
unit.as_written: "without lower tiers"
unit.sortie: "makes sorties"
unit.made_up: Strength {0}
unit.bonus: "{0}%"
unit.first_strikes: first strikes {0}
unit.chance_first_strikes: "first strike chances {0}"
unit.withdrawal: "withdrawal {0}%"
unit.combat_limit: "damage up to {0}%"
tile.open: open terrain
tile.open_land: flat, open ground
tile.open_sea: ocean
tile.city: city
tile.city_defence: "{0}% defence"
tile.culture: "{0}% culture"
tile.bombarded: "{0}% shot away"
tile.revolt: in revolt
tile.hills: hills
tile.fort: fort
tile.foreign_fort: fort on hostile land
tile.river: across a river
tile.amphibious: from a ship
note.tile: "Tile: {0}."
note.tile_at_sea: "For ships: {0}."
note.unsheltered: "No bonus from the tile or from fortifying: {0}."
note.unsheltered_many: Defenders without a defensive bonus, such as most mounted units, get nothing from the tile or from fortifying.
note.suicide: "Dies when it wins an attack, too: {0}."
note.before_bts: "Its figures are used under the rules of Beyond the Sword, which differ for siege."
note.left_out: "Its import left out what may bear on combat, so the mod's own odds can differ: {0}."
left_out.more: "{0} more"
note.handicap: "Difficulty: {0}."
note.every_attacker: "Every attacker: {0}."
note.every_defender: "Every defender: {0}."
note.every_new_defender: "Every new defender: {0}."
note.success: Success is a kill or, for siege, reaching its damage limit.
note.displayed: The game's figure, printed as the game prints it. It is not always the true chance.
note.forbidden: "Empty where the game allows no fight: {0}."
forbidden.domains: ships and land units never meet
forbidden.wrong_tile: the units cannot fight on this tile
forbidden.only_defends: the attacker can only defend
forbidden.at_limit: the defender is already at the siege limit
forbidden.siege_from_sea: siege cannot attack from a ship
ability.strength_percent: "{0}% strength"
ability.first_strikes: first strikes {0}
ability.chance_first_strikes: first strike chances {0}
ability.withdrawal: "{0}% withdrawal"
ability.city_attack: "{0}% city attack"
ability.city_defence: "{0}% city defence"
ability.hills_attack: "{0}% hills attack"
ability.hills_defence: "{0}% hills defence"
ability.vs_animal: "{0}% v animals"
ability.kamikaze: "{0}% kamikaze"
ability.collateral: collateral damage
ability.collateral_extra: "{0}% collateral damage"
ability.collateral_protection: takes {1}% less collateral
ability.bombard_rate: bombards {1}%
ability.xp_percent: "{0}% experience"
ability.combat_limit: "stops at {0}\_hp"
ability.vs_combat_class: "{0}% v {1}"
ability.attack_vs_unit_class: "{0}% attacking {1}"
ability.defence_vs_unit_class: "{0}% defending against {1}"
ability.vs_domain: "{0}% v {1}"
ability.terrain_attack: "{0}% attack on {1}"
ability.terrain_defence: "{0}% defence on {1}"
ability.feature_attack: "{0}% attack in {1}"
ability.feature_defence: "{0}% defence in {1}"
ability.flanking: flanks {1}
ability.first_strike_immune: immune to first strikes
ability.no_defensive_bonus: no defensive bonus
ability.only_defensive: only defends
ability.ignore_building_defence: ignores walls
ability.amphibious: no penalty from ships or across rivers
ability.blitz: "attacks again while it has moves"
ability.moves: "moves: {0}"
ability.move_discount: "terrain costs {0} less"
ability.defence_strength: defends with strength {0}
ability.same_tile_heal: "all on its tile heal {0}\_hp"
ability.friendly_heal: "heals {0}\_hp on friendly land"
ability.neutral_heal: "heals {0}\_hp on neutral land"
ability.enemy_heal: "heals {0}\_hp on enemy land"
ability.always_heal: "heals even when it moves or fights"

# Civ4: tables
axis.attacker: Attacker
axis.defender: Defender
title.matrix.success: The attacker's chance of success
title.matrix.win: The attacker's chance of a kill
title.matrix.survive: The attacker's chance to survive
title.matrix.withdraw: The attacker's chance to withdraw
title.matrix.displayed: The odds that the game shows
title.matrix.attacker_hp: What is left of the attacker
title.matrix.defender_hp: What is left of the defender
title.matrix.xp: The attacker's gain
measure.hp: expected hit points
measure.xp: expected experience points
title.duel: "{0} against {1}"
axis.step: Step
note.modifiers: Only Combat promotions change the attacker's strength. Every other modifier, whichever side earns it, goes on the defender's.
note.first_strikes: "First strikes: the attacker {0}, the defender {1}. Their rounds come on top of the longest fight."
duel.attacker_modifier: Attacker's modifier, in %
duel.defender_combat: Defender's Combat promotions
duel.terrain: Terrain
duel.hills: Hills
duel.fort: Fort
duel.city: City
duel.fortify: Fortified
duel.city_defence: Defender's city defence
duel.city_attack: Attacker's city attack
duel.barbarian_city_attack: City against barbarians
duel.hills_defence: Defender's hills defence
duel.hills_attack: Attacker's hills attack
duel.terrain_defence: Defender's bonus on this ground
duel.terrain_attack: Attacker's bonus on this ground
duel.defender_vs_unit: Defender's bonus against this unit
duel.attacker_vs_unit: Attacker's bonus against this unit
duel.defender_vs_class: Defender's bonus against this class
duel.attacker_vs_class: Attacker's bonus against this class
duel.defender_vs_domain: Defender's bonus against this domain
duel.attacker_vs_domain: Attacker's bonus against this domain
duel.vs_animal: Bonus against animals
duel.river: Across a river
duel.amphibious: From a ship
duel.barbarian: Difficulty, against barbarians
duel.kamikaze: Kamikaze
duel.defender_modifier: Defender's modifier in all, in %
duel.attacker_full_strength: Attacker's full strength
duel.attacker_strength: Attacker's strength
duel.attacker_firepower: Attacker's firepower
duel.attacker_damage: Attacker's damage per hit
duel.attacker_hits_needed: Hits the attacker needs
duel.defender_full_strength: Defender's full strength
duel.defender_strength: Defender's strength
duel.defender_firepower: Defender's firepower
duel.defender_damage: Defender's damage per hit
duel.defender_hits_needed: Hits the defender needs
duel.round: Attacker takes a round, in %
duel.max_rounds: Rounds at most
duel.win: Attacker kills, in %
duel.limit: Attacker reaches its limit, in %
duel.withdraw: Attacker withdraws, in %
duel.loss: Attacker dies, in %
duel.success: Attack succeeds, in %
duel.displayed: The game shows, in %
duel.xp_win: Experience for a kill
duel.xp_limit: Experience at the limit
duel.xp_withdraw: Experience for withdrawing
duel.xp_loss: Defender's experience for a kill
title.outcomes: How {0} against {1} ends
axis.outcome: Outcome
ending.win: "Wins with {0}\_hp"
ending.suicide: "Wins, and dies of it"
ending.limit: "Reaches its limit with {0}\_hp"
ending.withdraw: "Withdraws, leaving {0}\_hp"
ending.loss: "Dies, leaving {0}\_hp"
note.outcomes: Seen from the attacker. After a success the hit points are its own, otherwise the defender's.
title.ratio: Chance to win by strength ratio
axis.ratio: Ratio
axis.first_strikes: Net first strikes
note.strength_ratio: The ratio is the attacker's strength over the defender's, after all modifiers, with both unhurt and the defender at 10.
title.jumps: Jump points
jumps.hits: "{0}\_:\_{1}\_hits"
column.below: Just below
column.above: From here
note.jumps: At these ratios the hits that the attacker or the defender needs change to those given.
note.no_jumps: The odds do not jump in this range.
title.promotions.attacker: "Promotions for attacking: {0}"
title.promotions.defender: "Promotions for defending: {0}"
measure.promotions.attacker: chance of success in %
measure.promotions.defender: chance to hold in %
axis.promotions: Promotions
promotions.none: None
note.promotions: Every legal set, ranked by its mean against these opponents. All technologies count as known.
note.promotions_by_picks: For each number of promotions, the legal set with the best mean against these opponents.
note.promotions_top: The best {0} of {1} legal sets, by their mean against these opponents.
title.collateral: Collateral damage
measure.hp_lost: hit points lost
axis.victim: Bystander
collateral.reach: "up to {0} units, never below {1}\_hp"
collateral.reach_one: "one unit, never below {1}\_hp"
note.collateral: Dealt once, before the fight, to other units on the tile. Only base strengths count, and the damage stops at a cap.
note.flanking: "Flanking is not in these figures: it depends on the fight, and shows in the losses of a stack."
title.bombard: Bombarding a city
measure.shots: shots until no defence is left
axis.city: City
note.bombard: A city only recovers in a turn without bombardment.
note.bombard_never: "Empty: this unit's shots do nothing to this city."
title.stack: A stack of {0} against {1}
axis.result: Result
stack.cleared: The tile is cleared, in %
stack.attacker_losses: Attackers lost on average
stack.defender_losses: Defenders lost on average
stack.attacker_dies: Attacker {0} dies, in %
stack.defender_dies: Defender {0} dies, in %
note.stack: "Each attack meets the defender that the game picks, with wounds, collateral, withdrawal and flanking. Without Blitz a unit attacks once."
note.blitz: "Attacks that Blitz allows here: {0}."
note.blitz_of: "{1} for each {0}"
note.blitz_order: "Once all have attacked, those with attacks left go again, in the same order and with their wounds."
note.stack_given: The attackers go in the order given.
note.stack_best: "The attackers go in the best of all orders: it clears the tile most often, and then loses least."
note.stack_searched: The attackers go in the best order that a search found. It only searched, and did not try every order.
note.stack_twins: Equal defenders share their mean chance of dying.
note.free_wins: "Free wins left: {0}. Each barbarian killed uses one up."
note.sampled.victims_drawn: Figures with ± are sampled from {0} assaults with a fixed seed, because victims are drawn from more units than can be hit. The margin is the 95% half-width.
note.sampled.too_many_states: Figures with ± are sampled from {0} assaults with a fixed seed, because the garrison's states pass the cap ({1} at a time, ten times that in all). The margin is the 95% half-width.
title.opening: "Who meets whom"
measure.success: "chance of success in %"
note.opening: "Each attacker is taken as the first, and meets the defender that the game picks against it."
note.opening_aircraft: "An air strike always lands, since nothing intercepts it here."
note.opening_none: "A unit whose row is empty cannot attack this tile now."
title.siege: "A siege, turn by turn"
axis.turn: "Turn"
fact.turns: "Turns: {0}."
siege.bombard: "bombard"
siege.attack: "attack"
siege.rest: "rest"
siege.cleared: "Cleared, in\_%"
siege.attacker_losses: "Attackers lost"
siege.defender_losses: "Defenders lost"
siege.attacker_cost: "Hammers lost"
siege.defender_cost: "Hammers destroyed"
note.arrival: "{1} for turn {0}"
note.arrivals: "Arriving: {0}."
note.camp: "Sorties meet the besiegers on this tile: {0}."
note.rest_below: "A unit with fewer than {0}\_hp heals and does not attack."
note.fixed_defence: "The city's defence is taken as given in every turn, and does not recover."
note.siege: "Each row counts from the first turn on, and losses are means. A unit that stands still heals and fortifies, the attackers on enemy land. A city recovers in a turn without bombardment."
note.siege_leaves_out: "Left out: promotions earned on the way, growing culture, and medics on neighbouring tiles."
note.siege_sampled.victims_drawn: "Figures with ± are sampled from {0} sieges with a fixed seed, because victims are drawn from more units than can be hit. The margin is the 95% half-width."
note.siege_sampled.too_many_states: "Figures with ± are sampled from {0} sieges with a fixed seed, because the siege can by then be in too many states. The margin is the 95% half-width."
title.assault: "Assault: {0} against {1}"
measure.cleared: chance to clear the tile in %
note.assault: "{0} against {1}."
note.support: "Attacking first, and not counted: {0}."
title.units: Units
axis.unit: Unit
units.strength: Strength
units.first_strikes: First strikes
note.units: Free promotions are included.
title.modifiers.ground: Ground
title.modifiers.city: Cities
title.modifiers.promotions: Promotions
axis.modifiers.ground: The defender gets
axis.modifiers.city: The defender gets
axis.modifiers.promotions: Promotion
column.percent: "+%"
column.picks: Picks
modifiers.hills: Hills
modifiers.fort: Fort
modifiers.fortify: Each turn stood still
modifiers.fortified: Fully fortified
modifiers.river: Attack across a river
modifiers.amphibious: Attack from a ship
modifiers.culture: "Culture: {0}"
note.modifiers.ground: "Those that meet on one tile add up: one feature, hills, a fort, fortifying, and a river or a landing. Units without a defensive bonus get only the last two."
note.modifiers.city: The larger of culture and the city's own buildings counts; a wonder comes on top.
note.modifiers.promotions: Tiers add up. Picks are the fewest promotions that end with this one.

# What a ruleset changes
changes.title: "What {0} changes"
changes.scope: "Only what bears on combat is compared with {0}."
changes.nothing: "Nothing that bears on combat differs from {0}."
changes.units: "Units"
changes.promotions: "Promotions"
changes.classes: "Classes of unit"
changes.terrains: "Terrain"
changes.features: "Terrain features"
changes.culture: "Levels of culture"
changes.buildings: "Buildings"
changes.traits: "Leaders' traits"
changes.handicaps: "Difficulty levels"
changes.constants: "General rules"
changes.name: "Name"
changes.value: "What changes"
changes.added: "New: {0}."
changes.added_with: "New: {0}. {1}."
changes.removed: "Removed: {0}."
changes.yes: "yes"
changes.no: "no"
changes.none: "none"
changes.and: "{0} and {1}"
changes.or: "{0} or {1}"
changes.and_one_of: "{0}, and also {1}"
value.defence_strength: "Strength in defence"
value.air_strength: "Strength in the air"
value.cost: "Cost in hammers"
value.domain: "Counts among"
value.unique: "National unit"
value.unit_class: "Takes the place of"
value.free_promotions: "Free promotions"
value.requires: "Needs"
value.combat_classes: "Is for"
value.strength_percent: "Strength"
value.first_strikes: "First strikes"
value.chance_first_strikes: "First strike chances"
value.withdrawal: "Withdrawal"
value.combat_limit: "Damage at most"
value.city_attack: "City attack"
value.city_defence: "City defence"
value.hills_attack: "Hills attack"
value.hills_defence: "Hills defence"
value.vs_animal: "Against animals"
value.kamikaze: "Kamikaze"
value.collateral: "Collateral damage"
value.collateral_limit: "Collateral damage at most"
value.collateral_max_units: "Units hit by collateral damage"
value.collateral_extra: "Extra collateral damage"
value.collateral_protection: "Protection from collateral damage"
value.bombard_rate: "Bombardment"
value.xp_value_attack: "Experience for beating it in attack"
value.xp_value_defence: "Experience for beating it in defence"
value.xp_percent: "Experience gained"
value.moves: "Moves"
value.move_discount: "Moves saved on terrain"
value.intercept: "Interception"
value.air_combat_limit: "Air strike damage at most"
value.bomb_rate: "Bombing"
value.evasion: "Evasion"
value.same_tile_heal: "Healing for all on its tile, in hp"
value.friendly_heal: "Healing on friendly land, in hp"
value.neutral_heal: "Healing on neutral land, in hp"
value.enemy_heal: "Healing on enemy land, in hp"
value.first_strike_immune: "Immune to first strikes"
value.no_defensive_bonus: "Gets no defensive bonus"
value.only_defensive: "Only defends"
value.ignore_building_defence: "Ignores walls"
value.ignore_terrain_cost: "Ignores the cost of terrain"
value.animal: "Is an animal"
value.amphibious: "No penalty from a ship"
value.river: "No penalty across a river"
value.blitz: "Attacks again while it has moves"
value.leader: "Comes with a Great General"
value.suicide: "Is spent by its attack"
value.world_unit: "Limited in the whole world"
value.always_heal: "Heals even when it moves or fights"
value.vs_combat_class: "Against {0}"
value.attack_vs_unit_class: "Attacking {0}"
value.defence_vs_unit_class: "Defending against {0}"
value.vs_domain: "Against {0}"
value.terrain_attack: "Attack on {0}"
value.terrain_defence: "Defence on {0}"
value.feature_attack: "Attack in {0}"
value.feature_defence: "Defence in {0}"
value.flanking: "Flanking {0}"
value.collateral_immune_to: "No collateral damage from"
value.targets_unit_class: "Attacks first"
value.targets_combat_class: "Attacks first"
value.defends_first_vs_unit_class: "Defends first against"
value.defends_first_vs_combat_class: "Defends first against"
value.defence: "Defence"
value.movement: "Moves to enter"
value.water: "On water"
value.bombard_defence: "Defence against bombardment"
value.all_city_defence: "Defence in all cities"
value.air_modifier: "Damage from air strikes"
value.heal_rate: "Healing, in hp"
value.animal_vs_human: "Animals against a human"
value.barbarian_vs_human: "Barbarians against a human"
value.animal_vs_ai: "Animals against the computer"
value.barbarian_vs_ai: "Barbarians against the computer"
constant.combat_damage: "Damage per hit between equals, in hp"
constant.collateral_combat_damage: "Collateral damage between equals, in hp"
constant.combat_die_sides: "Sides of the die that decides a round"
constant.hills_extra_defence: "Defence on hills, in\_%"
constant.fort_defence: "Defence in a fort, in\_%"
constant.river_attack_modifier: "Attack across a river, in\_%"
constant.amphib_attack_modifier: "Attack from a ship, in\_%"
constant.fortify_modifier_per_turn: "Fortifying for each turn, in\_%"
constant.max_fortify_turns: "Turns until fully fortified"
constant.city_barbarian_defence_modifier: "City defence against barbarians, in\_%"
constant.max_city_defence_damage: "Bombardment that removes all defence"
constant.max_withdrawal_probability: "Withdrawal at most, in\_%"
constant.min_experience_per_combat: "Experience for a kill, at least"
constant.max_experience_per_combat: "Experience for a kill, at most"
constant.experience_from_withdrawal: "Experience for withdrawing"
constant.animal_max_xp_value: "Experience from animals, up to"
constant.barbarian_max_xp_value: "Experience from barbarians, up to"
constant.air_combat_damage: "Air strike between equals, in hp"
constant.interception_max_rounds: "Rounds of an interception"
constant.min_interception_damage: "Damage per hit in an interception, at least"
constant.max_interception_damage: "Damage per hit in an interception, at most"
constant.max_interception_probability: "Interception at most, in\_%"
constant.max_evasion_probability: "Evasion at most, in\_%"
constant.hills_extra_movement: "Extra moves to enter hills"
constant.city_heal_rate: "Healing in a city, in hp"
constant.friendly_heal_rate: "Healing on friendly land, in hp"
constant.neutral_heal_rate: "Healing on neutral land, in hp"
constant.enemy_heal_rate: "Healing on enemy land, in hp"
constant.city_defence_damage_heal_rate: "City defence regained in a turn, in\_%"

# A picked cell
details.base: Base strength
details.combat: "Combat, in\_%"
details.hp: Hit points
details.strength: Strength
details.first_strikes: First strikes
details.first_strike_chances: First strike chances
details.damage: Damage per hit
details.hits_needed: Hits needed
details.odds: Odds
details.no_fight: "The game allows no fight: {0}."

# The site's scripts
script.copy_link: Copy link
script.copy_heading: Copy a link to this section
script.copied: Link copied
script.for_a_plain_forum: "Copy as forum text"
script.for_a_forum: "Copy for a forum"
script.as_a_picture: "Copy as a picture"
script.table_copied: "Copied. Paste it into your post."
script.saved_instead: "The browser allows no copying here, so it is saved as a file."
script.too_large_to_draw: "This is too large for a picture. Filter it first."
script.copy_by_hand: The link is in the address bar
script.retry: Try again
script.close: Close
script.no_index: The search index could not be loaded.
script.no_details: The details could not be loaded.
script.old_browser: "The calculator needs Safari 16.4, Firefox 113, Chrome 99 or later, with WebAssembly switched on."
script.no_engine: "The calculator could not be loaded."
script.broke_off: The calculation broke off.
script.no_match: Nothing matches this filter.
script.clear: Show all
script.sort_rows: Sort the rows by
script.sort_columns: Sort the columns by
script.scroll: Scroll sideways for more
script.open_calculator: Open in the calculator
script.ask_attack: "Risk: {0}"
script.against: "against"
script.as_set: "In the calculator, with its rules and its way of counting"
script.as_strengths: "Two strengths from the game's screen"
script.plain_units: "Unpromoted, in the open"
script.position_ignored: "where the attacker stands does not count"
script.own_case: "your own case"
script.not_understood: "Not every word was understood. Enter it in the calculator."
script.tile_city: "city"
script.tile_hills: "hills"
script.tile_river: "across a river"
script.tile_fort: "fort"
script.fortified: "fortified"
script.barbarian: "barbarian"
script.typed_versus: "vs v versus against attacks attacking attacked"
script.typed_attacker: "attackers attacker attacks attacking"
script.typed_defender: "defenders defender defends defending"
script.typed_by: "by"
script.typed_and: "and then plus"
script.typed_filler: "a an the in on at with of my across over behind odds chance is are what which how many do does i to by"
script.typed_risk: "risk rules rule armies army troops under"
script.typed_civ4: "civ civ4 bts civilization"
script.typed_city: "city town"
script.typed_culture: "culture"
script.typed_hp: "hp"
script.typed_hills: "hills"
script.typed_river: "river"
script.typed_fort: "fort"
script.typed_fortified: "fortified"
script.typed_barbarian: "barbarian barb"
script.percent: "{0}%"
script.table_menu: "Share, save or change"
script.as_csv: "Save what is shown as CSV"
script.whole_table: "The whole table:"
script.no_such_name: "Nothing has that name."
script.more_to_come: "Further entries of this link appear once the calculator has loaded."
script.nothing_to_print: "There is no table to print until the fault is mended."
script.ask_duel: "Civ4 fight: {0}"
script.ask_stack: "Civ4 stacks: {0}"
script.line: Line {0}
script.error: Fault
script.warning: Warning
script.note: Note

# Calculators: answers
calculator.title: Calculator
calculator.playground: Playground
calculator.copy_link: Copy link
calculator.start_over: Start over
calculator.undo: "Undo"
calculator.type_a_name: "Type or choose"
calculator.loading: "Loading the calculator…"
calculator.check_entry: "This entry does not fit here. Please check it."
calculator.enter_wounds: "Enter the strength as the game shows it, such as 4.8/6, or hit points from 1 to 100."
calculator.needed_fighting: "Those that attack. One more stays at home."
calculator.needed_in_territory: "All on your territory. One fewer attacks."
calculator.card: "If the defender may see the throw first"
calculator.if_seen_first: "The chance above is for a defender who may not. One who may should follow this card for the next roll."
calculator.steps: "The likeliest route, step by step"
calculator.hammers: "hammers"
calculator.jump_unnoticed: "With a strength of {0} in place of {1}, {2}. The chance would still be {4}."
calculator.no_search: "A search for a better order would take too long."
calculator.in_better_order: "In a better order: {0}"
calculator.house_rules: "For house rules, write what differs from an edition:"
calculator.working: Working…
calculator.retry: Try again
calculator.fewer: One fewer
calculator.more: One more
calculator.examples: "Examples"
calculator.help: "What you can write"
calculator.required: "required"
calculator.by_default: "by default"
calculator.also_takes: "It also takes"
calculator.open_example: "Open an example"
calculator.scenario: Scenario
calculator.print: Print
calculator.save: Save the scenario
calculator.download_csv: Download as CSV
calculator.chart: Chart
calculator.too_many_cells: "{0}: {1} cells are too many to show here, but you can download them."
calculator.check_inputs: "There is no answer for these entries. Please check them, or start over."
calculator.too_large: This is too large to work out exactly. Try fewer armies, units or dice.
calculator.left_out: This is left out, since it would take too long to work out.
calculator.enter_number: Enter a whole number from {0} to {1}.
calculator.enter_strength: "Enter a strength from 0.01 to {0}, such as 8.7, or 4.8/6 for a wounded unit."
calculator.stack_size: A stack has from 1 to {0} units in all.
calculator.one_domain: Ships and land units never fight each other.
rating.impossible: Impossible
rating.hopeless: Nearly hopeless
rating.unlikely: Unlikely
rating.against: The odds are against you
rating.even: About even
rating.for: The odds favour you
rating.likely: Likely
rating.safe: Nearly certain
rating.certain: Certain
calculator.take_one: The chance to take the territory.
calculator.take_both: The chance to take both territories.
calculator.take_all: The chance to take all {0} territories.
calculator.reach_goal: The chance to bring the defenders down to {0}.
calculator.who_attacks: "Attacking:\_{0}. Staying at home:\_{1}."
calculator.fact.attacker_losses: Attackers lost on average
calculator.fact.success_losses: "…if the attack succeeds"
calculator.fact.defender_losses: Defenders lost on average
calculator.wins: Wins, {0} left
calculator.reaches_goal: Succeeds, {0} against {1} left
calculator.gives_up: Gives up at {0} against {1}
calculator.two_colours: The attack succeeds in the bars on the left, and fails in those of the other colour.
calculator.fails: Fails, defender keeps {1}
calculator.rare_endings: The rarest endings, each below 0.05%, are left out.
calculator.defence: What should the defender throw?
calculator.no_choice: There is only one die to throw.
calculator.after_the_throw: Look at the attacker's throw first. This card is for the next roll.
calculator.all_dice: As many dice as allowed.
calculator.fewer_dice: Never more than {0}, under these rules.
calculator.chance_of_one: "The attacker's chance is then:"
calculator.chance_of_first: "The attacker's chance to take the first territory is then:"
calculator.one_die: against one die
calculator.up_to_dice: against up to {0} dice
calculator.for_percent: for {0}%
calculator.kills: The chance that the attacker wins.
calculator.reaches_limit: "The chance to bring the defender down to {0}\_hp, where siege stops."
calculator.fact.strengths: Strengths
calculator.fact.displayed: The game shows
calculator.fact.withdraw: Attacker withdraws
calculator.fact.loss: Attacker dies
calculator.attacker_hp: Attacker's mean hit points, if it survives
calculator.defender_hp: Defender's mean hit points, if it survives
calculator.outcomes: How it ends
calculator.jump: The next jump point
calculator.jump_text: "With a strength of {0} in place of {1}, {2}. The chance would then be {4}. Just short of that strength, it would be {3}."
calculator.jump_needs: the attacker needs {0} hits, not {1}
calculator.jump_endures: the defender needs {0} hits, not {1}
calculator.no_jump: There is none up to three times the attacker's strength.
calculator.promote_attacker: The attacker's best next promotion
calculator.promote_defender: The defender's best next promotion
calculator.promotions_attacker: "These give the best chances of success: {0}."
calculator.promotions_defender: "These give the best chances to hold: {0}."
calculator.no_promotion: No single promotion helps in this fight.
calculator.take: Take {0}
calculator.clears: The chance to clear the tile.
calculator.too_few_killers: An attack kills one defender at most, and siege kills none.
calculator.fates: Each unit's chance of dying
calculator.fates_sampled: These figures are sampled. The table below gives their margins.
calculator.attacker_no: "Attacker {0}: {1}"
calculator.defender_no: "Defender {0}: {1}"
calculator.searching: "Searching for a better order…"
calculator.order_is_best: No order clears the tile more often than yours.
calculator.none_better: "A search found no better order than yours, but could not try them all."
calculator.order_is_better: "Better: {0}. That loses {1} units on average."
calculator.only_searched: A search found it, and could not try every order.
calculator.use_order: Use this order
calculator.meets: "{0} meets {1}"
calculator.delay: "Attack now, or bombard first?"
calculator.delay.none: "Attack now. Up to five turns of bombardment gain half a point at most."
calculator.delay.one: "Bombard for one turn. That raises the chance from {0} to {1}."
calculator.delay.several: "Bombard for {2} turns. That raises the chance from {0} to {1}."
calculator.delay.too_many: "Where the chance is 0, the city has more defenders than your attacks can kill in one turn."
calculator.delay.reordered: "All these chances are for the better order."
calculator.delay.walls: "That depends on whether the city has Walls, which slow the shots down."
calculator.delay.parts: "That depends on the city's buildings, which slow the shots down. Clear the figure of its defence, and choose its culture and buildings."
calculator.delay.has_walls: "It has Walls"
calculator.delay.no_walls: "It has none"
calculator.delay.table: "The attack after some turns of bombardment"
calculator.delay.rules: "Meanwhile the defenders heal and fortify, and stay in the city. Attackers that do not bombard heal too. A city with no defence left to hit gets some back. Then all attack, in the same order."
calculator.delay.sampled: "Figures with ± are sampled."
calculator.reinforcement: "{0} after turn {1}"
calculator.reinforcements: "Reinforcements: {0}."
calculator.no_reinforcements: "No reinforcements are counted. If you expect some, add them below the tile."
delay.none: "none"
delay.defence: "Defence in\_%"
delay.cleared: "Chance in\_%"
delay.attacker_losses: "Units lost"

# Calculators: fields
field.more: More
field.no: "No"
field.held: "{0}: {1}"
field.place: "Place"
field.that_is: "That is {0}."
field.shots: "Shots"
field.add_shots: "Add bombarding shots"
field.resting: "Not counted, since this unit cannot have it as it stands: {0}."
field.never_attacks: "{0} only defends, so it takes no part in the attack."
field.as_written: "Holds its promotions without their prerequisites"
field.chance_first_strikes: "First strike chances"
field.withdrawal: "Withdrawal, in %"
field.combat_limit: "Most damage, in %"
field.bonus: "Bonus, in %"
field.first_strike_odds: "A first strike hits"
field.first_strike_odds.round: "As any round does"
field.first_strike_odds.half: "Half of the time"
field.no_free_wins: "Free wins against barbarians only count when you choose units."
field.made_of: "That defence is"
field.made_of.culture: "without Walls: all of it counts"
field.made_of.walls: "with Walls, and maybe a Castle"
field.rest_is_shot_away: "These give {1}%, so the rest down to {0}% counts as shot away."
field.with_house_rules: "The house rules hold there too"
field.rules_there: "Only these rules hold there. {0}"
field.start_here: "Start here instead"
ask.choice: "{0}: which is it?"
ask.attackers: "How many armies do you have?"
ask.defenders: "How many armies defend?"
ask.defenders_of: "How many armies defend {0}?"
ask.armies_in: "How many armies do you have in {0}?"
ask.start: "Where is your army? Tap its territory."
ask.targets: "What do you want to take? Tap it on the map."
ask.further_targets: "All targets are taken. Tap what else you want, or choose “hold” to see whether it lasts."
ask.enemy_armies_in: "How many armies does the enemy have in {0}?"
ask.territories: "What do you want to hold? Tap it on the map."
ask.enemies: "Where is the enemy? Tap a territory beside yours."
ask.nearer_enemies: "None of these enemies borders your territories. Which territory would they attack from?"
ask.enemy_for: "From where can the enemy get to {0}? Tap that territory."
ask.fewer_forces: "{0} could all attack, but only {1} can be planned together. Which do you drop?"
ask.attacker: "Which unit attacks?"
ask.defender: "Which unit defends?"
ask.gunner: "Which unit bombards?"
ask.strength: "Which strength does the game show?"
ask.other_unit.fight: "{0} is an aircraft, which only strikes as part of a stack. Which unit fights?"
ask.other_unit.assault: "{0} cannot attack. Which unit does?"
ask.other_unit.build: "{0} cannot be built for an attack. What can you build?"
ask.other_unit.guard: "{0} cannot be built for a garrison. What can you build?"
ask.reinforcement: "Which unit arrives?"
ask.other_unit.bombard: "{0} cannot bombard. Which unit does?"
ask.made_of: "{0} ignores Walls and Castles. What is the {1}% made of?"
ask.parts_of_defence: "Which walls and which culture make the {0}%? These give {1}%."
ask.who_was_hit: "Which of the other defenders were hurt too?"
next.one_die: "one die"
next.dice: "{0}\_dice"
next.roll: "Roll {0} against {1}."
next.attack: "From {0}, attack {1} with {2}."
next.attack_with_fewer: "From {0}, attack {1} with only {2}, so that few must move in."
next.walk_in: "From {0}, move into {1}."
next.attacker_loses: "I lose {0}"
next.defender_loses: "They lose {1}"
next.each_loses: "{0} each"
next.both_lose: "I lose {0}, they {1}"
next.took_with: "Or taken. Left before moving in:"
next.took_with_fewer: "Or taken with only {0}. Left before moving in:"
next.lost_with: "Or beaten. Defenders left:"
next.unlucky: "Bad luck"
next.or_worse: "{0}: of battles of {1} against {2}, {3} end like this or worse."
next.or_better: "{0}: of battles of {1} against {2}, {3} end like this or better."
next.finish_rests: "This leaves out ending strong in {0}, which needs that territory on the board and all targets taken."
next.taken_last: "{0} is taken. Move in {1}, or as few as {2} and correct the board."
next.lucky: "Good luck"
next.usual_luck: "Nothing unusual"
next.record: "Record"
next.taken: "The territory is taken. Move in {0}."
next.taken_by_name: "{0} is taken. Move in {1}."
next.is_taken: "The territory is taken."
next.goal_is_reached: "The goal is reached."
next.is_over: "The attack cannot go on."
next.no_plan: "These armies cannot take all targets. Drop some, or stop here."
next.place: "Place {0}."
next.place_on: "{0} on {1}"
next.placed: "Placed"
next.only_weaken: "Only weaken it, down to about {0}."
next.expect: "Expect the first attack from {0} on {1}."
next.no_threat: "The enemy cannot reach its aim."
next.out_of_reach: "Out of reach of these enemies: {0}."
next.reserve_taken_off: "From here on, your numbers leave out the reserve."
next.build: "Build {0}."
next.build_nothing: "Build nothing more."
next.fight: "Next, {0} meets {1}."
next.win: "The defender dies"
next.limit: "The attacker survives, and the defender has {0}"
next.withdraw: "The attacker withdraws"
next.loss: "The attacker dies"
next.win_with: "The defender dies, and the attacker has:"
next.limit_with: "The limit is reached, and the attacker has:"
next.withdraw_with: "The attacker withdraws, and the defender has:"
next.loss_with: "The attacker dies, and the defender has:"
next.none_can: "None of these units can attack now."
next.no_defenders: "No defender is left: the tile is clear."
next.no_attackers: "No attacker is left for this turn."
next.tap_each_hit: "Tap each one that was:"
next.hit: "{0}, now {1}"
next.no_other_hit: "No other"
field.remove: Remove entry {0}
field.armies: Armies
field.counting: That number is
field.count.territory: all on my territory; one stays at home
field.count.enemy_territory: "all on its territory; one stays at home"
field.count.fighting: only those that attack
field.territory: Territory {0}
field.add_territory: Add a territory
field.rules_here: Rules there
field.same_rules: The same
field.rules: Rules
field.preset: Edition
field.attacker_dice: The attacker's dice
field.defender_dice: The defender's dice
field.dice: At most
field.sides: Sides
field.each: Bonus on each
field.highest: On the highest
field.lowest: "On the lowest"
field.reroll: "Reroll up to"
field.extra: Extra dice
field.ties.attacker: Ties go to the attacker
field.ties.defender: Ties go to the defender
field.chooses.true: The defender takes dice after seeing the throw
field.chooses.false: The defender always throws all dice
field.cap.true: No bonus takes a die past its highest face or below 1
field.cap.false: A bonus may take a die past its faces
field.match_dice.true: No attack with fewer dice than the defence
field.match_dice.false: An attack may have fewer dice than the defence
field.stopping: When to stop
field.stop_at: Give up when down to
field.reserve: Keep in reserve
field.goal: Bring the defenders down to
field.leave: Leave in each territory
field.by_strengths: Enter just the two strengths
field.by_units: Choose units
field.strengths_hint: "Enter the strengths that the game shows for this fight, with all modifiers. For a wounded unit add its full strength, as in 4.8/6."
field.unit: Unit
field.ships: Ships
field.animals: Animals
field.strength: Strength
field.first_strikes: First strikes
field.hp: Hit points
field.wounds: "Wounds"
field.fortify: Fortified
field.promotions: Promotions
field.traits: Its leader is
field.barbarian: Barbarian
field.computer: A computer player's
field.free_wins: Free wins left
field.xp: Experience
field.attacks: "Attacks, if not as Blitz allows"
field.tile: Tile
field.city: City
field.hills: Hills
field.river: Across a river
field.feature: Cover
field.no_feature: None
field.terrain: Terrain
field.usual_terrain: Any flat land
field.culture: Culture
field.bombarded: Defence shot away, in %
field.buildings: Buildings
field.city_defence: Defence as the game shows it, in %
field.by_its_parts: "Or from its parts:"
field.amphibious: From a ship
field.fort: Fort
field.foreign_land: On land hostile to the defender
field.revolt: In revolt
field.handicap: Difficulty
field.model: Arithmetic
field.model.game: The game's own
field.model.formula: The players' formulas
field.attackers: Attackers, in order
field.defenders: Defenders
field.how_many: How many
field.add_unit: Add a unit
field.unit_details: Promotions, wounds and more
field.order.best: Attack in the best order
field.attacking_kinds: "What you can build, in order"
field.defending_kinds: "What you can build"
field.new_is_fortified: "These count as fortified. A unit that is built at the last moment is not."
field.present: "Already there"
field.budget: "Hammers to spend"
field.or_budget: "Or hammers to spend"
field.reinforcements: "If you bombard first"
field.add_reinforcement: "Add defenders that arrive"
field.after: "Turns until it is there"

# Faults in a calculator's form
fault.missing_key: "`{0}` is missing."
fault.unknown_name: "`{0}` is not known."
fault.shared_name: "`{0}` is the name of several entries. Choose one of {1}."
fault.name_in_two_languages: "`{0}` means `{1}` in this language, but `{2}` in English. Write one of those two."
fault.expected_one_value: One value belongs here, without brackets or braces.
fault.expected_number: A number belongs here, such as 12 or 2.5.
fault.expected_whole_number: A whole number belongs here, such as 12.
fault.expected_flag: Either `true` or `false` belongs here.
fault.too_many_decimals: Round this number to {0} decimals.
fault.thousands: Write numbers without a thousands separator, as in 1000.
fault.huge_number: This number is far too large.
fault.one_number_or_two: "`{0},{1}` may be one number or two."
fault.too_many_cells: "{0} × {1} cells are more than the limit of {2}."
fault.too_large_for_fractions: Exact fractions allow {0} armies on one side at most.
fault.overlong_figure: A figure would have more than {0} digits. Use fewer decimals.
fault.unknown_rules: There are no rules called `{0}`.
fault.too_many_dice: "{0} dice, extra ones included, are more than the limit of {1}."
fault.too_many_throws: "These dice can fall in too many ways to count. Take fewer or smaller ones."
fault.too_few_sides: "{0} dice are thrown, but sides are given for {1}. Give one number for each die, or one for all."
fault.too_many_sides: Sides are given for {1} dice, but only {0} are thrown.
fault.too_many_territories: "{0} territories are more than the {1} that one plan can hold."
fault.feature_in_city: This has no effect, since a city clears the tile of forest and the like.
fault.fort_in_city: This has no effect, since a city has no fort.
fault.river_from_ship: A river has no effect on an attack from a ship.
fault.building_replaces: One of these buildings replaces the other, so a city has only one.
fault.no_culture_level: No level of culture gives {0} %. The levels give {1}.
fault.too_many_units: These are more units than the limit of {0}.
fault.unit_past_limits: A unit can have {0} first strikes at most, and {1} % for any one bonus.
fault.never_holds: "`{0}` can never have `{1}` like this. It counts all the same."
fault.needs_promotion: "`{0}` needs `{1}` first. It counts without that."
fault.no_cost: This unit has no cost. Choose one that can be built.
fault.wrong_tile: This unit cannot fight here. Land units fight on land, and ships on water outside cities.
fault.free_win_in_formulas: The formulas know no free wins. Choose the game's arithmetic, or remove the free win.
fault.ambiguous_confidence: Write a percentage, such as 90, with a percent sign if it is 1 or less.
fault.impossible_confidence: Give a percentage from 0 to 100.
fault.start_is_target: The attack starts in `{0}`, so that cannot be a target.
fault.nothing_to_take: Nothing is left to take. Add a territory other than the start.
fault.goal_on_path: On a path every territory must fall, so a goal only works against a single one.
fault.no_units: List at least one unit.
fault.too_many_kinds: An army is mixed from {0} kinds of unit at most.
fault.budget_and_confidence: "A budget and a confidence ask different questions. Keep one of the two."
fault.passive_sortie: "This unit only defends, so it makes no sortie."
fault.late_arrival: "These defenders arrive for turn {0}, but the last turn is {1}."
fault.no_gunner: "None of the attackers can bombard. Add siege or bombers, or write `rest`."
fault.aircraft_in_fight: Aircraft make strikes, and neither fight nor defend. They only count among a stack's attackers.
fault.animal_is_barbarian: An animal is always a barbarian.
fault.fortified_attacker: Standing still only helps a defender.
fault.fortified_ship: Ships get nothing for standing still.
fault.crossing_at_sea: Rivers and landings have no effect between ships.
fault.barbarian_free_win: Barbarians have no free wins. Give them to the opponent, or remove them.
fault.idle_free_win: A free win only counts against barbarians.
fault.defence_twice: The city's defence is given twice. Keep either the figure on the game's screen, or its culture, buildings and bombardment.
fault.one_unit: A single unit belongs here, with a single number of hit points.
fault.no_shorthand: "`{0}` cannot be read as a unit. Write it as in `axeman+combat1@80`."
fault.shown_strength: "Enter the strength as the game shows it: what is left, and then the full strength, as in 4.8/6."
fault.other_full_strength: "The full strength of this unit is {0}, not {1}. What does the game show for it?"
fault.wounds_twice: "The wounds are given twice. Keep one of the two."

# Common slips in the playground. An English playground shows the command line's messages for them.
fault.empty_scenario: The scenario is empty. Choose an example, or start with `tables:`.
fault.no_tables: This scenario has no tables. Add `tables:` with a list of tables.
fault.sheet_in_playground: The playground shows a scenario's tables, and not its sheet.
fault.invalid_yaml: This is not valid YAML.
fault.tab: This line is indented with a tab. YAML indents with spaces only.
fault.code_fence: This line belongs to Markdown, not to YAML. Remove it.
fault.repeated_key: The key `{0}` is repeated. Keep one of the two.
fault.repeated_id: Two tables have the id `{0}`. Give this one an `id` of its own.
fault.unknown_key: The key `{0}` is not known here.
fault.no_value: "`{0}` has no value. Write one after a colon, as in `{0}: true`."
fault.missing_kind: "The table's `kind` is missing, as in `kind: conquest`."
fault.unknown_kind: There is no kind of table called `{0}`.
fault.other_game: "`{0}` is a table for another game. Write `game: {1}`, or choose another kind."
fault.unknown_variable: The variable `${0}` is not known.
fault.belongs_under_rules: "`{0}` belongs under `rules`."
fault.expected_text: Text belongs here. Put it in quotes if it has brackets.
fault.expected_mapping: "Keys with their values belong here, as in `key: value`."
fault.open_range: The range `{0}` lacks an end. Write both, as in `1..22`.
fault.backward_range: The range `{0}` runs backwards.
fault.listed_twice: "{0} is listed twice."
help.did_you_mean: Did you mean `{0}`?
help.choose_from: "Choose from: {0}"
help.there_are: There are {0}, …
help.add_key: Add `{0}:` and its value.
help.inside_tile: It belongs inside `tile`.
help.one_or_two: Write `{0}` for one, or `{1}` for two.
help.list_in_brackets: "Write a list in brackets: `[a, b]`."
help.unit_count: "In a stack, give the number as in `{unit: tank, count: 3}`."
help.comma_in_number: A comma ends a value here. Write decimals with a point, and lists in brackets.
help.comma_in_text: A comma ends a value here. Put text with commas in quotes.
help.colon_in_text: "Put text that holds `: ` in quotes, and check the indentation and the colon of the line above."
help.colon_after_key: A key needs a colon and a space after it.
help.list_and_keys: Line up the keys of one item, and start each item with a `-`.
help.close_brackets: Check that every `[` and `{` is closed, with commas between the items.
help.close_quotes: Close the quotes.
help.quote_signs: Check the indentation, and put text that starts with a sign such as `@`, `*` or `!` in quotes.
