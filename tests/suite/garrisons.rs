//! The garrison to build, budgets for either side, and whom a stack's attackers meet.

use crate::project::table_of;
use crate::{assert_near, figure, row, table};

const CHECK: &str = "kind: army, buy: defenders, tile: {city: true, culture: 20},
    attackers: [{unit: swordsman+cr1, count: 3}, axeman, chariot], defenders: [{unit: archer, fortify: 5}, {unit: axeman, fortify: 5}]";

#[test]
fn the_check_garrisons_come_out() {
    let (cheapest, best) = (table(CHECK), table(&format!("{CHECK}, budget: [100, 130]")));
    for (garrisons, key, whole, held) in [
        (&cheapest, "50", ["4", "0", "100"], 0.675571320399),
        (&cheapest, "75", ["3", "1", "110"], 0.846368465580),
        (&cheapest, "90", ["2", "2", "120"], 0.936849226452),
        (&cheapest, "95", ["5", "0", "125"], 0.994198190931),
        (&best, "100", ["4", "0", "100"], 0.675571320399),
        (&best, "130", ["5", "0", "125"], 0.994198190931),
    ] {
        assert_eq!(row(garrisons, key)[..3], whole);
        assert_near(figure(garrisons, key, "held").value, held, 1e-12);
    }
}

#[test]
fn the_units_that_are_there_fight_and_cost_nothing() {
    let more = table(&format!("{CHECK}, present: {{unit: archer, fortify: 5, count: 4}}, confidence: [50, 95]"));
    for (key, whole, held) in [("50", ["0", "0", "0"], 0.675571320399), ("95", ["1", "0", "25"], 0.994198190931)] {
        assert_eq!(row(&more, key)[..3], whole);
        assert_near(figure(&more, key, "held").value, held, 1e-12);
    }
    let enemy = "attackers: [catapult, swordsman, swordsman, axeman], tile: {culture: 20}";
    let present = "{unit: spearman+c1@70, fortify: 2}";
    let best =
        table(&format!("kind: army, buy: defenders, {enemy}, present: {present}, defenders: axeman, budget: [0, 80]"));
    for (budget, count) in [("0", 0), ("80", 2)] {
        let stack = table(&format!(
            "kind: stack, show: cost, {enemy}, defenders: [{present}, {{unit: axeman, count: {count}}}]"
        ));
        assert_near(figure(&best, budget, "held").value, 1.0 - figure(&stack, "cleared", "value").value, 1e-12);
        assert_near(figure(&best, budget, "defender_cost").value, figure(&stack, "defender_cost", "value").value, 1e-9);
    }
}

/// One mix of units with the figures that a `stack` table gives for it.
struct Mix {
    cost: i32,
    success: f64,
    lost: f64,
}

/// Fights every mix of up to four units of three `kinds`, which stand on the side `buy`.
fn all_mixes(kinds: &[(&str, i32)], buy: &str, others: &str) -> Vec<Mix> {
    let counts = (1..125).map(|mix| [mix / 25, mix / 5 % 5, mix % 5]).filter(|counts| counts.iter().sum::<i32>() <= 4);
    let fight = |counts: [i32; 3]| {
        let units =
            Vec::from_iter(kinds.iter().zip(counts).map(|((id, _), count)| format!("{{unit: {id}, count: {count}}}")));
        let stack = table(&format!("kind: stack, show: cost, {buy}: [{}], {others}", units.join(", ")));
        let value = |key: &str| figure(&stack, key, "value").value;
        let (success, lost) = match buy {
            "attackers" => (value("cleared"), value("attacker_cost")),
            _ => (1.0 - value("cleared"), value("defender_cost")),
        };
        Mix { cost: kinds.iter().zip(counts).map(|((_, price), count)| price * count).sum(), success, lost }
    };
    let mut mixes = Vec::from_iter(counts.map(fight));
    mixes.sort_by(|one, other| one.cost.cmp(&other.cost).then(other.success.total_cmp(&one.success)));
    mixes
}

