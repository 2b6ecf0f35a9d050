//! YAML as a tree whose nodes know their place, and the typed keys that read and write it.

mod comma;
mod commas;
mod fields;
pub(crate) mod keys;
mod nesting;
mod node;
pub(crate) mod ranges;
pub(crate) mod readers;
mod rebuild;
mod slips;
pub(crate) mod texts;
mod written;
pub(crate) mod yaml;

pub(crate) use self::comma::Comma;
pub(crate) use self::fields::FieldReader;
pub(crate) use self::node::{Entry, Fields, Node, fold};
pub(crate) use self::written::WrittenKeys;
