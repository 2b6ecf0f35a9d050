//! This module turns a scenario's sheet or booklet into what print lays out, for a site and for single files alike.

mod booklet;
mod builder;
mod composer;
mod files;
mod html;
mod inserts;
mod load;
mod markdown;
mod sheet;

pub(crate) use self::composer::Composer;
pub(crate) use self::files::PrintFiles;
pub(crate) use self::load::{load_embeds, load_for_print};
