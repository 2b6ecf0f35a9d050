//! The search index of one language: titles, headings, prose and the names in tables, but never cells.

use std::collections::BTreeSet;

use super::paths;
use super::translation::Translation;
use crate::engine::render::language::Language;
use crate::engine::table::Table;
use crate::export::{HTML, Output};

pub(super) const INDEX: &str = "search-index.js";

/// A part of a page that a search can lead to.
#[derive(Debug, Default)]
pub(super) struct Passage {
    pub heading: String,
    pub anchor: String,
    pub text: String,
}

impl Passage {
    pub fn of_table(table: &Table, heading: String, anchor: &str, language: &Language) -> Self {
        let named =
            table.rows.iter().chain(&table.columns).filter(|heading| heading.key.starts_with(char::is_alphabetic));
        let mut seen = BTreeSet::new();
        let names: Vec<String> =
            named.map(|heading| language.say(&heading.label)).filter(|name| seen.insert(name.clone())).collect();
        Self { heading, anchor: anchor.to_owned(), text: names.join(", ") }
    }
}

/// `passages` are those of each page.
pub(super) fn index(translation: &Translation<'_>, passages: Vec<Vec<Passage>>) -> Output {
    let entry = |passage: Passage| {
        let mut text = String::new();
        passage.text.split_whitespace().for_each(|word| text.extend([word, " "]));
        text.pop();
        (passage.heading, passage.anchor, text)
    };
    let mut pages = Vec::new();
    for ((page, title), passages) in translation.book.outline.pages.iter().zip(&translation.titles).zip(passages) {
        let url = paths::encoded(&translation.path(&page.html_name()));
        pages.push((title, url, Vec::from_iter(passages.into_iter().map(entry))));
    }
    let script = format!("oddsbook.index({});\n", serde_json::to_string(&pages).unwrap_or_default());
    Output::new(translation.path(INDEX), HTML, script.into_bytes(), None)
}
