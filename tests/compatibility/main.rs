//! What was written for release 1 still works, and gives the same keys and figures.

mod library;
// The suite uses the rest of it.
#[allow(dead_code)]
#[path = "../suite/project.rs"]
mod project;

use std::path::Path;

use project::Project;
use serde_json::Value;

/// Rows that release 1 got wrong, as they were and as they are. Bombardment ends when no defence is left.
const CORRECTED: [(&str, &str); 1] =
    [("civ4/siege.json # bombard | battleship | 1 4 3 5", "civ4/siege.json # bombard | battleship | 1 3 3 5")];

/// A scratch copy of `release-1/`.
fn release_1() -> Project {
    let project = Project::with(&[]);
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/compatibility/release-1");
    for (name, bytes) in project::files(&stored) {
        project.write(&name, bytes);
    }
    project
}

fn cell(cell: &Value) -> String {
    match (cell["text"].as_str(), cell["exact"].as_str()) {
        (Some(text), Some(fraction)) => format!("{text}={fraction}"),
        (Some(text), None) => text.to_owned(),
        (None, _) => "-".to_owned(),
    }
}

/// A line for each table's column keys, and one for each row.
fn figures(source: &str, json: &str) -> Vec<String> {
    let document: Value = serde_json::from_str(json).unwrap();
    assert_eq!(document["format"], 1);
    let list = |value: &Value| value.as_array().unwrap().clone();
    let key = |heading: &Value| heading["key"].as_str().unwrap().to_owned();
    let mut lines = Vec::new();
    for table in list(&document["tables"]) {
        let name = format!("{source} # {}", table["id"].as_str().unwrap());
        let columns: Vec<String> = list(&table["columns"]).iter().map(key).collect();
        lines.push(format!("{name} | keys | {}", columns.join(" ")));
        for (row, cells) in list(&table["rows"]).iter().zip(list(&table["cells"])) {
            let cells: Vec<String> = list(&cells).iter().map(cell).collect();
            lines.push(format!("{name} | {} | {}", key(row), cells.join(" ")));
        }
    }
    lines
}

#[track_caller]
fn assert_same_figures(found: &[String], stored: &str) {
    let correct = |line| CORRECTED.iter().find(|(was, _)| *was == line).map_or(line, |(_, is)| *is);
    for (found, expected) in found.iter().zip(stored.lines().map(correct)) {
        assert_eq!(found, expected);
    }
    assert_eq!(found.len(), stored.lines().count());
}

fn listed_paths(manifest: &str) -> Vec<&str> {
    manifest.lines().skip(1).map(|line| line.split_once(' ').unwrap().1).collect()
}

/// Builds over a site that release 1 left, whose files only its manifest marks as a build's own.
fn assert_builds_as_before(project: &Project, name: &str) {
    let manifest = project.read(&format!("expected/{name}.manifest"));
    let paths = listed_paths(&manifest);
    for path in paths.iter().chain(&["removed.html"]) {
        project.write(&format!("out/{path}"), "old");
    }
    project.write("out/.oddsbook-manifest", format!("{manifest}html removed.html\n"));
    project.run(&format!("build {name} -o out --strict --base-url https://example.org/")).succeeds();

    let site = project.files("out");
    assert!(!site.contains_key("removed.html"));
    for path in &paths {
        assert!(site.get(*path).is_some_and(|bytes| bytes != b"old"), "{path} is not written any more");
    }
    let documents = paths.iter().filter(|path| path.ends_with(".json") && !path.starts_with("de/"));
    let found: Vec<String> = documents.flat_map(|path| figures(path, &project.read(&format!("out/{path}")))).collect();
    assert_same_figures(&found, &project.read(&format!("expected/{name}.figures")));
}

#[test]
fn the_book() {
    assert_builds_as_before(&release_1(), "book");
}

#[test]
fn the_starter() {
    assert_builds_as_before(&release_1(), "starter");
}

#[test]
fn the_book_with_its_own_copy_of_the_templates() {
    let project = release_1();
    std::fs::rename(project.path("theme/templates"), project.path("book/templates")).unwrap();
    assert_builds_as_before(&project, "book");
    let page = project.read("out/de/risk/old-rules.html");
    assert!(page.contains(">38,41<") && page.contains("theme/script.js"), "{page}");
    assert!(project.read("out/markdown/en/risk/old-rules.md").contains("| 22 | 100 | 100 | 100 | 99 | 98 |"));
    assert_eq!(project.read("out/theme/script.js"), project.read("book/templates/script.js"));
}

#[test]
fn todays_book_keeps_every_address() {
    let project = release_1();
    let mut build = project.command("build -o out --base-url https://example.org/");
    project::finish(build.arg(env!("CARGO_MANIFEST_DIR"))).succeeds();
    let manifest = project.read("expected/book.manifest");
    let mut gone = listed_paths(&manifest);
    gone.retain(|path| !project.path("out").join(path).is_file());
    assert_eq!(gone, [""; 0]);
}

#[test]
fn the_commands_give_their_figures() {
    let project = release_1();
    let mut found = Vec::new();
    for (number, line) in (1..).zip(project.read("commands.txt").lines()) {
        let run = project.run(&format!("{line} --format json")).succeeds();
        assert!(!run.err.contains("warning"), "{line}: {}", run.err);
        found.extend(figures(&format!("line {number}"), &run.out));
    }
    assert_same_figures(&found, &project.read("expected/commands.figures"));
}

#[test]
fn the_other_commands_and_flags() {
    let project = release_1();
    let table = "table starter/content/risk.yaml";
    let printed = [
        (format!("{table} --id conquest --format csv --delimiter ;"), "\n9;"),
        (format!("{table} --id conquest --format md --lang de"), "| 9 |"),
        (format!("{table} --format txt"), "━"),
        (format!("{table} --format html"), "<!doctype html>"),
        (format!("{table} --format pdf --paper letter"), "%PDF"),
        ("list units --ruleset rulesets/club.yaml --lang de".to_owned(), "hoplite"),
        ("list promotions".to_owned(), "city_raider1"),
        ("list rules".to_owned(), "space_station"),
        ("list kinds".to_owned(), "worksheet"),
        ("schema scenario".to_owned(), "\"tables\""),
        ("schema config".to_owned(), "\"base_url\""),
        ("completions zsh".to_owned(), "oddsbook"),
    ];
    for (line, part) in printed {
        assert!(project.run(&line).succeeds().out.contains(part), "{line}");
    }
    for (file, start) in [("a.md", "<a id="), ("a.json", "{\"format\":1"), ("a.log", "Chance of conquest")] {
        project.run(&format!("{table} -o {file}")).succeeds();
        assert!(project.read(file).starts_with(start), "{file}");
    }
    project.run("build starter --format html,md,pdf,csv,json --force").succeeds();
    project.run("check starter --format html,markdown,pdf,csv,json --strict --up-to-date").succeeds();
    project.run("init small").succeeds();
    project.run("init --full whole").succeeds();
}
