//! The examples in the README and in `docs/`, run as a reader would.

use std::fs;
use std::path::Path;

use crate::project::{Project, finish, table_of};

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
    for name in [
        "tutorial",
        "commands",
        "scenarios",
        "risk",
        "civ4",
        "rulesets",
        "templates",
        "publishing",
        "calculators",
        "language",
        "cookbook",
    ] {
        assert!(follow(&format!("docs/{name}.md")) > 0, "{name}");
    }
    assert!(follow("README.md") > 0);
}

#[test]
fn each_recipe_of_the_cookbook_is_short() {
    let cookbook = doc("docs/cookbook.md");
    let lengths: Vec<usize> =
        cookbook.split("```yaml\n").skip(1).map(|rest| rest.split("```").next().unwrap().lines().count()).collect();
    assert!(lengths.len() >= 5 && lengths.iter().all(|lines| *lines <= 15), "{lengths:?}");
}

#[test]
fn every_kind_and_key_is_documented() {
    let manual =
        ["scenarios", "language", "risk", "civ4", "print"].map(|name| doc(&format!("docs/{name}.md"))).concat();
    let mut waiting: Vec<serde_json::Value> =
        vec![serde_json::from_str(&Project::with(&[]).run("schema").succeeds().out).unwrap()];
    let mut names = Vec::new();
    while let Some(schema) = waiting.pop() {
        names.extend(schema["properties"].as_object().into_iter().flat_map(|keys| keys.keys().cloned()));
        names.extend(schema["const"].as_str().map(str::to_owned));
        waiting.extend(
            schema
                .as_object()
                .into_iter()
                .flat_map(|inner| inner.values())
                .chain(schema.as_array().into_iter().flatten())
                .cloned(),
        );
    }
    assert!(names.len() > 100);
    names.retain(|name| {
        ![format!("`{name}`"), format!("{name}: "), format!(", {name}}}")].iter().any(|form| manual.contains(form))
    });
    assert_eq!(names, [""; 0]);
}
