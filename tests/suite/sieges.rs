//! Sieges, against check values, stacks and a plain simulation.

use fastrand::Rng;

use crate::project::{Project, table_of};
use crate::siege_simulation::{Defender, Siege};
use crate::simulation::{self, ALL, ARCHER, CATAPULT, Class, HORSE_ARCHER, MARCHING_MEDIC, MEDIC, SWORDSMAN, Unit};
use crate::{assert_near, column, figure, table};

const TOTALS: [&str; 3] = ["cleared", "attacker_losses", "defender_losses"];
const CITY: &str = "tile: {city: true, culture: 40}";

fn after_the_last_turn(keys: &str) -> [f64; 3] {
    let siege = table(&format!("kind: siege, {keys}"));
    TOTALS.map(|column| figure(&siege, siege.rows().last().unwrap(), column).value)
}

#[test]
fn the_check_sieges_come_out() {
    let of = |catapults: u32, swordsmen: u32| {
        format!(
            "{CITY}, attackers: [{{unit: catapult+cr1, count: {catapults}}}, {{unit: swordsman+cr1, count: {swordsmen}}}]"
        )
    };
    let (archers, shots) = ("defenders: {unit: archer+cg1, fortify: 5, count: 2}", "turns: [{bombard: 2}, attack]");
    let sortie = "defenders: [{unit: archer+cg1, fortify: 5}, {unit: axeman, fortify: 5, sortie: true}]";
    for (keys, expected) in [
        (format!("{}, {archers}, turns: attack", of(2, 2)), [0.897457616266, 1.344307476, 1.892120047]),
        (format!("{}, {archers}, {shots}", of(2, 2)), [0.971589625996, 0.929653827, 1.971025477]),
        (format!("{}, {archers}, turns: {{attack: 2}}", of(2, 2)), [0.963216386995, 1.354220692, 1.957878818]),
        (format!("{}, {archers}, turns: [attack, rest, attack]", of(2, 2)), [0.956600989105, 1.373958033, 1.951263420]),
        (
            format!("{}, {archers}, {shots}, arrivals: {{3: archer}}", of(2, 3)),
            [0.961320253351, 0.940275826, 2.960403478],
        ),
        (
            format!("{}, {archers}, {shots}, arrivals: {{2: archer}}", of(2, 3)),
            [0.961320253351, 0.940275826, 2.960403478],
        ),
        (
            format!("{}, {archers}, {shots}, arrivals: {{1: archer}}", of(2, 3)),
            [0.959503645865, 0.942146345, 2.958532959],
        ),
        (
            format!("{}, {sortie}, turns: [bombard, attack], camp: {{hills: true}}", of(1, 2)),
            [0.714884903770, 1.230195247, 1.656203817],
        ),
    ] {
        for ((found, expected), tolerance) in
            after_the_last_turn(&keys).into_iter().zip(expected).zip([1e-12, 1e-9, 1e-9])
        {
            assert!((found - expected).abs() < tolerance, "{found} is not {expected} in {keys}");
        }
    }
}

#[track_caller]
fn assert_equals_a_stack(siege: &str, stack: &str) {
    let (siege_table, stack) =
        (table(&format!("kind: siege, {siege}")), table(&format!("kind: stack, show: cost, {stack}")));
    for key in stack.rows() {
        let [found, expected] =
            [siege_table.figure(siege_table.rows().last().unwrap(), key), stack.figure(key, "value")];
        let [found, expected] = [found, expected].map(|figure| figure.map_or(-1.0, |figure| figure.value));
        assert!((found - expected).abs() < 1e-10, "{key}: {found} is not {expected} in {siege}");
    }
}

