//! The places in a page that a link can lead to.

use std::collections::BTreeMap;

/// Each with the last number that a repeat of it was given.
#[derive(Debug, Default)]
pub(crate) struct Anchors(BTreeMap<Box<str>, usize>);

/// As GitHub and mdBook make them, so that one link works in both editions.
pub(crate) fn slug(text: &str) -> String {
    let kept = text.trim().chars().filter(|c| c.is_alphanumeric() || " -_".contains(*c));
    kept.flat_map(char::to_lowercase).map(|c| if c == ' ' { '-' } else { c }).collect()
}

/// What a footnote's id starts with. No heading or table gets an id with a colon.
pub(crate) const FOOTNOTE: &str = "fn:";

/// Labels match in any letter case.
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

    /// `wish`, or else `wish-1`, `wish-2` and so on.
    pub(crate) fn add_fresh(&mut self, wish: &str) -> String {
        let wish = if wish.is_empty() { "section" } else { wish };
        let mut number = self.0.get(wish).copied().unwrap_or(0);
        let mut anchor = wish.to_owned();
        while self.has(&anchor) {
            number += 1;
            anchor = format!("{wish}-{number}");
        }
        self.add(&anchor);
        self.0.insert(wish.into(), number);
        anchor
    }
}
