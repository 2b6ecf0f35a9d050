//! A Civ4 tile as scenarios, flags, forms and addresses have it.

mod declaration;
mod description;
pub(crate) mod keys;
mod layers;
mod values;

pub(crate) use self::declaration::{Section, TileKey};
pub(crate) use self::description::describe;
pub(crate) use self::keys::{TILE, keys, write};
pub(crate) use self::layers::merged;
pub(super) use self::layers::{Layered, as_in_the_game};
