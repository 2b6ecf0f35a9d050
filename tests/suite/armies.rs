//! Costs, hit points after a stack's attack, shots, and the cheapest army.

use crate::project::{Project, table_of};
use crate::{assert_near, column, figure, row, table};

const CITY: &str = "tile: {city: true, culture: 40}, defenders: [{unit: archer+cg1, fortify: 5, count: 2}, {unit: axeman, fortify: 5}]";

#[test]
fn the_check_army_comes_out() {
    let army = table(&format!("kind: army, attackers: [catapult+cr1, swordsman+cr1], {CITY}"));
    for (level, whole, cleared, lost) in [
        ("50", ["1", "4", "210"], 0.510490271, 97.564749),
        ("75", ["0", "6", "240"], 0.754920339, 112.853189),
        ("90", ["0", "7", "280"], 0.937204334, 113.056488),
        ("95", ["1", "6", "290"], 0.971953532, 98.203259),
    ] {
        assert_eq!(row(&army, level)[..3], whole);
        assert_near(figure(&army, level, "cleared").value, cleared, 1e-9);
        assert_near(figure(&army, level, "attacker_cost").value, lost, 1e-6);
    }
    let stack = table(&format!(
        "kind: stack, show: cost, attackers: [catapult+cr1, {{unit: swordsman+cr1, count: 4}}], {CITY}"
    ));
    assert_near(figure(&stack, "attacker_cost", "value").value, 97.564749, 1e-6);
}

#[test]
fn an_army_is_the_cheapest_of_all_mixes() {
    let prices =
        [("catapult", 50), ("axeman", 35), ("chariot", 30), ("horse_archer", 50), ("airship", 80), ("swordsman", 40)];
    let (mut random, mut gaps) = (fastrand::Rng::with_seed(14), 0);
    for _ in 0..6 {
        let mut kinds = prices.to_vec();
        random.shuffle(&mut kinds);
        kinds.truncate(3);
        let ids: Vec<&str> = kinds.iter().map(|kind| kind.0).collect();
        kinds.sort_by_key(|(id, _)| !["catapult", "airship"].contains(id));
        let guards = [(); 2].map(|()| ["archer", "spearman", "catapult", "axeman@70"][random.usize(..4)]);
        let defence = format!("defenders: {guards:?}, tile: {{hills: {}}}", random.bool());
        let mut mixes = Vec::new();
        for counts in
            (1..125).map(|mix| [mix / 25, mix / 5 % 5, mix % 5]).filter(|counts| counts.iter().sum::<i32>() <= 4)
        {
            let units: Vec<String> =
                kinds.iter().zip(counts).map(|((id, _), count)| format!("{{unit: {id}, count: {count}}}")).collect();
            let stack = table(&format!("kind: stack, attackers: [{}], {defence}", units.join(", ")));
            let cost: i32 = kinds.iter().zip(counts).map(|((_, price), count)| price * count).sum();
            mixes.push((cost, figure(&stack, "cleared", "value").value));
        }
        mixes.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
        let army =
            table(&format!("kind: army, attackers: {ids:?}, most: 4, confidence: [10, 40, 70, 90, 99.9], {defence}"));
        for level in army.rows() {
            let best = mixes.iter().find(|(_, cleared)| *cleared * 100.0 >= level.parse().unwrap());
            assert_eq!(
                army.figure(level, "cost").map(|cost| cost.text),
                best.map(|best| best.0.to_string()),
                "{ids:?} {defence}"
            );
            best.inspect(|best| assert_near(figure(&army, level, "cleared").value, best.1, 1e-12));
            gaps += usize::from(best.is_none());
        }
    }
    assert!((1..20).contains(&gaps), "{gaps}");
    let even = table("kind: army, attackers: axeman, defenders: axeman, confidence: [50, 50.0001]");
    assert_eq!(column(&even, "axeman"), ["1", "2"]);
}

