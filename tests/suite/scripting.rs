//! What scripts use: standard input, JSON, stacks on the command line, and where the module is written.

use std::fs::File;

use serde_json::{Value, json};

use crate::assert_near;
use crate::project::{Project, Run, SMALL, finish, table_of};

fn piped(project: &Project, input: &str, line: &str) -> Run {
    project.write("input", input);
    finish(project.command(line).stdin(File::open(project.path("input")).unwrap()))
}

fn json_of(run: Run) -> Value {
    serde_json::from_str(&run.succeeds().out).unwrap()
}

#[test]
fn a_dash_is_standard_input_or_output() {
    let project = Project::with(&[("r.yaml", SMALL), ("_v.yaml", "let: {n: 1}")]);
    assert_eq!(piped(&project, SMALL, "table - -o -").succeeds().out, table_of(SMALL, "").succeeds().out);
    assert!(!project.path("-").exists());
    let with_file = r#"{"use": "_v.yaml", "tables": [{"kind": "conquest", "attackers": "$n", "defenders": 1}]}"#;
    assert_eq!(piped(&project, with_file, "table - --id conquest/1/1").succeeds().out, "41.7%\n");
    piped(&project, "tables: [{kind: rol}]", "table -").fails(&["standard input:1:17"]);
    piped(&project, &"#".repeat(2 << 20), "table -").fails(&["standard input", "limit"]);
    assert_eq!(piped(&project, "![](r.yaml#conquest/1/1)", "embed -").succeeds().out, "41.7%");

    let sheet = format!("{SMALL}sheet: {{rows: [conquest, r.yaml#conquest]}}");
    project.write("s.yaml", &sheet);
    piped(&project, &sheet, "table - -o piped.pdf").succeeds();
    project.run("table s.yaml -o saved.pdf").succeeds();
    assert!(project.files("")["piped.pdf"] == project.files("")["saved.pdf"]);
}

#[test]
fn one_figure_as_json() {
    let figure = json_of(table_of(SMALL, "--id conquest/1/1 --format json --exact --lang de"));
    assert_near(figure["value"].as_f64().unwrap(), 15.0 / 36.0, 1e-12);
    assert_eq!([&figure["text"], &figure["exact"], &figure["row"]["key"]], ["41,7", "5/12", "1"]);
    assert_eq!([&figure["format"], &figure["sampled"]], [&json!(1), &Value::Null]);

    let drawn = "tables: [{kind: stack, attackers: [catapult, knight], defenders: {unit: archer, count: 9}}]";
    let figure = json_of(table_of(drawn, "--id stack/attacker_losses/value --format json"));
    assert!(figure["sampled"] == true && figure["margin"].as_f64() > Some(0.0));
}

#[test]
fn lists_as_json() {
    let entry = |list: &str, flags: &str, id: &str| {
        let all = json_of(Project::with(&[]).run(&format!("list {list} --format json {flags}")));
        all[list].as_array().unwrap().iter().find(|entry| entry["id"] == id).unwrap().clone()
    };
    let axeman = entry("units", "--lang de", "axeman");
    assert_eq!([&axeman["name"], &axeman["class"], &axeman["domain"]], ["Axtkämpfer", "melee", "land"]);
    assert_eq!([axeman["strength"].as_f64(), axeman["cost"].as_f64()], [Some(5.0), Some(35.0)]);
    assert_eq!(entry("promotions", "", "combat2")["needs"], "combat1");
    assert!(entry("rules", "", "classic")["rules"].as_str().unwrap().contains('3'));
    let keys = &entry("kinds", "", "conquest")["keys"];
    assert_eq!([&keys[0]["name"], &keys[0]["required"]], [&json!("attackers"), &json!(true)]);
}

#[test]
fn a_stack_on_the_command_line_is_that_of_a_scenario() {
    let project = Project::with(&[]);
    let asked = |line: &str| project.run(&format!("civ4 {line}")).succeeds().out;
    let written = |keys: &str| table_of(format!("tables: [{{kind: stack, {keys}}}]"), "").succeeds().out;
    assert_eq!(
        asked("3xswordsman+cr1,2×catapult 2Xarcher@80 --culture 40 --fortify 5 --order best --show hp"),
        written(
            "attackers: [{unit: swordsman+cr1, count: 3}, {unit: catapult, count: 2}], order: best, show: hp, \
             defenders: {unit: archer, hp: 80, fortify: 5, count: 2}, tile: {culture: 40}"
        )
    );
    assert_eq!(asked("axeman,axeman archer"), written("attackers: [axeman, axeman], defenders: archer"));
    assert_eq!(
        asked("2x8.7,1x5 6"),
        written("attackers: [{strength: 8.7, count: 2}, {strength: 5}], defenders: {strength: 6}")
    );
    assert_eq!(asked("8,7 6"), asked("8.7 6"));
    project.run("civ4 2x8,7 archer").fails(&["`8.7` for one", "`8,1x7` for two"]);
    project.run("civ4 axeman@4,2/5,archer archer").fails(&["one unit or two"]);
    project.run("civ4 500xaxeman archer").fails(&["100"]);
    project.run("civ4 2xcatapult, 3xswordsman").fails(&["ends with a comma"]);
    let shots = |gunners: &str| asked(&format!("axeman archer --culture 40 --shots {gunners}"));
    assert_eq!(shots("2xcatapult"), shots("catapult,catapult"));
    table_of("tables: [{kind: stack, attackers: 2xaxeman, defenders: archer}]", "").fails(&["count: 3"]);
    project.run("civ4 , archer").fails(&["names no unit"]);
}

#[test]
fn a_site_has_only_the_engines_that_it_needs() {
    let engines = |config: &str, page: &str| {
        let attack = "tables: [{kind: attack, attackers: 3, path: 2}]";
        let project = Project::with(&[("oddsbook.yaml", config), ("content/_a.yaml", attack), ("content/b.md", page)]);
        project.run("build --format html").succeeds();
        ["engine.js", "scenario-engine.js", "oddsbook.mjs", "oddsbook.d.mts"]
            .map(|name| project.path(&format!("site/theme/calculator/{name}")).exists())
    };
    assert_eq!(engines("", ""), [false; 4]);
    assert_eq!(engines("module: true", ""), [false, false, true, true]);
    assert_eq!(engines("", "![](_a.yaml \"calculator\")"), [true, false, true, true]);
    assert_eq!(engines("module: false", "![](_a.yaml \"playground\")"), [false, true, false, false]);
}
