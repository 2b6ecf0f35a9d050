//! What a mod changes: the `"changes"` embed, and `empty: unchanged`.

use serde_json::Value;

use crate::project::{Project, table_of};

const MOD: &str = "
extends: bts
name: Club <mod>
left_out: [iPuncture]
constants: {hills_extra_defence: 50}
promotions:
  march: {requires_one_of: [combat3, drill3]}
  veteran: {name: Veteran, requires: [combat1], combat_classes: [melee], strength_percent: 15}
units:
  axeman: {strength: 6, vs_combat_class: {melee: 0}}
  chariot: {only_defensive: true}
  hoplite: {name: Hoplite, combat_class: melee, era: ancient, strength: 7}
";

fn difference(keys: &str) -> Value {
    let project = Project::with(&[("m.yaml", MOD), ("s.yaml", &format!("tables: [{{kind: matrix, {keys}}}]"))]);
    serde_json::from_str::<Value>(&project.run("table s.yaml --format json").succeeds().out).unwrap()["tables"][0]
        .take()
}

fn keys(table: &Value, axis: &str) -> String {
    Vec::from_iter(table[axis].as_array().unwrap().iter().map(|heading| heading["key"].as_str().unwrap())).join(" ")
}

#[test]
fn the_embed_tells_each_change_in_the_readers_words() {
    let project = Project::with(&[
        ("oddsbook.yaml", "languages: [en, de]"),
        ("content/_secret-name.yaml", MOD),
        ("content/index.md", "![](_secret-name.yaml \"changes\")"),
    ]);
    project.run("build --strict").succeeds();
    let page = project.read("site/markdown/en/index.md");
    let rows = Vec::from_iter(page.lines().filter(|line| line.starts_with("| ") && !line.contains("What changes")));
    assert_eq!(
        rows,
        [
            "| Axeman | Strength | 5 | 6 |",
            "| Axeman | Against Melee Units | \\+50% | 0% |",
            "| Chariot | Only defends | no | yes |",
            "| March | Needs | Combat III or Medic I | Combat III or Drill III |",
            "| Defence on hills, in\u{a0}% | 25 | 50 |",
        ]
    );
    for part in [
        "New: Veteran. Needs: Combat I; Is for: Melee Units; Strength: +15%.",
        "New: Hoplite. Strength: 7",
        "iPuncture",
    ] {
        assert!(page.contains(part), "{part} in {page}");
    }
    let german = project.read("site/de/index.html");
    assert!(german.contains("Was Club &lt;mod&gt; ändert") && german.contains("Axtkämpfer</th><td>Stärke"));
    assert!(project.files("site").values().all(|bytes| !String::from_utf8_lossy(bytes).contains("secret-name")));
    assert!(project.run("embed content/index.md").succeeds().out.contains(rows[0]));
}

#[test]
fn every_value_of_a_ruleset_has_words() {
    // A ruleset that stands alone with other ids has all of the game's entries as new ones.
    let renamed = include_str!("../../rulesets/bts.yaml").replace("axeman", "hewer").replace("catapult", "lobber");
    let (old, new) = renamed.split_once("constants:").unwrap();
    let (constants, rest) = new.split_once("\n\n").unwrap();
    let other_constants = constants.replace("00\n", "0\n").replace("5\n", "6\n");
    let project = Project::with(&[
        ("m.yaml", &format!("{old}constants:{other_constants}\n\n{rest}")),
        ("bts.yaml", include_str!("../../rulesets/bts.yaml")),
        ("m.md", "![](m.yaml \"changes\")"),
        ("bts.md", "![](bts.yaml \"changes\")"),
    ]);
    let page = project.run("embed m.md").succeeds().out;
    assert!(
        page.contains("Removed: Axeman, Catapult.") && page.contains("General rules") && !page.contains('⟦'),
        "{page}"
    );
    assert!(project.run("embed bts.md").succeeds().out.contains("Nothing that bears on combat differs"));
}

