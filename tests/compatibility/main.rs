//! What was written for an earlier release still works, and gives the same keys and figures.

mod library;
// The suite uses the rest of it.
#[allow(dead_code)]
#[path = "../suite/project.rs"]
mod project;

use std::path::Path;

use project::Project;
use serde_json::Value;

fn copy_into(project: &Project, folder: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/compatibility").join(folder);
    for (name, bytes) in project::files(&folder) {
        project.write(&name, bytes);
    }
}

/// A scratch copy of a stored project.
fn stored(release: &str) -> Project {
    let project = Project::with(&[]);
    copy_into(&project, release);
    project
}

fn cell(cell: &Value) -> String {
    match (cell["text"].as_str(), cell["exact"].as_str()) {
        (Some(text), Some(fraction)) => format!("{text}={fraction}"),
        (Some(text), None) => text.to_owned(),
        (None, _) => "-".to_owned(),
    }
}

/// For each table a line with its column keys, and one for each row.
fn figures(source: &str, json: &str) -> Vec<String> {
    let document: Value = serde_json::from_str(json).unwrap();
    assert_eq!(document["format"], 1);
    let list = |value: &Value| value.as_array().unwrap().clone();
    let key = |heading: &Value| heading["key"].as_str().unwrap().to_owned();
    let mut lines = Vec::new();
    for table in list(&document["tables"]) {
        let columns: Vec<String> = list(&table["columns"]).iter().map(key).collect();
        lines.push(format!("{source} # {} | {}", table["id"].as_str().unwrap(), columns.join(" ")));
        for (row, cells) in list(&table["rows"]).iter().zip(list(&table["cells"])) {
            let cells: Vec<String> = list(&cells).iter().map(cell).collect();
            lines.push(format!("  {} | {}", key(row), cells.join(" ")));
        }
    }
    lines
}

/// Builds over the site that the release left, whose files only its manifest marks as a build's own.
/// Gives the paths in that manifest.
fn build_over_the_old_site(project: &Project) -> Vec<String> {
    let manifest = project.read("expected/manifest");
    let paths: Vec<String> = manifest.lines().skip(1).map(|line| line.split_once(' ').unwrap().1.to_owned()).collect();
    paths.iter().for_each(|path| project.write(&format!("site/{path}"), "old"));
    project.write("site/.oddsbook-manifest", manifest);
    project.run("build --strict").succeeds();
    paths
}

fn assert_same_files(project: &Project, paths: &[String]) {
    let site = project.files("site");
    assert!(paths.iter().any(|path| path == "removed.html"));
    for path in paths {
        assert!(site.get(path).is_none_or(|bytes| bytes != b"old"), "{path} is left as it was");
        // Nobody links to the scripts and fonts that only the pages load.
        if !path.starts_with("theme/") && !path.ends_with(".js") {
            assert_eq!(site.contains_key(path), !path.contains("removed"), "{path}");
        }
    }
}

fn assert_same_figures(project: &Project, paths: &[String]) {
    let documents = paths.iter().filter(|path| path.ends_with(".json") && !path.starts_with("de/"));
    let mut found: Vec<String> =
        documents.flat_map(|path| figures(path, &project.read(&format!("site/{path}")))).collect();
    for line in project.read("commands.txt").lines() {
        let run = project.run(&format!("{line} --format json")).succeeds();
        assert!(!run.err.contains("warning"), "{line}: {}", run.err);
        found.extend(figures(line, &run.out));
    }
    let expected = project.read("expected/figures");
    for (number, (found, expected)) in (1..).zip(found.iter().zip(expected.lines())) {
        assert_eq!(found, expected, "line {number} of expected/figures");
    }
    assert_eq!(found.len(), expected.lines().count());
}

fn assert_same_excerpts(project: &Project) {
    for line in project.read("expected/excerpts").lines() {
        let (path, excerpt) = line.split_once(" | ").unwrap();
        assert!(project.read(&format!("site/{path}")).contains(excerpt), "{path} lacks `{excerpt}`");
    }
}

fn assert_works_as_before(release: &str) {
    let project = stored(release);
    let paths = build_over_the_old_site(&project);
    assert_same_files(&project, &paths);
    assert_same_figures(&project, &paths);
    assert_same_excerpts(&project);
}

#[test]
fn a_project_of_release_1() {
    assert_works_as_before("release-1");
}

#[test]
fn a_project_of_release_2() {
    assert_works_as_before("release-2");
}

#[test]
fn whole_copies_of_the_templates_of_release_2() {
    let project = stored("release-2");
    let own_word = "site.own_motto: Roll on.\n";
    copy_into(&project, "release-2-theme");
    let words = "templates/words/en.yaml";
    project.write(words, project.read(words) + own_word);
    let paths = build_over_the_old_site(&project);
    assert_same_figures(&project, &paths);
    let page = project.read("site/index.html");
    assert_eq!((page.matches("class=\"chance\"").count(), page.contains(['⟦', '⟧'])), (5, false));
}

#[test]
fn the_other_commands_and_flags() {
    let project = stored("release-1");
    let table = "table content/risk.yaml";
    let printed = [
        (format!("{table} --id conquest --format csv --delimiter ;"), "\n3;"),
        (format!("{table} --id conquest --format md --lang de"), "| 3 |"),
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
    for (file, start) in [("a.md", "<a id="), ("a.json", "{\"format\":1"), ("a.log", "Who wins")] {
        project.run(&format!("{table} -o {file}")).succeeds();
        assert!(project.read(file).starts_with(start), "{file}");
    }
    project.run("build --format html,md,pdf,csv,json --force").succeeds();
    project.run("check --format html,markdown,pdf,csv,json --strict --up-to-date").succeeds();
    project.run("init small").succeeds();
    project.run("init --full whole").succeeds();
}
