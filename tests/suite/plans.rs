//! Plans on the map, against published values and a twin that tries everything.

use std::collections::HashMap;

use crate::plan_twin::{Phase, Twin, map_file, presets, random_borders};
use crate::project::{Project, table_of};
use crate::{assert_near, column, figure, row, table};

#[test]
fn the_check_values_come_out() {
    let australia = "siam: 16, australia: 1, western_australia: 3";
    for (rules, fighters, from, targets, chance) in [
        ("old", 38, "india", australia, 0.594559996791),
        ("classic", 14, "central_america", "venezuela: 3, peru: 1, brazil: 4, argentina: 2", 0.747811631810),
        ("classic", 12, "china", "siam: 3, ural: 2, mongolia: 2", 0.638522351857),
        ("classic", 15, "china", "siam: 3, ural: 2, mongolia: 2", 0.849978925042),
        ("classic", 6, "china", "siam: 1, ural: 1, mongolia: 1", 0.555534058947),
        ("classic", 20, "Brasilien", "africa: 2", 0.843714131517),
        ("classic", 35, "kamchatka", "North America: 3", 0.769503597822),
    ] {
        let keys = format!("kind: plan, rules: {rules}, from: {from}, targets: {{{targets}}}");
        let plan = table(&format!("{keys}, attackers: {fighters}"));
        assert_near(figure(&plan, &fighters.to_string(), "win").value, chance, 1e-12);
        let levels = [(chance * 1e4).floor() / 100.0, (chance * 1e4).ceil() / 100.0];
        let needed = table(&format!("{keys}, confidence: {levels:?}, count: territory"));
        assert_eq!(column(&needed, "attackers"), [fighters + 1, fighters + 2].map(|armies| armies.to_string()));
    }
}

#[test]
fn a_plan_is_the_best_of_all_on_small_maps() {
    let (mut random, mut forks) = (fastrand::Rng::with_seed(14), 0);
    let mut presets = presets();
    for map_number in 0..80 {
        let (rules, dice) = &mut presets[map_number % 4];
        let leave = [1, 1, 2][map_number % 3];
        let count = random.usize(3..=7);
        let borders = random_borders(&mut random, count);
        let defenders: Vec<usize> = (0..count).map(|_| random.usize(1..=4)).collect();
        let (last, strength) = (random.usize(..count), random.usize(1..=6));
        let (finish_keys, finish) = match map_number / 20 {
            0 | 1 => (String::new(), None),
            2 => {
                let worth = (0..30).map(|armies| f64::from(armies >= strength)).collect();
                (format!("finish: {{in: t{last}, armies: {strength}}}, "), Some((last, worth)))
            }
            _ => {
                let worth = (0..30).map(|armies| 1.0 - dice.conquest(strength, armies)).collect();
                (format!("finish: {{in: t{last}, against: {strength}}}, "), Some((last, worth)))
            }
        };
        let targets: Vec<String> = (1..count).map(|at| format!("t{at}: {}", defenders[at])).collect();
        let scenario = format!(
            "tables: [{{kind: plan, map: m.yaml, rules: {rules}, leave: {leave}, {finish_keys}from: t0, targets: {{{}}}, attackers: 1..22}}]",
            targets.join(", ")
        );
        let project = Project::with(&[("m.yaml", &map_file(&borders)), ("s.yaml", &scenario)]);
        let json = project.run("table s.yaml --format json").succeeds().out;
        forks += usize::from(json.contains("; t"));
        let json: serde_json::Value = serde_json::from_str(&json).unwrap();
        let mut twin = Twin { borders, defenders, dice, leave, finish, known: HashMap::new() };
        for fighters in 1..=22 {
            let found = json["tables"][0]["cells"][fighters - 1][0]["value"].as_f64().unwrap();
            assert_near(found, twin.value(0, (1 << count) - 2, fighters, Phase::Choosing), 1e-10);
        }
    }
    assert!(forks > 5, "{forks}");
}

#[test]
fn on_a_chain_a_plan_is_the_campaign() {
    let mut random = fastrand::Rng::with_seed(14);
    for settings in
        ["count: territory", "leave: 2", "stop_at: 2, reserve: 1", "rules: dutch", "rules: italian_tournament"]
    {
        let rules = ["", ", rules: old", ", rules: bunker"];
        let stops: Vec<String> =
            (0..4).map(|_| format!("{{defenders: {}{}}}", random.u32(0..6), rules[random.usize(..3)])).collect();
        let targets: Vec<String> = ["siam", "indonesia", "new_guinea", "eastern_australia"]
            .iter()
            .zip(&stops)
            .map(|(id, stop)| format!("{id}: {stop}"))
            .collect();
        let shared = format!("attackers: 0..20, exact: true, {settings}");
        let plan = table(&format!("kind: plan, from: india, targets: {{{}}}, {shared}", targets.join(", ")));
        let campaign = table(&format!("kind: campaign, path: [{}], {shared}", stops.join(", ")));
        for armies in plan.rows() {
            assert_eq!(
                figure(&plan, armies, "win").exact,
                figure(&campaign, armies, "4").exact,
                "{settings}, {armies}"
            );
        }
    }
}

