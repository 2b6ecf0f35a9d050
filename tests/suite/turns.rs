//! Whole turns on the map, against published values and a twin that tries everything.

use std::collections::HashMap;

use oddsbook::risk::{self, Hold, Map, Rules, Turn};

use crate::plan_twin::{Dice, Phase, Twin, map_file, presets, random_borders};
use crate::project::table_of;
use crate::{assert_near, column, figure, row, table};

const SOUTH_AMERICA: &str = "{venezuela: 3, peru: 1, brazil: 4, argentina: 2}";

#[test]
fn the_check_values_of_a_finish_come_out() {
    for (from, fighters, targets, finish, chance) in [
        ("china", 12, "{siam: 5}", "in: siam, against: 8", 0.453450861905),
        ("central_america", 18, SOUTH_AMERICA, "in: brazil, armies: 6", 0.717357803587),
        ("central_america", 18, SOUTH_AMERICA, "in: brazil, against: 7", 0.496446776510),
    ] {
        let keys = format!("kind: plan, targets: {targets}, finish: {{{finish}}}");
        let plan = table(&format!("{keys}, from: {from}, attackers: {fighters}"));
        assert_near(figure(&plan, &fighters.to_string(), "win").value, chance, 1e-12);
        let turn = table(&format!("{keys}, forces: {{{from}: {}}}, reinforce: 3", fighters - 3));
        assert_near(figure(&turn, "3", "win").value, chance, 1e-12);
        let levels = [(chance * 1e4).floor() / 100.0, (chance * 1e4).ceil() / 100.0];
        let needed = table(&format!("{keys}, from: {from}, confidence: {levels:?}"));
        assert_eq!(column(&needed, "attackers"), [fighters, fighters + 1].map(|armies| armies.to_string()));
    }
}

#[test]
fn the_check_values_of_several_forces_come_out() {
    let two_fronts = format!("forces: {{central_america: 8, north_africa: 7}}, targets: {SOUTH_AMERICA}");
    for (keys, placed, chance) in [
        ("forces: {egypt: 6, ukraine: 6}, targets: {middle_east: 10}", 0, 0.661698444559),
        ("rules: old, forces: {egypt: 9, ukraine: 4, india: 5}, targets: {middle_east: 8}", 0, 0.714549398118),
        (&two_fronts, 0, 0.760811149277),
        (&two_fronts, 5, 0.950813043346),
        ("forces: {india: 4, china: 14}, targets: {siam: 6, indonesia: 2, australia: 1}", 0, 0.827665321832),
        (
            "forces: {central_america: 5, north_africa: 8}, targets: {venezuela: 6, brazil: 9}, take: any",
            0,
            0.676651001865,
        ),
    ] {
        for exact in [false, true] {
            let turn = table(&format!("kind: plan, {keys}, reinforce: {placed}, exact: {exact}"));
            assert_near(figure(&turn, &placed.to_string(), "win").value, chance, 1e-12);
        }
    }
    let turn = table(&format!("kind: plan, {two_fronts}, reinforce: 5"));
    assert_eq!(turn.columns().collect::<Vec<_>>(), ["central_america", "north_africa", "win"]);
    assert_eq!(row(&turn, "5"), ["5", "0", "95.1"]);
}

#[test]
fn the_check_values_of_holding_come_out() {
    let two_borders = "territories: {venezuela: 3, brazil: 3}, enemies: {central_america: 5, north_africa: 8}";
    let chain = "territories: {siam: 4, indonesia: 1, new_guinea: 1}, enemies: {india: 12}, take: all";
    for (keys, placed, placing, chance) in [
        (two_borders, "7", &["2", "5"][..], 0.223512564844),
        (&format!("{two_borders}, enemy_reinforce: 4"), "12", &["5", "7"], 0.215065890900),
        (chain, "5", &["0", "1", "4"], 0.475643929057),
    ] {
        let hold = table(&format!("kind: hold, {keys}, reinforce: {placed}"));
        assert_eq!(row(&hold, placed)[..placing.len()], *placing);
        assert_near(figure(&hold, placed, "held").value, chance, 1e-12);
    }
}

