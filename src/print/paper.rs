//! The sizes of paper.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::scenario::sheet::Orientation;

#[derive(Debug, Clone, Copy, PartialEq, VariantArray, IntoStaticStr, clap::ValueEnum)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Paper {
    A4,
    Letter,
}

impl Paper {
    /// Its width and height in points.
    pub fn size(self, orientation: Orientation) -> (f32, f32) {
        let (short, long) = match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        };
        if orientation == Orientation::Portrait { (short, long) } else { (long, short) }
    }
}
