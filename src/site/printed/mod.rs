//! This module turns a scenario's sheet or booklet into what print lays out, for a site and for single files alike.

mod booklet;
mod composer;
mod cover;
mod files;
mod inserts;
mod load;
mod markdown;
mod sheet;
mod titles;

pub(crate) use self::composer::Composer;
pub(crate) use self::files::PrintFiles;
pub(crate) use self::load::{load_embeds, load_for_print};
