//! `explain`, the lists that lead to it, and the messages that point to it.

use serde_json::Value;

use crate::project::{Project, finish, table_of};

fn explain(words: &str) -> String {
    Project::with(&[]).run(&format!("explain {words}")).succeeds().out
}

fn listed(what: &str) -> Vec<Value> {
    let list = Project::with(&[]).run(&format!("list {what} --format json")).succeeds().out;
    serde_json::from_str::<Value>(&list).unwrap()[what].as_array().unwrap().clone()
}

/// Returns the first word of each indented line that offers another topic.
fn offers(text: &str) -> Vec<&str> {
    let lines = text.lines().filter_map(|line| line.strip_prefix("  ")).filter(|line| !line.starts_with(' '));
    lines.filter_map(|line| line.split(' ').next()).collect()
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn each_kind_has_its_question_its_keys_and_an_example_with_what_that_prints() {
    let kinds = listed("kinds");
    assert_eq!(kinds.len(), 30);
    for kind in kinds {
        let name = kind["id"].as_str().unwrap();
        let (text, example) = (explain(name), explain(&format!("{name} --example")));
        let project = Project::with(&[("s.yaml", &example)]);
        let table = finish(project.command("table s.yaml").env("COLUMNS", "100")).succeeds();
        assert!(table.err.is_empty() && text.contains(&table.out), "{text}");
        let line = on_one_line(&text);
        assert!(line.contains(kind["question"].as_str().unwrap()) && line.contains(&on_one_line(&example)), "{text}");
        for key in kind["keys"].as_array().unwrap() {
            let key = key["name"].as_str().unwrap();
            assert!(text.contains(&format!("\n{key} ")) || text.contains(&format!("`{key}`")), "{name} lacks {key}");
        }
    }
}

#[test]
fn every_topic_can_be_reached_from_the_contents_and_fits_a_terminal() {
    let project = Project::with(&[]);
    let mut topics: Vec<String> = offers(&explain("")).into_iter().map(str::to_owned).collect();
    let mut next = 0;
    while let Some(topic) = topics.get(next).cloned() {
        let text = finish(project.command("explain").arg(&topic).env("COLUMNS", "80")).succeeds().out;
        let is_too_wide = |line: &&str| !line.starts_with("    ") && line.chars().count() > 80;
        assert_eq!(text.lines().find(is_too_wide), None, "in {topic}");
        let more = text.split_once("has more on:").map(|(_, more)| offers(more)).unwrap_or_default();
        let new: Vec<String> = more.into_iter().map(str::to_owned).filter(|name| !topics.contains(name)).collect();
        topics.extend(new);
        next += 1;
    }
    let docs = crate::project::files(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("docs"));
    let marked = docs.values().map(|page| String::from_utf8_lossy(page).matches("\n<!-- explain ").count());
    assert_eq!(topics.len(), marked.sum::<usize>());
}

#[test]
fn a_key_has_its_default_its_place_and_its_other_meanings() {
    let text = on_one_line(&explain("rest_below"));
    assert!(text.starts_with("Key: rest_below Meaning: A besieger"), "{text}");
    assert!(text.contains("Default: 50 Where: A table of the kind `siege`") && text.contains("rest_below: 80"));

    assert!(explain("buy").contains("\nDefault:  attackers\n"));

    let count = explain("count");
    assert!(count.contains("count: territory") && offers(&count).contains(&"unit.count"), "{count}");
    assert!(explain("unit.count").contains("A Civ4 unit"));
    assert!(explain("conquest count").contains("\nDefault:  fighting\n"));
    assert_eq!(explain("Stop-At:"), explain("stop_at"));
    assert_eq!(explain("city defense"), explain("city_defence"));
}

#[test]
fn a_players_word_leads_to_all_that_it_may_mean() {
    let meanings = [
        ("siege", "A siege, turn by turn", &["bombard", "collateral", "wait"][..]),
        ("hold", "Holding Venezuela", &["garrison", "buy"]),
        ("garrison", "Garrison needed", &["buy"]),
        ("reinforcements", "These topics may fit", &["forces", "hold", "sorties"]),
        ("at least", "These topics may fit", &["finish", "armies_left"]),
        ("cards", "Print cards", &["left_out"]),
        ("damaged", "Wounds and fortifying", &[]),
        ("or_worse", "This or worse", &[]),
        ("dutch", "Dutch rules.", &["rules"]),
        ("Longbowman", "The short form is the unit", &[]),
        ("one_way", "Your own map", &[]),
    ];
    for (word, shown, offered) in meanings {
        let text = explain(word);
        assert!(text.contains(shown) && offered.iter().all(|topic| offers(&text).contains(topic)), "{word}: {text}");
    }
    let questions = [
        ("how do I hold a city?", "buy"),
        ("attack across a river", "tile"),
        ("stack attack", "stack"),
        ("how many catapults", "stack_sizes"),
        ("trade in cards", "left_out"),
        ("eliminate a player", "plan"),
    ];
    for (question, topic) in questions {
        assert_eq!(offers(&explain(question))[0], topic, "{question}");
    }
}

#[test]
fn an_unknown_word_gets_the_nearest() {
    let project = Project::with(&[]);
    for (slip, meant) in [("seige", "siege"), ("conqest", "conquest"), ("fortfy", "fortify"), ("unit.hpp", "hp")] {
        project.run(&format!("explain {slip}")).fails(&[&format!("did you mean `{meant}`?")]);
    }
    project.run("explain xyzzy").fails(&["nothing on `xyzzy`", "`oddsbook list kinds`"]);
    project.run("explain ?!").fails(&["nothing on `?!`"]);
    project.run("explain map --example").fails(&["no example of `map` that is a single scenario"]);
}

#[test]
fn an_error_in_a_file_ends_with_the_topic_that_explains_it() {
    let slips = [
        ("tables: [{kind: conqest}]", "kind"),
        ("tables: [{kind: needed}]", "needed"),
        ("tables: [{kind: roll, rules: {tie: attacker}}]", "rules"),
        ("tables: [{kind: roll, sort: up}]", "shaping"),
        ("tables: [{kind: units, units: {unit: axeman, health: 3}}]", "unit"),
        ("tables: [{kind: duel, attacker: axeman, defender: archer, tile: {hill: true}}]", "tile"),
        ("tables: [{kind: grid, rows: {n: 1}, cell: {kind: needed, defenders: $n, of: 3}}]", "needed"),
        ("{tables: [{kind: roll}], sheet: {row: roll}}", "sheet"),
        ("{tables: [{kind: roll}], booklet: {part: roll}}", "booklet"),
        ("{tables: [{kind: roll}], titel: x}", "file"),
    ];
    for (scenario, topic) in slips {
        let message = table_of(scenario, "").fails(&[]);
        assert!(message.ends_with(&format!("run `oddsbook explain {topic}`.\n")), "{message}");
        explain(topic);
    }
    let others = [
        ("oddsbook.yaml", "papr: a4", "config"),
        ("content/_m.yaml", "{extends: bts, unit: {}}", "ruleset"),
        ("content/_map.yaml", "territory: {}", "map"),
    ];
    for (file, text, topic) in others {
        let scenario = "tables: [{kind: units, units: axeman, ruleset: _m.yaml}, {kind: plan, map: _map.yaml, from: a, targets: {b: 1}}]";
        let project = Project::with(&[("content/a.yaml", scenario), (file, text)]);
        project.run("check").fails(&[&format!("`oddsbook explain {topic}`")]);
        explain(topic);
    }
    assert!(!Project::with(&[]).run("risk 3 2 --rules odl").fails(&["did you mean `old`"]).contains("explain"));
}

#[test]
fn kinds_are_listed_in_groups_with_a_line_each() {
    let text = Project::with(&[]).run("list kinds").succeeds().out;
    let headings: Vec<&str> = text.split("\n\n").filter_map(|group| group.lines().next()).collect();
    assert_eq!(headings[..2], ["Risk", "Civilization IV"]);
    assert_eq!(headings[3..5], ["Risk, for specialists", "Civilization IV, for specialists"]);
    assert_eq!(offers(&text).len(), 30);
    assert!(text.lines().all(|line| line.len() <= 80), "{text}");
    assert!(Project::with(&[]).run("list kinds --lang de").succeeds().out.contains("Welche Einheit schlägt welche?"));
}

#[test]
fn territories_are_listed_with_their_continents_and_borders() {
    let territories = listed("territories");
    assert_eq!(territories.len(), 42);
    let japan = territories.iter().find(|territory| territory["id"] == "japan").unwrap();
    assert_eq!(japan["continent"], "asia");
    let mut borders: Vec<&str> = japan["attacks"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
    borders.sort_unstable();
    assert_eq!(borders, ["kamchatka", "mongolia"]);

    let project = Project::with(&[(
        "m.yaml",
        "territories: {cliff: {one_way: [beach]}, beach: {name: {en: Beach, de: Strand}}}",
    )]);
    let text = project.run("list territories --map m.yaml --lang de").succeeds().out;
    assert_eq!(on_one_line(&text), "id name continent attacks cliff cliff beach beach Strand");
    project.run("list units --map m.yaml").notes(&["`--map` only changes the list of territories"]);
}

#[test]
fn equal_presets_are_listed_once() {
    let presets = listed("rules");
    assert_eq!(presets.len(), 10);
    assert_eq!(presets[1]["id"], "old");
    assert_eq!(presets[1]["other_names"], serde_json::json!(["capital", "italian", "teg"]));
}
