//! Reading: bytes on disk become text, and YAML becomes a tree whose nodes know their place.

mod commas;
pub(crate) mod content;
mod node;
pub(crate) mod text;
pub(crate) mod yaml;

pub(crate) use node::{Entry, Fields, Node, fold};
