//! The lines of a map file by section, as pieces of text that know their place.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::engine::fault::{Checked, Place, Source};
use crate::engine::input::syntax::Node;
use crate::engine::limits::MAP_TERRITORIES;

/// A line of a map file or a part of one, without the spaces around it.
#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    source: &'a Arc<Source>,
    /// The offset of `text` in the source.
    start: usize,
    pub text: &'a str,
}

impl<'a> Piece<'a> {
    /// Returns the parts between the characters for which `is_separator` holds, without the empty ones.
    pub fn split(self, is_separator: impl Fn(char) -> bool) -> Vec<Self> {
        let mut parts = Vec::new();
        let mut start = self.start;
        for part in self.text.split_inclusive(&is_separator) {
            let indent = part.len() - part.trim_start().len();
            let text = part.trim_end_matches(&is_separator).trim();
            if !text.is_empty() {
                parts.push(Self { start: start + indent, text, ..self });
            }
            start += part.len();
        }
        parts
    }

    fn without_comment(self) -> Self {
        Self { text: before_comment(self.text), ..self }
    }

    pub fn place(self) -> Place {
        Place::Span(Arc::clone(self.source), self.start..self.start + self.text.len())
    }

    pub fn node(self) -> Node {
        Node::word(self.text).at(self.place())
    }
}

fn before_comment(line: &str) -> &str {
    line.split_once(';').map_or(line, |(before, _)| before).trim_end()
}

/// Returns the name of the section that a line such as `[Continents]` opens, in lower case.
pub(super) fn heading_of(line: &str) -> Option<String> {
    let name = before_comment(line).trim_start().strip_prefix('[')?.strip_suffix(']')?;
    Some(name.trim().to_lowercase())
}

/// The lines of a map file by the name of their section. Those before the first section have the empty name.
pub(super) struct Sections<'a>(BTreeMap<String, Vec<Piece<'a>>>);

impl<'a> Sections<'a> {
    pub fn of(source: &'a Arc<Source>) -> Self {
        let mut sections: BTreeMap<String, Vec<Piece<'a>>> = BTreeMap::new();
        let mut current = String::new();
        let lines = Piece { source, start: 0, text: &source.text }.split(|character| character == '\n');
        for line in lines.into_iter().map(Piece::without_comment).filter(|line| !line.text.is_empty()) {
            match heading_of(line.text) {
                Some(heading) => current = heading,
                None => sections.entry(current.clone()).or_default().push(line),
            }
        }
        Self(sections)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// Returns the lines of a section. None that is read needs more than a line for each territory.
    pub fn lines(&self, name: &str) -> Checked<&[Piece<'a>]> {
        let lines = self.0.get(name).map_or(&[][..], Vec::as_slice);
        match lines.get(MAP_TERRITORIES) {
            Some(line) => line
                .place()
                .fault(format!("this section has {} lines, which is past the limit of {MAP_TERRITORIES}", lines.len()))
                .refuse("use a smaller map"),
            None => Ok(lines),
        }
    }
}
