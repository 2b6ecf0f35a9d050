//! Slips that YAML takes for something else than was meant, and that only the text around a node shows.

use std::ops::Range;
use std::sync::Arc;

use super::node::Blank;
use crate::engine::fault::{Fault, Place, Source};

/// How a key without a value is written, given the text that follows the key. `None` if it says `null` in some way.
pub(super) fn blank_after_key(rest: &str) -> Option<Blank> {
    let Some(value) = rest.trim_start_matches(['"', '\'']).trim_start().strip_prefix(':') else {
        return Some(Blank::NoColon);
    };
    let is_written = ["null", "Null", "NULL", "~", "*", "!"].iter().any(|null| value.trim_start().starts_with(null));
    (!is_written).then_some(Blank::NothingAfterColon)
}

/// The fault of a text without quotes, at `span`, that goes on with something like `#1`. YAML takes that for a comment.
pub(super) fn number_sign_after_text(source: &Arc<Source>, span: Range<usize>) -> Option<Fault> {
    let rest_of_line = source.text.get(span.end..)?.lines().next()?.trim_end();
    let comment = rest_of_line.strip_prefix([' ', '\t'])?.trim_start();
    let number = comment.strip_prefix('#').filter(|number| number.starts_with(|c: char| c.is_ascii_digit()))?;
    let end = span.end + rest_of_line.len();
    let quoted = serde_json::Value::from(&source.text[span.start..end]);
    let fault =
        Place::Span(source.clone(), end - comment.len()..end).fault("this may be part of the text, or a comment");
    Some(fault.help(format!("write `{quoted}` with its quotes for the whole text, or `# {number}` for a comment")))
}

/// Returns the first two escapes on a `line` that stand for one character, as JSON writes an emoji, and that character.
fn surrogate_pair(line: &str) -> Option<(&str, char)> {
    line.match_indices("\\u").find_map(|(at, _)| {
        let written = line.get(at..at + "\\ud83d\\ude00".len())?;
        let text: String = serde_json::from_str(&format!("\"{written}\"")).ok()?;
        Some((written, text.parse().ok()?))
    })
}

/// The fault of a `\` between double quotes, on this `line`, that YAML cannot read.
pub(super) fn escape(place: Place, line: &str) -> Fault {
    match surrogate_pair(line) {
        Some((written, character)) => place.fault(format!("YAML does not read `{written}` as one character")).help(
            format!("write `\\U{:08X}` in its place, or the character `{character}` itself", u32::from(character)),
        ),
        None => place
            .fault("between double quotes, a `\\` starts an escape, and this is none")
            .help("write `\\\\` for a backslash, or put the text in single quotes"),
    }
}
