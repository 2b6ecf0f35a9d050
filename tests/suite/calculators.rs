//! Calculators and playgrounds as a build writes them. `tests/browser/` drives them.

use crate::project::Project;

/// The rows of the table with this id.
fn body<'a>(html: &'a str, id: &str) -> &'a str {
    let figure = html.split_once(&format!(" id=\"{id}\"")).unwrap_or_else(|| panic!("no `{id}`")).1;
    figure.split_once("<tbody").unwrap().1.split_once("</tbody>").unwrap().0
}

const CASES: [&str; 23] = [
    "kind: stack, attackers: [tank, {unit: tank, attacks: 1}, cavalry+c1+c2+c3+blitz], defenders: {unit: rifleman, count: 3}",
    "kind: army, attackers: [{unit: tank, attacks: 3}, artillery], defenders: {unit: rifleman, count: 3}, most: 3",
    "kind: duel, attacker: {unit: axeman+combat3+shock, as_written: true}, defender: axeman, tile: {culture: 20}",
    "kind: stack, attackers: {unit: axeman+shock, as_written: true}, defenders: axeman",
    "kind: plan, from: china, targets: {siam: 1, ural: 1, mongolia: 1}, attackers: 7, count: territory",
    "kind: attack, attackers: 12, path: [6], count: territory, stop_at: 3, reserve: 1, goal: 2, decimals: 3",
    "kind: attack, attackers: 9, path: [2, {defenders: 3, rules: old, name: 'Ost, West'}], leave: 2, confidence: [0.5%, 99]",
    "kind: attack, attackers: 7, path: [{defenders: 4, rules: {defender: {extra: 1}}}], rules: zombies, exact: true",
    "kind: attack, attackers: 6, path: [5], rules: {attacker: {sides: [8, 6, 4], each: -1}, defender: {dice: 3, highest: 1, chooses: true}, ties: attacker, cap: true, match_dice: true}",
    "kind: duel, attacker: {unit: Axtkämpfer+shock+c2@70, traits: aggressive, xp: 9}, defender: {unit: archer+cg1, fortify: 3, barbarian: true}, tile: {city: true, culture: 40, buildings: [walls, chichen_itza], bombarded: 24, hills: true, river: true, handicap: prince}",
    "kind: duel, attacker: {unit: warrior, free_win: true, human: false}, defender: bear, tile: {feature: forest, terrain: tundra}",
    "kind: duel, attacker: {strength: 7.25, bonus: 10, first_strikes: 2}, defender: {strength: 8, hp: 60, fortify: 2}, model: formula, first_strike_odds: half",
    "kind: duel, attacker: rifleman, defender: {unit: longbowman, tile: {fort: true, amphibious: true}}, extremes: rounded",
    "kind: duel, attacker: frigate+c1, defender: galleon, tile: {terrain: coast}",
    "kind: duel, attacker: axeman, defender: archer, ruleset: ../mod.yaml, tile: {city: true, city_defence: 35}",
    "kind: stack, attackers: [{unit: axeman+cr1, count: 2}, catapult@80], defenders: [{unit: archer, fortify: 5}, {unit: archer, xp: 2}], tile: {city: true, revolt: true, culture: 20}, order: best",
    "kind: stack, attackers: [{unit: warrior, free_wins: 2}, warrior], defenders: {unit: archer, barbarian: true, count: 2}",
    "kind: stack, attackers: [bomber, tank], defenders: infantry, tile: {city: true, culture: 60, buildings: bunker, shots: bomber}",
    "kind: plan, from: china, targets: {siam: {defenders: 3, rules: old}, ural: 2, mongolia: 2}, attackers: 15, count: territory",
    "kind: army, attackers: [catapult+cr1, axeman], defenders: {unit: archer, count: 2}, most: 4, confidence: [30, 99.9]",
    "kind: army, attackers: [catapult+cr1, axeman], defenders: {unit: archer, count: 2}, budget: 190",
    "kind: army, buy: defenders, attackers: [catapult, {unit: axeman, count: 3}], defenders: [{unit: archer+cg1, fortify: 5}, spearman], tile: {culture: 20}",
    "kind: army, buy: defenders, attackers: {unit: tank, count: 2}, defenders: infantry, budget: 300",
];

