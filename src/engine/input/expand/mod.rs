//! Handles `let`, `use` and `each`, which turn YAML nodes with variables into nodes without.

mod bindings;
mod fill;
mod lets;
mod scope;
mod tokens;
mod value;
mod variable;

pub(crate) use self::bindings::{Binding, NameLookup};
pub(crate) use self::lets::{LET, Lets, OpenedFile, USE, UsedFiles, UsedSettings};
pub(crate) use self::scope::Scope;
pub(crate) use self::value::{Value, slug};
pub(crate) use self::variable::{EACH, Variable, axis_title, combinations};
