//! Risk against published tables and independently computed check values.

use crate::project::table_of;
use crate::{assert_near, column, figure, row, table};

fn win(settings: &str, attackers: u32, defenders: u32) -> oddsbook::Figure {
    let table = table(&format!("kind: conquest, attackers: {attackers}, defenders: {defenders}, {settings}"));
    figure(&table, &attackers.to_string(), &defenders.to_string())
}

fn notes(keys: &str) -> String {
    table_of(format!("tables: [{{{keys}}}]"), "--format json").succeeds().out
}

#[test]
fn the_nine_rolls_of_the_old_rules() {
    let rolls = table("kind: roll, rules: old, exact: true");
    let published = [
        ("1v1", "5/12 7/12"),
        ("2v1", "125/216 91/216"),
        ("3v1", "95/144 49/144"),
        ("1v2", "55/216 161/216"),
        ("2v2", "295/1296 35/108 581/1296"),
        ("3v2", "1445/3888 2611/7776 2275/7776"),
        ("1v3", "25/144 119/144"),
        ("2v3", "979/7776 1981/7776 301/486"),
        ("3v3", "535/3888 371/1728 343/1296 5957/15552"),
    ];
    assert_eq!(rolls.rows().count(), 9);
    for (dice, fractions) in published {
        let found: Vec<String> = rolls.columns().filter_map(|lost| rolls.figure(dice, lost)?.exact).collect();
        assert_eq!(found.join(" "), fractions);
    }
}

#[test]
fn every_variant_has_its_full_roll_and_its_ten_against_ten() {
    let variants: [(&str, &[u32], f64); 15] = [
        ("classic", &[2890, 2611, 2275], 0.567593),
        ("old", &[6420, 10017, 12348, 17871], 0.190248),
        ("capital", &[6420, 10017, 12348, 17871], 0.190248),
        ("italian", &[6420, 10017, 12348, 17871], 0.190248),
        ("teg", &[6420, 10017, 12348, 17871], 0.190248),
        ("italian_tournament", &[6420, 10017, 12348, 17871], 0.173720),
        ("zombies", &[4816, 1981, 979], 0.966859),
        ("bunker", &[1860, 3176, 2740], 0.266777),
        ("ammo_shortage", &[4120, 2061, 1595], 0.863345),
        ("fortified", &[1470, 2436, 3870], 0.094513),
        ("space_station", &[2890, 4771, 6163], 0.149114),
        ("bonus_die", &[10767, 13671, 22218], 0.145426),
        ("{attacker: {highest: 1}}", &[3970, 2377, 1429], 0.875097),
        ("{attacker: {sides: [8, 6, 6]}}", &[4880, 3213, 2275], 0.805183),
        ("{defender: {dice: 4}}", &[20515, 41531, 65535, 152355], 0.053148),
    ];
    for (rules, counts, chance) in variants {
        assert_near(win(&format!("rules: {rules}"), 10, 10).value, chance, 5e-7);
        let rolls = table(&format!("kind: roll, rules: {rules}"));
        for (lost, count) in counts.iter().enumerate() {
            let expected = f64::from(*count) / f64::from(counts.iter().sum::<u32>());
            assert_near(figure(&rolls, rolls.rows().last().unwrap(), &lost.to_string()).value, expected, 1e-14);
        }
    }
}

#[test]
fn exact_conquests() {
    assert_eq!(win("rules: old, exact: true", 9, 4).exact.unwrap(), "29052888563625157434485/38816819923530685612032");
    assert_eq!(win("rules: dutch, exact: true", 3, 2).exact.unwrap(), "103050469/161243136");
    assert_near(win("rules: dutch", 10, 10).value, 0.452924, 5e-7);
}

#[test]
fn both_ways_of_counting() {
    assert_eq!([win("", 10, 10).text, win("count: territory", 10, 10).text], ["56.8", "48.0"]);
    assert_eq!(row(&table("kind: needed, defenders: 10, count: territory"), "10"), ["11", "14", "17", "19"]);
    assert_eq!(
        table("kind: battle, attackers: 2, defenders: 1, count: territory").rows().collect::<Vec<_>>(),
        ["2:0", "1:1"]
    );
}

