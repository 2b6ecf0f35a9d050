//! This module works out addresses between the files of a site, and what a name says about its file.

use std::borrow::Cow;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::engine::scenario::names::relative;

const UNSAFE: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~').remove(b'/');

pub(super) fn encoded(path: &str) -> String {
    Cow::from(utf8_percent_encode(path, UNSAFE)).into_owned()
}

/// Encodes what follows an anchor's `?`, and keeps the signs that divide it and what is encoded already.
pub(super) fn encoded_state(state: &str) -> String {
    const UNSAFE_IN_STATE: &AsciiSet =
        &UNSAFE.remove(b'?').remove(b'=').remove(b'&').remove(b',').remove(b':').remove(b'+').remove(b'%');
    utf8_percent_encode(state, UNSAFE_IN_STATE).to_string()
}

pub(super) fn url(from: &str, to: &str) -> String {
    encoded(&relative(from, to))
}

pub(super) fn with_anchor(url: String, anchor: &str) -> String {
    if anchor.is_empty() { url } else { format!("{url}#{}", encoded(anchor)) }
}

/// Returns the URL of an `anchor` in the file `to`. Within one file, that is the anchor alone.
pub(super) fn anchored_url(from: &str, to: &str, anchor: &str) -> String {
    let is_here = from == to && !anchor.is_empty();
    with_anchor(if is_here { String::new() } else { url(from, to) }, anchor)
}

/// Returns `/odds/` for `https://example.org/odds/`.
pub(super) fn path_of(base: &str) -> &str {
    base.split_once("://").and_then(|(_, rest)| Some(&rest[rest.find('/')?..])).unwrap_or(base)
}

pub(super) fn is_hidden(name: &str) -> bool {
    name.split('/').any(|part| part.starts_with('.'))
}

/// Spells a last part `index` in lower case. Hosts look for `index.html` in lower case, however its source is spelt.
pub(super) fn with_usual_index(stem: &str) -> String {
    let (folder, name) = stem.split_at(stem.rfind('/').map_or(0, |at| at + 1));
    if name.eq_ignore_ascii_case("index") { format!("{folder}index") } else { stem.to_owned() }
}

pub(super) fn is_external(address: &str) -> bool {
    let is_scheme = |text: &str| !text.is_empty() && text.chars().all(|c| c.is_ascii_alphabetic() || "+-".contains(c));
    address.starts_with("//") || address.split_once(':').is_some_and(|(scheme, _)| is_scheme(scheme))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_relative_and_encoded() {
        assert_eq!(anchored_url("de/a/b.html", "de/ü #?.html", "x y"), "../%C3%BC%20%23%3F.html#x%20y");
        assert_eq!(["top", ""].map(|anchor| anchored_url("a/b.html", "a/b.html", anchor)), ["#top", "b.html"]);
    }

    #[test]
    fn what_leaves_the_site() {
        assert!(["https://a.example", "//a.example", "mailto:a", "git+ssh:x"].into_iter().all(is_external));
        assert!(!["a.md", "a/b:c.md", "x.yaml#battle/3:0/chance", ":x", "#a"].into_iter().any(is_external));
    }
}