#[test]
fn a_calculator_starts_with_the_very_table_that_it_is_given() {
    let project = Project::with(&[("mod.yaml", "extends: bts\nunits: {axeman: {strength: 7}}")]);
    for (number, keys) in CASES.iter().enumerate() {
        project.write(&format!("content/_{number}.yaml"), format!("tables: [{{id: t, {keys}}}]"));
        project.write(
            &format!("content/{number}.md"),
            format!("![](_{number}.yaml#t \"calculator\")\n\n![](_{number}.yaml#t)"),
        );
    }
    project.run("build --strict").succeeds();
    for (number, keys) in CASES.iter().enumerate() {
        let html = project.read(&format!("site/{number}.html"));
        assert_eq!(body(&html, "t-table"), body(&html, "t-1"), "{keys}");
    }
}

#[test]
fn the_markdown_edition_has_the_tables_and_other_sites_have_no_engine() {
    let project = Project::with(&[
        ("content/_a.yaml", "tables: [{kind: attack, attackers: 1, path: 1}, {kind: roll}]"),
        ("content/index.md", "![](_a.yaml#attack \"calculator\")\n\n![](_a.yaml \"playground\")"),
    ]);
    project.run("build").succeeds();
    assert_eq!(project.read("site/markdown/en/index.md").matches("| 41.7 |").count(), 3);
    assert_eq!(project.files("site/theme/calculator").len(), 7);

    project.write("content/index.md", "![](_a.yaml#attack)");
    project.run("build").succeeds();
    assert!(!project.path("site/theme/calculator").exists() && !project.read("site/index.html").contains("playground"));

    project.write("content/index.md", "![](_a.yaml#roll \"calculator\")");
    project.run("build").fails(&["a `roll` table has no calculator", "index.md:1:1"]);
}

#[test]
fn two_strengths_from_the_screen_are_a_fight() {
    let project = Project::with(&[]);
    for strengths in ["10.4 10.0", "10,4 10"] {
        let table = project.run(&format!("civ4 {strengths} --format csv")).succeeds().out;
        assert!(table.contains("\"Attacker kills, in %\",64.7"), "{table}");
    }
}

#[test]
fn what_picks_the_cell_stands_above_a_table_and_small_print_below_it_once() {
    let scenario = "tables: [{kind: conquest, attackers: 3..12, defenders: 1..2}, {kind: matrix, attackers: [axeman, scout], defenders: [archer, warrior]}]";
    let project = Project::with(&[("content/a.yaml", scenario)]);
    project.run("build").succeeds();
    for page in ["site/a.html", "site/markdown/en/a.md"].map(|name| project.read(name)) {
        assert!(page.find("without the one that stays at home").unwrap() < page.find("91.6").unwrap());
        assert_eq!(page.matches("rounded half up").count(), 1);
    }
    let html = project.read("site/a.html");
    assert!(body(&html, "conquest").contains("<tr class=\"air\"><th scope=\"row\">6<"));
    assert_eq!(html.matches("the line marks").count(), 1);
    assert!(!body(&html, "matrix").contains(" l\""));

    // A table template of one's own does not know about that, and must lose no note.
    project.write("templates/table.html", "{% include \"notes.html\" %}");
    project.run("build").succeeds();
    assert!(project.read("site/a.html").contains("without the one that stays at home"));
}

/// The modules are joined into one scope, where a second function of one name would silently replace the first.
#[test]
fn no_two_scripts_declare_one_name() {
    let scripts = crate::project::files(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("templates/scripts"));
    let lines = scripts.values().flat_map(|bytes| str::from_utf8(bytes).unwrap().lines());
    let declared = lines
        .filter_map(|line| line.trim_start_matches("export ").trim_start_matches("async ").strip_prefix("function "));
    let mut names: Vec<&str> = declared.filter_map(|rest| rest.split('(').next()).collect();
    names.sort_unstable();
    assert!(names.len() > 50);
    assert_eq!(names.windows(2).find(|pair| pair[0] == pair[1]), None);
}

