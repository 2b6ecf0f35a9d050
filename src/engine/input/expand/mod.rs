//! `let`, `use` and `each`: nodes with variables become nodes without.

mod fill;
mod lets;
mod pieces;
mod scope;
mod values;

pub(crate) use self::lets::{LET, Lets, USE, UsedFiles, UsedSettings};
pub(crate) use self::scope::{Namer, Scope, axis_title};
pub(crate) use self::values::{EACH, Value, Variable, combinations, slug};
