//! The manual as the program has it: the pages and examples of `docs/`, and the declarations of kinds and keys.
//!
//! `explain`, `list kinds` and the playground all show parts of it, so that none of them has a text of its own.

pub(crate) mod examples;
pub(crate) mod key_groups;
pub(crate) mod kind_groups;
pub(crate) mod lookup;
mod markdown;
pub(crate) mod sections;
#[cfg(test)]
mod tests;
pub(crate) mod translation;