#[test]
fn stopping_early() {
    assert_near(win("stop_at: 7", 11, 5).value, 0.507141, 5e-7);
    assert_near(win("stop_at: 8, count: territory", 12, 5).value, 0.507141, 5e-7);
    assert_near(win("reserve: 7", 11, 5).value, 0.358606, 5e-7);
    assert_near(win("goal: 2", 6, 5).value, 0.800312, 5e-7);
}

#[test]
fn rules_merge_key_by_key_and_a_name_starts_afresh() {
    let scenario = "rules: {defender: {dice: 3}}\ntables:
      - {id: a, kind: conquest, attackers: 10, defenders: 10, rules: {match_dice: true}}
      - {id: b, kind: conquest, attackers: 10, defenders: 10, rules: zombies}
      - {id: c, kind: conquest, attackers: 10, defenders: 10, rules: {base: classic, defender: {sides: 8}}}";
    let texts: Vec<String> =
        oddsbook::tables(scenario).unwrap().iter().map(|table| figure(table, "10", "10").text).collect();
    assert_eq!(texts, ["17.4", "96.7", "14.9"]);
}

#[test]
fn losses_and_their_percentiles() {
    let losses = table("kind: losses, rules: old, defenders: 0..2, exact: true");
    let exact = |row, column| figure(&losses, row, column).exact.unwrap();
    assert_eq!(
        [exact("1", "expected"), exact("2", "expected"), exact("1", "estimate")],
        ["49/95", "808234/522595", "4907/2869"]
    );
    // Against one army the loss is geometric: 1 - (49/144)^(x + 1) is 66 %, 88 % and 96 %.
    assert_eq!(row(&losses, "1")[2..], ["0", "2"]);
    assert_eq!(row(&losses, "0"), ["0.00", "0.00", "0", "0"]);
    let large = table("kind: losses, rules: old, defenders: 200");
    assert_near(figure(&large, "200", "estimate").value - figure(&large, "200", "expected").value, 1.42, 0.005);
}

#[test]
fn the_worksheet_adds_as_printed_and_states_its_chance() {
    let keys = "kind: worksheet, rules: old, path: [16, 1, 1, 3, 1]";
    assert_eq!(column(&table(keys), "armies"), ["31.41", "4.00", "3.00", "38.41"]);
    assert!(notes(keys).contains("38 armies succeed 59.27%"));
    assert!(notes(&format!("{keys}, count: territory")).contains("39 armies succeed 59.27%"));
}

#[test]
fn expectations_of_two_against_one() {
    // The first roll is won with 125/216, and the second, if it comes to it, with 5/12.
    let exact = |settings: &str| win(&format!("exact: true, {settings}"), 2, 1).exact.unwrap();
    assert_eq!(exact("show: attacker_losses"), "1729/2592");
    assert_eq!(exact("show: defender_losses"), "1955/2592");
    assert_eq!(exact("show: survivors"), "3455/2592");
    assert_eq!(exact("show: attacker_losses, given: success"), "91/391");
    assert_eq!(exact("show: survivors, given: success"), "691/391");
    let battle = table("kind: battle, attackers: 2, defenders: 1");
    assert_eq!(battle.rows().collect::<Vec<_>>(), ["2:0", "1:0", "0:1"]);
    assert_eq!(column(&battle, "or_better"), ["57.9", "75.4", "100.0"]);
    assert_eq!(column(&table("kind: battle, attackers: 2, defenders: 1, given: success"), "chance"), ["76.7", "23.3"]);
}

#[test]
fn armies_needed_and_garrisons() {
    assert_eq!(row(&table("kind: needed, defenders: 10, rules: old"), "10"), ["17", "22", "28", "33"]);
    assert_eq!(row(&table("kind: needed, defenders: 10"), "10"), ["10", "13", "16", "18"]);
    // The published row for three attackers is 92 66 33 21 12 6 3.
    assert_eq!(row(&table("kind: garrison, attackers: 3, rules: old"), "3"), ["3", "4", "6", "7"]);
    assert_eq!(row(&table("kind: needed, defenders: 2, confidence: [0, 100]"), "2"), ["0", ""]);
    assert_eq!(row(&table("kind: garrison, attackers: 2, confidence: [0, 100]"), "2"), ["0", ""]);
}

