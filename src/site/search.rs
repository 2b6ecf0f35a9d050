//! This module builds the search index of one language: titles, headings, prose and the names in tables, but never
//! cells.

use std::collections::BTreeSet;

use super::paths;
use super::printouts::{Printout, sheet_page_name};
use super::translation::Translation;
use crate::engine::render::html::data_script;
use crate::engine::render::language::Language;
use crate::engine::table::Table;
use crate::export::{HTML, Output};

pub(super) const INDEX: &str = "search-index.js";

/// A passage is a part of a page that a search can lead to: a section of its text, a table or a tool.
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

/// Returns the script that holds one language's search index. `passages` are those of each page.
pub(super) fn index(translation: &Translation<'_>, passages: Vec<Vec<Passage>>) -> Output {
    let entry = |passage: Passage| {
        let mut text = String::new();
        passage.text.split_whitespace().for_each(|word| text.extend([word, " "]));
        text.pop();
        (passage.heading, passage.anchor, text)
    };
    let Translation { book, language, titles, .. } = translation;
    let url = |name: &str| paths::encoded(&translation.path(name));
    let mut pages = Vec::new();
    for ((page, title), passages) in book.outline.pages.iter().zip(titles).zip(passages) {
        // Two pages may have one title, but then not in one section.
        let section = page.parent.filter(|parent| *parent > 0).map_or("", |parent| &titles[parent]);
        let booklet = book.booklet_of(page).map(|_| Passage {
            heading: language.word("site.booklet").into(),
            text: language.word("site.booklet_terms").into(),
            ..Passage::default()
        });
        let passages = passages.into_iter().chain(booklet);
        pages.push((title.clone(), url(&page.html_name()), Vec::from_iter(passages.map(entry)), section));
        if book.sheet_of(page).is_some() {
            let about = Passage {
                heading: language.word("site.sheet").into(),
                text: language.word("site.sheet_terms").into(),
                ..Passage::default()
            };
            pages.push((
                Printout::Sheet.title(page, translation),
                url(&sheet_page_name(&page.stem)),
                vec![entry(about)],
                section,
            ));
        }
    }
    let script = data_script("index", &pages);
    Output::new(translation.path(INDEX), HTML, script.into_bytes(), None)
}
