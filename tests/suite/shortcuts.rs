//! Large cases take shortcuts. They must give what the plain way gives.

use serde_json::Value;

use crate::assert_near;
use crate::project::table_of;
use crate::simulation::{self, ARCHER, AXEMAN, CATAPULT, scenario};

fn cells(table: &str, flags: &str) -> Value {
    let json = table_of(format!("tables: [{{{table}}}]"), &format!("--format json {flags}")).succeeds().out;
    serde_json::from_str::<Value>(&json).unwrap()["tables"][0]["cells"].take()
}

/// The chance of conquest by attackers and defenders, with one die a side.
fn plain_duels(size: usize) -> Vec<Vec<f64>> {
    let mut chances = vec![vec![0.0; size + 1]; size + 1];
    for a in 1..=size {
        chances[a][0] = 1.0;
        for d in 1..=size {
            chances[a][d] = (30.0 * chances[a][d - 1] + 10.0 * chances[a - 1][d]) / 40.0;
        }
    }
    chances
}

#[test]
fn skipping_foregone_cells_changes_no_figure() {
    // A die of ten sides beats one of four in 30 throws of 40.
    let rules = "rules: {attacker: {dice: 1, sides: 10}, defender: {dice: 1, sides: 4}}";
    let found = cells(&format!("kind: conquest, attackers: [5, 150, 300, 900], defenders: 1..900, {rules}"), "");
    let expected = plain_duels(900);
    for (row, attackers) in [5, 150, 300, 900].into_iter().enumerate() {
        for (column, chance) in expected[attackers][1..].iter().enumerate() {
            let cell = &found[row][column];
            assert!((cell["value"].as_f64().unwrap() - chance).abs() < 1e-11, "{attackers}, {column}: {cell}");
            assert!(!["0.0", "100.0"].contains(&cell["text"].as_str().unwrap()), "{attackers}, {column}: {cell}");
        }
    }
}

#[test]
fn an_assault_has_the_fractions_of_the_same_stack() {
    let defender = "unit: longbowman, fortify: 5";
    for (support, attacker) in [
        ("", "swordsman+cr1"),
        ("", "horse_archer"),
        ("catapult, ", "maceman"),
        ("maceman, maceman, maceman, axeman, ", "maceman"),
    ] {
        let counts = "attackers: 4, defenders: 3, tile: {city: true}";
        let with_support = if support.is_empty() { String::new() } else { format!("support: [{support}], ") };
        let assault = format!("kind: assault, {with_support}attacker: {attacker}, defender: {{{defender}}}, {counts}");
        let sides =
            format!("attackers: [{support}{{unit: {attacker}, count: 4}}], defenders: [{{{defender}, count: 3}}]");
        let stack = format!("kind: stack, {sides}, tile: {{city: true}}");
        let [short, long] = [assault, stack].map(|table| cells(&table, "--exact")[0][0]["exact"].take());
        assert!(short.is_string() && short == long, "{support}{attacker}");
    }
}

#[test]
fn a_large_attack_keeps_its_exact_figures() {
    let found = cells("kind: attack, attackers: 400, path: [300, 100], rules: dutch", "");
    let texts = Vec::from_iter((0..8).map(|row| found[row][0]["text"].as_str().unwrap()));
    assert_eq!(texts.join(" "), "49.6 386.07 372.93 387.19 401 422 441 453");
}

#[test]
fn the_victims_in_a_large_garrison_are_those_of_a_simulation() {
    let (attackers, garrison) = ([vec![CATAPULT; 12], vec![AXEMAN; 20]].concat(), [ARCHER; 20]);
    let found = cells(&scenario(&attackers, &garrison, true), "");
    assert_eq!(found[0][0]["sampled"], true);
    for (row, simulated) in simulation::assaults(&attackers, &garrison, true, 10_000).into_iter().enumerate() {
        let cell = &found[row][0];
        // The simulation has a tenth of the trials, so nine margins are five standard errors of the difference.
        assert_near(cell["value"].as_f64().unwrap(), simulated, 9.0 * cell["margin"].as_f64().unwrap_or(1e-4));
    }
}
