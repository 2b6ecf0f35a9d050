//! Names below the site's root, and addresses between them.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use unicode_normalization::UnicodeNormalization;

const UNSAFE: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~').remove(b'/');

/// The way from the file `from` to `to`.
pub(super) fn relative(from: &str, to: &str) -> String {
    let (mut from, mut to) = (from, to);
    while let (Some(own), Some(other)) = (from.split_once('/'), to.split_once('/'))
        && own.0 == other.0
    {
        (from, to) = (own.1, other.1);
    }
    "../".repeat(from.matches('/').count()) + to
}

pub(super) fn encoded(path: &str) -> String {
    utf8_percent_encode(path, UNSAFE).to_string()
}

pub(super) fn url(from: &str, to: &str) -> String {
    encoded(&relative(from, to))
}

pub(super) fn with_anchor(url: String, anchor: &str) -> String {
    if anchor.is_empty() { url } else { format!("{url}#{}", encoded(anchor)) }
}

/// A name without its last ending.
pub(super) fn stem(name: &str) -> &str {
    name.rsplit_once('.').filter(|(_, ending)| !ending.contains('/')).map_or(name, |(stem, _)| stem)
}

pub(super) fn is_markdown(name: &str) -> bool {
    [".md", ".markdown"].iter().any(|ending| name[stem(name).len()..].eq_ignore_ascii_case(ending))
}

/// Such a file gives no output, but can be referred to.
pub(super) fn is_private(name: &str) -> bool {
    name.split('/').any(|part| part.starts_with('_'))
}

pub(super) fn is_hidden(name: &str) -> bool {
    name.split('/').any(|part| part.starts_with('.'))
}

/// The form in which names are compared. macOS stores `ü` as `u` and two dots, while texts have one letter.
pub(super) fn composed(name: &str) -> String {
    if name.is_ascii() { name.to_owned() } else { name.nfc().collect() }
}

/// Hosts look for `index.html` in lower case, however its source is spelt.
pub(super) fn with_usual_index(stem: &str) -> String {
    let (folder, name) = stem.split_at(stem.rfind('/').map_or(0, |at| at + 1));
    if name.eq_ignore_ascii_case("index") { format!("{folder}index") } else { stem.to_owned() }
}

pub(super) fn is_external(address: &str) -> bool {
    let scheme = address.split_once(':').map(|(scheme, _)| scheme);
    address.starts_with("//")
        || scheme.is_some_and(|scheme| {
            !scheme.is_empty() && scheme.chars().all(|c| c.is_ascii_alphabetic() || "+-".contains(c))
        })
}

/// `Old rules` for `risk/old-rules`, and `Risk` for `risk/index`.
pub(crate) fn title_from(stem: &str) -> String {
    let name = composed(stem.trim_end_matches("/index").rsplit('/').next().unwrap_or(stem)).replace(['-', '_'], " ");
    let mut letters = name.trim().chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
