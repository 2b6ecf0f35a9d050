//! Estimates of work: what is quick is not refused, and what would take minutes is refused before it starts.

use crate::project::table_of;
use crate::{figure, table};

#[test]
fn assaults_that_take_a_short_cut_are_not_refused() {
    let keys = "kind: assault, attacker: swordsman, defender: archer, attackers: 1..30, defenders: 1..15";
    let each = oddsbook::tables(&format!("tables: [{{{keys}, each: {{c: [20, 40, 60]}}, tile: {{culture: $c}}}}]"));
    let alone = table(&format!("{keys}, tile: {{culture: 60}}"));
    assert_eq!(figure(&each.unwrap()[2], "24", "15"), figure(&alone, "24", "15"));
}

#[test]
fn a_grid_of_plans_shares_one_search_between_its_armies() {
    let plan = |defenders: &str, attackers: &str| {
        format!("kind: plan, from: ukraine, targets: {{asia: {defenders}}}, attackers: {attackers}")
    };
    let grid = table(&format!(
        "kind: grid, rows: {{n: 1..6}}, columns: {{a: 20..100 step 5}}, cell: {{{}}}",
        plan("$n", "$a")
    ));
    for (defenders, attackers) in [("1", "20"), ("3", "45"), ("6", "80")] {
        let alone = table(&plan(defenders, attackers));
        assert_eq!(figure(&grid, defenders, attackers).text, figure(&alone, attackers, "win").text);
    }
}

#[test]
fn stacks_that_are_sampled_at_once_count_as_samples() {
    let stack = "kind: stack, attackers: [catapult, {unit: knight, count: 15}], defenders: {unit: archer, count: 9}";
    let grid = table(&format!(
        "kind: grid, rows: {{c: 0..30}}, pick: attacker_losses, cell: {{{stack}, tile: {{city_defence: $c}}}}"
    ));
    assert_eq!(grid.rows().count(), 31);
}

/// Release 2, which had no forecast of the work, found an army of 2090 hammers.
#[test]
fn an_army_whose_forecast_is_near_the_limit_is_searched() {
    let army = table(
        "kind: army, attackers: [catapult, trebuchet, knight, maceman], defenders: {unit: longbowman, count: 25}, \
         most: 75",
    );
    let cost = figure(&army, "50", "cost").value;
    assert!((2040.0..=2140.0).contains(&cost), "{cost}");
}

#[test]
fn what_would_take_minutes_is_refused() {
    let plan = "kind: plan, from: brazil, targets: {africa: 700}, attackers: 1..5000";
    let army = "kind: army, attackers: [catapult, trebuchet, knight, maceman], \
                defenders: {unit: longbowman, count: 30}, most: 100";
    for keys in [plan, army] {
        table_of(format!("tables: [{{{keys}}}]"), "").fails(&["would take minutes", "s.yaml:1:10"]);
    }
}
