//! This module lays a composition out, and draws its sides.

use super::block::{self, Block};
use super::composition::Composition;
use super::fit::{Fitter, Overflow, Side};
use super::margins;
use super::notes::{Footnotes, Repetition};
use super::pens::{Density, Pens};
use super::row;
use crate::engine::fault::Checked;
use crate::engine::limits::SMALLEST_TYPE;
use crate::engine::render::drawing::{Drawing, Point};
use crate::engine::render::measure::Measure;
use crate::print::cards::CARD_MARGIN;

pub(super) const MARGIN: f32 = 31.0;
/// A booklet's running pages have this margin, which keeps lines short enough to read and leaves room to staple.
pub(in crate::print) const PAGE_MARGIN: f32 = 54.0;

fn refuse<T>(fitter: &Fitter<'_>) -> Checked<T> {
    let (sheet, most) = (fitter.sheet, fitter.sheet.sides.unwrap_or(usize::MAX));
    let smallest = fitter.fit(Pens::new(fitter.measure, SMALLEST_TYPE, Density::Compact), Overflow::Split);
    let Some(needed) = smallest.map(|sides| sides.len()) else {
        let help = match sheet.card {
            Some(_) => "shorten it, or choose a larger `size`",
            None => "shorten it, or turn the paper",
        };
        let cause = "a picture, a chart, a heading, or a row or a cell of a table is too large for a side";
        return sheet.place.fault(cause).refuse(help);
    };
    let (what, help) = match sheet.card {
        Some(_) => ("card", "choose a larger `size`, or `keep` fewer rows and columns"),
        None => ("sheet", "allow more `sides`, put blocks side by side, or use fewer rows and columns"),
    };
    let cause =
        format!("this {what} overflows: even in {SMALLEST_TYPE} pt type it needs {needed} sides, and has {most}");
    sheet.place.fault(cause).refuse(help)
}

fn draw(sides: &[Side<'_>], fitter: &Fitter<'_>, size: Point) -> Vec<Drawing> {
    let (sheet, margin) = (fitter.sheet, (size.0 - fitter.room.0) / 2.0);
    let draw_side = |(number, Side { pens, rows }): (usize, &Side<'_>)| {
        let head = margins::head(sheet, pens, fitter.room.0, number, sides.len());
        let foot = fitter.foot(pens, rows);
        let spare = fitter.room.1 - head.height - foot.height - row::height(rows);
        let (body_top, foot_top) = (margin + head.height, size.1 - margin - foot.height);
        let mut side = Drawing::new(size.0, size.1);
        side.place(head, (margin, margin));
        side.place(row::draw(rows, pens, if sheet.fills_its_sides() { spare } else { 0.0 }), (margin, body_top));
        side.place(foot, (margin, foot_top));
        side
    };
    sides.iter().enumerate().map(draw_side).collect()
}

impl Composition<'_> {
    fn margin(&self) -> f32 {
        match self.card {
            Some(_) => CARD_MARGIN,
            None if self.is_running_in_booklet() => PAGE_MARGIN,
            None => MARGIN,
        }
    }

    /// Draws the sides, on paper of this width and height in points. Those of a card have its own size.
    pub fn lay_out(&self, paper: Point, measure: &dyn Measure) -> Checked<Vec<Drawing>> {
        let (prepared, footnotes) = (block::prepare(self, measure)?, &Footnotes::of(self));
        let items = self.items().enumerate().zip(&prepared);
        let rows = &row::rows(self, items.map(|(item, own)| Block::new(item, own, footnotes, self.language)));
        let size = self.side_size(paper);
        let room = (size.0 - 2.0 * self.margin(), size.1 - 2.0 * self.margin());
        let mut fitter = Fitter { sheet: self, rows, footnotes, repetition: Repetition::OnEachSide, room, measure };
        let mut sides = fitter.whole();
        if sides.is_none() && self.card.is_some() {
            fitter.repetition = Repetition::OnLastSide;
            sides = fitter.whole();
        }
        match sides.or_else(|| fitter.split()) {
            Some(sides) => Ok(draw(&sides, &fitter, size)),
            None => refuse(&fitter),
        }
    }
}
