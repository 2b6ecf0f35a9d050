//! Gives the questions of the kinds and the help of the keys in German, for the playground and `list kinds`.

use std::collections::BTreeMap;

use crate::engine::fault::{Checked, Place};

/// This file has each English sentence with its German one, so a changed declaration cannot keep a stale translation.
const GERMAN: &str = include_str!("de.yaml");

/// A translation holds the sentences of one language.
pub(crate) struct Translation {
    /// This is the language that they are in, which is English for all but German.
    pub language: &'static str,
    pub(super) sentences: BTreeMap<String, String>,
}

impl Translation {
    /// Opens the translation for a language's `code`, such as `de` or `de-AT`.
    pub fn open(code: &str) -> Checked<Self> {
        if code.split('-').next() != Some("de") {
            return Ok(Self { language: "en", sentences: BTreeMap::new() });
        }
        let damaged = |error| Place::Nowhere.fault(format!("the German help is damaged: {error}"));
        Ok(Self { language: "de", sentences: serde_yaml::from_str(GERMAN).map_err(damaged)? })
    }

    pub fn of<'a>(&'a self, english: &'a str) -> &'a str {
        self.sentences.get(english).map_or(english, String::as_str)
    }
}
