//! A calculator's form. The reader's entries are a state that only an [`Edit`] changes, and the form is a view of it.
//! An entry that has no field for now rests: it stays in the state, and does not count.

mod edit;
mod fields;
mod groups;
mod item;
mod lists;
mod messages;
mod request;
mod state;
mod values;

pub(super) use self::edit::{Edit, numbers};
pub(super) use self::fields::label_of;
pub(super) use self::item::{Choice, Control, Item, options};
pub(super) use self::lists::List;
pub(super) use self::messages::{Objection, for_the_reader};
pub(crate) use self::request::FormRequest;
pub(super) use self::state::Form;
pub(super) use self::values::FormValues;
