//! Ordinary input gets the answer to its own question. What could mean two things is refused with both.

use crate::project::{Project, table_of};
use crate::{assert_near, column, figure, row, table};

/// The one figure of a matrix whose file has these `settings`.
fn chance(settings: &str, keys: &str) -> String {
    let scenario = format!("{settings}\ntables: [{{kind: matrix, {keys}}}]");
    let table = oddsbook::tables(&scenario).unwrap_or_else(|error| panic!("{error}")).remove(0);
    assert!(table.remarks().iter().all(|remark| !remark.is_warning()), "{:?}", table.remarks());
    row(&table, table.rows().next().unwrap()).concat()
}

/// The scenario is refused at its place, with each of the `offers` in backticks. With the `slip` replaced by any of
/// them, it works.
#[track_caller]
fn assert_offers(scenario: &str, slip: &str, offers: &[&str]) {
    let said = table_of(scenario, "").fails(&["s.yaml:"]);
    assert!(scenario.contains(slip));
    for offer in offers {
        assert!(said.contains(&format!("`{offer}`")), "no `{offer}` in {said}");
        assert_eq!(table_of(scenario.replace(slip, offer), "").succeeds().err, "");
    }
}

#[test]
fn a_tier_holds_those_below_it() {
    for (attacker, expected) in [
        ("axeman+combat3", "77.1"),
        ("axeman+combat1+combat2+combat3", "77.1"),
        ("{unit: axeman+combat2, promotions: c3, traits: aggressive}", "77.1"),
        ("{unit: axeman+combat3, as_written: true}", "68.1"),
    ] {
        assert_eq!(chance("", &format!("attackers: {attacker}, defenders: axeman")), expected, "{attacker}");
    }
    let both = table("kind: duel, attacker: axeman+shock, defender: axeman");
    assert_eq!(figure(&both, "attacker_modifier", "value").text, "0");
    let each = "each: {u: {units: axeman+combat3}}\ntables: [{kind: matrix, attackers: $u, defenders: axeman}]";
    assert_eq!(figure(&oddsbook::tables(each).unwrap()[0], "axeman+combat3", "axeman").text, "77.1");
}

#[test]
fn a_selector_leaves_a_promotion_only_off_those_that_can_never_hold_it() {
    let selected = |promotion: &str| {
        table(&format!(
            "kind: matrix, attackers: {{era: ancient, domain: land, promotions: {promotion}}}, defenders: archer, tile: {{city: true}}"
        ))
    };
    assert_eq!(figure(&selected("cr2"), "axeman+city_raider2", "archer").text, "94.0");
    assert!(selected("cr2").rows().any(|key| key == "chariot"));
    assert!(selected("shock").rows().any(|key| key == "axeman+shock") && selected("shock").remarks().is_empty());
    table_of("tables: [{kind: matrix, attackers: {class: mounted, promotions: cr1}, defenders: archer}]", "")
        .fails(&["none of the selected units can ever hold `city_raider1`", "s.yaml:1:"]);
}

#[test]
fn what_only_a_city_has_says_city() {
    let fight = |file: &str, own: &str| {
        chance(&format!("tile: {{{file}}}"), &format!("attackers: swordsman, defenders: archer, tile: {{{own}}}"))
    };
    assert_eq!(fight("", "culture: 40, buildings: [walls]"), "59.5");
    for setting in
        ["culture: 0", "culture: 40", "buildings: walls", "shots: catapult", "city_defence: 30", "revolt: true"]
    {
        let in_a_city = fight("city: true", setting);
        assert_ne!(in_a_city, "98.8");
        assert_eq!(
            [fight("", setting), fight(setting, ""), fight("city: false", setting)],
            [&*in_a_city; 3],
            "{setting}"
        );
        assert_eq!(
            [fight(setting, "city: false"), fight("", &format!("{setting}, city: false"))],
            ["98.8"; 2],
            "{setting}"
        );
    }
    assert_eq!(fight("", "buildings: [], shots: none, revolt: false, city_defence: none"), "98.8");
    let run = Project::with(&[]).run("civ4 swordsman archer --culture 40 --buildings walls").succeeds();
    assert!(run.out.contains("59.5") && run.err.is_empty(), "{}", run.out);
}

