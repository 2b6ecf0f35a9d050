//! Whole stacks, against check values and a plain simulation.

use crate::project::table_of;
use crate::simulation::{
    self, ALL, ARCHER, AXEMAN, CATAPULT, HORSE_ARCHER, RAIDER, SPEARMAN, SWORDSMAN, Unit, scenario,
};
use crate::{assert_near, column, figure, table};

fn values(keys: &str) -> Vec<f64> {
    let table = table(keys);
    table.rows().map(|row| figure(&table, row, "value").value).collect()
}

#[test]
fn the_four_check_values() {
    let mixed = |each: usize| [CATAPULT, SWORDSMAN, RAIDER].map(|unit| vec![unit; each]).concat();
    let cases = [
        (vec![RAIDER; 4], vec![ARCHER; 2], vec![0.776251008529, 1.874725, 1.736466]),
        (vec![RAIDER; 6], vec![ARCHER; 3], vec![0.743809436160, 2.822499, 2.663178]),
        (mixed(2), vec![ARCHER, ARCHER, SPEARMAN, AXEMAN], vec![0.663209809892, 1.559316, 3.587057]),
        (mixed(4), vec![ARCHER, ARCHER, ARCHER, SPEARMAN, AXEMAN, AXEMAN], vec![0.999779827411]),
    ];
    for (attackers, defenders, expected) in cases {
        let found = values(&scenario(&attackers, &defenders, true));
        expected
            .iter()
            .zip(&found)
            .zip([1e-11, 5e-7, 5e-7])
            .for_each(|((expected, found), tolerance)| assert_near(*found, *expected, tolerance));
        assert_near(found[3 + attackers.len()..].iter().sum(), found[2], 1e-10);
    }
}

#[track_caller]
pub fn assert_simulation_agrees(attackers: &[Unit], defenders: &[Unit], city: bool) {
    let keys = scenario(attackers, defenders, city);
    // Five standard errors of 40,000 trials, for a chance and for a count of units.
    for (row, (found, simulated)) in
        values(&keys).into_iter().zip(simulation::assaults(attackers, defenders, city, 40_000)).enumerate()
    {
        assert!(
            (found - simulated).abs() < if (1..=2).contains(&row) { 0.04 } else { 0.013 },
            "row {row}: {found} against {simulated} in {keys}"
        );
    }
}

#[test]
fn varied_stacks_agree_with_a_simulation() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..30 {
        let mut side = |most: usize| {
            (0..random.usize(1..=most))
                .map(|_| ALL[random.usize(..ALL.len())].wounded(random.i64(20..200).min(100)))
                .collect::<Vec<_>>()
        };
        let (attackers, defenders) = (side(6), side(4));
        assert_simulation_agrees(&attackers, &defenders, random.bool());
    }
}

#[test]
fn flanking_kills_outside_cities() {
    let garrison = [SPEARMAN, CATAPULT, CATAPULT.wounded(30), CATAPULT.wounded(30)];
    [false, true].into_iter().for_each(|city| assert_simulation_agrees(&[HORSE_ARCHER; 3], &garrison, city));
    let cleared = |city| values(&scenario(&[HORSE_ARCHER; 3], &garrison, city))[0];
    assert!(cleared(false) > 0.1 && cleared(true) == 0.0);
}