#[test]
fn a_siege_of_one_attack_is_a_stack() {
    let mut random = Rng::with_seed(5);
    let mut cases = Vec::from_iter((0..40).map(|_| {
        let mut side = |most: usize, attacks: usize| {
            let count = random.usize(1..=most);
            let unit = |_| {
                ALL[random.usize(..ALL.len())]
                    .wounded(random.i64(20..200).min(100))
                    .attacking(random.usize(1..=attacks))
            };
            Vec::from_iter((0..count).map(unit))
        };
        let (attackers, defenders) = (side(4, 2), side(4, 1));
        simulation::scenario(&attackers, &defenders, random.bool()).replace("kind: stack, ", "")
    }));
    cases.extend([
        "attackers: [bomber, guided_missile, tank, tank], defenders: [infantry, artillery], tile: {culture: 60, river: true}",
        "attackers: [{unit: warrior, free_wins: 1}, scout, warrior], defenders: [{unit: archer, barbarian: true}, lion]",
        "attackers: [battleship, destroyer], defenders: {unit: destroyer, count: 2}, tile: {terrain: coast}",
        "attackers: {unit: axeman, count: 3}, defenders: [archer, archer@70], tile: {city_defence: 35}, model: formula",
    ].map(str::to_owned));
    for keys in cases {
        assert_equals_a_stack(&format!("{keys}, turns: attack, rest_below: 0"), &keys);
    }
}

#[test]
fn a_turn_of_rest_heals_as_the_rules_say() {
    for (wounded, tile, rested) in [
        ("archer@30", "{}", "archer@45"),
        ("archer@30", "{foreign_land: true}", "archer@40"),
        ("archer+combat4@30", "{foreign_land: true}", "archer+combat4@50"),
        ("archer+combat4@30", "{}", "archer+combat4@45"),
        ("archer@30", "{fort: true}", "archer@50"),
        ("archer@30", "{fort: true, foreign_land: true}", "archer@40"),
        ("archer@30", "{city: true}", "archer@50"),
        ("archer@30", "{buildings: hospital}", "archer@60"),
        ("archer@30", "{buildings: hospital, revolt: true}", "archer@50"),
        ("archer+combat1+medic1@30", "{city: true}", "archer+combat1+medic1@60"),
        ("axeman+woodsman3+medic1@30", "{}", "axeman+woodsman3+medic1@70"),
        ("archer@90", "{city: true}", "archer"),
    ] {
        assert_equals_a_stack(
            &format!(
                "attackers: [axeman@60, axeman+combat5@60], defenders: {wounded}, tile: {tile}, turns: [rest, attack]"
            ),
            &format!(
                "attackers: [axeman@65, axeman+combat5@75], defenders: {{unit: {rested}, fortify: 1}}, tile: {tile}"
            ),
        );
    }
    // Of two medics only the better one counts.
    assert_equals_a_stack(
        "attackers: [axeman+c1+medic1@50, axeman+woodsman3@50], defenders: {unit: archer, fortify: 5}, turns: [rest, attack]",
        "attackers: [axeman+c1+medic1@70, axeman+woodsman3@70], defenders: {unit: archer, fortify: 5}",
    );
}

#[test]
fn a_city_recovers_in_a_turn_without_damage() {
    let units = "attackers: [catapult, swordsman, swordsman], defenders: {unit: archer, fortify: 5}";
    // A Catapult takes 40 in a hundred of a defence of 20 %, and a fourth shot finds nothing to shoot at.
    for (turns, damage) in
        [("bombard", 40), ("bombard, {rest: 2}", 30), ("{bombard: 3}", 100), ("{bombard: 4}", 95), ("{bombard: 0}", 0)]
    {
        assert_equals_a_stack(
            &format!("{units}, tile: {{culture: 20}}, turns: [{turns}, attack]"),
            &format!("{units}, tile: {{culture: 20, bombarded: {damage}}}"),
        );
    }
}

fn random_siege(random: &mut Rng) -> Siege {
    let units = [&ALL[..], &[CATAPULT, HORSE_ARCHER, MEDIC, MARCHING_MEDIC]].concat();
    let unit = |random: &mut Rng| {
        let fresh = units[random.usize(..units.len())];
        let mut unit = fresh.wounded(random.i64(20..200).min(100)).attacking(if random.u8(..8) == 0 { 2 } else { 1 });
        unit.fortified = random.i64(0..=5);
        unit
    };
    let besiegers = Vec::from_iter((0..random.usize(2..=4)).map(|_| unit(random)));
    let culture = [None, Some(20), Some(40), Some(60)][random.usize(..4)];
    let can_bombard = culture.is_some() && besiegers.iter().any(|unit| unit.class == Class::Siege);
    let actions = ["attack", "attack", "rest", if can_bombard { "bombard" } else { "attack" }];
    let turns = Vec::from_iter((0..random.usize(1..=3)).map(|_| actions[random.usize(..4)]).chain(["attack"]));
    let mut arrivals = [0, 0, random.usize(0..=turns.len()), random.usize(0..=turns.len())];
    arrivals.sort_unstable();
    let count = random.usize(1..=4);
    let defender = |&arrives: &usize| Defender { unit: unit(random), arrives, sorties: random.u8(..3) == 0 };
    let defenders = arrivals[..count].iter().map(defender).collect();
    Siege {
        besiegers,
        defenders,
        culture,
        camp_in_forest: random.bool(),
        turns,
        rest_below: [0, 50, 80][random.usize(..3)],
    }
}

