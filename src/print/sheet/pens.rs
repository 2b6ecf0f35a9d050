//! This module defines the fonts and sizes that one attempt at a layout uses.

use crate::engine::limits::SMALLEST_TYPE;
use crate::engine::render::drawing::{Face, Ink, TextStyle};
use crate::engine::render::measure::Measure;

/// This is the space between the rows of a table that has none to spare, in ems.
pub(super) const TIGHT_LEADING: f32 = 0.16;

/// The density says what a sheet gives up to save room.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::print) enum Density {
    Normal,
    /// Wide headings are turned upright.
    Turned,
    /// They stay level and are hyphenated, for a sheet that has no height to spare.
    Hyphenated,
    /// They are turned, and tables side by side need not line up.
    Compact,
}

/// The pens are the fonts of a sheet at one size of type, and how closely they are set. Each attempt at a layout has
/// its own.
#[derive(Clone, Copy)]
pub(in crate::print) struct Pens<'a> {
    pub measure: &'a dyn Measure,
    pub regular: TextStyle,
    pub bold: TextStyle,
    pub small: TextStyle,
    /// This is the space between the rows of every table, in ems.
    pub leading: f32,
    /// A chart has this height in ems before it grows.
    pub chart_height: f32,
    pub density: Density,
}

impl<'a> Pens<'a> {
    pub fn new(measure: &'a dyn Measure, size: f32, density: Density) -> Self {
        Self {
            measure,
            regular: TextStyle::new(Face::Regular, size, Ink::Text),
            bold: TextStyle::new(Face::Bold, size, Ink::Text),
            small: TextStyle::new(Face::Regular, (size * 0.8).clamp(SMALLEST_TYPE, 9.5), Ink::Muted),
            leading: TIGHT_LEADING,
            chart_height: 13.0,
            density,
        }
    }

    /// Returns the pen of a block's title.
    pub fn caption(&self) -> TextStyle {
        TextStyle::new(Face::Bold, (self.regular.size * 1.15).min(14.0), Ink::Accent)
    }
}
