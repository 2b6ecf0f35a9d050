//! What needs the fonts: sheets and pictures laid out, and PDF and PNG.

mod cards;
pub(crate) mod livery;
pub(crate) mod logo;
mod paper;
pub(crate) mod pdf;
pub(crate) mod png;
pub(crate) mod sheet;
pub(crate) mod typeset;

pub(crate) use self::paper::Paper;
