//! This module measures and draws blocks that stand side by side.

use super::block::{Block, Body};
use super::pens::{Density, Pens};
use super::table::Spacing;
use super::widths::{WidthRange, share};
use crate::engine::render::drawing::{Drawing, Point};

/// These are the spaces between columns and between blocks, in ems.
const GUTTER: f32 = 1.7;
pub(super) const GAP: f32 = 1.1;

/// This says how much of a side's width a row of blocks takes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RowWidth {
    /// It takes all of it, whatever it holds.
    Full,
    /// It takes not much more than its blocks prefer.
    Natural,
}

/// These are the columns of one row, which have been given their widths and heights in one size of type. Each has
/// blocks one below the other.
pub(super) struct Columns<'a> {
    blocks: Vec<Vec<Block<'a>>>,
    pens: Pens<'a>,
    widths: Vec<f32>,
    /// Each column has this height before any chart in it grows.
    heights: Vec<f32>,
}

/// Gives the tables at the top of the columns the same spacing, so that the eye can run across them.
fn line_up(columns: &mut [Vec<Block<'_>>], widths: &[f32], pens: &Pens<'_>) {
    let spacing = |(column, width): (&Vec<Block<'_>>, &f32)| column[0].spacing(pens, *width);
    let own: Vec<Spacing> = columns.iter().zip(widths).filter_map(spacing).collect();
    // Beside turned headings, level ones would get a wide empty band.
    let are_alike = |one: &Spacing| own.iter().all(|other| other.header - one.header < 4.0 * pens.regular.size);
    if own.len() > 1
        && own.iter().all(are_alike)
        && let Some(shared) = own.into_iter().reduce(Spacing::shared_with)
    {
        columns.iter_mut().for_each(|column| column[0].set_spacing(&shared));
    }
}

fn width_range(column: &[Block<'_>], pens: &Pens<'_>, most: f32) -> WidthRange {
    let mut range = WidthRange::default();
    for own in column.iter().map(|block| block.width_range(pens)) {
        range.least = range.least.max(own.least);
        range.preferred = range.preferred.max(own.preferred.min(most)).max(range.least);
    }
    range
}

impl<'a> Columns<'a> {
    /// Measures columns of `blocks`, or returns `None` if they do not fit `room`.
    pub fn new(mut blocks: Vec<Vec<Block<'a>>>, pens: Pens<'a>, room: Point, row_width: RowWidth) -> Option<Self> {
        let em = pens.regular.size;
        // Long small print would take any width, and squeeze its neighbours for it.
        let most = if blocks.len() > 1 { room.0 * 0.55 } else { room.0 };
        let ranges: Vec<WidthRange> = blocks.iter().map(|column| width_range(column, &pens, most)).collect();
        let mut width = room.0 - GUTTER * em * (blocks.len() - 1) as f32;
        if ranges.iter().map(|range| range.least).sum::<f32>() > width + 0.01 {
            return None;
        }
        if row_width == RowWidth::Natural {
            width = width.min((ranges.iter().map(|range| range.preferred).sum::<f32>() * 1.4).max(34.0 * em));
        }
        // A picture has no use for more than it prefers.
        let weight = |(column, range): (&Vec<Block<'_>>, &WidthRange)| {
            if column.iter().all(|block| matches!(block.body, Body::Picture(_))) { 0.01 } else { range.preferred }
        };
        let weights: Vec<f32> = blocks.iter().zip(&ranges).map(weight).collect();
        let widths = share(&ranges, &weights, width);
        if pens.density != Density::Compact {
            line_up(&mut blocks, &widths, &pens);
        }
        let height = |(column, width): (&Vec<Block<'_>>, &f32)| {
            column.iter().map(|block| block.height(&pens, *width) + GAP * em).sum::<f32>() - GAP * em
        };
        let heights = blocks.iter().zip(&widths).map(height).collect();
        Some(Self { blocks, pens, widths, heights }).filter(|measured| measured.height() <= room.1)
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Block<'a>> {
        self.blocks.iter().flatten()
    }

    pub fn height(&self) -> f32 {
        self.heights.iter().copied().fold(0.0, f32::max)
    }

    /// Returns how much taller the row can get before one of its columns with room to give has none left.
    pub fn max_growth(&self) -> f32 {
        let tallest = self.blocks.iter().zip(&self.heights).filter(|(_, height)| **height >= self.height());
        tallest.map(|(column, _)| column.iter().map(|block| block.max_growth(&self.pens)).sum()).fold(0.0, f32::max)
    }

    /// Draws the row at this `height`. Charts in shorter columns grow, so that the columns end together where they can.
    pub fn draw(&self, height: f32) -> Drawing {
        let pens = &self.pens;
        let (mut drawing, mut left) = (Drawing::new(0.0, height), 0.0);
        for ((column, width), natural) in self.blocks.iter().zip(&self.widths).zip(&self.heights) {
            let growth: f32 = column.iter().map(|block| block.max_growth(pens)).sum();
            let stretch = ((height - natural) / growth.max(0.01)).min(1.0);
            let mut stack = Drawing::new(*width, 0.0);
            for block in column {
                stack.append(block.draw(pens, *width, block.max_growth(pens) * stretch));
                stack.height += GAP * pens.regular.size;
            }
            drawing.place(stack, (left, 0.0));
            left += width + GUTTER * pens.regular.size;
        }
        drawing
    }
}
