//! What Rust programs call. A question's values pass the same checks as a scenario's, and get the same answers.

pub mod civ4;
mod figures;
pub mod risk;
mod tables;
mod words;

pub use self::figures::{Chance, Mean};
pub use self::tables::{Figure, Table, tables};