/// Returns whether the table has a sampled figure.
#[track_caller]
fn assert_simulation_agrees(siege: &Siege) -> bool {
    let (keys, mut is_sampled) = (siege.scenario(), false);
    let found = table(&keys);
    for (turn, means) in found.rows().zip(siege.means(40_000)) {
        // Five standard errors of 40,000 trials, for a chance and for a count of units.
        for ((column, simulated), tolerance) in TOTALS.into_iter().zip(means).zip([0.013, 0.04, 0.04]) {
            let found = figure(&found, turn, column);
            assert!(
                (found.value - simulated).abs() < tolerance,
                "{turn}/{column}: {} against {simulated} in {keys}",
                found.value
            );
            is_sampled |= found.margin.is_some();
        }
    }
    is_sampled
}

#[test]
fn random_small_sieges_agree_with_a_simulation() {
    let mut random = Rng::with_seed(24);
    let sampled = (0..40).filter(|_| assert_simulation_agrees(&random_siege(&mut random))).count();
    assert!(sampled < 10, "{sampled} were sampled");
}

fn siege_of(besiegers: Vec<Unit>, defenders: &[Unit], sorties: bool, turns: &[&'static str]) -> Siege {
    let defenders = defenders.iter().map(|&unit| Defender { unit, arrives: 0, sorties }).collect();
    Siege { besiegers, defenders, culture: Some(40), camp_in_forest: false, turns: turns.to_vec(), rest_below: 50 }
}

#[test]
fn sorties_flank_the_siege_in_the_camp_and_deal_collateral_damage() {
    let besiegers = vec![CATAPULT.wounded(30), CATAPULT.wounded(30), SWORDSMAN, SWORDSMAN];
    let flanked = siege_of(besiegers, &[HORSE_ARCHER, CATAPULT], true, &["bombard", "bombard", "attack"]);
    assert!(!assert_simulation_agrees(&flanked));
}

#[test]
fn a_large_siege_is_exact_until_it_has_to_be_sampled() {
    let besiegers = [vec![CATAPULT; 3], vec![SWORDSMAN; 7]].concat();
    let siege = siege_of(besiegers, &[ARCHER; 8], false, &["bombard", "attack", "rest", "attack"]);
    assert!(assert_simulation_agrees(&siege));
    let found = table(&siege.scenario());
    let margins = ["1", "2", "4"].map(|turn| figure(&found, turn, "attacker_losses").margin.is_some());
    assert_eq!(margins, [false, true, true]);
    assert!(figure(&found, "2", "cleared").margin.is_none(), "seven cannot kill eight, which needs no sample");
    let out = table_of(format!("tables: [{{{}}}]", siege.scenario()), "").succeeds().out;
    assert!(out.contains("sampled from 100") && out.contains("Left out: promotions earned"), "{out}");
}

#[test]
fn a_grid_picks_the_last_turn_of_sieges_of_any_length() {
    let grid = table(&format!(
        "kind: grid, rows: {{shots: [0, 2]}}, pick: last/cleared, cell: {{kind: siege, {CITY}, turns: [{{bombard: $shots}}, attack],
         attackers: [{{unit: catapult+cr1, count: 2}}, {{unit: swordsman+cr1, count: 2}}], defenders: {{unit: archer+cg1, fortify: 5, count: 2}}}}"
    ));
    assert_eq!(column(&grid, grid.columns().next().unwrap()), ["89.7", "97.2"]);
}