#[test]
fn count_governs_forces_enemies_and_against() {
    for (fighting, territory) in [
        (
            "plan, forces: {egypt: 6, ukraine: 0}, targets: {middle_east: 9}, reinforce: 4",
            "plan, forces: {egypt: 7, ukraine: 1}, targets: {middle_east: 9}, reinforce: 4",
        ),
        (
            "hold, enemies: {india: 6, china: 3}, territories: {siam: 5}, reinforce: 4",
            "hold, enemies: {india: 7, china: 4}, territories: {siam: 5}, reinforce: 4",
        ),
        (
            "plan, forces: {china: 9}, targets: {siam: 5}, finish: {in: siam, against: 8}, reinforce: 4",
            "plan, forces: {china: 10}, targets: {siam: 5}, finish: {in: siam, against: 9}, reinforce: 4",
        ),
    ] {
        let with_the_home_army = table(&format!("kind: {territory}, count: territory, decimals: 6"));
        assert_eq!(row(&table(&format!("kind: {fighting}, decimals: 6")), "4"), row(&with_the_home_army, "4"));
    }
}

#[test]
fn one_force_without_reinforcements_is_the_plan() {
    for settings in ["count: territory", "leave: 2", "stop_at: 2, reserve: 1", "rules: dutch", "take: any"] {
        let shared =
            format!("kind: plan, targets: {{siam: 3, ural: 2, mongolia: 2, indonesia: 1}}, exact: true, {settings}");
        let plan = table(&format!("{shared}, from: china, attackers: 14"));
        // An army of none makes the search for several forces answer.
        for forces in ["china: 14", "china: 14, india: 0"] {
            let turn = table(&format!("{shared}, forces: {{{forces}}}"));
            assert_eq!(figure(&turn, "0", "win").exact, figure(&plan, "14", "win").exact, "{settings}, {forces}");
        }
    }
}

/// The defenders of each territory, or `None` where it is no target.
type Board = Vec<Option<usize>>;
/// The territory and the fighters of each force that has not acted.
type Forces = Vec<(usize, usize)>;

/// A column: its territory, its fighters, and the target that it has begun to attack.
type Column = (usize, usize, Option<usize>);

/// Every order of the forces, every share, and every choice of a column, straight from the definition.
struct TurnTwin<'a> {
    borders: &'a [Vec<usize>],
    dice: &'a mut Dice,
    leave: usize,
    needs_all: bool,
    known: HashMap<(Forces, Board, Option<Column>), f64>,
}

impl TurnTwin<'_> {
    fn alone(&mut self, (home, fighters): (usize, usize), share: u32, board: &Board) -> f64 {
        let defenders = board.iter().map(|defenders| defenders.unwrap_or(0)).collect();
        let (borders, leave) = (self.borders.to_vec(), self.leave);
        let mut twin = Twin { borders, defenders, dice: self.dice, leave, finish: None, known: HashMap::new() };
        twin.value(home, share, fighters, Phase::Choosing)
    }

    fn turn(&mut self, forces: &Forces, board: &Board) -> f64 {
        let targets: u32 = (0..board.len()).filter(|at| board[*at].is_some()).map(|at| 1 << at).sum();
        let key = (forces.clone(), board.clone(), None);
        if let Some(known) = self.known.get(&key).copied().or((targets == 0).then_some(1.0)) {
            return known;
        }
        let mut value = 0.0_f64;
        for next in 0..forces.len() {
            let mut others = forces.clone();
            let force = others.remove(next);
            value = value.max(self.column(&others, board, (force.0, force.1, None)));
            let needs_all = self.needs_all;
            for share in (1..=targets).filter(|share| needs_all && share & !targets == 0) {
                let rest = (0..board.len()).map(|at| board[at].filter(|_| share >> at & 1 == 0)).collect();
                let of_the_others = self.turn(&others, &rest);
                if of_the_others > value {
                    value = value.max(self.alone(force, share, board) * of_the_others);
                }
            }
        }
        self.known.insert(key, value);
        value
    }

    fn column(&mut self, others: &Forces, board: &Board, column @ (home, fighters, begun): Column) -> f64 {
        let key = (others.clone(), board.clone(), Some(column));
        if let Some(known) = self.known.get(&key) {
            return *known;
        }
        let mut value = self.turn(others, board);
        for &target in self.borders[home].iter().filter(|target| begun.is_none_or(|begun| begun == **target)) {
            let Some(defenders) = board[target].filter(|_| fighters > 0) else { continue };
            if self.dice.must_match && fighters.min(3) < defenders.min(self.dice.defending) {
                continue;
            }
            let mut mean = 0.0;
            for (lost, killed, chance) in self.dice.roll(fighters.min(3), fighters, defenders) {
                let mut after = board.clone();
                after[target] = Some(defenders - killed).filter(|left| *left > 0);
                let then = match after[target] {
                    Some(_) => self.column(others, &after, (home, fighters - lost, Some(target))),
                    None if self.needs_all => {
                        self.column(others, &after, (target, fighters.saturating_sub(self.leave), None))
                    }
                    None => 1.0,
                };
                mean += chance * then;
            }
            value = value.max(mean);
        }
        self.known.insert(key, value);
        value
    }

    /// The attacker's chance after its best placing of so many `armies`.
    fn attack(&mut self, forces: &Forces, board: &Board, armies: usize) -> f64 {
        let chances =
            placings(armies, forces.len()).into_iter().map(|placing| self.turn(&reinforced(forces, &placing), board));
        chances.fold(0.0, f64::max)
    }
}

