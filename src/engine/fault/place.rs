//! Input files, and places in them.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use crate::engine::unicode::composed;

/// An input's text, under the name that messages give it.
#[derive(Debug)]
pub(crate) struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self { name: name.into(), text: text.into() })
    }

    /// Evens out how editors save the same text: line ends, marks and accents.
    pub fn tidied(name: impl Into<String>, mut text: String) -> Arc<Self> {
        if text.contains('\r') {
            text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
        }
        if !text.is_ascii() {
            text = composed(&text.replace('\u{feff}', ""));
        }
        // DOS editors end a file with Ctrl-Z.
        text.truncate(text.trim_end_matches('\u{1a}').len());
        Self::new(name, text)
    }
}

/// Where in the input something stands, so that a message can point at it.
#[derive(Debug, Clone)]
pub(crate) enum Place {
    Nowhere,
    File(String),
    Span(Arc<Source>, Range<usize>),
    /// The n-th node of a file. Finding its span reads the file again, so that waits until a fault is shown.
    Node {
        source: Arc<Source>,
        index: u32,
        find: fn(&str, u32) -> Range<usize>,
    },
}

impl Place {
    pub fn file(path: &Path) -> Self {
        Self::File(path.display().to_string())
    }

    /// Returns the name of its file, which is empty if it is in none.
    pub fn file_name(&self) -> &str {
        self.order().0
    }

    pub(super) fn order(&self) -> (&str, usize) {
        match self {
            Self::Nowhere => ("", 0),
            Self::File(name) => (name, 0),
            Self::Span(source, span) => (&source.name, span.start),
            Self::Node { source, index, .. } => (&source.name, *index as usize),
        }
    }

    /// Returns the bytes that have to be read to find its span.
    pub(super) fn reading_cost(&self) -> usize {
        match self {
            Self::Node { source, .. } => source.text.len(),
            _ => 0,
        }
    }

    pub(super) fn span(&self) -> Option<(&Source, Range<usize>)> {
        let (source, span) = match self {
            Self::Span(source, span) => (source, span.clone()),
            Self::Node { source, index, find } => (source, find(&source.text, *index)),
            Self::Nowhere | Self::File(_) => return None,
        };
        let start = source.text.floor_char_boundary(span.start);
        Some((source, start..source.text.floor_char_boundary(span.end).max(start)))
    }
}
