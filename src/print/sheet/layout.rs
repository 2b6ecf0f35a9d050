//! This module measures rows of blocks in one size of type, shares them out over the sides of a sheet, and draws them.

use super::block::{Block, Body};
use super::pens::Pens;
use super::table::{Spacing, WidthRange, share};
use crate::engine::render::drawing::Drawing;

/// A row of a sheet has columns side by side, and each column has blocks one below the other.
pub(super) type Row<'a> = Vec<Vec<Block<'a>>>;

/// These are the spaces between columns and between blocks, in ems.
const GUTTER: f32 = 1.7;
const GAP: f32 = 1.1;

/// This says how much of a side's width a row of blocks takes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RowWidth {
    /// It takes all of it, whatever it holds.
    Full,
    /// It takes not much more than its blocks prefer.
    Natural,
}

/// These are the heights that the sides of a sheet have for rows, between their head and their foot.
#[derive(Clone, Copy)]
pub(super) struct SideHeights {
    pub usual: f32,
    /// A card has its notes on the last side alone, which leaves less room there.
    pub last: f32,
}

/// This is a row of blocks whose columns have been given their widths and heights in one size of type.
pub(super) struct MeasuredRow<'a> {
    row: Row<'a>,
    widths: Vec<f32>,
    /// Each column has this height before any chart in it grows.
    heights: Vec<f32>,
}

/// Gives the tables at the top of a row's columns the same spacing, so that the eye can run across them.
fn line_up(row: &mut Row<'_>, widths: &[f32], pens: &Pens<'_>) {
    let own: Vec<Spacing> =
        row.iter().zip(widths).filter_map(|(column, width)| column[0].spacing(pens, *width)).collect();
    if own.len() > 1
        && let Some(shared) = own.into_iter().reduce(Spacing::shared_with)
    {
        row.iter_mut().for_each(|column| column[0].set_spacing(&shared));
    }
}

impl<'a> MeasuredRow<'a> {
    /// Measures a row, or returns `None` if it does not fit `room`.
    pub fn new(mut row: Row<'a>, pens: &Pens<'_>, room: (f32, f32), row_width: RowWidth) -> Option<Self> {
        let em = pens.regular.size;
        let widest = |sum: WidthRange, range: WidthRange| WidthRange {
            least: sum.least.max(range.least),
            preferred: sum.preferred.max(range.preferred),
        };
        let ranges: Vec<WidthRange> = row
            .iter()
            .map(|column| column.iter().map(|block| block.width_range(pens)).fold(WidthRange::default(), widest))
            .collect();
        // Long small print would take any width, and squeeze its neighbours for it.
        let most = if row.len() > 1 { room.0 * 0.55 } else { room.0 };
        let ranges: Vec<WidthRange> = ranges
            .into_iter()
            .map(|range| WidthRange { preferred: range.preferred.min(most).max(range.least), ..range })
            .collect();
        let preferred_widths: Vec<f32> = ranges.iter().map(|range| range.preferred).collect();
        let mut width = room.0 - GUTTER * em * (row.len() - 1) as f32;
        if ranges.iter().map(|range| range.least).sum::<f32>() > width + 0.01 {
            return None;
        }
        if row_width == RowWidth::Natural {
            width = width.min((preferred_widths.iter().sum::<f32>() * 1.4).max(34.0 * em));
        }
        let widths = share(&ranges, &preferred_widths, width);
        if !pens.is_compact {
            line_up(&mut row, &widths, pens);
        }
        let height = |(column, width): (&Vec<Block<'_>>, &f32)| {
            column.iter().map(|block| block.height(pens, *width) + GAP * em).sum::<f32>() - GAP * em
        };
        let heights = row.iter().zip(&widths).map(height).collect();
        Some(Self { row, widths, heights }).filter(|measured| measured.height() <= room.1)
    }

    pub fn has_shading(&self) -> bool {
        self.row.iter().flatten().any(|block| matches!(&block.body, Body::Table(part) if part.formatted.view.shaded))
    }

    fn height(&self) -> f32 {
        self.heights.iter().copied().fold(0.0, f32::max)
    }

    /// Returns how much taller the row can get before one of its columns with room to give has none left.
    fn max_growth(&self, pens: &Pens<'_>) -> f32 {
        let tallest = self.row.iter().zip(&self.heights).filter(|(_, height)| **height >= self.height());
        tallest.map(|(column, _)| column.iter().map(|block| block.max_growth(pens)).sum()).fold(0.0, f32::max)
    }

    /// Draws the row at this `height`. Charts in shorter columns grow, so that the columns end together where they can.
    fn draw(&self, pens: &Pens<'_>, height: f32) -> Drawing {
        let (mut drawing, mut left) = (Drawing::new(0.0, height), 0.0);
        for ((column, width), natural) in self.row.iter().zip(&self.widths).zip(&self.heights) {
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

fn used(rows: &[MeasuredRow<'_>], pens: &Pens<'_>) -> f32 {
    rows.iter().map(|row| row.height() + GAP * pens.regular.size).sum::<f32>() - GAP * pens.regular.size
}

/// Puts the rows on as few sides as hold them, in order. With `even`, no side is much fuller than it must be.
/// The last side may have a height of its own.
pub(super) fn paginate<'a>(
    mut rows: Vec<MeasuredRow<'a>>,
    pens: &Pens<'_>,
    heights: SideHeights,
    even: bool,
) -> Option<Vec<Vec<MeasuredRow<'a>>>> {
    let starts = |share: f32| {
        let mut starts = vec![0];
        for end in 1..rows.len() {
            let room = if end + 1 == rows.len() { heights.last } else { heights.usual };
            if used(&rows[starts[starts.len() - 1]..=end], pens) > room * share {
                starts.push(end);
            }
        }
        starts
    };
    if rows.last()?.height() > heights.last {
        return None;
    }
    let fewest = starts(1.0);
    let tighter = (1..25).filter(|_| even).map(|step| starts(1.0 - 0.02 * step as f32));
    let chosen = tighter.take_while(|starts| starts.len() == fewest.len()).last().unwrap_or(fewest);
    let mut sides: Vec<_> = chosen.into_iter().rev().map(|start| rows.split_off(start)).collect();
    sides.reverse();
    Some(sides)
}

/// Draws the rows of one side. With `fill`, spare height goes to charts and between the rows.
pub(super) fn draw(rows: &[MeasuredRow<'_>], pens: &Pens<'_>, height: f32, fill: bool) -> Drawing {
    let spare = if fill { height - used(rows, pens) } else { 0.0 };
    let growth: f32 = rows.iter().map(|row| row.max_growth(pens)).sum();
    // The gaps between the rows give too.
    let gap_growth = 2.0 * pens.regular.size;
    let stretch = (spare / (growth + gap_growth * (rows.len() - 1) as f32).max(0.01)).clamp(0.0, 1.0);
    let mut side = Drawing::default();
    for row in rows {
        side.append(row.draw(pens, row.height() + row.max_growth(pens) * stretch));
        side.height += GAP * pens.regular.size + gap_growth * stretch;
    }
    side
}
