//! This module defines the fonts and sizes that one attempt at a layout uses.

use crate::engine::limits::SMALLEST_TYPE;
use crate::engine::render::drawing::{Face, Ink, TextStyle};
use crate::engine::render::measure::Measure;

/// Whether a printed sheet saves room, by turning wide headings upright and not lining up neighbouring tables.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Density {
    Normal,
    Compact,
}

/// The pens are the fonts of a sheet at one size of type, and how closely they are set. Each attempt at a layout has
/// its own.
#[derive(Clone, Copy)]
pub(super) struct Pens<'a> {
    pub measure: &'a dyn Measure,
    pub regular: TextStyle,
    pub bold: TextStyle,
    pub small: TextStyle,
    /// This is the space between the rows of every table, in ems.
    pub leading: f32,
    /// Whether to save room: wide headings are turned, and neighbours need not line up.
    pub is_compact: bool,
}

impl<'a> Pens<'a> {
    pub fn new(measure: &'a dyn Measure, size: f32, density: Density) -> Self {
        Self {
            measure,
            regular: TextStyle::new(Face::Regular, size, Ink::Text),
            bold: TextStyle::new(Face::Bold, size, Ink::Text),
            small: TextStyle::new(Face::Regular, (size * 0.8).clamp(SMALLEST_TYPE, 9.5), Ink::Muted),
            leading: 0.16,
            is_compact: density == Density::Compact,
        }
    }
}
