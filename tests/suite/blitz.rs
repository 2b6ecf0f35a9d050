//! Units that attack more than once, and units that die when they win.

use crate::project::{Project, table_of};
use crate::simulation::{ALL, ARCHER, CATAPULT, HORSE_ARCHER, SWORDSMAN};
use crate::stacks::assert_simulation_agrees;
use crate::{assert_near, figure, row, table};

fn cleared(keys: &str) -> f64 {
    figure(&table(&format!("kind: stack, {keys}")), "cleared", "value").value
}

#[test]
fn the_check_values_hold_in_stacks_assaults_and_armies() {
    let city = "tile: {city: true, culture: 40}";
    for (attacker, attackers, defender, defenders, tile, chance) in [
        ("tank", 1, "warrior", 2, "tile: {}", 0.999999999996),
        ("tank", 1, "warrior", 2, "tile: {hills: true}", 0.0),
        ("tank+cr1", 2, "rifleman, fortify: 5", 3, city, 0.400394316619),
    ] {
        let garrison = format!("defenders: {{unit: {defender}, count: {defenders}}}, {tile}");
        assert_near(
            cleared(&format!("attackers: {{unit: {attacker}, count: {attackers}}}, {garrison}")),
            chance,
            1e-12,
        );
        let assault = table(&format!(
            "kind: assault, attacker: {attacker}, defender: {{unit: {defender}}}, attackers: 0..3, defenders: 1..3, {tile}"
        ));
        assert_near(figure(&assault, &attackers.to_string(), &defenders.to_string()).value, chance, 1e-12);
        let army = table(&format!("kind: army, attackers: {attacker}, confidence: 40, {garrison}"));
        assert_eq!(row(&army, "40")[0], (attackers + usize::from(chance == 0.0)).to_string());
    }
}

#[test]
fn the_moves_and_the_tile_decide_how_often() {
    // Each attack on a Warrior at 1 hp kills, so the dead count the attacks.
    let attacks = |attacker: &str, tile: &str| {
        let prey = if attacker.contains("destroyer") { "galley" } else { "warrior" };
        let stack = table(&format!(
            "kind: stack, attackers: {attacker}, defenders: {{unit: {prey}@1, count: 9}}, tile: {{{tile}}}"
        ));
        figure(&stack, "defender_losses", "value").value.round() as u32
    };
    for (attacker, tile, expected) in [
        ("tank", "", 2),
        ("tank", "city: true, river: true", 2),
        ("tank", "feature: flood_plains", 2),
        ("tank", "feature: forest", 1),
        ("tank", "city: true, hills: true", 1),
        ("tank", "amphibious: true", 1),
        ("tank+leader+morale", "hills: true", 2),
        ("tank+leader+morale", "hills: true, feature: jungle", 1),
        ("tank+flanking2+mobility", "feature: forest", 2),
        ("gunship+combat3+blitz", "hills: true, feature: forest", 4),
        ("destroyer+combat3+blitz", "", 8),
        ("cavalry", "", 1),
        ("{unit: tank, attacks: 1}", "", 1),
        ("{unit: tank, attacks: 6}", "hills: true", 6),
    ] {
        assert_eq!(attacks(attacker, tile), expected, "{attacker} on {tile}");
    }
}

#[test]
fn further_attacks_agree_with_a_simulation() {
    let mut random = fastrand::Rng::with_seed(19);
    for _ in 0..20 {
        let mut attackers = Vec::new();
        for _ in 0..random.usize(1..=3) {
            let unit = ALL[random.usize(..ALL.len())].attacking(random.usize(1..=3));
            attackers.extend(vec![unit; random.usize(1..=2)]);
        }
        let defender = |_| ALL[random.usize(..ALL.len())].wounded(random.i64(20..130).min(100));
        assert_simulation_agrees(&attackers, &[(); 3].map(defender), random.bool());
    }
    // The victims of these are drawn by lot, so they are sampled.
    let besiegers = [vec![CATAPULT.attacking(2); 2], vec![SWORDSMAN.attacking(3); 5]].concat();
    assert_simulation_agrees(&besiegers, &[ARCHER.wounded(70); 8], true);
    assert_simulation_agrees(&[HORSE_ARCHER.attacking(2); 3], &[CATAPULT.wounded(50); 9], false);
}

#[test]
fn each_cell_of_an_assault_is_that_stack() {
    for (support, defenders) in [("[]", 4), ("cavalry+combat3+blitz", 3), ("artillery", 8)] {
        let garrison = "unit: rifleman, fortify: 5";
        let keys = format!(
            "support: {support}, attacker: tank, defender: {{{garrison}}}, attackers: 1..5, defenders: {defenders}"
        );
        let [chances, costs] =
            ["cleared", "attacker_cost"].map(|show| table(&format!("kind: assault, show: {show}, {keys}")));
        for tanks in chances.rows() {
            let stack = table(&format!(
                "kind: stack, show: cost, attackers: [{support}, {{unit: tank, count: {tanks}}}], defenders: {{{garrison}, count: {defenders}}}"
            ));
            for (assault, key) in [(&chances, "cleared"), (&costs, "attacker_cost")] {
                let (cell, alone) = (figure(assault, tanks, &defenders.to_string()), figure(&stack, key, "value"));
                assert_near(
                    cell.value,
                    alone.value,
                    1e-9 + 2.0 * cell.margin.unwrap_or(0.0) + alone.margin.unwrap_or(0.0),
                );
            }
        }
    }
}