#[test]
fn a_sampled_army_keeps_its_margins_and_says_that_it_searched() {
    let scenario = "tables: [{kind: army, attackers: [catapult, swordsman], defenders: {unit: longbowman, fortify: 5, count: 9}, confidence: 75, most: 40}]";
    let out = table_of(scenario, "").succeeds().out;
    assert!(out.contains('±') && out.contains("only searched") && out.contains("sampled"), "{out}");
}

#[test]
fn no_army_falls_short_of_its_confidence() {
    // Ten Swordsmen have 99.98964 %, which a sample cannot tell from 99.99 %.
    let sure = table(
        "kind: army, attackers: [catapult, swordsman], defenders: {unit: archer, count: 8}, most: 40, confidence: [99.99, 99.9999]",
    );
    assert_eq!([column(&sure, "catapult"), column(&sure, "swordsman")], [["0", "0"], ["11", "12"]]);
    assert_eq!(figure(&sure, "99.99", "cleared").margin, None);

    let keys = "attackers: [catapult, swordsman], defenders: {unit: longbowman, fortify: 5, count: 9}, most: 40";
    let sampled = table(&format!("kind: army, {keys}, confidence: 50..98 step 3"));
    let mut margins = 0;
    for level in sampled.rows() {
        let cleared = figure(&sampled, level, "cleared");
        margins += usize::from(cleared.margin.is_some());
        assert!(
            (cleared.value - cleared.margin.unwrap_or(0.0)) * 100.0 >= level.parse().unwrap(),
            "{level}: {cleared:?}"
        );
    }
    assert!(margins > 10, "{margins}");
}

#[test]
fn what_cannot_take_the_tile_goes_first_and_is_no_army_alone() {
    let city = "defenders: {unit: longbowman, fortify: 5, count: 3}, tile: {city: true}, confidence: 90";
    let army = table(&format!("kind: army, attackers: [maceman, trebuchet], {city}"));
    assert_eq!(army.columns().take(2).collect::<Vec<_>>(), ["trebuchet", "maceman"]);
    assert_eq!(figure(&army, "90", "cost").text, "440");

    let missiles = table(&format!("kind: army, attackers: guided_missile, {city}"));
    assert_eq!(missiles.figure("90", "cost"), None);
    assert!(missiles.notes().iter().any(|note| note.contains("take the tile")));
    // Missiles alone would be cheaper than one unit of Mechanized Infantry.
    let escorted =
        table("kind: army, attackers: [mechanized_infantry, guided_missile], defenders: warrior, confidence: 90");
    assert_eq!(row(&escorted, "90")[..2], ["0", "1"]);
}

#[test]
fn hammers_are_the_chance_of_death_times_the_cost() {
    // An even fight, between units of 35 hammers.
    for show in ["attacker_cost", "defender_cost"] {
        let matrix = table(&format!("kind: matrix, show: {show}, attackers: axeman, defenders: axeman"));
        assert_eq!(row(&matrix, "axeman"), ["17.50"]);
    }
    assert_eq!(row(&table("kind: matrix, show: defender_cost, attackers: axeman, defenders: lion"), "axeman"), [""]);
    // Four Axemen lose 1.874725 of their own, and kill 1.736466 of two Archers.
    let assault = "kind: assault, attacker: axeman+cr1, defender: {unit: archer+cg1, fortify: 5}, attackers: 4, defenders: 2, tile: {city: true, culture: 20}";
    for (show, hammers) in [("attacker_cost", 1.874725 * 35.0), ("defender_cost", 1.736466 * 25.0)] {
        assert_near(figure(&table(&format!("{assault}, show: {show}")), "4", "2").value, hammers, 1e-4);
    }
}

