//! Holds the pages of the manual to the declarations of the kinds and the keys.

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

use super::key_groups::{self, KeyGroup};
use super::lookup::Manual;
use super::sections::{self, PAGES};
use super::translation::Translation;
use super::{examples, kind_groups};
use crate::engine::scenario::catalog::all_kinds;
use crate::export::heading_anchor;

fn table_of_keys(group: &KeyGroup) -> String {
    let mut table = String::from("| Key | Default | Meaning |\n|---|---|---|\n");
    for key in &group.keys {
        table += &format!("| `{}` | {} | {} |\n", key.name(), key_groups::default(*key), key_groups::meaning(*key));
    }
    if !group.settings.is_empty() {
        let page = if group.settings.contains(&"rules") { "risk-rules.md" } else { "civ4-units.md" };
        table +=
            &format!("\nOf [the game's settings]({page}), it takes {}.\n", key_groups::listed(&group.settings, "and"));
    }
    table
}

fn tables_of_questions() -> String {
    let manual = Manual::open();
    let mut tables = Vec::new();
    for group in kind_groups::all() {
        let mut table = format!("| {} | Kind |\n|---|---|\n", group.title);
        for kind in group.kinds {
            let address = manual.explain(kind.name).unwrap().section.unwrap().address();
            table += &format!("| {} | [`{}`]({address}) |\n", kind.question, kind.name);
        }
        tables.push(table);
    }
    tables.join("\n")
}

/// Returns a page with `content` between two comments, if it has the `opening` one.
fn filled(page: &str, opening: &str, closing: &str, content: &str) -> Option<String> {
    let (before, rest) = page.split_once(opening)?;
    let (_, after) = rest.split_once(closing)?;
    Some(format!("{before}{opening}\n\n{content}\n{closing}{after}"))
}

#[test]
fn the_docs_have_the_declared_keys_and_questions() {
    let mut regions = vec![("<!-- questions -->".to_owned(), "<!-- /questions -->", tables_of_questions())];
    for group in key_groups::all() {
        regions.push((format!("<!-- keys: {} -->", group.name), "<!-- /keys -->", table_of_keys(&group)));
    }
    for (opening, closing, content) in regions {
        let (name, _) = PAGES.iter().find(|(_, text)| text.contains(&opening)).expect(&opening);
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(name);
        let page = fs::read_to_string(&path).unwrap();
        let current = filled(&page, &opening, closing, &content).unwrap();
        if env::var_os("UPDATE_DOCS").is_none() {
            assert!(page == current, "{opening} in {name} is stale: run `UPDATE_DOCS=1 cargo test docs`");
        } else if page != current {
            fs::write(&path, current).unwrap();
        }
    }
}

#[test]
fn each_kind_has_its_question_and_an_example_of_itself() {
    for kind in all_kinds() {
        let opening = format!("-->\n\n**{}** {}.\n", kind.question, kind.about);
        assert!(PAGES.iter().any(|(_, text)| text.contains(&opening)), "no page has {opening}");
        let example = examples::of_topic(kind.name).expect(kind.name);
        assert!(example.contains(&format!("- kind: {}\n", kind.name)), "{example}");
    }
}

#[test]
fn each_key_leads_to_an_example_of_it() {
    let manual = Manual::open();
    let mut without_example = BTreeSet::new();
    for meaning in manual.meanings() {
        let name = meaning.key.name();
        let explanation = manual.explain(&meaning.full_name()).unwrap();
        assert_eq!(explanation.meaning.map(|found| found.full_name()), Some(meaning.full_name()));
        // A topic's name wins over a key's, but then the key is either in that topic or offered below it.
        let explanation = manual.explain(name).unwrap();
        let offered = explanation.other_meanings.iter().filter_map(|other| manual.topic_of(*other));
        if !explanation.section.into_iter().chain(offered).any(|section| section.shows_key(name)) {
            without_example.insert(name);
        }
    }
    assert_eq!(without_example, BTreeSet::new());
}

#[test]
fn topics_have_names_of_their_own_and_list_only_keys_that_exist() {
    let manual = Manual::open();
    let keys: BTreeSet<String> = manual.meanings().map(|meaning| meaning.full_name()).collect();
    let mut names = BTreeSet::new();
    for topic in manual.topics() {
        assert!(names.insert(&topic.name), "two topics are called `{}`", topic.name);
        for key in &topic.keys {
            assert!(keys.contains(key), "the topic `{}` lists `{key}`", topic.name);
        }
    }
}

#[test]
fn each_link_leads_to_a_file_or_a_heading() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    let others = ["tutorial.md", "architecture.md", "performance.md", "../README.md", "../CHANGELOG.md"];
    let blocks_of = |path: &Path| super::markdown::blocks(&fs::read_to_string(path).unwrap());
    let mut broken = Vec::new();
    for name in PAGES.iter().map(|(name, _)| *name).chain(others) {
        let page = docs.join(name);
        for block in blocks_of(&page) {
            let sections::Block::Link(address) = block else { continue };
            let (file, anchor) = address.split_once('#').unwrap_or((&address, ""));
            let target = if file.is_empty() { page.clone() } else { page.parent().unwrap().join(file) };
            let is_that_heading = |block: &sections::Block| matches!(block, sections::Block::Heading { text, .. } if heading_anchor(text) == anchor);
            let is_found = target.exists() && (anchor.is_empty() || blocks_of(&target).iter().any(is_that_heading));
            if !is_found && !address.starts_with("http") {
                broken.push(format!("{name}: {address}"));
            }
        }
    }
    assert_eq!(broken, Vec::<String>::new());
}

#[test]
fn german_has_just_the_sentences_that_the_playground_shows() {
    let mut shown: BTreeSet<String> = kind_groups::all().iter().map(|group| group.title.to_owned()).collect();
    shown.extend(all_kinds().map(|kind| kind.question.to_owned()));
    shown.extend(key_groups::of_tables().into_iter().map(|group| group.title));
    for group in key_groups::of_tables().into_iter().chain(all_kinds().map(KeyGroup::of_kind)) {
        shown.extend(group.keys.iter().map(|key| key.help().to_owned()));
    }
    let translated: BTreeSet<String> = Translation::open("de").unwrap().sentences.into_keys().collect();
    let (missing, unused) = (&shown - &translated, &translated - &shown);
    assert!(missing.is_empty() && unused.is_empty(), "de.yaml lacks {missing:#?} and need not have {unused:#?}");
}