#[test]
fn campaigns() {
    let whole = |keys: &str| {
        let table = table(&format!("kind: campaign, {keys}"));
        figure(&table, table.rows().next().unwrap(), table.columns().last().unwrap()).value
    };
    assert_near(whole("attackers: 12, path: [6, 1, 1, 1]"), 0.702317, 5e-7);
    assert_near(whole("attackers: 12, path: [1, 1, 1, 6]"), 0.663975, 5e-7);
    assert_near(whole("attackers: 12, path: [1, 1, 1, 6], order: best"), 0.702317, 5e-7);
    assert_near(whole("attackers: 10, path: [{defenders: 10, rules: capital}]"), 0.190248, 5e-7);
    // From Peter Norvig's Risk notebook.
    assert_near(
        whole("attackers: 72, count: territory, path: [22, 8, 2, 2, 2, 7, 1, 1, 3, 1, 2, 3, 5, 1]"),
        0.81054859363522,
        1e-13,
    );
    let australia = table("kind: attack, rules: old, attackers: 38, path: [16, 1, 1, 3, 1]");
    assert_eq!(column(&australia, "value")[4..], ["36", "44", "52", "57"]);
    // With armies to spare, a path costs the sum of its expected losses.
    assert_eq!(
        column(&table("kind: attack, rules: old, attackers: 300, path: [16, 1, 1, 3, 1]"), "value")[..4],
        [">99.9", "31.40", "31.40", "22.00"]
    );
}

#[test]
fn a_search_that_is_not_exhaustive_says_so() {
    assert!(
        notes("kind: campaign, attackers: 20, path: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], order: best")
            .contains("not exhaustive")
    );
    assert!(notes("kind: campaign, attackers: 20, path: [1, 2, 3], order: best").contains("best of all"));
    assert!(notes("kind: campaign, attackers: 20, path: [1, 2, 3], order: best").contains("ignores borders"));
    assert!(notes("kind: split, attackers: 30, armies: 40, territories: 9").contains("not exhaustive"));
    assert!(notes("kind: split, attackers: 10, armies: 8, territories: 3").contains("No other spread"));
}

#[test]
fn the_defence_card_of_a_large_battle_is_the_rule_of_thumb() {
    let card = table("kind: defence, rules: dutch, attackers: 30, defenders: 30");
    assert_eq!(row(&card, "6"), ["2", "2", "2", "1", "1", "1"]);
    assert_eq!(row(&card, "5"), ["2", "2", "2", "1", "1", ""]);
}

#[test]
fn extremes_come_from_what_can_be_reached() {
    assert_eq!(
        [win("", 1000, 1).text, win("", 3, 2000).text, win("decimals: 0", 3, 2000).text],
        [">99.9", "<0.1", "<1"]
    );
    assert_eq!([win("", 5, 0).text, win("", 0, 5).text, win("count: territory", 1, 1).text], ["100.0", "0.0", "0.0"]);
    assert_eq!(win("extremes: rounded", 3, 2000).text, "0.0");
    assert_eq!(win("show: defender_losses, given: success", 3, 2000).text, "2000.00");
}

#[test]
fn ten_thousand_defenders() {
    // From the same recurrence in C's long double, which gives 49.758888111571.
    let largest = table("kind: conquest, attackers: [8534, 10000], defenders: 10000, decimals: 6");
    assert_eq!(column(&largest, "10000"), ["49.758888", ">99.999999"]);
}

#[test]
fn a_side_that_can_never_win_gets_a_clear_answer() {
    let hopeless = "rules: {defender: {each: 6}}";
    assert_eq!([win(hopeless, 50, 1).text, win("rules: {attacker: {each: 6}}", 1, 50).text], ["0.0", "100.0"]);
    assert_eq!(row(&table(&format!("kind: losses, defenders: 3, {hopeless}")), "3"), ["", "", "", ""]);
    assert_eq!(row(&table(&format!("kind: needed, defenders: 3, {hopeless}")), "3"), ["", "", "", ""]);
    assert!(notes(&format!("kind: worksheet, path: [3], {hopeless}")).contains("may never fall"));
}