fn placings(armies: usize, territories: usize) -> Vec<Vec<usize>> {
    if territories == 1 {
        return vec![vec![armies]];
    }
    let with_first =
        |first| placings(armies - first, territories - 1).into_iter().map(move |rest| [vec![first], rest].concat());
    (0..=armies).flat_map(with_first).collect()
}

fn reinforced(forces: &Forces, placing: &[usize]) -> Forces {
    forces.iter().zip(placing).map(|((home, fighters), placed)| (*home, fighters + placed)).collect()
}

/// A random map with forces on its first territories, and targets that they can all reach on the others.
fn random_position(random: &mut fastrand::Rng, most_targets: usize) -> (Vec<Vec<usize>>, Forces, Board) {
    let (force_count, target_count) = (random.usize(1..=4), random.usize(1..=most_targets));
    let mut borders = random_borders(random, force_count + target_count);
    for (force, own) in borders.iter_mut().enumerate().take(force_count) {
        // Each force gets a target of its own choosing, so that few stand idle.
        let target = force_count + (force + random.usize(..2)) % target_count;
        if !own.contains(&target) {
            own.push(target);
        }
    }
    let forces = (0..force_count).map(|home| (home, random.usize(..=12 / force_count + 1))).collect();
    let board = (0..borders.len()).map(|at| (at >= force_count).then(|| random.usize(1..=4))).collect();
    (borders, forces, board)
}

#[test]
fn a_turn_is_the_best_of_all_on_small_maps() {
    let (mut random, mut presets, mut weakened) = (fastrand::Rng::with_seed(23), presets(), 0);
    for number in 0..96 {
        let (preset, dice) = &mut presets[number % 4];
        let (borders, forces, board) = random_position(&mut random, 4);
        let (leave, needs_all, armies) = ([1, 1, 2][number % 3], number % 5 > 0, random.usize(..=5 - forces.len()));
        let mut turn = Turn::new(&Rules::preset(preset).unwrap()).on(&Map::parse(&map_file(&borders)).unwrap());
        for (home, fighters) in &forces {
            turn = turn.force(&format!("t{home}"), *fighters as u32);
        }
        for (target, defenders) in board.iter().enumerate().filter_map(|(at, defenders)| Some((at, (*defenders)?))) {
            turn = turn.target(&format!("t{target}"), defenders as u32);
        }
        let turn = turn.leave(leave as u32).reinforce(armies as u32);
        let best = if needs_all { turn.best() } else { turn.take_any().best() }.unwrap();

        let mut twin = TurnTwin { borders: &borders, dice, leave, needs_all, known: HashMap::new() };
        assert!(best.is_exhaustive);
        assert_near(best.chance.value(), twin.attack(&forces, &board, armies), 1e-10);
        let placing: Vec<usize> = best.placing.iter().map(|(_, armies)| *armies as usize).collect();
        assert_near(best.chance.value(), twin.turn(&reinforced(&forces, &placing), &board), 1e-10);
        let taken = best.attacks.iter().filter(|attack| attack.moved.is_some()).count();
        if needs_all && best.chance.value() > 0.0 {
            assert_eq!(taken, board.iter().flatten().count(), "the course takes every target once");
            weakened += best.attacks.len() - taken;
        }
    }
    assert!(weakened > 5, "{weakened}");
}

