//! The mathematics of both games. It knows no YAML and no words.

pub(crate) mod civ4;
pub(crate) mod number;
pub(crate) mod risk;