#[test]
fn garrisons_and_budgets_are_the_best_of_all_mixes() {
    let prices =
        [("catapult", 50), ("archer", 25), ("axeman", 35), ("chariot", 30), ("spearman", 35), ("horse_archer", 50)];
    let mut random = fastrand::Rng::with_seed(24);
    for (buy, other_side, opponents, [success, lost]) in [
        ("defenders", "attackers", 5, ["held", "defender_cost"]),
        ("defenders", "attackers", 3, ["held", "defender_cost"]),
        ("attackers", "defenders", 2, ["cleared", "attacker_cost"]),
    ]
    .repeat(3)
    {
        let mut kinds = prices.to_vec();
        random.shuffle(&mut kinds);
        kinds.truncate(3);
        kinds.sort_by_key(|(id, _)| *id != "catapult");
        let ids: Vec<&str> = kinds.iter().map(|kind| kind.0).collect();
        let opponents = Vec::from_iter((0..opponents).map(|_| prices[random.usize(..prices.len())].0));
        let others = format!("{other_side}: {opponents:?}, tile: {{city: {}}}", random.bool());
        let (mixes, keys) =
            (all_mixes(&kinds, buy, &others), format!("kind: army, buy: {buy}, {buy}: {ids:?}, most: 4, {others}"));

        let cheapest = table(&format!("{keys}, confidence: [10, 40, 70, 90, 99.9]"));
        let enough = |level: &str| mixes.iter().find(|mix| mix.success * 100.0 >= level.parse().unwrap());
        let best = table(&format!("{keys}, budget: 20..200 step 15"));
        let likeliest = |budget: &str| {
            let within = || mixes.iter().filter(|mix| mix.cost <= budget.parse().unwrap() && mix.success > 0.0);
            let highest = within().map(|mix| mix.success).fold(0.0, f64::max);
            within().find(|mix| mix.success >= highest - 1e-14).or(Some(&Mix { cost: 0, success: 0.0, lost: 0.0 }))
        };
        let by_confidence = cheapest.rows().map(|level| (&cheapest, level, enough(level)));
        for (found, key, mix) in by_confidence.chain(best.rows().map(|budget| (&best, budget, likeliest(budget)))) {
            assert_eq!(
                found.figure(key, "cost").map(|cost| cost.text),
                mix.map(|mix| mix.cost.to_string()),
                "{key} in {keys}"
            );
            if let Some(mix) = mix {
                assert_near(figure(found, key, success).value, mix.success, 1e-12);
                assert_near(figure(found, key, lost).value, mix.lost, 1e-9);
            }
        }
    }
}

#[test]
fn a_sampled_garrison_keeps_its_margins_and_says_that_it_searched() {
    let enemy = "attackers: [{unit: catapult, count: 3}, {unit: maceman, count: 10}]";
    for aim in ["confidence: 75", "budget: 230"] {
        let keys = format!("kind: army, buy: defenders, {enemy}, defenders: archer, tile: {{culture: 40}}, {aim}");
        let out = table_of(format!("tables: [{{{keys}}}]"), "").succeeds().out;
        assert!(out.contains('±') && out.contains("only searched") && out.contains("sampled"), "{out}");
    }
}

#[test]
fn each_attacker_opens_against_its_counter() {
    let (attackers, defenders) = ("[swordsman, chariot, catapult, scout]", "[spearman, axeman, archer@50]");
    let openings = table(&format!("kind: stack, show: opening, attackers: {attackers}, defenders: {defenders}"));
    let fights = table(&format!("kind: matrix, attackers: {attackers}, defenders: {defenders}"));
    let filled = |attacker: &str| {
        Vec::from_iter(openings.columns().filter(|defender| openings.figure(attacker, defender).is_some()))
    };
    for (attacker, defender) in [("swordsman", "axeman"), ("chariot", "spearman"), ("catapult", "axeman")] {
        assert_eq!(filled(attacker), [defender]);
        assert_near(figure(&openings, attacker, defender).value, figure(&fights, attacker, defender).value, 1e-12);
    }
    assert!(filled("scout").is_empty());
}