#[test]
fn rows_name_their_routes_and_all_gives_every_way_in() {
    let ways = table("kind: plan, from: all, targets: {africa: 2}, attackers: 20");
    assert_eq!(ways.rows().collect::<Vec<_>>(), ["brazil", "western_europe", "southern_europe", "middle_east"]);
    assert_eq!(row(&ways, "brazil"), ["84.4"]);
    let scenario = "tables: [{kind: plan, from: siam, targets: {australia: 1, new_guinea: none}, attackers: 9}]";
    let route = "Siam\u{a0}→ Indonesia\u{a0}→ Western Australia\u{a0}→ Eastern Australia";
    assert!(table_of(scenario, "--format json").succeeds().out.contains(route));
}

#[test]
fn a_route_says_when_to_roll_fewer_dice() {
    let text = |keys: &str| {
        table_of(format!("tables: [{{kind: plan, {keys}}}]"), "--format json").succeeds().out.replace('\u{a0}', " ")
    };
    // With three fighters for three dead ends, only one may move into each of the first two.
    let fork = text("from: china, targets: {siam: 1, ural: 1, mongolia: 1}, attackers: 3");
    assert_eq!(fork.matches(" [1 die v 1]; China").count(), 2, "{fork}");
    assert!(fork.contains("Square brackets"));
    let chain = text("from: siam, targets: {indonesia: 1, new_guinea: 1}, attackers: 9, leave: 3");
    assert!(!chain.contains(" v 1]") && !chain.contains("Square brackets"), "{chain}");
    assert!(chain.contains("Left on each conquered territory that it attacks from: 3."));
}

#[test]
fn every_continent_is_searched_completely() {
    for continent in ["north_america", "south_america", "europe", "africa", "asia", "australia"] {
        let plan = table(&format!("kind: plan, from: all, targets: {{{continent}: 3}}, attackers: 60"));
        assert!(!plan.notes().concat().contains("too many plans"), "{continent}");
    }
}

#[test]
fn a_search_that_cannot_finish_says_so() {
    let world = "{north_america: 1, south_america: 1, europe: 1, africa: 1, asia: 1, australia: 1}";
    let out =
        table_of(format!("tables: [{{kind: plan, from: eastern_australia, targets: {world}, attackers: 70}}]"), "")
            .succeeds()
            .out;
    assert!(out.contains("too many plans"), "{out}");
}

#[test]
fn faults_of_plans_and_maps() {
    let mut said = String::new();
    for (keys, cause) in [
        ("from: brasil, targets: {africa: 2}", "did you mean"),
        ("from: brazil, targets: {afrca: 2}", "did you mean `africa`"),
        ("from: asia, targets: {africa: 2}", "is a continent"),
        ("from: brazil, targets: {egypt: 2}", "`egypt` cannot be reached"),
        ("from: brazil, targets: {brazil: 2, peru: 1}", "where the attack starts"),
        ("from: brazil, to: {peru: 1}", "did you mean `targets`"),
        ("from: brazil, targets: [peru]", "needs its defenders"),
        ("from: brazil, targets: {peru: 1}, attackers: 3, confidence: 50", "keep one"),
        ("from: brazil, targets: {peru: 1}, map: nowhere.yaml", "no map at"),
        ("from: alaska, targets: {asia: 900}, attackers: 10000, rules: dutch", "past the limit"),
    ] {
        said += &table_of(format!("tables: [{{kind: plan, {keys}}}]"), "").fails(&[cause]);
    }
    for (map, cause) in [
        ("territories: {a: {borders: [b]}, b: {}}", "`b` does not border `a`"),
        ("territories: {a: {borders: [c]}, b: {}}", "unknown territory `c`"),
        ("territories: {a: {at: [1, 2]}, b: {}}", "not placed in the same way"),
        ("territories: {a: {}}", "from 2 to 500"),
    ] {
        let project = Project::with(&[
            ("m.yaml", map),
            ("s.yaml", "tables: [{kind: plan, map: m.yaml, from: a, targets: {b: 1}}]"),
        ]);
        said += &project.run("table s.yaml").fails(&[cause, "m.yaml:1:"]);
    }
    insta::assert_snapshot!(said);
}

#[test]
fn a_roll_gives_its_mean_losses() {
    // Of 7776 throws of three dice against two, 2611 cost the attacker one army and 2275 two.
    let losses = table("kind: roll, show: losses, exact: true");
    let exact = |key| figure(&losses, "3v2", key).exact.unwrap();
    assert_eq!(["attacker_losses", "defender_losses", "ratio"].map(exact), ["2387/2592", "2797/2592", "2387/2797"]);
}
