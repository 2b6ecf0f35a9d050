//! This module parses the Markdown of other generators, as far as it matters for telling text from code.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser};

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_YAML_STYLE_METADATA_BLOCKS)
    .union(Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS);

/// What opens an admonition or a tab in MkDocs.
const BOXES: [&str; 5] = ["!!! ", "??? ", "???+", "=== ", "===+"];

/// Returns a text of the same length in which MkDocs's boxes are list items, since their indented content is no code.
pub(super) fn with_boxes_as_items(text: &str) -> String {
    let mut listed = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let (indent, rest) = line.split_at(line.len() - line.trim_start().len());
        match BOXES.iter().find_map(|sign| rest.strip_prefix(sign)).filter(|title| !title.trim().is_empty()) {
            Some(title) => listed.extend([indent, "-   ", &title.replacen(' ', "x", 1)]),
            None => listed.push_str(line),
        }
    }
    listed
}

pub(super) fn events(text: &str) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
    Parser::new_ext(text, OPTIONS).into_offset_iter()
}
