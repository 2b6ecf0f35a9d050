//! The space that a chart may take.

use crate::engine::render::drawing::{Face, Ink, TextStyle};

/// The size in points that a chart is drawn for, and the size of its text.
#[derive(Clone, Copy)]
pub(crate) struct ChartSize {
    pub width: f32,
    /// The height that is wished for. Labelled bars take at least the room that they need.
    pub height: f32,
    pub type_size: f32,
}

impl ChartSize {
    pub const WIDE_SCREEN: Self = Self { width: 680.0, height: 380.0, type_size: 14.0 };
    pub const PHONE: Self = Self { width: 328.0, height: 300.0, type_size: 12.0 };

    pub(super) fn pen(self) -> TextStyle {
        TextStyle::new(Face::Regular, self.type_size, Ink::Text)
    }
}