#[test]
fn unchanged_leaves_out_lines_without_a_difference_and_marks_new_units() {
    let lists = "attackers: [warrior, axeman, chariot, hoplite], defenders: [archer, spearman]";
    let table = difference(&format!("ruleset: m.yaml, {lists}, minus: {{ruleset: bts}}, empty: unchanged"));
    // The Chariot differs in that it cannot attack any more.
    assert_eq!([keys(&table, "rows"), keys(&table, "columns")], ["axeman chariot hoplite", "archer spearman"]);
    assert_eq!(table["rows"][2]["label"], "Hoplite (added)");
    let chance = |ruleset: &str| {
        let table = difference(&format!("ruleset: {ruleset}, attackers: axeman, defenders: spearman"));
        table["cells"][0][0]["value"].as_f64().unwrap()
    };
    crate::assert_near(table["cells"][0][1]["value"].as_f64().unwrap(), chance("m.yaml") - chance("bts"), 1e-12);
    assert!(table["cells"][2][0].is_null());
    let without_it = difference(&format!("ruleset: m.yaml, {lists}, minus: {{ruleset: bts}}, empty: drop"));
    assert_eq!([&table, &without_it].map(|table| table["notes"].to_string().contains("“Added”")), [true, false]);

    let selected = "attackers: swordsman, defenders: {era: ancient, class: melee, unique: false}, empty: unchanged";
    let table = difference(&format!("{selected}, minus: {{ruleset: m.yaml}}"));
    assert_eq!([keys(&table, "rows"), keys(&table, "columns")], ["swordsman", "axeman hoplite"]);
    assert_eq!(table["columns"][1]["label"], "Hoplite (removed)");
}

#[test]
fn a_new_unit_is_never_paired_with_one_that_is_gone() {
    let project = Project::with(&[
        (
            "m.yaml",
            "{extends: bts, units: {warrior: {era: modern}, hoplite: {name: Hoplite, era: ancient, combat_class: melee, strength: 7}}}",
        ),
        (
            "s.yaml",
            "{ruleset: m.yaml, tables: [{kind: matrix, attackers: {era: ancient, class: melee}, defenders: archer, minus: {ruleset: bts}}]}",
        ),
    ]);
    let out = project.run("table s.yaml").succeeds().out;
    assert!(out.contains("Hoplite (added)") && out.contains("Warrior (removed)") && !out.contains("less"), "{out}");
}

#[test]
fn a_difference_without_any_says_so_in_every_format() {
    let scenario = "tables: [{kind: matrix, attackers: axeman, defenders: archer, minus: {tile: {terrain: plains}}, empty: unchanged}]";
    for format in ["text", "markdown", "html", "json", "svg", "bbcode"] {
        assert!(
            table_of(scenario, &format!("--format {format}")).succeeds().out.contains("No printed digit differs"),
            "{format}"
        );
    }
    for format in ["pdf", "xlsx", "csv", "png"] {
        table_of(scenario, &format!("--format {format}")).succeeds();
    }
}

#[test]
fn faults_of_changes() {
    let mut said = table_of("tables: [{kind: roll, empty: unchanged}]", "").fails(&["is no difference", "s.yaml:1:"]);
    let only_new =
        "{ruleset: m.yaml, tables: [{kind: duel, attacker: hoplite, defender: archer, minus: {ruleset: bts}}]}";
    said += &Project::with(&[("m.yaml", MOD), ("s.yaml", only_new)]).run("table s.yaml").fails(&["where `minus`"]);
    for (embed, cause) in [("_mods.yaml", "`_mod.yaml`"), ("a.yaml", "is a scenario"), ("_bad.yaml", "_bad.yaml:1:")] {
        let project = Project::with(&[
            ("content/_mod.yaml", MOD),
            ("content/_bad.yaml", "{extends: bts, units: {axeman: {strenght: 1}}}"),
            ("content/a.yaml", "tables: [{kind: roll}]"),
            ("content/index.md", &format!("![]({embed} \"changes\")")),
        ]);
        said += &project.run("build").fails(&[cause]);
    }
    insta::assert_snapshot!(said);
}
