//! This module measures the rows of a sheet, and draws those of one side.
//!
//! A text that has a row to itself is measured as many rows of one strip each, so that it can run on to the next side.

use super::block::{Block, Body};
use super::columns::{Columns, GAP, RowWidth};
use super::composition::{Composition, Content};
use super::pens::Pens;
use super::text::{self, BreakAfter, Strip};
use crate::engine::render::drawing::{Drawing, Point};

/// A row of a sheet has columns side by side, and each column has blocks one below the other.
pub(super) struct Row<'a> {
    pub columns: Vec<Vec<Block<'a>>>,
    pub break_after: BreakAfter,
}

/// This is what a measured row shows.
enum RowBody<'a> {
    Columns(Columns<'a>),
    Strip(Strip),
}

/// This is a row, or a part of one, that has been measured. No side ends within it.
pub(super) struct MeasuredRow<'a> {
    body: RowBody<'a>,
    /// This is the position of the [`Row`] that it comes from.
    pub source: usize,
    gap_above: f32,
    pub break_after: BreakAfter,
}

/// Returns the rows of a `sheet`, given a block for each of its items. The blocks of a lone column get a row each.
pub(super) fn rows<'a>(sheet: &Composition<'_>, mut blocks: impl Iterator<Item = Block<'a>>) -> Vec<Row<'a>> {
    let within_column = if sheet.fills_its_sides() { BreakAfter::Avoided } else { BreakAfter::Allowed };
    let mut rows: Vec<Row<'a>> = Vec::new();
    for row in &sheet.rows {
        let [column] = &row[..] else {
            let columns = row.iter().map(|column| blocks.by_ref().take(column.len()).collect()).collect();
            rows.push(Row { columns, break_after: BreakAfter::Allowed });
            continue;
        };
        for (number, (item, block)) in column.iter().zip(&mut blocks).enumerate() {
            if !matches!(item.content, Content::Break) {
                let break_after = if number + 1 < column.len() { within_column } else { BreakAfter::Allowed };
                rows.push(Row { columns: vec![vec![block]], break_after });
            } else if let Some(previous) = rows.last_mut() {
                previous.break_after = BreakAfter::Forced;
            }
        }
    }
    rows
}

/// Returns the strips of a block with a text, the first of which has its title.
fn strips(block: &Block<'_>, passages: &[text::Passage], pens: &Pens<'_>, width: f32) -> Vec<Strip> {
    let mut strips = text::strips(passages, pens, width);
    if !block.title.is_empty() {
        strips.iter_mut().take(1).for_each(|first| first.gap_above = 0.0);
        strips.insert(0, Strip::of_title(block.heading(pens, width)));
    }
    strips
}

impl<'a> Row<'a> {
    /// Measures the row at this position of a sheet, or returns `None` if it does not fit `room`.
    pub fn measure(&self, source: usize, pens: Pens<'a>, room: Point, width: RowWidth) -> Option<Vec<MeasuredRow<'a>>> {
        let gap = GAP * pens.regular.size;
        let mut measured = Vec::new();
        if let [column] = &self.columns[..]
            && let [block @ Block { body: Body::Text(passages), .. }] = &column[..]
        {
            if text::least_width(passages, &pens) > room.0 {
                return None;
            }
            for strip in strips(block, passages, &pens, room.0) {
                let gap_above = if measured.is_empty() { strip.gap_above.max(gap) } else { strip.gap_above };
                let break_after = strip.break_after;
                measured.push(MeasuredRow { body: RowBody::Strip(strip), source, gap_above, break_after });
            }
        } else {
            let body = RowBody::Columns(Columns::new(self.columns.clone(), pens, room, width)?);
            measured.push(MeasuredRow { body, source, gap_above: gap, break_after: BreakAfter::Allowed });
        }
        // A heading at the end of a text stays with the table that follows.
        if let Some(last) = measured.last_mut().filter(|last| last.break_after == BreakAfter::Allowed) {
            last.break_after = self.break_after;
        }
        Some(measured)
    }
}

impl<'a> MeasuredRow<'a> {
    fn columns(&self) -> Option<&Columns<'a>> {
        match &self.body {
            RowBody::Columns(columns) => Some(columns),
            RowBody::Strip(_) => None,
        }
    }

    fn strip(&self) -> Option<&Strip> {
        match &self.body {
            RowBody::Strip(strip) => Some(strip),
            RowBody::Columns(_) => None,
        }
    }

    /// Returns its blocks that show a table or a chart.
    pub fn tables(&self) -> impl Iterator<Item = &Block<'a>> {
        self.columns().into_iter().flat_map(Columns::blocks).filter(|block| block.shows_a_table())
    }

    /// Returns the height that it adds to a side, below the `previous` row if there is one.
    fn height_below(&self, previous: Option<&Self>) -> f32 {
        let own = match &self.body {
            RowBody::Columns(columns) => columns.height(),
            RowBody::Strip(strip) => strip.height(previous.and_then(Self::strip)),
        };
        own + previous.map_or(0.0, |previous| self.gap_below(previous))
    }

    fn gap_below(&self, previous: &Self) -> f32 {
        let follows_heading = previous.break_after == BreakAfter::LastResort && previous.source != self.source;
        if follows_heading { self.gap_above / 2.0 } else { self.gap_above }
    }
}

/// Returns the height that these `rows` take on one side.
pub(super) fn height(rows: &[MeasuredRow<'_>]) -> f32 {
    let previous = [None].into_iter().chain(rows.iter().map(Some));
    rows.iter().zip(previous).map(|(row, previous)| row.height_below(previous)).sum()
}

/// Returns how much taller the charts among these `rows` can get and still look right.
pub(super) fn chart_growth(rows: &[MeasuredRow<'_>]) -> f32 {
    rows.iter().filter_map(MeasuredRow::columns).map(Columns::max_growth).sum()
}

/// Draws the `rows` of one side. The `spare` height goes to charts and between blocks, as far as they can use it.
pub(super) fn draw(rows: &[MeasuredRow<'_>], pens: &Pens<'_>, spare: f32) -> Drawing {
    let is_one_text =
        |row: &MeasuredRow<'_>, next: &MeasuredRow<'_>| row.source == next.source && row.strip().is_some();
    let blocks: Vec<&[MeasuredRow<'_>]> = rows.chunk_by(is_one_text).collect();
    let gap_growth = 2.0 * pens.regular.size;
    let growth = chart_growth(rows) + gap_growth * blocks.len().saturating_sub(1) as f32;
    let stretch = (spare / growth.max(0.01)).clamp(0.0, 1.0);
    let mut side = Drawing::default();
    let mut previous: Option<&MeasuredRow<'_>> = None;
    for block in blocks {
        if let Some(previous) = previous {
            let may_grow = previous.break_after != BreakAfter::LastResort;
            side.height += block[0].gap_below(previous) + if may_grow { gap_growth * stretch } else { 0.0 };
        }
        side.append(match block[0].columns() {
            Some(columns) => columns.draw(columns.height() + columns.max_growth() * stretch),
            None => text::joined(block.iter().filter_map(MeasuredRow::strip)),
        });
        previous = block.last();
    }
    side
}