#[test]
fn hit_points_after_a_stack_are_those_of_its_fights_and_show_flanking() {
    let stack = table("kind: stack, show: hp, attackers: horse_archer, defenders: [axeman, catapult]");
    for (unit, show) in [("horse_archer", "attacker_hp"), ("axeman", "defender_hp")] {
        let alone = table(&format!("kind: matrix, show: {show}, attackers: horse_archer, defenders: axeman"));
        assert_near(figure(&stack, unit, "value").value, figure(&alone, "horse_archer", "axeman").value, 1e-9);
    }
    // At strength 6 against 5 the Horse Archer takes 546 rounds in 1000, and must land 5 hits before it takes 6.
    let chance = |taken| [0.546; 5].into_iter().chain(vec![0.454; taken]).product::<f64>();
    let win: f64 = (0..).zip([1.0, 5.0, 15.0, 35.0, 70.0, 126.0]).map(|(taken, orders)| orders * chance(taken)).sum();
    // If it wins or withdraws, it flanks for one hit of 21, unless the die falls below 454 × 80 % = 363.
    let flanks = (win + 0.2 * (1.0 - win)) * 0.637;
    assert_near(figure(&stack, "catapult", "value").value, 100.0 - 21.0 * flanks, 1e-9);
    // Six of eight bystanders lose 12 each.
    let sampled =
        table("kind: stack, show: hp, attackers: catapult, defenders: [axeman+c3+c2+c1, {unit: archer, count: 8}]");
    assert_near(figure(&sampled, "archer", "value").value, 100.0 - 12.0 * 6.0 / 8.0, 1e-9);
}

#[test]
fn shots_leave_what_the_rules_say() {
    let defence = |tile: &str| {
        let duel = table(&format!("kind: duel, attacker: axeman, defender: warrior, tile: {{city: true, {tile}}}"));
        duel.figure("city", "value").map_or(0.0, |figure| figure.value)
    };
    assert_eq!(defence("culture: 40, shots: {unit: catapult, count: 2}"), 24.0);
    assert_eq!(defence("culture: 60, shots: {unit: battleship, count: 3}"), 0.0);
    // A Bomber at half its health drops 8 points, whatever the walls.
    assert_eq!(defence("buildings: walls, shots: bomber@50"), 42.0);
    assert_eq!(defence("buildings: walls, shots: [catapult, catapult]"), 42.0);
}

#[test]
fn faults_of_armies_shots_and_aircraft() {
    let mut said = String::new();
    for (keys, cause) in [
        ("kind: army, attackers: [lion], defenders: archer", "has no `cost`"),
        ("kind: army, attackers: {era: ancient, domain: land}, defenders: archer", "up to 4 kinds"),
        ("kind: army, attackers: {unit: axeman, count: 2}, defenders: archer", "remove `count`"),
        (
            "kind: assault, show: defender_cost, attacker: axeman, defender: bear, attackers: 1, defenders: 1",
            "has no `cost`",
        ),
        ("kind: duel, attacker: axeman, defender: archer, tile: {city: true, shots: 2}", "who fires it"),
        ("kind: duel, attacker: axeman, defender: archer, tile: {city: true, shots: axeman}", "cannot bombard"),
        ("kind: army, attackers: tank, defenders: archer, shots: cannon", "inside `tile`"),
        (
            "kind: duel, attacker: tank, defender: archer, tile: {city: true, city_defence: 40, shots: cannon}",
            "culture and buildings",
        ),
        ("kind: airstrike, attackers: tank, defenders: archer", "is no aircraft"),
        ("kind: stack, attackers: tank, defenders: fighter", "strikes, not fights"),
    ] {
        said += &table_of(format!("tables: [{{{keys}}}]"), "").fails(&[cause]);
    }
    let project = Project::with(&[
        ("old.yaml", include_str!("../compatibility/release-1/rulesets/whole.yaml")),
        ("s.yaml", "{ruleset: old.yaml, tables: [{kind: airstrike, attackers: bomber, defenders: tank}]}"),
    ]);
    said += &project.run("table s.yaml").fails(&["no `air_strength`"]);
    insta::assert_snapshot!(said);
}