#[test]
fn holding_is_the_best_of_all_on_small_maps() {
    let (mut random, mut presets) = (fastrand::Rng::with_seed(23), presets());
    for number in 0..48 {
        let (preset, dice) = &mut presets[number % 4];
        let (borders, enemies, board) = random_position(&mut random, 3);
        let (needs_all, armies, theirs) = (number % 3 == 0, random.usize(..=3), random.usize(..=2));
        let mut hold = Hold::new(&Rules::preset(preset).unwrap()).on(&Map::parse(&map_file(&borders)).unwrap());
        for (home, fighters) in &enemies {
            hold = hold.enemy(&format!("t{home}"), *fighters as u32);
        }
        for (own, defenders) in board.iter().enumerate().filter_map(|(at, defenders)| Some((at, (*defenders)?))) {
            hold = hold.territory(&format!("t{own}"), defenders as u32);
        }
        let hold = hold.reinforce(armies as u32).enemy_reinforce(theirs as u32);
        let best = if needs_all { hold.enemy_takes_all().best() } else { hold.best() }.unwrap();

        let mut twin = TurnTwin { borders: &borders, dice, leave: 1, needs_all, known: HashMap::new() };
        let mut held = |placing: Vec<usize>| {
            let mut after = board.clone();
            after.iter_mut().flatten().zip(placing).for_each(|(defenders, placed)| *defenders += placed);
            1.0 - twin.attack(&enemies, &after, theirs)
        };
        assert_near(
            best.chance.value(),
            held(best.placing.iter().map(|(_, armies)| *armies as usize).collect()),
            1e-10,
        );
        let of_the_best = placings(armies, best.placing.len()).into_iter().map(held).fold(0.0, f64::max);
        assert_near(best.chance.value(), of_the_best, 1e-10);
    }
}

#[test]
fn a_small_force_is_told_to_stop_short_of_the_gate() {
    let turn = Turn::new(&Rules::classic()).force("india", 4).force("china", 14);
    let best = turn.target("siam", 6).target("australia", 1).target("indonesia", 2).best().unwrap();
    let attacks: Vec<_> =
        best.attacks.iter().map(|attack| (&*attack.from, &*attack.to, attack.moved.is_some())).collect();
    assert_eq!(attacks[..3], [("india", "siam", false), ("china", "siam", true), ("siam", "indonesia", true)]);
    assert!(best.orders[0].contains("Stop when"), "{}", best.orders[0]);
}

#[test]
fn the_course_is_a_typical_success_and_not_a_run_of_luck() {
    // Six fighters alone seldom beat twelve defenders, though each battle most often costs them nothing.
    let rules = Rules::classic().attacker(risk::Dice::new().sides([8, 6, 6])).defender(risk::Dice::new().reroll(1));
    let turn = Turn::new(&rules).force("central_america", 7).force("north_africa", 6);
    let attacks = turn.target("south_america", 3).best().unwrap().attacks;
    for force in ["central_america", "north_africa"] {
        assert!(attacks.iter().any(|attack| attack.from == force), "{attacks:?}");
    }
}

#[test]
fn where_one_conquest_is_enough_each_attack_is_only_made_if_the_last_has_failed() {
    let mine = Hold::new(&Rules::classic()).territory("venezuela", 3).territory("brazil", 3);
    let best = mine.enemy("central_america", 5).enemy("north_africa", 8).best().unwrap();
    let first = "From North Africa, attack Brazil to the end. If that fails, go on.";
    assert_eq!(best.orders, [first, "From Central America, take Venezuela."]);
}

#[test]
fn the_notes_say_what_the_model_leaves_out() {
    for keys in [
        "plan, forces: {egypt: 6, ukraine: 6}, targets: {middle_east: 10}",
        "plan, from: china, attackers: 12, targets: {siam: 5}, finish: {in: siam, armies: 3}",
        "hold, territories: {siam: 5}, enemies: {china: 6}",
    ] {
        let notes = table(&format!("kind: {keys}")).notes().concat();
        assert!(notes.contains("cards, the fortifying move, and switching between forces roll by roll"), "{notes}");
    }
}

