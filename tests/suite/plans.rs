//! Plans on the map, against published values and a twin that tries everything.

use std::collections::HashMap;

use crate::project::{Project, table_of};
use crate::{assert_near, column, figure, row, table};

#[test]
fn the_check_values_come_out() {
    let australia = "siam: 16, australia: 1, western_australia: 3";
    for (rules, fighters, from, targets, chance) in [
        ("old", 38, "india", australia, 0.594559996791),
        ("classic", 14, "central_america", "venezuela: 3, peru: 1, brazil: 4, argentina: 2", 0.747811631810),
        ("classic", 12, "china", "siam: 3, ural: 2, mongolia: 2", 0.479161810513),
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

type Position = (usize, u32, usize, Option<(usize, usize)>);

/// Every attack, every share of the targets and every number to move, with dice that are rolled out.
struct Twin {
    borders: Vec<Vec<usize>>,
    defenders: Vec<usize>,
    known: HashMap<Position, f64>,
}

/// By the attacker's losses.
fn roll(n: usize, m: usize) -> Vec<f64> {
    let throws = 6_usize.pow((n + m) as u32);
    let mut chances = vec![0.0; n.min(m) + 1];
    for throw in 0..throws {
        let mut dice: Vec<usize> = (0..n + m).map(|die| 6 - throw / 6_usize.pow(die as u32) % 6).collect();
        let (own, other) = dice.split_at_mut(n);
        own.sort_by(|a, b| b.cmp(a));
        other.sort_by(|a, b| b.cmp(a));
        chances[own.iter().zip(other).filter(|(own, other)| **own <= **other).count()] += 1.0 / throws as f64;
    }
    chances
}

static ROLLS: std::sync::LazyLock<Vec<Vec<f64>>> =
    std::sync::LazyLock::new(|| (0..6).map(|at| roll(at / 2 + 1, at % 2 + 1)).collect());

impl Twin {
    /// `battle` is the territory under attack, with its defenders left.
    fn value(&mut self, home: usize, targets: u32, fighters: usize, battle: Option<(usize, usize)>) -> f64 {
        if let Some(known) = self.known.get(&(home, targets, fighters, battle)) {
            return *known;
        }
        let mut value = 0.0_f64;
        match battle {
            None if targets == 0 => value = 1.0,
            _ if fighters == 0 => {}
            None => {
                for next in self.borders[home].clone().into_iter().filter(|next| targets >> next & 1 == 1) {
                    value =
                        value.max(self.value(home, targets ^ 1 << next, fighters, Some((next, self.defenders[next]))));
                }
            }
            Some((taken, 0)) => {
                for share in (0..=targets).filter(|share| share & !targets == 0) {
                    for moved in fighters.min(3)..=fighters {
                        let movers = self.value(taken, share, moved - 1, None);
                        value = value.max(movers * self.value(home, targets ^ share, fighters - moved, None));
                    }
                }
            }
            Some((next, left)) => {
                let chances = &ROLLS[(fighters.min(3) - 1) * 2 + left.min(2) - 1];
                for (lost, chance) in chances.iter().enumerate() {
                    value += chance
                        * self.value(home, targets, fighters - lost, Some((next, left - (chances.len() - 1 - lost))));
                }
            }
        }
        self.known.insert((home, targets, fighters, battle), value);
        value
    }
}

#[test]
fn a_plan_is_the_best_of_all_on_small_maps() {
    let (mut random, mut forks) = (fastrand::Rng::with_seed(14), 0);
    for _ in 0..25 {
        let count = random.usize(3..=7);
        let mut borders = vec![Vec::new(); count];
        for own in 1..count {
            let parent = random.usize(..own);
            for other in (0..own).filter(|other| *other == parent || random.u8(..5) == 0) {
                borders[own].push(other);
                borders[other].push(own);
            }
        }
        let defenders: Vec<usize> = (0..count).map(|_| random.usize(1..=4)).collect();
        let named = |at: &usize| format!("t{at}");
        let map = borders.iter().enumerate().map(|(own, others)| {
            format!("  t{own}: {{borders: {:?}}}\n", others.iter().map(named).collect::<Vec<_>>())
        });
        let targets: Vec<String> = (1..count).map(|at| format!("t{at}: {}", defenders[at])).collect();
        let scenario = format!(
            "tables: [{{kind: plan, map: m.yaml, from: t0, targets: {{{}}}, attackers: 1..22}}]",
            targets.join(", ")
        );
        let project =
            Project::with(&[("m.yaml", &format!("territories:\n{}", map.collect::<String>())), ("s.yaml", &scenario)]);
        let json = project.run("table s.yaml --format json").succeeds().out;
        forks += usize::from(json.contains("; t"));
        let json: serde_json::Value = serde_json::from_str(&json).unwrap();
        let mut twin = Twin { borders, defenders, known: HashMap::new() };
        for fighters in 1..=22 {
            let found = json["tables"][0]["cells"][fighters - 1][0]["value"].as_f64().unwrap();
            assert_near(found, twin.value(0, (1 << count) - 2, fighters, None), 1e-10);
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
