//! Fits rows of blocks onto the sides of a sheet, in the largest type that will do.

use super::Pens;
use super::block::{Block, Body};
use super::table::{Rhythm, Span, share};
use crate::engine::render::drawing::Drawing;

/// Columns of blocks.
pub(super) type Row<'a> = Vec<Vec<Block<'a>>>;

/// In ems.
const GUTTER: f32 = 1.7;
const GAP: f32 = 1.1;

pub(super) struct Measured<'a> {
    row: Row<'a>,
    widths: Vec<f32>,
    /// Of each column.
    heights: Vec<f32>,
}

/// The tables at the top of a row's columns get one rhythm, so that the eye can run across them.
fn line_up(row: &mut Row<'_>, widths: &[f32], pens: &Pens<'_>) {
    let own: Vec<Rhythm> =
        row.iter().zip(widths).filter_map(|(column, width)| column[0].rhythm(pens, *width)).collect();
    if let Some(shared) = (own.len() > 1).then(|| own.into_iter().reduce(Rhythm::shared_with)).flatten() {
        row.iter_mut().for_each(|column| column[0].follow(&shared));
    }
}

impl<'a> Measured<'a> {
    /// `None` if the row does not fit `room`. With `fill`, it is widened to the whole width whatever it holds.
    pub fn new(mut row: Row<'a>, pens: &Pens<'_>, room: (f32, f32), fill: bool) -> Option<Self> {
        let em = pens.regular.size;
        let widest = |sum: Span, span: Span| Span { least: sum.least.max(span.least), wish: sum.wish.max(span.wish) };
        let spans: Vec<Span> = row
            .iter()
            .map(|column| column.iter().map(|block| block.span(pens)).fold(Span::default(), widest))
            .collect();
        // Long small print would take any width, and squeeze its neighbours for it.
        let most = if row.len() > 1 { room.0 * 0.55 } else { room.0 };
        let spans: Vec<Span> =
            spans.into_iter().map(|span| Span { wish: span.wish.min(most).max(span.least), ..span }).collect();
        let wishes: Vec<f32> = spans.iter().map(|span| span.wish).collect();
        let mut width = room.0 - GUTTER * em * (row.len() - 1) as f32;
        if spans.iter().map(|span| span.least).sum::<f32>() > width + 0.01 {
            return None;
        }
        if !fill {
            width = width.min((wishes.iter().sum::<f32>() * 1.4).max(34.0 * em));
        }
        let widths = share(&spans, &wishes, width);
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
        self.row.iter().flatten().any(|block| matches!(&block.body, Body::Table(part) if part.printed.view.shaded))
    }

    fn height(&self) -> f32 {
        self.heights.iter().copied().fold(0.0, f32::max)
    }

    /// How much taller the row can get before one of its columns with room to give has none left.
    fn give(&self, pens: &Pens<'_>) -> f32 {
        let tallest = self.row.iter().zip(&self.heights).filter(|(_, height)| **height >= self.height());
        tallest.map(|(column, _)| column.iter().map(|block| block.give(pens)).sum()).fold(0.0, f32::max)
    }

    /// Charts in shorter columns grow, so that the columns end together where they can.
    fn draw(&self, pens: &Pens<'_>, height: f32) -> Drawing {
        let (mut drawing, mut left) = (Drawing::new(0.0, height), 0.0);
        for ((column, width), natural) in self.row.iter().zip(&self.widths).zip(&self.heights) {
            let give: f32 = column.iter().map(|block| block.give(pens)).sum();
            let stretch = ((height - natural) / give.max(0.01)).min(1.0);
            let mut stack = Drawing::new(*width, 0.0);
            for block in column {
                stack.append(block.draw(pens, *width, block.give(pens) * stretch));
                stack.height += GAP * pens.regular.size;
            }
            drawing.place(stack, (left, 0.0));
            left += width + GUTTER * pens.regular.size;
        }
        drawing
    }
}

fn used(rows: &[Measured<'_>], pens: &Pens<'_>) -> f32 {
    rows.iter().map(|row| row.height() + GAP * pens.regular.size).sum::<f32>() - GAP * pens.regular.size
}

/// Puts the rows on as few sides as hold them, in order. With `even`, no side is much fuller than it must be.
/// The last side may have a height of its own.
pub(super) fn paginate<'a>(
    mut rows: Vec<Measured<'a>>,
    pens: &Pens<'_>,
    [height, last_height]: [f32; 2],
    even: bool,
) -> Option<Vec<Vec<Measured<'a>>>> {
    let starts = |share: f32| {
        let mut starts = vec![0];
        for end in 1..rows.len() {
            let room = if end + 1 == rows.len() { last_height } else { height };
            if used(&rows[starts[starts.len() - 1]..=end], pens) > room * share {
                starts.push(end);
            }
        }
        starts
    };
    if rows.last()?.height() > last_height {
        return None;
    }
    let fewest = starts(1.0);
    let tighter = (1..25).filter(|_| even).map(|step| starts(1.0 - 0.02 * step as f32));
    let chosen = tighter.take_while(|starts| starts.len() == fewest.len()).last().unwrap_or(fewest);
    let mut sides: Vec<_> = chosen.into_iter().rev().map(|start| rows.split_off(start)).collect();
    sides.reverse();
    Some(sides)
}

/// With `fill`, spare height goes to charts and between the rows.
pub(super) fn draw(rows: &[Measured<'_>], pens: &Pens<'_>, height: f32, fill: bool) -> Drawing {
    let (spare, give) =
        (if fill { height - used(rows, pens) } else { 0.0 }, rows.iter().map(|row| row.give(pens)).sum::<f32>());
    // The gaps between the rows give too.
    let gap_give = 2.0 * pens.regular.size;
    let stretch = (spare / (give + gap_give * (rows.len() - 1) as f32).max(0.01)).clamp(0.0, 1.0);
    let mut side = Drawing::default();
    for row in rows {
        side.append(row.draw(pens, row.height() + row.give(pens) * stretch));
        side.height += GAP * pens.regular.size + gap_give * stretch;
    }
    side
}
