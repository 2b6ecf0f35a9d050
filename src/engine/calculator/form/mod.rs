//! A calculator's form, built from the reader's entries. Only the entries of its fields count, so what is out of sight
//! does nothing.

mod fields;
mod item;
mod messages;
mod request;
mod values;

pub(super) use self::fields::{Form, label_of};
pub(super) use self::item::{Choice, Control};
pub(crate) use self::request::FormRequest;
pub(super) use self::values::FormValues;