#[test]
fn a_city_clears_its_tile_and_the_sea_has_no_forest_or_hills() {
    for ground in ["feature: forest", "fort: true"] {
        let file = format!("tile: {{{ground}, hills: true}}");
        assert_eq!(chance(&file, "attackers: swordsman, defenders: archer, tile: {city: true}"), "59.5");
    }
    let later =
        "tile: {culture: 60}\ntables: [{kind: matrix, attackers: axeman, defenders: archer, tile: {feature: forest}}]";
    table_of(later, "").fails(&["`city: false`", "`city: true`", "s.yaml:2:"]);
    for (city, note) in [(false, "Tile: Forest."), (true, "Tile: city, 60% culture.")] {
        assert!(table_of(later.replace("forest", &format!("forest, city: {city}")), "").succeeds().out.contains(note));
    }
    for ground in ["feature: forest", "hills: true"] {
        assert_eq!(chance(&format!("tile: {{{ground}}}"), "attackers: galley, defenders: galley"), "50.0");
        let stack = table(&format!("kind: stack, attackers: galley, defenders: galley, tile: {{{ground}}}"));
        assert_eq!(figure(&stack, "cleared", "value").text, "50.0");
    }
    let mixed = table("kind: matrix, attackers: [galley, axeman], defenders: [galley, axeman], tile: {hills: true}");
    assert!(mixed.notes().contains(&"Tile: hills. For ships: ocean.".to_owned()), "{:?}", mixed.notes());

    let reefs = "extends: bts\nfeatures: {reef: {name: Reef, defence: 10, water: true}}";
    let scenario =
        "tables: [{kind: matrix, ruleset: mod.yaml, attackers: galley, defenders: galley, tile: {feature: reef}}]";
    let run = Project::with(&[("mod.yaml", reefs), ("s.yaml", scenario)]).run("table s.yaml --id matrix/galley/galley");
    assert_eq!(
        run.succeeds().out.trim(),
        chance("tile: {terrain: coast}", "attackers: galley, defenders: galley") + "%"
    );
}

#[test]
fn a_used_file_without_tables_gives_its_settings() {
    let project = Project::with(&[
        ("club/_risk.yaml", "rules: old\ncount: territory\nlet: {n: 5}"),
        ("club/_dice.yaml", "rules: {defender: {dice: 3}}\ndecimals: 3"),
        ("club/_civ.yaml", "ruleset: _mod.yaml\ntile: {city: false, hills: true}"),
        ("club/_mod.yaml", "extends: bts\nunits: {hoplite: {name: Hoplite, strength: 6, city_attack: 10}}"),
        ("club/page.yaml", "rules: old\nlet: {n: 5}\ntables: [{kind: roll}]"),
        ("club/_slip.yaml", "rule: old\nlet: {n: 5}"),
    ]);
    let ask = |file: &str, keys: &str, cell: &str| {
        project.write("s.yaml", format!("{file}\ntables: [{{id: t, {keys}}}]"));
        project.run(&format!("table s.yaml --id t/{cell}"))
    };
    // Ten against ten is 56.7593 % under the classic rules, 19.0248 % under the old ones, and 17.3720 % in tournaments.
    let even = "kind: conquest, attackers: 10, defenders: 10";
    for (file, keys, cell, expected) in [
        ("use: club/_risk.yaml", "kind: conquest, attackers: $n, defenders: 3", "5/3", "43.7%"),
        ("use: club/_risk.yaml\ncount: fighting", even, "10/10", "19.0%"),
        ("use: club/_risk.yaml\ncount: fighting\nrules: classic", even, "10/10", "56.8%"),
        ("use: club/_risk.yaml\ncount: fighting\nrules: {match_dice: true}", even, "10/10", "17.4%"),
        ("use: club/_dice.yaml\nrules: {defender: {each: 0}}", even, "10/10", "19.025%"),
        ("use: club/page.yaml", even, "10/10", "56.8%"),
        (
            "use: [club/_risk.yaml, club/_civ.yaml]\ntile: {culture: 0}",
            "kind: matrix, attackers: hoplite, defenders: archer",
            "hoplite/archer",
            "59.5%",
        ),
    ] {
        let run = ask(file, keys, cell).succeeds();
        assert_eq!((run.out.trim(), run.err.as_str()), (expected, ""), "{file}");
    }
    ask("use: club/_slip.yaml", even, "10/10").fails(&["did you mean `rules`", "_slip.yaml:1:"]);
}

