//! This module reads the names that the game's texts give its entries.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::{Map, Value};

use super::info::Info;
use super::xml::{self, Element};
use crate::engine::fault::{Checked, all};
use crate::engine::parallel;
use crate::engine::scenario::names::title_from;

const LANGUAGES: [(&str, &str); 2] = [("en", "English"), ("de", "German")];

/// These are the game's translated texts, by text key and language code. They give units and the like their names.
pub(super) struct Names(BTreeMap<String, Map<String, Value>>);

/// Finds a child by its name in any letter case. Mods do not keep to the letter case of these tags.
fn child<'a>(element: &'a Element, name: &str) -> Option<&'a Element> {
    element.children.iter().find(|child| child.name.eq_ignore_ascii_case(name))
}

/// Returns a text without the game's codes. The game turns `[ICON_POWER]`, `[COLOR_RED]` and their like into pictures
/// and layout.
fn without_markup(text: &str) -> String {
    const CODES: [&str; 11] =
        ["ICON_", "COLOR_", "NEWLINE", "SPACE", "TAB", "PARAGRAPH", "BOLD", "ITALIC", "H1", "LINK", "\\"];
    let mut pieces = text.split('[');
    let mut plain = pieces.next().unwrap_or("").to_owned();
    for piece in pieces {
        match piece.split_once(']') {
            Some((code, rest)) if CODES.iter().any(|start| code.starts_with(start)) => plain.extend([" ", rest]),
            _ => plain.extend(["[", piece]),
        }
    }
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn name_in(language: &Element) -> Option<String> {
    let text = without_markup(&child(language, "Text").unwrap_or(language).text);
    // A text holds its grammatical forms, with colons between them.
    let first_form = text.split(':').next()?.trim();
    (!first_form.is_empty()).then(|| first_form.to_owned())
}

fn names_in(file: &Element) -> Vec<(String, Map<String, Value>)> {
    let entry = |text: &Element| {
        let name = |(code, tag): (&str, &str)| Some((code.to_owned(), name_in(child(text, tag)?)?.into()));
        Some((child(text, "Tag")?.text.clone(), LANGUAGES.into_iter().filter_map(name).collect()))
    };
    file.children.iter().filter_map(entry).collect()
}

impl Names {
    /// Reads the files of texts. Later files override earlier ones, entry by entry.
    pub fn read(paths: &[&Path]) -> Checked<Self> {
        let files = all(parallel::map(paths.iter(), |path| Ok(names_in(&xml::open(path)?))))?;
        Ok(Self(files.into_iter().flatten().collect()))
    }

    /// Returns an entry's names by language, else the words that stand in place of a text key, else its id.
    pub fn of(&self, info: &Info) -> Value {
        let key = info.tags.child("Description").and_then(Element::word).unwrap_or("");
        if let Some(names) = self.0.get(key).filter(|names| !names.is_empty()) {
            return Value::Object(names.clone());
        }
        let literal = Some(without_markup(key)).filter(|words| !words.is_empty() && !words.starts_with("TXT_KEY"));
        literal.unwrap_or_else(|| title_from(&info.id)).into()
    }
}
