//! This layer holds what needs the fonts: it lays out sheets, booklets and pictures, and writes them as PDF and PNG.

pub(crate) mod booklet;
pub(crate) mod branding;
mod cards;
pub(crate) mod headings;
pub(crate) mod image;
mod paper;
pub(crate) mod pdf;
pub(crate) mod png;
pub(crate) mod sheet;
pub(crate) mod typeset;

pub(crate) use self::paper::Paper;