#[test]
fn csv_gives_figures_next_to_0_and_100_unrounded() {
    let scenario = "tables: [{kind: conquest, attackers: [0, 1, 8, 400], defenders: [0, 1, 20, 400]}]";
    let csv = table_of(scenario, "--format csv").succeeds().out;
    let cell = |row: usize, column: usize| csv.lines().nth(row).unwrap().split(',').nth(column).unwrap();
    let number = |row, column| cell(row, column).parse::<f64>().unwrap();
    assert_eq!([cell(1, 2), cell(2, 1), cell(2, 2)], ["0.0", "100.0", "41.7"]);
    // One attacker has to win 19 rolls against two dice, and then one against one.
    let hopeless = (0..19).fold(100.0 * 5.0 / 12.0, |chance, _| chance * 55.0 / 216.0);
    assert_near(number(2, 3) / hopeless, 1.0, 1e-9);
    // Eight fail only by losing every roll.
    let fails = (0..6).fold(100.0 * 7.0 / 12.0 * 91.0 / 216.0, |chance, _| chance * 49.0 / 144.0);
    assert_near(number(3, 2), 100.0 - fails, 1e-9);
    assert!(number(2, 4) > 0.0 && number(4, 2) < 100.0, "{csv}");
    assert!(table_of(scenario, "--format csv --delimiter ;").succeeds().out.contains(";2,148120238e-10;"));
}

#[test]
fn a_key_without_a_value_is_refused() {
    let fight = "kind: matrix, attackers: swordsman, defenders";
    assert_offers(&format!("tables: [{{{fight}: archer, tile: {{hills}}}}]"), "hills", &["hills: true"]);
    assert_offers(&format!("tables: [{{{fight}: {{unit: archer, barbarian}}}}]"), "barbarian", &["barbarian: true"]);
    assert_offers(&format!("tables: [{{{fight}: archer, transpose}}]"), "transpose", &["transpose: true"]);
    assert_offers(
        &format!("tile:\n  hills:\ntables: [{{{fight}: archer}}]"),
        "hills:",
        &["hills: true", "hills: false"],
    );
    assert_offers(&format!("exact:\ntables: [{{{fight}: archer}}]"), "exact:", &["exact: true"]);
    assert_eq!(
        chance("title:\ntile: {hills: null, city: ~, feature: }", "attackers: swordsman, defenders: archer"),
        "98.8"
    );
}

#[test]
fn fortify_takes_turns_or_a_percentage() {
    let scenario = |value: &str| {
        format!("tables: [{{kind: duel, attacker: axeman, defender: {{unit: archer, fortify: {value}}}}}]")
    };
    for bare in ["10", "15", "20"] {
        assert_offers(&scenario(bare), bare, &["5", &format!("{bare}%")]);
    }
    for (value, bonus) in
        [("10%", "10"), ("5%", "5"), ("25 %", "25"), ("2", "10"), ("5", "25"), ("8", "25"), ("25", "25")]
    {
        let duel = oddsbook::tables(&scenario(value)).unwrap().remove(0);
        assert_eq!((figure(&duel, "fortify", "value").text.as_str(), duel.remarks().len()), (bonus, 0), "{value}");
    }
    table_of(scenario("12%"), "").fails(&["no number of turns gives 12 %"]);
}