#[test]
fn drawn_victims_are_sampled_and_every_format_says_so() {
    let (attackers, garrison) =
        ([vec![CATAPULT; 3], vec![SWORDSMAN; 8]].concat(), [vec![ARCHER; 5], vec![SPEARMAN.wounded(60); 3]].concat());
    assert_simulation_agrees(&attackers, &garrison, true);
    assert_simulation_agrees(&[HORSE_ARCHER; 5], &[CATAPULT.wounded(50); 9], false);
    let keys = scenario(&attackers, &garrison, true);
    assert!(figure(&table(&keys), "cleared", "value").margin.is_some_and(|margin| margin < 0.004));
    let printed = |format| table_of(format!("tables: [{{{keys}}}]"), &format!("--format {format}")).succeeds().out;
    let cleared = figure(&table(&keys), "cleared", "value");
    let margin = (cleared.margin.unwrap() * 1000.0).ceil() / 10.0;
    let cells = [
        ("text", format!("{} ±{margin}", cleared.text)),
        ("markdown", format!("| {} ±{margin} |", cleared.text)),
        ("html", format!(">{} <small class=\"margin\">±{margin}<", cleared.text)),
        ("json", format!("\"text\":\"{}\",\"margin\":0.00", cleared.text)),
        ("csv", format!(",{},{margin}\n", cleared.text)),
    ];
    for (format, cell) in cells {
        let out = printed(format);
        assert!(out.contains("sampled") && out.contains(&cell), "no `{cell}` in:\n{out}");
    }
    assert_eq!(figure(&table(&scenario(&attackers, &garrison[1..], true)), "cleared", "value").margin, None);
}

#[test]
fn the_best_order_is_the_best_of_all() {
    let (units, garrison) = ([SWORDSMAN, RAIDER, CATAPULT, SPEARMAN], [ARCHER, AXEMAN]);
    let orders = (0..256)
        .map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3))
        .filter(|order| (0..4).all(|unit| order.contains(&unit)));
    let best =
        orders.map(|order| values(&scenario(&order.map(|at| units[at]), &garrison, true))[0]).fold(0.0, f64::max);
    assert_near(values(&format!("order: best, {}", scenario(&units, &garrison, true)))[0], best, 1e-12);
    let note = |units: &[Unit]| {
        table_of(format!("tables: [{{order: best, {}}}]", scenario(units, &garrison, true)), "--format json")
            .succeeds()
            .out
    };
    assert!(
        note(&units).contains("best of all orders") && note(&[&ALL[..], &ALL[..2]].concat()).contains("only searched")
    );
}

#[test]
fn an_assault_is_a_table_of_stacks() {
    let keys = "kind: assault, tile: {city: true, culture: 20}, attacker: axeman+cr1, defender: {unit: archer+cg1, fortify: 5}, attackers: 1..6, defenders: 2..3";
    let assault = table(keys);
    assert_near(figure(&assault, "4", "2").value, 0.776251008529, 1e-11);
    assert_near(figure(&assault, "6", "3").value, 0.743809436160, 1e-11);
    assert_eq!(column(&assault, "3")[..2], ["0.0", "0.0"]);
    let supported = table(&format!("{keys}, support: {{unit: catapult+cr1, count: 2}}"));
    assert_near(
        figure(&supported, "3", "3").value,
        simulation::assaults(&[CATAPULT, CATAPULT, RAIDER, RAIDER, RAIDER], &[ARCHER; 3], true, 40_000)[0],
        0.013,
    );
}

#[test]
fn a_ballista_elephant_picks_out_the_mounted_outside_cities() {
    let knight_dies = |tile: &str| {
        figure(
            &table(&format!(
                "kind: stack, attackers: khmer_ballista_elephant, defenders: [pikeman, knight], tile: {tile}"
            )),
            "knight",
            "value",
        )
        .value
    };
    assert!(knight_dies("{}") > 0.5 && knight_dies("{city: true}") == 0.0);
}

#[test]
fn equal_defenders_share_their_fate_and_siege_never_kills() {
    // An Axeman beats an Archer 94.8 % of the time, and meets one of the two fresh ones.
    for defenders in ["[archer, archer, archer@80]", "[archer, archer@80, archer]"] {
        let stack = table(&format!("kind: stack, attackers: axeman, defenders: {defenders}"));
        assert_eq!(
            ["archer", "archer~2", "archer@80"].map(|row| figure(&stack, row, "value").text),
            ["47.4", "47.4", "0.0"]
        );
    }
    let sampled = table("kind: stack, attackers: {unit: catapult, count: 2}, defenders: {unit: archer, count: 9}");
    assert_eq!(["defender_losses", "archer"].map(|row| figure(&sampled, row, "value").text), ["0.00", "0.0"]);
}

