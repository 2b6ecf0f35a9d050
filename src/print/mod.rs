//! What needs the fonts: sheets laid out on paper, and PDF.

mod paper;
pub(crate) mod pdf;
pub(crate) mod sheet;
pub(crate) mod typeset;

pub(crate) use self::paper::Paper;
