//! Every word that the code or a template asks for is there, in both languages.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::project::{Project, files};

fn words(language: &str) -> BTreeMap<String, String> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("templates/words/{language}.yaml"));
    serde_yaml::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn texts(folder: &str) -> Vec<(String, String)> {
    let files = files(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    files.into_iter().filter_map(|(name, bytes)| Some((name, String::from_utf8(bytes).ok()?))).collect()
}

#[test]
fn both_languages_have_the_same_keys_and_blanks() {
    let blanks = |language| {
        let blanks = |text: String| (0..6).filter(|part| text.contains(&format!("{{{part}}}"))).collect::<Vec<_>>();
        words(language).into_iter().map(|(key, text)| (key, blanks(text))).collect::<Vec<_>>()
    };
    assert_eq!(blanks("en"), blanks("de"));
}

#[test]
fn every_key_that_is_spelt_out_exists() {
    let english = words("en");
    let groups: BTreeSet<&str> = english.keys().filter_map(|key| Some(key.split_once('.')?.0)).collect();
    let is_key_sign = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "._".contains(c);
    let is_key = |text: &&str| {
        let is_file = [".html", ".md", ".yaml", ".js", ".css"].iter().any(|ending| text.ends_with(ending));
        let is_prefix = text.ends_with(['.', '_']);
        text.chars().all(is_key_sign)
            && !is_file
            && !is_prefix
            && text.split_once('.').is_some_and(|key| groups.contains(key.0))
    };
    let mut asked: BTreeSet<String> = BTreeSet::new();
    for (name, code) in texts("src") {
        let retired = code.split_once("const RETIRED_KEYS").and_then(|(_, rest)| rest.split_once("\n\n"));
        let code = retired.map_or(code.as_str(), |(_, rest)| rest);
        // A calculator's inputs have names that look like keys.
        let is_input =
            |text: &str| name.contains("calculator") && ["rules.", "tile."].iter().any(|start| text.starts_with(start));
        asked.extend(code.split('"').filter(is_key).filter(|text| !is_input(text)).map(str::to_owned));
    }
    for (name, template) in texts("templates") {
        let group = if name.starts_with("calculator") { "calculator" } else { "site" };
        let keys = |opening| template.split(opening).skip(1).filter_map(|rest| rest.split(|c| !is_key_sign(c)).next());
        asked.extend(keys("{ words.").map(|key| format!("{group}.{key}")));
        asked.extend(keys("say(\"").map(|key| format!("script.{key}")));
    }
    assert!(asked.len() > 150, "only {} keys were found", asked.len());
    asked.retain(|key| !english.contains_key(key));
    assert_eq!(asked, BTreeSet::new());
}

/// Keys that are put together are only seen by asking for everything. A missing one prints between `⟦` and `⟧`.
#[test]
fn every_key_that_is_put_together_exists() {
    let project = Project::with(&[
        ("odd.yaml", include_str!("../data/every-ability.yaml")),
        ("content/a.yaml", include_str!("../data/every-kind.yaml")),
        ("oddsbook.yaml", "{languages: [en, de], paper: both}"),
    ]);
    project.run("build").succeeds();
    let mut printed: Vec<String> =
        project.files("site").values().map(|bytes| String::from_utf8_lossy(bytes).into()).collect();
    for list in ["units", "promotions", "rules"] {
        printed.push(project.run(&format!("list {list} --lang de --ruleset odd.yaml")).succeeds().out);
    }
    let missing: BTreeSet<&str> = printed
        .iter()
        .flat_map(|text| text.split('⟦').skip(1))
        .filter_map(|rest| Some(rest.split_once('⟧')?.0))
        .collect();
    assert_eq!(missing, BTreeSet::new());

    let kinds = project.run("list kinds").succeeds().out;
    let document = project.read("site/a.json");
    for kind in kinds.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next()) {
        assert!(document.contains(&format!("\"kind\":\"{kind}\"")), "every-kind.yaml lacks `{kind}`");
    }
}
