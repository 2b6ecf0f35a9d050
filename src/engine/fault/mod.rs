//! What is wrong with the input, where, and what to do about it.

mod error;
mod gather;
mod place;
mod remarks;
mod show;
mod single;
mod suggest;

pub(crate) use self::error::Checked;
pub use self::error::Error;
pub(crate) use self::gather::{Together, all, all_or_first_faults};
pub(crate) use self::place::{Place, Source};
pub use self::remarks::Remark;
pub(crate) use self::remarks::Remarks;
pub use self::show::{Message, Position, Severity};
pub(crate) use self::single::{Fault, Wording};
pub(crate) use self::suggest::closest;
