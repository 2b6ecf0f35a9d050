//! Civ4's single fights against independently computed results.

use serde_json::{Value, json};

use crate::project::table_of;
use crate::{assert_near, column, figure, row, table};

#[test]
fn four_hundred_fights_come_out_exactly() {
    let fights: Vec<Value> =
        include_str!("../data/fights.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let duel = |(id, fight): (usize, &Value)| json!({"id": id, "kind": "duel", "attacker": fight["attacker"], "defender": fight["defender"], "tile": fight["tile"]});
    let scenario = json!({"exact": true, "tables": fights.iter().enumerate().map(duel).collect::<Vec<_>>()});
    let tables = oddsbook::tables(&scenario.to_string().replace("\"name\"", "\"as_written\": true, \"unit\""))
        .unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(tables.len(), 400);
    for (fight, table) in fights.iter().zip(&tables) {
        let scaled = |row: &str, scale: f64| json!((figure(table, row, "value").value * scale).round() as i64);
        for ending in ["win", "limit", "withdraw", "loss"] {
            assert_eq!(figure(table, ending, "value").exact.unwrap(), fight[ending], "{ending} of {fight}");
            assert_eq!(scaled(&format!("xp_{ending}"), 1.0), fight["xp"][ending], "experience for {ending} of {fight}");
        }
        for (name, scale) in [("strength", 100.0), ("firepower", 100.0), ("damage", 1.0)] {
            for key in ["attacker", "defender"].map(|side| format!("{side}_{name}")) {
                assert_eq!(scaled(&key, scale), fight[&key], "{key} of {fight}");
            }
        }
        assert_eq!(
            [&scaled("round", 1000.0), &scaled("displayed", 1000.0)],
            [&fight["round_permille"], &fight["displayed"]],
            "{fight}"
        );
    }
}

fn duel(attacker: &str, defender: &str, more: &str, rows: &[&str]) -> Vec<String> {
    let table = table(&format!("kind: duel, attacker: {attacker}, defender: {defender}, {more}"));
    rows.iter().map(|row| figure(&table, row, "value").text).collect()
}

#[test]
fn a_duel_shows_its_working() {
    let rows = [
        "city",
        "fortify",
        "city_defence",
        "city_attack",
        "defender_modifier",
        "defender_strength",
        "attacker_hits_needed",
        "win",
        "displayed",
    ];
    let found = duel("swordsman+CR1", "{unit: archer+CG1, fortify: 5}", "tile: {city: true, culture: 40}", &rows);
    assert_eq!(found, ["40", "25", "70", "-30", "105", "6.15", "6", "30.2", "30.2"]);
}

#[test]
fn the_formula_model_beside_the_game() {
    let cases = [
        ("warrior+combat1+cover", "archer", ["2.20", "2.40", "2.40", "19", "20"], ["26.6453", "26.8882", "26.8055"]),
        ("spearman+combat1", "archer+shock", ["4.40", "3.75", "3.75", "21", "18"], ["66.1652", "65.6899", "66.1948"]),
        ("archer", "archer@49", ["3.00", "1.47", "2.23", "23", "17"], ["98.1677", "98.1677", "98.1925"]),
        ("crossbowman", "musketman", ["6.00", "9.00", "9.00", "16", "24"], ["12.6107", "13.2796", "12.6107"]),
    ];
    for (attacker, defender, working, odds) in cases {
        let rows =
            ["attacker_strength", "defender_strength", "defender_firepower", "attacker_damage", "defender_damage"];
        assert_eq!(duel(attacker, defender, "model: formula", &rows), working);
        let models = ["model: formula", "model: formula, first_strike_odds: half", "model: game"];
        assert_eq!(
            models.map(|model| duel(attacker, defender, &format!("decimals: 4, {model}"), &["win"]).remove(0)),
            odds
        );
    }
    assert_eq!(
        ["formula", "game"]
            .map(|model| duel("axeman", "archer@67", &format!("model: {model}"), &["attacker_damage"]).remove(0)),
        ["28", "27"]
    );
}

#[test]
fn where_the_screen_is_wrong() {
    assert_eq!(duel("cannon", "cannon", "exact: true", &["displayed", "limit"]), ["63.7", "50.0"]);
    assert_eq!(duel("catapult", "archer", "decimals: 2", &["displayed", "limit"]), ["97.5", "94.82"]);
    assert_eq!(duel("trebuchet", "tank@35", "", &["displayed", "limit"]), ["64.2", "33.1"]);
    assert_eq!(
        duel(
            "{unit: warrior, free_win: true}",
            "{unit: warrior, barbarian: true}",
            "decimals: 3",
            &["displayed", "win"]
        ),
        ["68.3", "99.985"]
    );
}

#[test]
fn ratios_and_jump_points() {
    let jumps = table("kind: jumps, decimals: 2");
    for (ratio, odds) in [
        ("1.001", ["50.00", "62.55"]),
        ("1.388", ["80.21", "87.69"]),
        ("1.572", ["91.46", "95.36"]),
        ("1.801", ["97.09", "98.60"]),
        ("2.474", ["99.68", "99.88"]),
    ] {
        assert_eq!(row(&jumps, ratio), odds);
    }
    let ratios = table("kind: ratio, ratios: [0, 0.999..1.001 step 0.001], first_strikes: -1..1, decimals: 2");
    assert_eq!(row(&ratios, "0"), ["0.00"; 3]);
    assert_eq!(column(&ratios, "0")[2..], ["50.00", "62.55"]);
    // With one first strike that hits half of the time: (1/2 + 163/256) / 2.
    assert_eq!(row(&ratios, "1"), ["43.16", "50.00", "56.84"]);
}

#[test]
fn outcomes_by_hit_points() {
    let outcomes = table("kind: outcomes, model: formula, attacker: archer, defender: archer@49, given: success");
    assert_eq!(outcomes.rows().collect::<Vec<_>>(), ["win:100", "win:83", "win:66", "win:49", "win:32", "win:15"]);
    assert_near(outcomes.rows().map(|row| figure(&outcomes, row, "chance").value).sum(), 1.0, 1e-12);
    // Five hits in a row, each at even odds.
    let even = table("kind: outcomes, attacker: chariot, defender: chariot, exact: true");
    assert_eq!(
        ["win:100", "withdraw:100", "loss:100"].map(|row| figure(&even, row, "chance").exact.unwrap()),
        ["1/32", "1/320", "9/320"]
    );
}

#[test]
fn every_show_of_a_matrix() {
    // Two equal Chariots at 20 hp: one round decides, and a tenth of the losers withdraw.
    let shown = [("success", "50.0"), ("win", "50.0"), ("survive", "55.0"), ("withdraw", "5.0"), ("displayed", "50.0")];
    let expected =
        [("attacker_hp", "11.00"), ("defender_hp", "10.00"), ("xp", "2.05"), ("attacker_hp, given: success", "20.00")];
    for (show, text) in shown.into_iter().chain(expected) {
        assert_eq!(
            row(
                &table(&format!("kind: matrix, attackers: chariot@20, defenders: chariot@20, show: {show}")),
                "chariot@20"
            ),
            [text],
            "{show}"
        );
    }
}

#[test]
fn the_full_matrix_is_empty_where_the_game_allows_no_fight() {
    let matrix = table("kind: matrix, attackers: all, defenders: all");
    assert_eq!((matrix.rows().count(), matrix.columns().count()), (89, 89));
    let filled: usize = matrix.rows().map(|key| row(&matrix, key).iter().filter(|text| !text.is_empty()).count()).sum();
    // 71 land units, of which Scout, Explorer and Machine Gun only defend, and 18 ships.
    assert_eq!(filled, 68 * 71 + 18 * 18);
    assert_eq!(
        row(
            &table("kind: matrix, attackers: catapult, defenders: [archer@25, {unit: archer, tile: {terrain: coast}}]"),
            "catapult"
        ),
        ["", ""]
    );
}

#[test]
fn names_selectors_and_keys() {
    let keys = |units: &str| {
        table(&format!("kind: matrix, attackers: {units}, defenders: archer"))
            .rows()
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let spellings =
        keys("[Swordsman+City Raider I, Schwertkämpfer + city raider 1, SWORDSMAN+CR1, swordsman+Häuserkampf I@80]");
    assert_eq!(
        spellings,
        ["swordsman+city_raider1", "swordsman+city_raider1~2", "swordsman+city_raider1~3", "swordsman+city_raider1@80"]
    );
    assert_eq!(
        keys("[Panzer, Triere, {unit: axeman, hp: 50..100 step 50}, {strength: 7.5, key: mine}]"),
        ["german_panzer", "galley", "axeman@50", "axeman", "mine"]
    );
    assert_eq!(
        keys("{era: ancient, class: [archer, mounted], unique: false, promotions: [drill1]}"),
        ["archer+drill1", "chariot"]
    );
}

#[test]
fn oddities_warn_and_still_count() {
    let run = table_of(
        "tables: [{kind: duel, attacker: knight+city_raider1+combat1+pinch+leadership, defender: archer}]",
        "",
    )
    .succeeds();
    for warning in ["can never hold `city_raider1`", "`leadership` needs `leader` first"] {
        assert!(run.err.contains(warning), "{}", run.err);
    }
    assert!(run.out.contains("11.00"));
}

#[test]
fn promotions_are_the_legal_sets_in_order() {
    let sets = |unit: &str, picks: u32| {
        let table = table(&format!(
            "kind: promotions, attacker: {unit}, picks: {picks}, defenders: archer, tile: {{city: true}}"
        ));
        table.rows().map(str::to_owned).collect::<Vec<_>>()
    };
    assert_eq!(sets("axeman", 1), ["city_raider1", "combat1", "woodsman1"]);
    // Combat I opens Combat II, Cover, Shock, Charge and Medic I; the other two their second tier; and three pairs.
    assert_eq!((sets("axeman", 2).len(), sets("axeman", 2)[0].as_str()), (10, "city_raider1+city_raider2"));
    // 50 % and both Flankings make 80, and Tactics would pass 90.
    assert!(!sets("submarine+leader+flanking1+flanking2", 1).contains(&"tactics".to_owned()));
    assert!(sets("submarine+leader+flanking1", 1).contains(&"tactics".to_owned()));
    let defence = table("kind: promotions, defender: archer, picks: 1, attackers: swordsman, tile: {city: true}");
    let attack = table("kind: matrix, attackers: swordsman, defenders: archer+cg1, tile: {city: true}");
    assert_near(
        figure(&defence, "city_garrison1", "swordsman").value
            + figure(&attack, "swordsman", "archer+city_garrison1").value,
        1.0,
        1e-12,
    );
}

#[test]
fn collateral_and_bombardment() {
    let collateral = table(
        "kind: collateral, attackers: catapult, defenders: [archer, axeman, longbowman, rifleman, catapult, axeman@55, axeman@20]",
    );
    assert_eq!(row(&collateral, "catapult"), ["12", "10", "9", "6", "0", "5", "0"]);
    let shots = table(
        "kind: bombard, attackers: [catapult, cannon, axeman], tiles: [{culture: 40}, {buildings: walls}, {buildings: [walls, castle]}, {}]",
    );
    assert_eq!(
        [row(&shots, "catapult"), row(&shots, "cannon"), row(&shots, "axeman")],
        [["5", "13", "50", "0"], ["4", "5", "9", "0"], ["", "", "", "0"]]
    );
}

#[test]
fn the_rulesets_own_figures() {
    assert_eq!(row(&table("kind: units, units: japan_samurai"), "japan_samurai"), ["8", "2"]);
    assert_eq!(
        column(&table("kind: modifiers, promotions: [combat1, formation, navigation2, combat6]"), "picks"),
        ["1", "3", "3", "7"]
    );
    assert_eq!(
        ["forest", "coast", "amphibious"].map(|key| figure(&table("kind: modifiers"), key, "percent").text),
        ["50", "10", "50"]
    );
}

#[test]
fn bombardment_ends_when_no_defence_is_left() {
    let tiles = "[{culture: 60}, {culture: 60, buildings: chichen_itza}, {culture: 40, bombarded: 98}, {culture: 40, revolt: true}]";
    let shots =
        table(&format!("kind: bombard, attackers: [battleship, cannon+barrage1+accuracy, catapult], tiles: {tiles}"));
    assert_eq!(column(&shots, "1")[..2], ["3", "3"]);
    assert_eq!(row(&shots, "catapult")[1..], ["11", "0", "0"]);
}

#[test]
fn a_later_setting_changes_the_screens_figure() {
    let odds = |tile: &str| {
        let table = format!("{{kind: matrix, attackers: axeman, defenders: archer, tile: {tile}}}");
        let tables = oddsbook::tables(&format!("tile: {{city: true, city_defence: 80}}\ntables: [{table}]")).unwrap();
        figure(&tables[0], "axeman", "archer").text
    };
    assert_eq!(["{}", "{culture: 20}", "{bombarded: 100}"].map(odds), ["15.8", "30.6", "63.0"]);
    assert_eq!(odds("{bombarded: 75}"), odds("{culture: 20}"));
    assert_eq!(odds("{buildings: walls}"), odds("{city_defence: 50}"));
}

#[test]
fn a_table_names_the_defenders_that_get_no_bonus() {
    let printed = |tile| {
        table_of(
            format!("tables: [{{kind: matrix, attackers: axeman, defenders: [archer, chariot], tile: {tile}}}]"),
            "",
        )
        .succeeds()
        .out
    };
    assert!(printed("{hills: true}").contains("from fortifying: Chariot.") && !printed("{}").contains("fortifying"));
}

#[test]
fn a_rulesets_oddities_stay_out_of_ratios_and_selections() {
    let ruleset = "extends: bts\nterrains: {grass: {defence: 25}}\nunits: {golem: {name: Golem, strength: 9}}";
    let scenario = "ruleset: r.yaml\ntables: [{kind: ratio, ratios: 1}, {kind: units, units: {class: animal}}]";
    let out =
        crate::project::Project::with(&[("r.yaml", ruleset), ("s.yaml", scenario)]).run("table s.yaml").succeeds().out;
    assert!(out.contains(" 50.0\n") && out.contains("Panther") && !out.contains("Golem"), "{out}");
}
