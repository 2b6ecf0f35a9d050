//! The examples in the README and in `docs/`, run as a reader would.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::project::{Project, files, finish, table_of};

fn doc(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap().replace("\r\n", "\n")
}

/// Saves each block after "Save this as", tries other YAML as a scenario, and runs each `oddsbook` line.
fn follow(name: &str) -> usize {
    let (project, text, mut folder, mut tried) = (Project::with(&[]), doc(name), String::new(), 0);
    project.run("init").succeeds();
    let parts: Vec<&str> = text.split("```").collect();
    for [before, block] in parts.as_chunks().0 {
        let (language, code) = block.split_once('\n').unwrap();
        if let Some((_, path)) = before.rsplit_once("this as `") {
            project.write(&format!("{folder}{}", path.split('`').next().unwrap()), code);
        } else if language == "yaml" {
            assert_eq!(table_of(code, "--format pdf").succeeds().err, "", "in {name}");
            tried += 1;
        } else if language == "sh" {
            for line in code.lines() {
                if let Some(inner) = line.strip_prefix("cd ") {
                    folder = format!("{inner}/");
                } else if let Some(arguments) = line.strip_prefix("oddsbook ") {
                    let run = finish(project.command(arguments).current_dir(project.path(&folder))).succeeds();
                    assert!(!run.err.contains("warning"), "{line}: {}", run.err);
                    tried += 1;
                }
            }
        }
    }
    tried
}

#[test]
fn the_examples_work() {
    let files = files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("docs"));
    let pages = files.keys().filter(|name| name.ends_with(".md")).map(|name| format!("docs/{name}"));
    let without_examples: Vec<String> =
        pages.chain(["README.md".to_owned()]).filter(|page| follow(page) == 0).collect();
    // The library's examples run as doctests.
    assert_eq!(without_examples, ["docs/architecture.md", "docs/library.md", "docs/limits.md", "docs/performance.md"]);
}

#[test]
fn the_readme_shows_the_scenario_of_its_figures() {
    assert!(doc("README.md").contains(&format!("```yaml\n{}```", doc("docs/house-rules.yaml"))));
}

#[test]
fn each_recipe_of_the_cookbook_is_short() {
    let cookbook = doc("docs/cookbook.md");
    let lengths: Vec<usize> =
        cookbook.split("```yaml\n").skip(1).map(|rest| rest.split("```").next().unwrap().lines().count()).collect();
    assert!(lengths.len() >= 5 && lengths.iter().all(|lines| *lines <= 15), "{lengths:?}");
}

/// The keys and kinds in a part of the schema, and in the definitions that it refers to.
fn names_in(part: &Value, schema: &Value) -> BTreeSet<String> {
    let (mut waiting, mut followed, mut names) = (vec![part], BTreeSet::new(), BTreeSet::new());
    while let Some(part) = waiting.pop() {
        names.extend(part["properties"].as_object().into_iter().flat_map(|keys| keys.keys().cloned()));
        names.extend(part["const"].as_str().map(str::to_owned));
        waiting.extend(part.as_object().into_iter().flat_map(|inner| inner.values()));
        waiting.extend(part.as_array().into_iter().flatten());
        let reference = part["$ref"].as_str().filter(|reference| followed.insert(*reference));
        waiting.extend(reference.map(|reference| schema.pointer(&reference[1..]).unwrap()));
    }
    names
}

#[track_caller]
fn assert_named(names: &BTreeSet<String>, pages: &[&str]) {
    assert!(names.len() > 30, "{pages:?}: {names:?}");
    let text: String = pages.iter().map(|page| doc(&format!("docs/{page}.md"))).collect();
    // Only code counts, where the name stands alone or as a key.
    let code: Vec<&str> = text.split('`').skip(1).step_by(2).collect();
    let is_named_in = |code: &str, name: &str| {
        code == name
            || code.ends_with(&format!(", {name}}}"))
            || code.split([' ', '\n', '{']).any(|word| word.strip_suffix(':') == Some(name))
    };
    let missing: Vec<&String> = names.iter().filter(|name| !code.iter().any(|code| is_named_in(code, name))).collect();
    assert!(missing.is_empty(), "{pages:?} must name {missing:?}");
}

#[test]
fn every_kind_and_key_is_documented_on_its_own_page() {
    let project = Project::with(&[]);
    let schema: Value = serde_json::from_str(&project.run("schema").succeeds().out).unwrap();
    let names_of = |kind: &str| {
        let mut names = names_in(&schema["definitions"][format!("kind.{kind}")], &schema);
        names.insert(kind.to_owned());
        names
    };
    let list = project.run("list kinds").succeeds().out;
    let kinds_of = |game| {
        let rows = list.lines().map(|line| Vec::from_iter(line.split_whitespace()));
        Vec::from_iter(rows.filter(|words| words.get(1) == Some(&game)).map(|words| names_of(words[0])))
    };
    let games = ["risk", "civ4"].map(|game| (game, kinds_of(game)));
    let of_all_tables = games.iter().flat_map(|(_, kinds)| kinds).cloned().reduce(|a, b| &a & &b).unwrap();

    let mut general = names_in(&schema, &schema);
    for (game, kinds) in games {
        let own = &BTreeSet::from_iter(kinds.into_iter().flatten()) - &of_all_tables;
        assert_named(&own, &[game]);
        general = &general - &own;
    }
    assert_named(&general, &["scenarios", "language", "print"]);
}
