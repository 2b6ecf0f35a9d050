//! This module finds the largest type in which a sheet fits its sides.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

use super::block::Body;
use super::columns::RowWidth;
use super::composition::Composition;
use super::margins;
use super::notes::{Footnotes, Repetition};
use super::pagination::Paginator;
use super::pens::{Density, Pens};
use super::row::{self, MeasuredRow, Row};
use super::text::BreakAfter;
use crate::engine::limits::SMALLEST_TYPE;
use crate::engine::render::drawing::{Drawing, Point};
use crate::engine::render::measure::Measure;

/// Room that larger type cannot use goes between the rows of all tables on a side, by one of these amounts in ems.
const LEADINGS: [f32; 4] = [0.75, 0.55, 0.4, 0.28];
/// A booklet's running pages have this size of type, and in ems this space between rows and this height of charts.
const BOOKLET_TYPE: f32 = 10.0;
const BOOKLET_LEADING: f32 = 0.28;
const BOOKLET_CHART_HEIGHT: f32 = 22.0;
/// Headings are turned if that allows type that is larger by more than this.
const GAIN_FOR_TURNING: f32 = 1.0;

/// This says what becomes of a row of blocks that is too large for one side.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Overflow {
    /// The attempt fails.
    Fail,
    /// The row is taken apart, and its tables too.
    Split,
    /// This row alone gets smaller type, and is only taken apart if that is not enough.
    Shrink,
}

/// A side is one part of a layout that works: its rows, and the pens of its head and foot.
pub(super) struct Side<'a> {
    pub pens: Pens<'a>,
    pub rows: Vec<MeasuredRow<'a>>,
}

/// The fitter tries a sheet in several sizes of type, to find the largest in which it fits its sides.
pub(super) struct Fitter<'a> {
    pub sheet: &'a Composition<'a>,
    pub rows: &'a [Row<'a>],
    pub footnotes: &'a Footnotes,
    pub repetition: Repetition,
    /// This is the width and height inside the margins.
    pub room: Point,
    pub measure: &'a dyn Measure,
}

/// Returns what `attempt` gives for the largest size of type from `largest` down for which it gives anything.
fn in_largest_type<T>(largest: f32, attempt: impl Fn(f32) -> Option<T>) -> Option<(f32, T)> {
    if let Some(found) = attempt(largest) {
        return Some((largest, found));
    }
    let sizes: Vec<f32> =
        (1..).map(|step| largest - 0.25 * step as f32).take_while(|size| *size >= SMALLEST_TYPE).collect();
    let size = *sizes.get(sizes.partition_point(|size| attempt(*size).is_none()))?;
    Some((size, attempt(size)?))
}

