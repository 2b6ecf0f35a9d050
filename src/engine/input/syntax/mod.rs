//! YAML as a tree whose nodes know their place, and the typed keys that read it.

mod commas;
mod fields;
pub(crate) mod inputs;
pub(crate) mod keys;
mod nesting;
mod node;
pub(crate) mod ranges;
pub(crate) mod readers;
mod rebuild;
mod slips;
pub(crate) mod texts;
pub(crate) mod yaml;

pub(crate) use commas::Comma;
pub(crate) use fields::{FieldReader, Fields};
pub(crate) use node::{Entry, Node, fold};