#[test]
fn the_borders_of_each_continent_are_searched_completely() {
    for (continent, enemies) in [
        ("north_america", "kamchatka: 10, iceland: 10, venezuela: 10"),
        ("europe", "greenland: 10, north_africa: 10, middle_east: 10, ural: 10"),
        ("asia", "alaska: 10, ukraine: 10, egypt: 10, indonesia: 10"),
    ] {
        let hold =
            table(&format!("kind: hold, territories: {{{continent}: 3}}, enemies: {{{enemies}}}, reinforce: 20"));
        assert!(!hold.notes().concat().contains("too many"), "{continent}");
    }
}

#[test]
fn a_narrowed_search_says_so_and_is_no_worse_than_its_strongest_force() {
    let shared = "kind: plan, targets: {asia: 2}";
    let turn = table(&format!("{shared}, forces: {{alaska: 30, ukraine: 6, egypt: 6, indonesia: 6}}, reinforce: 3"));
    assert!(turn.notes().concat().contains("too many plans"));
    let alone = table(&format!("{shared}, from: alaska, attackers: 33"));
    assert!(figure(&turn, "3", "win").value > figure(&alone, "33", "win").value);
}

#[test]
fn faults_of_turns() {
    let mut said = String::new();
    for (keys, cause) in [
        ("plan, forces: {egypt: 6, congo: 3}, targets: {congo: 2}", "both the `forces` and the `targets`"),
        ("plan, forces: {egypt: 6, india: 3}, targets: {middle_east: 2, peru: 1}", "`peru` cannot be reached"),
        ("plan, forces: {egypt: 1, india: 1, ural: 1, china: 1, siam: 1}, targets: {middle_east: 2}", "from 1 to 4"),
        ("plan, forces: {egypt: 1, Ägypten: 2}, targets: {middle_east: 2}", "listed twice"),
        ("plan, forces: [egypt, india], targets: {middle_east: 2}", "needs its armies"),
        ("plan, forces: {africa: 3}, targets: {middle_east: 2}", "is a continent"),
        ("plan, forces: {egypt: 6}, from: india, attackers: 3, targets: {middle_east: 2}", "takes no `attackers`"),
        ("plan, from: egypt, attackers: 6, reinforce: 3, targets: {middle_east: 2}", "placed on `forces`"),
        ("plan, from: china, targets: {siam: 5}, finish: {in: india, armies: 3}", "neither the start nor a target"),
        ("plan, from: china, targets: {siam: 5}, finish: {in: siam}", "either `armies` or `against`"),
        ("plan, from: china, targets: {siam: 5}, finish: siam", "needs a territory and its strength"),
        ("plan, from: [china, india], targets: {siam: 5}, finish: {in: china, armies: 3}", "one of several starts"),
        ("plan, from: china, targets: {siam: 5}, take: any, finish: {in: siam, armies: 3}", "takes all its targets"),
        ("plan, forces: {china: 5, india: 5}, targets: {siam: 5}, finish: {in: siam, armies: 3}", "of one force"),
        ("hold, territories: {siam: 3, peru: 2}, enemies: {china: 5}", "`peru` cannot be reached"),
        ("hold, territories: {siam: 3, china: 2}, enemies: {china: 5}", "both the `enemies` and the `territories`"),
        ("hold, territories: {siam: 3}", "`enemies`"),
        ("hold, enemies: {egypt: 90}, territories: {middle_east: 5}, reinforce: 0..10000", "past the limit"),
        ("plan, forces: {egypt: 9000, india: 9000}, targets: {middle_east: 9000}", "past the limit"),
    ] {
        said += &table_of(format!("tables: [{{kind: {keys}}}]"), "").fails(&[cause, ":1:"]);
    }
    let idle = "tables: [{kind: plan, forces: {egypt: 6, peru: 3}, targets: {middle_east: 2}}]";
    said += &table_of(idle, "").notes(&["`peru` can attack none"]);
    insta::assert_snapshot!(said);
}
