//! House rules for Risk's dice, their names, and the luck of an ending.

use crate::project::table_of;
use crate::{assert_near, figure, row, table};

#[test]
fn the_check_values_of_rerolls_low_dice_and_large_dice_come_out() {
    for (rules, chances) in [
        ("defender: {lowest: -1}, cap: true", ["205/486", "2951/7776", "515/2592"]),
        ("attacker: {reroll: 1}", ["91385/209952", "566713/1679616", "381823/1679616"]),
        ("attacker: {sides: [130, 6, 6]}, defender: {sides: 28}", ["4139/20384", "274871/407680", "1021/8320"]),
    ] {
        let roll = table(&format!("kind: roll, exact: true, rules: {{{rules}}}"));
        assert_eq!(["0", "1", "2"].map(|lost| figure(&roll, "3v2", lost).exact.unwrap()), chances, "{rules}");
    }
}

#[test]
fn a_die_has_up_to_200_sides() {
    // One die beats another of as many sides in 199 · 200 / 2 of the 200 · 200 throws.
    let roll =
        table("kind: roll, exact: true, rules: {attacker: {dice: 1, sides: 200}, defender: {dice: 1, sides: 200}}");
    assert_eq!(figure(&roll, "1v1", "0").exact.unwrap(), "199/400");
    for (rules, cause) in [
        ("attacker: {sides: 201}", "200"),
        ("attacker: {dice: [8, 6, 6]}", "under `sides`"),
        ("attacker: {sides: 200, reroll: 1}, defender: {sides: 200, reroll: 1}", "limit of 10^18"),
        ("attacker: {sides: 200}, defender: {dice: 3, sides: 200}", "past the limit"),
        ("attacker: {dice: 6, sides: 200, lowest: 1}", "past the limit"),
    ] {
        table_of(format!("tables: [{{kind: roll, rules: {{{rules}}}}}]"), "").fails(&[cause, ":1:"]);
    }
}

#[test]
fn house_rules_keep_their_name_until_they_are_changed() {
    let scenario = "rules: {name: {en: Club rules, de: Vereinsregeln}, ties: attacker}
tables:
  - {id: same, kind: roll}
  - {id: changed, kind: roll, rules: {defender: {dice: 3}}}
  - {id: renamed, kind: roll, rules: {name: Finals, defender: {dice: 3}}}";
    let tables = oddsbook::tables(scenario).unwrap();
    for (table, name) in tables.iter().zip(["Club rules. ", "House rules. ", "Finals. "]) {
        assert!(table.notes().iter().any(|note| note.starts_with(name)), "{:?}", table.notes());
    }
    assert!(table_of(scenario, "--lang de").succeeds().out.contains("Vereinsregeln. "));
}

#[test]
fn or_worse_adds_up_an_ending_and_those_below_it() {
    let battle = table("kind: battle, attackers: 20, defenders: 5, show: or_worse, decimals: 4");
    assert_eq!(battle.columns().collect::<Vec<_>>(), ["chance", "or_worse"]);
    assert_eq!(row(&battle, "6:0")[1], "1.0172");
    assert_near(figure(&battle, "20:0", "or_worse").value, 1.0, 0.0);
    assert_eq!(row(&battle, "0:5")[0], row(&battle, "0:5")[1]);
}
