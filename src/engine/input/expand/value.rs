//! Defines one value of a variable, and how its key is written in ids and file names.

use crate::engine::input::syntax::{Entry, Node};
use crate::engine::table::{Heading, Text};

/// A value is one of the things that a variable of `each` or of a grid goes through, such as `5` or `axeman`.
#[derive(Debug)]
pub(crate) struct Value {
    /// The key identifies the value in ids, headings and references.
    pub key: String,
    /// `$name` is replaced by this node.
    pub node: Node,
    /// `$name.field` is replaced by one of these.
    pub fields: Vec<Entry>,
    /// A unit or a shortened path brings its own heading.
    pub heading: Option<Heading>,
    /// A hidden value only keeps an outer variable of the same name out of sight.
    pub(super) is_hidden: bool,
}

/// Returns whether `text` is a decimal number, with or without a sign.
pub(super) fn is_number(text: &str) -> bool {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') && digits.parse::<f64>().is_ok()
}

/// Returns a key as it is written in an id or in a file's name.
pub(crate) fn slug(key: &str) -> String {
    key.chars().map(|c| if c.is_alphanumeric() || c == '-' { c } else { '_' }).collect()
}

/// Doubles each `$`, so that it is not read as the start of a variable.
pub(super) fn escape_dollars(text: &str) -> String {
    text.replace('$', "$$")
}

impl Value {
    pub fn new(key: &str, node: Node, mut fields: Vec<Entry>) -> Self {
        fields.retain(|field| !field.is("key"));
        fields.push(Entry::new("key", node.place.clone(), node.part(&escape_dollars(key))));
        Self { key: key.to_owned(), node, fields, heading: None, is_hidden: false }
    }

    pub(super) fn hidden() -> Self {
        Self { is_hidden: true, ..Self::new("", Node::list([]), Vec::new()) }
    }

    /// Returns whether the value is a number and nothing more.
    pub fn is_number(&self) -> bool {
        self.node.as_word().is_some_and(is_number)
    }

    /// Returns how a title names the value with this `heading`. A unit's promotions and wounds are part of its name,
    /// but an `aside` that the author wrote is for headings alone.
    pub fn label_in_title(&self, heading: Heading) -> Text {
        if self.fields.iter().any(|field| field.is("aside")) { heading.label } else { heading.full_label() }
    }
}