#[test]
fn the_fates_of_a_blitz_stack_add_up_in_fractions() {
    let keys = "attackers: [{unit: tank, count: 2}, cavalry], defenders: {unit: rifleman@40, count: 3}, exact: true";
    let fraction = |table: &oddsbook::Table, key: &str| {
        figure(table, key, "value").exact.unwrap().parse::<num_rational::BigRational>().unwrap()
    };
    let stack = table(&format!("kind: stack, {keys}"));
    assert_eq!(
        fraction(&stack, "attacker_losses"),
        ["tank", "tank~2", "cavalry"].map(|key| fraction(&stack, key)).into_iter().sum()
    );
    // A Tank that has nobody left to fight ends as its one fight does.
    let alone = table("kind: matrix, show: attacker_hp, attackers: tank, defenders: rifleman");
    let once = table("kind: stack, show: hp, attackers: tank, defenders: rifleman");
    assert_near(figure(&once, "tank", "value").value, figure(&alone, "tank", "rifleman").value, 1e-9);
}

#[test]
fn only_a_stacks_attackers_take_attacks() {
    for keys in [
        "kind: matrix, attackers: {unit: tank, attacks: 2}, defenders: warrior",
        "kind: stack, attackers: tank, defenders: {unit: tank, attacks: 2}",
    ] {
        table_of(format!("tables: [{{{keys}}}]"), "").fails(&["attack more than once", "s.yaml:1:"]);
    }
}

#[test]
fn what_a_ruleset_leaves_out_comes_from_beyond_the_sword() {
    let small = "constants: {combat_damage: 20}\nterrains: {grass: {}}\nfeatures: {forest: {}, scrub: {}}\nunits:\n  car: {strength: 28, moves: 2, blitz: true}\n  man: {strength: 2}";
    let project = Project::with(&[
        ("old.yaml", include_str!("../compatibility/release-1/rulesets/whole.yaml")),
        ("small.yaml", small),
        ("slow.yaml", "extends: bts\nterrains: {grass: {movement: 2}}"),
        ("flat.yaml", "extends: bts\nconstants: {hills_extra_movement: 0}"),
    ]);
    let ask = |ruleset: &str, keys: &str, cell: &str| {
        project.write("s.yaml", format!("tables: [{{id: t, ruleset: {ruleset}.yaml, {keys}}}]"));
        project.run(&format!("table s.yaml --id t/{cell}")).succeeds().out.trim().to_owned()
    };
    for (ruleset, attacker, defender, tile, chance) in [
        ("old", "tank", "warrior", "", ">99.9%"),
        ("old", "tank", "warrior", "feature: forest", "0.0%"),
        ("old", "tank", "warrior", "hills: true", "0.0%"),
        ("small", "car", "man", "feature: forest", "0.0%"),
        ("small", "car", "man", "feature: scrub", ">99.9%"),
        ("slow", "tank", "warrior", "", "0.0%"),
        ("flat", "tank", "warrior", "hills: true", ">99.9%"),
    ] {
        let keys = format!("kind: stack, attackers: {attacker}, defenders: [{defender}, {defender}], tile: {{{tile}}}");
        assert_eq!(ask(ruleset, &keys, "cleared/value"), chance, "{ruleset} on {tile}");
    }
    assert_eq!(ask("old", "kind: units, show: cost, units: axeman", "axeman/cost"), "35");
}

#[test]
fn a_suicide_unit_dies_when_it_wins() {
    let project = Project::with(&[("mod.yaml", "extends: bts\nunits: {axeman: {suicide: true}}")]);
    // Two Axemen are even.
    for (keys, cell, expected) in [
        ("kind: stack, attackers: axeman, defenders: warrior", "attacker_losses/value", "1.00"),
        ("kind: matrix, attackers: axeman, defenders: axeman", "axeman/axeman", "50.0%"),
        ("kind: matrix, show: survive, attackers: axeman, defenders: axeman", "axeman/axeman", "0.0%"),
        ("kind: matrix, show: attacker_cost, attackers: axeman, defenders: axeman", "axeman/axeman", "35.00"),
        ("kind: matrix, show: defender_cost, attackers: axeman, defenders: axeman", "axeman/axeman", "17.50"),
        ("kind: duel, attacker: axeman, defender: axeman", "loss/value", "100.0%"),
        ("kind: outcomes, attacker: axeman, defender: axeman", "win:0/chance", "50.0%"),
    ] {
        project.write("s.yaml", format!("tables: [{{id: t, ruleset: mod.yaml, {keys}}}]"));
        assert_eq!(project.run(&format!("table s.yaml --id t/{cell}")).succeeds().out.trim(), expected, "{keys}");
    }
}