#[test]
fn a_comma_that_may_be_part_of_a_number_is_refused() {
    let needed = |levels: &str| format!("tables: [{{kind: needed, defenders: 10, confidence: {levels}}}]");
    assert_offers(&needed("[97,5]"), "97,5", &["97.5", "97, 5"]);
    assert_offers(&needed("[50, 99,95]"), "99,95", &["99.95", "99, 95"]);
    assert_offers(&needed("[90,97,5]"), "97,5", &["97.5", "97, 5"]);
    assert_offers(&format!("let: {{c: [97,5]}}\n{}", needed("$c")), "97,5", &["97.5", "97, 5"]);
    assert_offers("tables: [{kind: ratio, ratios: [1,25]}]", "1,25", &["1.25", "1, 25"]);
    assert_offers(
        "tables: [{kind: attack, attackers: 100, path: [1,500], confidence: 50}]",
        "1,500",
        &["1500", "1, 500"],
    );
    let grid =
        "tables: [{kind: grid, rows: {s: [8,7]}, cell: {kind: matrix, attackers: {strength: $s}, defenders: archer}}]";
    assert_offers(grid, "8,7", &["8.7", "8, 7"]);

    let project = Project::with(&[]);
    project.run("risk 5 3 --confidence 97,5").fails(&["`--confidence 97.5`", "`--confidence 97 --confidence 5`"]);
    for flags in ["97.5", "97 --confidence 5", "80,99"] {
        assert_eq!(project.run(&format!("risk 5 3 --confidence {flags}")).succeeds().err, "");
    }
    for (keys, rows, columns) in [
        ("kind: needed, defenders: [1,2,3], confidence: [50,90]", 3, 2),
        ("kind: needed, defenders: [5,10], confidence: [95,90]", 2, 2),
        ("kind: needed, defenders: [1,10,100], confidence: [50,75,90,99]", 3, 4),
        ("kind: ratio, ratios: [1,2,3], first_strikes: [0,1]", 3, 2),
        ("kind: ratio, ratios: [0.5,1]", 2, 1),
        ("kind: matrix, attackers: {unit: axeman, hp: [5,100]}, defenders: archer", 2, 1),
        ("kind: grid, rows: {n: [10,5]}, cell: {kind: conquest, attackers: $n, defenders: 1}", 2, 1),
    ] {
        let table = table(keys);
        assert_eq!(
            (table.rows().count(), table.columns().count(), table.remarks().len()),
            (rows, columns, 0),
            "{keys}"
        );
    }
}

#[test]
fn a_number_sign_after_a_text_is_refused() {
    for keys in ["title: Table #1 for the club", "note:\n      en: Table #1 for the club"] {
        let scenario = format!("tables:\n  - kind: roll\n    {keys}\n");
        assert_offers(&scenario, "Table #1 for the club", &["\"Table #1 for the club\""]);
        assert_offers(&scenario, "#1 for the club", &["# 1 for the club"]);
    }
    let comments = "title: Odds #draft\ntables:\n  - kind: conquest #1st\n    title: 'No. #1' #2\n    attackers: 3 #4\n    defenders: 1";
    assert!(table_of(comments, "").succeeds().out.contains("No. #1"));
}

