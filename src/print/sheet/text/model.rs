//! This module defines what a text consists of, before it is broken into lines.

use crate::engine::render::drawing::Align;

/// The emphasis says how a stretch of text differs from the rest.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Emphasis {
    pub is_bold: bool,
    pub is_italic: bool,
    pub is_struck: bool,
}

/// A span is a stretch of text with one emphasis. A line feed in it ends the line.
#[derive(Clone)]
pub(crate) struct Span {
    pub text: String,
    pub emphasis: Emphasis,
}

/// A paragraph is running text, which may stand in a list or a quotation.
#[derive(Clone, Default)]
pub(crate) struct Paragraph {
    /// This is a bullet or a number, if it starts an item of a list.
    pub marker: String,
    /// This many lists lie around it.
    pub depth: usize,
    /// Whether it has a line beside it, as a quotation and code do.
    pub is_set_off: bool,
    pub spans: Vec<Span>,
}

/// This is a table of words, such as a timetable or a score sheet. Each row has a cell for each column.
#[derive(Clone, Default)]
pub(crate) struct TextTable {
    pub alignments: Vec<Align>,
    /// Each column has this many dashes below its heading. The columns to write in share the spare width by them.
    pub dashes: Vec<f32>,
    pub header: Vec<Vec<Span>>,
    pub rows: Vec<Vec<Vec<Span>>>,
}

/// A passage is one piece of a text. They stand one below the other.
#[derive(Clone)]
pub(crate) enum Passage {
    Paragraph(Paragraph),
    /// The ranks are those of [`crate::print::headings`], and higher ones for lesser headings.
    Heading {
        rank: u8,
        spans: Vec<Span>,
    },
    Table(TextTable),
    SmallPrint(String),
    Rule,
    /// This is a rule with room above it for handwriting.
    WritingLine,
}

impl Span {
    /// Makes a span of words on one line.
    pub fn new(text: &str, emphasis: Emphasis) -> Self {
        Self { text: text.replace(char::is_control, " "), emphasis }
    }

    pub fn plain(text: &str) -> Self {
        Self::new(text, Emphasis::default())
    }

    pub fn line_break() -> Self {
        Self { text: "\n".to_owned(), emphasis: Emphasis::default() }
    }
}

/// Returns the words of some `spans` on one line, without their emphasis.
pub(crate) fn plain_text(spans: &[Span]) -> String {
    let text: String = spans.iter().map(|span| span.text.as_str()).collect();
    text.replace('\n', " ").trim().to_owned()
}

/// Reads plain text, in which each line is a paragraph.
pub(crate) fn plain(text: &str) -> Vec<Passage> {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    lines.map(|line| Passage::Paragraph(Paragraph { spans: vec![Span::plain(line)], ..Paragraph::default() })).collect()
}