#[test]
fn free_wins_run_out() {
    let barbarians = "{unit: longbowman, barbarian: true, count: 6}";
    for (left, expected) in [("free_win: true", 0.0013807530), ("free_wins: 2", 0.0051391393)] {
        let stack = format!("kind: stack, attackers: {{unit: axeman, count: 6, {left}}}, defenders: {barbarians}");
        assert_near(values(&stack)[0], expected, 5e-11);
        let named_once = format!(
            "kind: stack, attackers: [{{unit: axeman, count: 5}}, {{unit: axeman, {left}}}], defenders: {barbarians}"
        );
        assert_near(values(&named_once)[0], expected, 5e-11);
        let keys = format!("attacker: {{unit: axeman, {left}}}, defender: {{unit: longbowman, barbarian: true}}");
        let assault = table(&format!("kind: assault, {keys}, attackers: 6, defenders: 6"));
        assert_near(figure(&assault, "6", "6").value, expected, 5e-11);
    }
}

#[test]
fn a_defenders_free_win_runs_out_too() {
    // At 1 hp one round decides. A free win takes nine in ten of them, and the next fight is even.
    let keys = "kind: stack, tile: {handicap: monarch}, exact: true, attackers: {strength: 9, hp: 1, barbarian: true, count: 2}";
    let stack = table(&format!("{keys}, defenders: {{strength: 9, hp: 1, free_win: true}}"));
    assert_eq!(figure(&stack, "cleared", "value").exact.unwrap(), "11/20");
}

#[test]
fn sampled_stacks_use_up_free_wins() {
    // The Catapult's victims are drawn by lot. It strikes last, so the fates before it are known exactly.
    let keys = |last: &str| {
        format!(
            "kind: stack, attackers: [{{unit: axeman, free_wins: 1, count: 3}}, {last}], defenders: {{unit: longbowman, barbarian: true, count: 11}}"
        )
    };
    let (sampled, exact) = (table(&keys("catapult")), table(&keys("warrior")));
    for axeman in ["axeman", "axeman~2", "axeman~3"] {
        let estimate = figure(&sampled, axeman, "value");
        assert_near(estimate.value, figure(&exact, axeman, "value").value, 2.0 * estimate.margin.unwrap());
    }
}

/// Nine attackers of three sorts have 1,680 orders, which are too many to try. The twin tries those in blocks.
#[test]
fn a_searched_order_is_as_good_as_any_in_blocks() {
    let blocks = [[SWORDSMAN; 3], [SPEARMAN; 3], [CATAPULT; 3]];
    let garrison = [ARCHER, ARCHER, AXEMAN, AXEMAN];
    let in_blocks = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let chances = in_blocks.map(|order| values(&scenario(&order.map(|at| blocks[at]).concat(), &garrison, true))[0]);
    let searched = table(&format!("order: best, {}", scenario(&blocks.concat(), &garrison, true)));
    assert!(searched.notes().iter().any(|note| note.contains("only searched")));
    let best = chances.into_iter().fold(0.0, f64::max);
    assert!(best > chances[0] + 0.01, "{chances:?}");
    assert!(figure(&searched, "cleared", "value").value >= best - 1e-12);
}

#[test]
fn a_sampled_search_finds_what_siege_first_misses() {
    let garrison = "defenders: {unit: archer+cg1, fortify: 5, count: 8}, tile: {culture: 40}";
    let cleared = |order: &str, attackers: &str| {
        figure(
            &table(&format!("kind: stack, order: {order}, attackers: [{attackers}], {garrison}")),
            "cleared",
            "value",
        )
    };
    let (siege, weak, strong) =
        ("{unit: catapult, count: 3}", "{unit: chariot, count: 6}", "{unit: swordsman+cr2, count: 5}");
    let by_hand = cleared("given", &format!("{siege}, {strong}, {weak}"));
    let siege_first = cleared("given", &format!("{siege}, {weak}, {strong}"));
    let found = cleared("best", &format!("{weak}, {strong}, {siege}"));
    assert!((by_hand.value - siege_first.value).abs() > 0.02, "{by_hand:?} {siege_first:?}");
    assert!(found.value + found.margin.unwrap() >= by_hand.value.max(siege_first.value), "{found:?}");
}
