//! The mathematics of both games. Nothing here reads YAML or holds text for readers.

pub(crate) mod civ4;
pub(crate) mod number;
pub(crate) mod risk;
