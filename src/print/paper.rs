//! This module knows the sizes of paper.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::scenario::sheet::{CardSize, Orientation};

/// PDFs and sheets are laid out for one of these sizes of paper.
#[derive(Debug, Clone, Copy, PartialEq, VariantArray, IntoStaticStr, clap::ValueEnum)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Paper {
    A4,
    Letter,
}

impl Paper {
    /// Returns its width and height in points.
    pub fn size(self, orientation: Orientation) -> (f32, f32) {
        let (short, long) = match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        };
        if orientation == Orientation::Portrait { (short, long) } else { (long, short) }
    }
}

/// Returns the width and height of a card in points. Each size is the one before it, cut in half.
pub(super) fn of_card(size: CardSize, orientation: Orientation) -> (f32, f32) {
    let (short, long) = Paper::A4.size(Orientation::Portrait);
    let (short, long) = match size {
        CardSize::A5 => (long / 2.0, short),
        CardSize::A6 => (short / 2.0, long / 2.0),
        CardSize::A7 => (long / 4.0, short / 2.0),
    };
    if orientation == Orientation::Portrait { (short, long) } else { (long, short) }
}
