//! The search index of one language: titles, headings, prose and the names in tables, but never cells.

use std::collections::BTreeSet;

use serde_json::{Value, json};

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
        json!([passage.heading, passage.anchor, passage.text.split_whitespace().collect::<Vec<_>>().join(" ")])
    };
    let pages: Value = pages
        .map(|(title, url, passages)| json!([title, url, passages.into_iter().map(passage).collect::<Value>()]))
        .collect();
    format!("oddsbook.index({pages});\n")
}
