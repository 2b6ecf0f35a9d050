//! The search index of one language: titles, headings, prose and the names in tables, but never cells.

use std::collections::BTreeSet;

use crate::render::language::Language;
use crate::table::Table;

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

/// `pages` are titles, addresses from the site's root, and passages.
pub(super) fn index<'a>(pages: impl Iterator<Item = (&'a str, String, Vec<Passage>)>) -> String {
    let passage = |passage: Passage| {
        let mut text = String::new();
        passage.text.split_whitespace().for_each(|word| text.extend([word, " "]));
        text.pop();
        (passage.heading, passage.anchor, text)
    };
    let page =
        |(title, url, passages): (_, _, Vec<Passage>)| (title, url, Vec::from_iter(passages.into_iter().map(passage)));
    let pages = serde_json::to_string(&Vec::from_iter(pages.map(page))).unwrap_or_default();
    format!("oddsbook.index({pages});\n")
}
