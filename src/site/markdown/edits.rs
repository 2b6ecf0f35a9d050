//! This module replaces pieces of a Markdown text, and leaves all else as it is.

use std::ops::Range;

/// An edit replaces one span of a Markdown text, either within its line or as a block of its own.
pub(crate) struct Edit {
    span: Range<usize>,
    text: String,
    is_block: bool,
}

impl Edit {
    pub fn inline(span: Range<usize>, text: String) -> Self {
        Self { span, text, is_block: false }
    }

    /// Makes an edit whose text gets lines of its own, inside whatever list or quotation its place is in.
    pub fn block(span: Range<usize>, text: String) -> Self {
        Self { span, text, is_block: true }
    }
}

/// This describes the line that a block is put into, so that the block's further lines stay inside the same list or
/// quotation.
#[derive(Default)]
struct Line {
    end: usize,
    /// Where its text starts, after the signs of lists and quotations.
    text_start: usize,
    /// What keeps further lines inside those.
    indent: String,
    starts_a_paragraph: bool,
}

impl Line {
    fn around(text: &str, at: usize) -> Self {
        let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
        let before = &text[start..at];
        let is_sign = |c: char| " \t>-*+.)".contains(c) || c.is_ascii_digit();
        let signs = &before[..before.len() - before.trim_start_matches(is_sign).len()];
        let signs = signs.rfind([' ', '\t', '>']).map_or("", |last| &signs[..=last]);
        let indent: String = signs.chars().map(|c| if c == '>' || c == '\t' { c } else { ' ' }).collect();
        let line_above = text[..start].lines().next_back().unwrap_or("");
        Self {
            end: text[at..].find('\n').map_or(text.len(), |length| at + length),
            text_start: start + signs.len(),
            starts_a_paragraph: signs != indent || line_above.trim_matches([' ', '>']).is_empty(),
            indent,
        }
    }

    fn set_apart(&self, edit: &Edit, text: &str, line_end: &str) -> String {
        let rest = &text[edit.span.end..];
        let space_after = &rest[..rest.len() - rest.trim_start().len()];
        let is_clear_before = edit.span.start == self.text_start && self.starts_a_paragraph;
        let is_clear_after = space_after.len() == rest.len() || space_after.matches('\n').count() > 1;
        let [before, after] = [is_clear_before, is_clear_after].map(|is_clear| if is_clear { "" } else { "\n\n" });
        format!("{before}{}{after}", edit.text).replace('\n', &format!("{line_end}{}", self.indent))
    }
}

/// Returns what keeps further lines inside the lists and quotations that the position `at` is in.
pub(crate) fn indent_at(text: &str, at: usize) -> String {
    Line::around(text, at).indent
}

/// Returns `text` from `start` on, with its edits.
pub(crate) fn apply(text: &str, start: usize, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|edit| edit.span.start);
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let (mut edited, mut done, mut line) = (String::new(), start, Line::default());
    for edit in edits {
        edited.push_str(text.get(done..edit.span.start).unwrap_or(""));
        if edit.is_block {
            if edit.span.start >= line.end {
                line = Line::around(text, edit.span.start);
            }
            edited.push_str(&line.set_apart(&edit, text, line_end));
        } else {
            edited.push_str(&edit.text);
        }
        done = done.max(edit.span.end);
    }
    edited + &text[done..]
}