/// The right figures are those of the same wounds in hit points.
#[test]
fn wounds_are_understood_as_the_game_shows_them() {
    let project = Project::with(&[]);
    let csv = |fight: &str| project.run(&format!("civ4 {fight} --format csv")).succeeds().out;
    assert!(csv("4.8/6 4.5").contains("\"Attacker kills, in %\",54.2"));
    for (shown, in_hit_points) in [
        ("4,8/6 4,5", "6@80 4.5"),
        ("swordsman@4.8/6 archer@2,1/3", "swordsman@80 archer@70"),
        ("swordsman+c1@4.7/6 archer@3/3", "swordsman+c1@78 archer"),
        ("warrior@0.0/2 tank@27.99/28", "warrior@1 tank@99"),
    ] {
        assert_eq!(csv(shown), csv(in_hit_points), "{shown}");
    }
    project.run("civ4 axeman@4.8/6 archer").fails(&["the full strength of `axeman` is 5, not 6", "`4/5` or `80`"]);
    project.run("civ4 7/6 4").fails(&["as in `4.8/6`"]);
    project.run("civ4 4.8/6@70 4").fails(&["given twice"]);
}

#[test]
fn a_made_up_unit_can_fight_as_a_real_one_does() {
    let chances = |attacker: &str, defender: &str| {
        let table = format!("{{kind: duel, attacker: {attacker}, defender: {defender}, keep: {{rows: loss}}}}");
        let project = Project::with(&[("a.yaml", &format!("{{decimals: 6, tables: [{table}]}}"))]);
        project.run("table a.yaml --format csv").succeeds().out
    };
    let with_drill = "{strength: 3, first_strikes: 1, chance_first_strikes: 1}";
    assert_eq!(chances("{strength: 5, combat_limit: 75}", with_drill), chances("catapult", "archer+drill1"));
    assert_eq!(chances("{strength: 4, withdrawal: 10%}", "{strength: 6}"), chances("chariot", "swordsman"));
}

#[test]
fn the_defence_card_for_three_dice_has_an_answer_for_each_throw() {
    let scenario = "{rules: old, tables: [{kind: defence, attackers: 10, defenders: 7}]}";
    let csv = Project::with(&[("a.yaml", scenario)]).run("table a.yaml --format csv").succeeds().out;
    let cells = csv.lines().skip(1).flat_map(|line| line.rsplit('"').next().unwrap().split(','));
    // Three dice fall in 56 ways, if their order does not count.
    assert_eq!(cells.filter(|cell| !cell.is_empty()).count(), 56, "{csv}");
}

#[test]
fn a_red_accent_leaves_wins_and_losses_apart() {
    let has_second_colour = |accent: &str| {
        let project = Project::with(&[("content/index.md", "Text"), ("oddsbook.yaml", &format!("accent: '{accent}'"))]);
        project.run("build").succeeds();
        project.read("site/theme/style.css").contains(".chart .c1 { color: var(--second); }")
    };
    assert_eq!(["#b02020", "#204080"].map(has_second_colour), [true, false]);
}

#[test]
fn abilities_are_worded_for_ships_and_for_one_victim() {
    let ruleset = "{extends: bts, units: {catapult: {collateral_max_units: 1}}}";
    let scenario = "{ruleset: mod.yaml, tables: [{kind: collateral, attackers: [catapult], defenders: [archer]}]}";
    let project = Project::with(&[("mod.yaml", ruleset), ("a.yaml", scenario)]);
    assert!(project.run("table a.yaml --format html").succeeds().out.contains("one unit, never below"));
    assert!(project.run("list units").succeeds().out.contains("-50% v ships, ignores walls"));
}

#[test]
fn cells_get_their_links_only_in_a_site_with_a_calculator() {
    let project = Project::with(&[
        ("content/m.yaml", "tables: [{kind: matrix, attackers: axeman, defenders: archer}]"),
        ("content/_duel.yaml", "tables: [{kind: duel, attacker: axeman, defender: archer}]"),
    ]);
    project.run("build").succeeds();
    let details = project.read("site/m/matrix.details.js");
    assert!(details.contains("First strikes") && !details.contains("archer"), "{details}");

    project.write("content/index.md", "![](_duel.yaml#duel \"calculator\")");
    project.run("build").succeeds();
    let details = project.read("site/m/matrix.details.js");
    assert!(details.contains("First strikes") && details.contains("defender.unit=archer"), "{details}");
}