#[test]
fn a_ruleset_from_before_healing_heals_as_beyond_the_sword() {
    let siege = "kind: siege, attackers: [axeman+combat1+medic1@50, axeman@50], defenders: archer@20, turns: [{rest: 2}, attack]";
    let heals = |line: &&str| line.contains("_heal") && !line.contains("name:");
    let old = Vec::from_iter(include_str!("../../rulesets/bts.yaml").lines().filter(|line| !heals(line))).join("\n");
    let project =
        Project::with(&[("old.yaml", &old), ("s.yaml", &format!("{{ruleset: old.yaml, tables: [{{{siege}}}]}}"))]);
    let printed: serde_json::Value =
        serde_json::from_str(&project.run("table s.yaml --format json").succeeds().out).unwrap();
    let stack =
        table("kind: stack, attackers: [axeman+combat1@80, axeman@80], defenders: {unit: archer@50, fortify: 2}");
    assert_near(
        printed["tables"][0]["cells"][2][0]["value"].as_f64().unwrap(),
        figure(&stack, "cleared", "value").value,
        1e-12,
    );
}

#[test]
fn faults_of_sieges_and_garrisons() {
    let siege = "kind: siege, attackers: [catapult, axeman], tile: {culture: 20}";
    let mut said = String::new();
    for (keys, cause) in [
        (format!("{siege}, defenders: archer, turns: [bombard, attack], arrivals: {{3: archer}}"), "the last turn is 2"),
        (format!("{siege}, defenders: archer, turns: attack, arrivals: {{0: archer}}"), "a turn"),
        (format!("{siege}, defenders: archer, turns: attack, arrivals: [archer]"), "needs the turn of each"),
        (format!("{siege}, defenders: {{unit: scout, sortie: true}}, turns: attack"), "only defends"),
        (format!("{siege}, defenders: {{unit: archer, attacks: 2}}, turns: attack"), "only attacks if it makes sorties"),
        (format!("{siege}, defenders: archer, turns: 3"), "a number alone"),
        (format!("{siege}, defenders: archer, turns: [bombard 2, attack]"), "{bombard: 2}"),
        ("kind: army, attackers: {unit: axeman, count: 2}, defenders: archer".into(), "add `buy: defenders`"),
        ("kind: army, attackers: axeman, defenders: archer, present: archer".into(), "add `buy: defenders`"),
        (format!("{siege}, defenders: archer, turns: [atack]"), "did you mean `attack`"),
        (format!("{siege}, defenders: archer, turns: {{bombard: 0}}"), "has no turn"),
        (format!("{siege}, defenders: archer, turns: [{{rest: 50}}, attack]"), "past the limit of 50"),
        (format!("{siege}, defenders: {{unit: axeman, sortie: true}}, turns: attack, camp: {{city: true}}"), "unknown key `city`"),
        ("kind: siege, attackers: axeman, defenders: archer, tile: {culture: 20}, turns: [rest, bombard]".into(), "none of the attackers can bombard"),
        ("kind: siege, attackers: catapult, defenders: archer, turns: bombard".into(), "only a city"),
        ("kind: siege, attackers: catapult, defenders: archer, tile: {city_defence: 40}, turns: bombard".into(), "culture and buildings"),
        ("kind: stack, attackers: axeman, defenders: {unit: archer, sortie: true}".into(), "only the defenders of a siege"),
        ("kind: army, attackers: axeman, defenders: archer, budget: 100, confidence: 90".into(), "ask different questions"),
        ("kind: army, buy: defenders, attackers: axeman, defenders: {unit: archer, count: 2}".into(), "remove `count`"),
        ("kind: army, buy: defenders, attackers: axeman, defenders: lion".into(), "has no `cost`"),
        (
            "kind: army, buy: defenders, attackers: {unit: tank, count: 60}, defenders: [archer, axeman, spearman, warrior], most: 100".into(),
            "past the limit",
        ),
        (
            "kind: army, attackers: [catapult, swordsman, axeman], defenders: {unit: archer, count: 8}, budget: 1..9000".into(),
            "past the limit",
        ),
    ] {
        said += &table_of(format!("tables: [{{{keys}}}]"), "").fails(&[cause, "s.yaml:1:"]);
    }
    insta::assert_snapshot!(said);
}