impl<'a> Fitter<'a> {
    /// Draws the foot of a side that has these `rows`.
    pub fn foot(&self, pens: &Pens<'_>, rows: &[MeasuredRow<'_>]) -> Drawing {
        let tables = || rows.iter().flat_map(MeasuredRow::tables);
        let positions: Vec<usize> = tables().map(|block| block.position).collect();
        let notes = self.footnotes.text(&positions, self.repetition);
        let mut foot = margins::footnote(self.sheet, pens, self.room.0, &notes);
        let shaded = tables().filter_map(|block| match &block.body {
            Body::Table(part) => Some(part.formatted.table),
            _ => None,
        });
        margins::append_legend(&mut foot, shaded, self.sheet.language, pens, self.room.0);
        foot
    }

    /// Returns the height below the head of the side with this `number`.
    fn below_head(&self, pens: &Pens<'_>, number: usize) -> f32 {
        self.room.1 - margins::head(self.sheet, pens, self.room.0, number, 1).height
    }

    /// Returns the room that any side has for a row, however many notes its foot has.
    fn assured_room(&self, pens: &Pens<'_>) -> Point {
        let blocks = self.rows.iter().flat_map(|row| row.columns.iter().flatten());
        let positions: Vec<usize> = blocks.filter(|block| block.shows_a_table()).map(|block| block.position).collect();
        let notes = self.footnotes.text(&positions, Repetition::OnEachSide);
        let legend_height = pens.small.line_height() * 1.2;
        let foot_height = margins::footnote(self.sheet, pens, self.room.0, &notes).height + legend_height;
        (self.room.0, self.below_head(pens, 0) - foot_height)
    }

    fn whole_row(&self, source: usize, pens: Pens<'a>, room: Point) -> Option<Vec<MeasuredRow<'a>>> {
        let row = &self.rows[source];
        let is_full = self.sheet.fills_its_sides() || row.columns.len() > 1;
        row.measure(source, pens, room, if is_full { RowWidth::Full } else { RowWidth::Natural })
    }

    /// Gives each block of a row, and each part of a large table, a row of its own that fits the `room`.
    fn split_row(&self, source: usize, pens: Pens<'a>, room: Point) -> Option<Vec<MeasuredRow<'a>>> {
        let (row, continued) = (&self.rows[source], self.sheet.language.word("site.continued"));
        let mut measured = Vec::new();
        for part in row.columns.iter().flatten().flat_map(|block| block.split(&pens, room, &continued)) {
            let alone = Row { columns: vec![vec![part]], break_after: BreakAfter::Allowed };
            let at_width = |width| alone.measure(source, pens, room, width);
            measured.extend(at_width(RowWidth::Natural).or_else(|| at_width(RowWidth::Full))?);
        }
        measured.last_mut()?.break_after = row.break_after;
        Some(measured)
    }

    /// Returns what `attempt` gives for the best pens up to the `largest` size. Headings are turned only for a clear
    /// gain. They are hyphenated, and tables cease to line up, only if nothing else fits.
    fn with_best_pens<T>(&self, largest: f32, attempt: impl Fn(Pens<'a>) -> Option<T>) -> Option<T> {
        let at_density = |density| in_largest_type(largest, |size| attempt(Pens::new(self.measure, size, density)));
        let normal = at_density(Density::Normal);
        let wanted = normal.as_ref().map_or(0.0, |(size, _)| size + GAIN_FOR_TURNING);
        let is_crowded = |row: &Row<'_>| row.columns.iter().flatten().any(|block| block.is_crowded());
        let may_gain = wanted < largest && self.rows.iter().any(is_crowded);
        let turned = may_gain.then(|| at_density(Density::Turned)).flatten().filter(|(size, _)| *size > wanted);
        let hyphenated = || may_gain.then(|| at_density(Density::Hyphenated))?;
        turned.or(normal).or_else(hyphenated).or_else(|| at_density(Density::Compact)).map(|(_, found)| found)
    }

    /// Measures a row that is too large for a booklet's page: whole in smaller type if that is still easy to read, and
    /// otherwise in parts. Each leaves room for a heading above it.
    fn shrunk_row(&self, source: usize, pens: Pens<'a>, (width, height): Point) -> Option<Vec<MeasuredRow<'a>>> {
        const EASY_TO_READ: f32 = 8.0;
        let room = (width, height - 5.0 * pens.regular.size);
        let whole = |smaller: Pens<'a>| Some((smaller.regular.size, self.whole_row(source, smaller, room)?));
        if let Some((EASY_TO_READ.., measured)) = self.with_best_pens(pens.regular.size, whole) {
            return Some(measured);
        }
        let fits_width = |smaller: Pens<'a>| self.whole_row(source, smaller, (width, f32::INFINITY)).map(|_| smaller);
        let for_parts = self.with_best_pens(pens.regular.size, fits_width);
        let for_parts = for_parts.unwrap_or_else(|| Pens::new(self.measure, EASY_TO_READ, Density::Compact));
        self.whole_row(source, for_parts, room).or_else(|| self.split_row(source, for_parts, room))
    }

    /// Measures the rows at these positions of the sheet.
    fn measured(&self, sources: Range<usize>, pens: Pens<'a>, overflow: Overflow) -> Option<Vec<MeasuredRow<'a>>> {
        // A whole row that leaves no room for its own notes is found out when the sides are filled.
        let room = if overflow == Overflow::Fail { self.room } else { self.assured_room(&pens) };
        let mut measured = Vec::new();
        for source in sources {
            measured.extend(self.whole_row(source, pens, room).or_else(|| match overflow {
                Overflow::Fail => None,
                Overflow::Split => self.split_row(source, pens, room),
                Overflow::Shrink => self.shrunk_row(source, pens, room),
            })?);
            // An empty text has no measured row, so a break after it falls to the row before.
            if self.rows[source].break_after == BreakAfter::Forced
                && let Some(last) = measured.last_mut()
            {
                last.break_after = BreakAfter::Forced;
            }
        }
        Some(measured)
    }

    /// Measures all rows with these `pens`, and shares them out over as many sides as they need.
    pub fn fit(&self, pens: Pens<'a>, overflow: Overflow) -> Option<Vec<Side<'a>>> {
        let mut rows = self.measured(0..self.rows.len(), pens, overflow)?;
        let (below_first_head, below_later_head) = (self.below_head(&pens, 0), self.below_head(&pens, 1));
        // The foot only depends on the first and the last table of a side, and takes long to set.
        let foot_heights = RefCell::new(HashMap::new());
        let room = |range: Range<usize>| {
            let own = &rows[range.clone()];
            let mut tables = own.iter().flat_map(MeasuredRow::tables).map(|block| block.position);
            let ends = (tables.next(), tables.last());
            let foot_height = *foot_heights.borrow_mut().entry(ends).or_insert_with(|| self.foot(&pens, own).height);
            (if range.start == 0 { below_first_head } else { below_later_head }) - foot_height
        };
        let ranges = Paginator { rows: &rows, room: &room }.sides(self.sheet.fills_its_sides())?;
        let mut sides: Vec<Side<'a>> =
            ranges.into_iter().rev().map(|range| Side { pens, rows: rows.split_off(range.start) }).collect();
        sides.reverse();
        // A sheet without content still has its title.
        if sides.is_empty() {
            sides.push(Side { pens, rows: Vec::new() });
        }
        Some(sides)
    }

    fn within_its_sides(&self, pens: Pens<'a>, overflow: Overflow) -> Option<Vec<Side<'a>>> {
        self.fit(pens, overflow).filter(|sides| sides.len() <= self.sheet.sides.unwrap_or(usize::MAX))
    }

    fn largest_type(&self) -> f32 {
        match self.sheet {
            Composition { card: Some(_), .. } => 11.0,
            Composition { sides: Some(_), .. } => 14.0,
            _ => 9.0,
        }
    }

    /// Returns the best layout that keeps to the sheet's sides and splits no table.
    pub fn whole(&self) -> Option<Vec<Side<'a>>> {
        if self.sheet.is_running_in_booklet() {
            let pens = Pens {
                leading: BOOKLET_LEADING,
                chart_height: BOOKLET_CHART_HEIGHT,
                ..Pens::new(self.measure, BOOKLET_TYPE, Density::Normal)
            };
            return self.fit(pens, Overflow::Shrink);
        }
        let tight = self.with_best_pens(self.largest_type(), |pens| self.within_its_sides(pens, Overflow::Fail))?;
        Some(if self.sheet.fills_its_sides() { self.loosened(tight) } else { tight })
    }

    /// Returns a layout that keeps to the sheet's sides by splitting tables.
    pub fn split(&self) -> Option<Vec<Side<'a>>> {
        let split = |size| self.within_its_sides(Pens::new(self.measure, size, Density::Compact), Overflow::Split);
        split(8.0).or_else(|| split(SMALLEST_TYPE))
    }

    /// Lets each side use its spare room. That leaves a text alone which runs from one side to the next.
    fn loosened(&self, sides: Vec<Side<'a>>) -> Vec<Side<'a>> {
        let sources = |side: &Side<'_>| Some(side.rows.first()?.source..side.rows.last()?.source + 1);
        let ranges: Vec<Range<usize>> = sides.iter().filter_map(sources).collect();
        if ranges.len() < sides.len() || ranges.windows(2).any(|pair| pair[0].end > pair[1].start) {
            return sides;
        }
        let loosen = |(side, sources): (Side<'a>, Range<usize>)| self.looser_side(side.pens, sources).unwrap_or(side);
        sides.into_iter().zip(ranges).map(loosen).collect()
    }

    /// Sets the rows at these positions on one side, as far apart as they can be. A card's side may get larger type
    /// too, since it is never seen beside the other.
    fn looser_side(&self, tight: Pens<'a>, sources: Range<usize>) -> Option<Side<'a>> {
        let attempt = |pens: Pens<'a>| {
            let rows = self.measured(sources.clone(), pens, Overflow::Fail)?;
            let room = self.below_head(&pens, 0) - self.foot(&pens, &rows).height;
            // A chart gains more from the room than a table does.
            (row::height(&rows) + row::chart_growth(&rows) / 2.0 <= room).then_some(Side { pens, rows })
        };
        let in_size = |size| attempt(Pens::new(self.measure, size, tight.density));
        let larger = self.sheet.card.and_then(|_| in_largest_type(self.largest_type(), in_size)).map(|(_, side)| side);
        let pens = larger.as_ref().map_or(tight, |side| side.pens);
        LEADINGS.into_iter().find_map(|leading| attempt(Pens { leading, ..pens })).or(larger)
    }
}
