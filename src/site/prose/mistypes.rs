//! Markdown takes a mistyped embed or formula for plain text. Nobody wants that printed.

use std::ops::Range;
use std::sync::Arc;

use crate::engine::fault::{Fault, Place, Source};
use crate::engine::scenario::names::is_scenario;

/// How far behind its opening sign the rest is looked for, in bytes.
const REACH: usize = 500;

/// Returns each unescaped `sign` in `span`, with the start of the rest of its paragraph.
fn signs<'a>(text: &'a str, sign: char, span: &Range<usize>) -> impl Iterator<Item = (Range<usize>, &'a str)> {
    let offset = span.start;
    let starts = text[span.clone()].match_indices(sign).map(move |(at, _)| offset + at);
    starts.filter(move |&start| !text[..start].ends_with(['\\', sign])).map(|start| {
        let near = &text[start + 1..text.floor_char_boundary(start + REACH)];
        (start..start + 1, near.split("\n\n").next().unwrap_or(near))
    })
}

/// Returns where embeds start in a `span` that Markdown reads as something else.
pub(crate) fn unread_embeds(text: &str, span: &Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let names_a_scenario = |rest: &str| {
        let address = rest.strip_prefix('[').and_then(|rest| rest.split_once("](")).map(|(_, address)| address);
        address.and_then(|address| address.split(['#', ')']).next()).is_some_and(is_scenario)
    };
    signs(text, '!', span).filter(move |(_, rest)| names_a_scenario(rest)).map(|(start, _)| start)
}

pub(crate) fn unread_embed(place: &Place) -> Fault {
    let help = "put a name with spaces in `<…>` and \"chart\" in quotes, and leave a blank line after raw HTML";
    place.fault("this is not read as an embed").help(help)
}

pub(super) fn formula(source: &Arc<Source>, span: &Range<usize>) -> Option<Fault> {
    let is_latex = |text: &str| {
        let has_command = text.split('\\').skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic()));
        has_command || text.contains("^{") || text.contains("_{")
    };
    let opens_latex =
        |rest: &str| rest.trim_start_matches('$').split_once('$').is_some_and(|(inside, _)| is_latex(inside));
    let (sign, _) = signs(&source.text, '$', span).find(|(_, rest)| opens_latex(rest))?;
    let help = "close every `{`, and put no space just inside the `$` signs; write `\\$` for a dollar sign";
    Some(Place::Span(source.clone(), sign).fault("this is not read as a formula").help(help))
}
