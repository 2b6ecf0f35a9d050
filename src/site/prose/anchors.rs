//! This module keeps track of the places in a page that a link can lead to.

use std::collections::BTreeMap;

/// These are the ids in one page that a link can lead to, each with the last number that a repeat of it was given.
#[derive(Debug, Default)]
pub(crate) struct Anchors(BTreeMap<Box<str>, usize>);

/// What a footnote's id starts with. No heading or table gets an id with a colon.
pub(crate) const FOOTNOTE: &str = "fn:";

/// Returns the id of a footnote. Labels match in any letter case.
pub(crate) fn footnote_id(label: &str) -> String {
    format!("{FOOTNOTE}{}", label.to_lowercase())
}

impl Anchors {
    pub fn has(&self, anchor: &str) -> bool {
        self.0.contains_key(anchor)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(|name| &**name)
    }

    pub(crate) fn add(&mut self, anchor: &str) {
        self.0.entry(anchor.into()).or_default();
    }

    /// Adds an anchor that the page does not have yet, and returns it: `wanted`, or else `wanted-1`, `wanted-2`
    /// and so on.
    pub(crate) fn add_fresh(&mut self, wanted: &str) -> String {
        let wanted = if wanted.is_empty() { "section" } else { wanted };
        let mut number = self.0.get(wanted).copied().unwrap_or(0);
        let mut anchor = wanted.to_owned();
        while self.has(&anchor) {
            number += 1;
            anchor = format!("{wanted}-{number}");
        }
        self.add(&anchor);
        self.0.insert(wanted.into(), number);
        anchor
    }
}