#[test]
fn contradictions_are_refused_with_both_readings() {
    let duel = |keys: &str| format!("tables: [{{kind: duel, {keys}}}]");
    let at = |tile: &str| duel(&format!("attacker: swordsman, defender: archer, tile: {{{tile}}}"));
    assert_offers(
        &at("city_defence: 60, bombarded: 50"),
        "city_defence: 60, bombarded: 50",
        &["city_defence: 60", "city_defence: 30"],
    );
    assert_offers(&at("city_defence: 60, culture: 20"), "city_defence: 60, culture: 20", &["city_defence: 60"]);
    assert_offers(&at("buildings: [walls, celtic_dun]"), "walls, celtic_dun", &["walls", "celtic_dun"]);
    assert_offers(
        &at("buildings: [walls, spanish_citadel, castle]"),
        "spanish_citadel, castle",
        &["spanish_citadel", "castle"],
    );
    let free_win =
        duel("model: formula, attacker: {unit: warrior, free_win: true}, defender: {unit: archer, barbarian: true}");
    assert_offers(&free_win, "model: formula", &["model: game"]);
    for (keys, cause) in [
        (
            "attacker: warrior, defender: {unit: archer, barbarian: true, free_win: true}",
            "move `free_win: true` to the opponent",
        ),
        ("attacker: {unit: lion, barbarian: false}, defender: archer", "always a barbarian"),
        ("attacker: axeman, defender: {strength: 5, class: melee}", "without a class"),
        ("attacker: axeman, defender: archer, each: {culture: [20, 40]}", "`culture` is never used"),
    ] {
        table_of(duel(keys), "").fails(&[cause, "s.yaml:1:"]);
    }
    let split = chance("tile: {city_defence: 60}", "attackers: swordsman, defenders: archer, tile: {bombarded: 100}");
    assert_eq!(split, "85.7");
    Project::with(&[]).run("civ4 warrior lion --free-win").succeeds();
}

#[test]
fn a_new_entry_without_a_name_may_not_be_close_to_a_known_one() {
    let list = |entries: &str| {
        Project::with(&[("mod.yaml", &format!("extends: bts\n{entries}"))]).run("list units --ruleset mod.yaml")
    };
    for (slip, known) in
        [("longbow", "longbowman"), ("axman", "axeman"), ("swordsmen", "swordsman"), ("elephant", "war_elephant")]
    {
        list(&format!("units: {{{slip}: {{strength: 8}}}}")).fails(&[
            &format!("write `{known}`"),
            &format!("`name: {slip}`"),
            "mod.yaml:2:",
        ]);
        assert!(list(&format!("units: {{{slip}: {{strength: 8, name: {slip}}}}}")).succeeds().out.contains(slip));
    }
    let sound =
        "units: {hoplite: {strength: 7}, elite_axeman: {strength: 7}}\npromotions: {combat7: {requires: [combat6]}}";
    assert_eq!(list(sound).succeeds().err, "");
}

#[test]
fn a_name_that_two_languages_give_to_two_units_is_refused_where_german_is_written() {
    let scenario = |name: &str| format!("tables: [{{kind: matrix, attackers: {name}, defenders: modern_armor}}]");
    let project = Project::with(&[("content/a.yaml", &scenario("Panzer")), ("oddsbook.yaml", "languages: [de, en]")]);
    for command in ["check --format html", "table content/a.yaml --project .", "civ4 Panzer modern_armor --lang de"] {
        project.run(command).fails(&["write `tank` or `german_panzer`"]);
    }
    for (name, chance) in [("tank", "8,5"), ("german_panzer", "59,5"), ("Axtkämpfer", "&lt;0,1")] {
        project.write("content/a.yaml", scenario(name));
        project.run("build --strict --format html").succeeds();
        assert!(project.read("site/a.html").contains(&format!(">{chance}<")), "{name}");
    }
    project.write("content/a.yaml", scenario("Panzer"));
    project.write("oddsbook.yaml", "languages: [en, de]");
    project.run("build --strict --format html").succeeds();
    assert!(project.read("site/de/a.html").contains(">59,5<"));
}

#[test]
fn tables_state_what_their_notes_are_about() {
    let wounded = table("kind: units, units: [swordsman@80, axeman]");
    assert_eq!(column(&wounded, "strength"), ["4.80", "5.00"]);
    let scenario = "stop_at: 3\ntables: [{kind: losses, defenders: 3}, {kind: worksheet, path: 3}, {kind: conquest, attackers: 9, defenders: 3}]";
    let tables = oddsbook::tables(scenario).unwrap();
    let fights_to_the_end = tables.iter().map(|table| table.notes().concat().contains("fought to the end"));
    assert_eq!(fights_to_the_end.collect::<Vec<_>>(), [true, true, false]);
    let remarks = tables[0].remarks();
    assert!(
        remarks.len() == 2 && !remarks[0].is_warning() && remarks[0].to_string().contains("scenario:2:"),
        "{remarks:?}"
    );
}
