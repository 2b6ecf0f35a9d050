//! This module finds the largest type in which a sheet fits its sides.

use super::block::{Block, formatted_tables};
use super::composition::Composition;
use super::layout::{self, MeasuredRow, Row, RowWidth, SideHeights};
use super::margins;
use super::notes::Footnote;
use super::pens::{Density, Pens};
use crate::engine::fault::Checked;
use crate::engine::limits::SMALLEST_TYPE;
use crate::engine::render::drawing::{Drawing, Point};
use crate::engine::render::measure::Measure;

pub(super) const MARGIN: f32 = 31.0;
/// Printers leave about this much of the paper's edge blank.
const CARD_MARGIN: f32 = 14.0;
/// Room that larger type cannot use goes between the rows of all tables alike, by one of these amounts in ems.
const LEADINGS: [f32; 4] = [0.75, 0.55, 0.4, 0.28];

/// This says what becomes of a row of blocks that is too large for one side.
#[derive(Clone, Copy, PartialEq)]
enum Overflow {
    /// The attempt fails.
    Fail,
    /// The row is taken apart, and its tables too.
    Split,
}

/// A side's foot depends on these facts about the side.
#[derive(Clone, Copy)]
struct Side {
    is_last: bool,
    has_shading: bool,
}

/// The fitter tries a sheet in several sizes of type, to find the largest in which it fits its sides.
struct Fitter<'a, 'b> {
    sheet: &'a Composition<'a>,
    rows: &'a [Row<'b>],
    footnote: &'a str,
    /// This is the width and height inside the margins.
    room: Point,
}

/// A fit is one layout that works: the pens that were tried, and the measured rows of each side.
struct Fit<'a, 'b> {
    pens: Pens<'a>,
    sides: Vec<Vec<MeasuredRow<'b>>>,
}

impl<'a, 'b> Fitter<'a, 'b> {
    /// Draws the foot of a side. A card has its notes on its last side alone.
    fn foot(&self, pens: &Pens<'_>, Side { is_last, has_shading }: Side) -> Drawing {
        let mut foot = match self.sheet.card.is_none() || is_last {
            true => margins::footnote(self.sheet, pens, self.room.0, self.footnote),
            false => Drawing::new(self.room.0, 2.0),
        };
        if has_shading {
            margins::append_legend(&mut foot, self.sheet, pens, self.room.0);
        }
        foot
    }

    /// Measures the rows with these `pens`, and shares them out over as many sides as they need.
    fn fit(&self, pens: Pens<'a>, overflow: Overflow) -> Option<Fit<'a, 'b>> {
        let (sheet, width) = (self.sheet, self.room.0);
        let below_head = self.room.1 - margins::head(sheet, &pens, width, 0, 1).height;
        let heights = SideHeights {
            usual: below_head - self.foot(&pens, Side { is_last: false, has_shading: true }).height,
            last: below_head - self.foot(&pens, Side { is_last: true, has_shading: true }).height,
        };
        let room = (width, heights.usual);
        let mut measured = Vec::new();
        for row in self.rows {
            let width = if sheet.fills_its_sides() || row.len() > 1 { RowWidth::Full } else { RowWidth::Natural };
            match MeasuredRow::new(row.clone(), &pens, room, width) {
                Some(whole) => measured.push(whole),
                None if overflow == Overflow::Split => measured.extend(self.split(row, &pens, room)?),
                None => return None,
            }
        }
        let sides = layout::paginate(measured, &pens, heights, sheet.fills_its_sides())?;
        Some(Fit { pens, sides })
    }

    /// Gives each block of a `row`, and each part of a large table, a row of its own that fits the `room`.
    fn split(&self, row: &Row<'b>, pens: &Pens<'_>, room: Point) -> Option<Vec<MeasuredRow<'b>>> {
        let continued = self.sheet.language.word("site.continued");
        let mut rows = Vec::new();
        for block in row.iter().flatten() {
            for part in block.split(pens, room, &continued) {
                let alone = |width| MeasuredRow::new(vec![vec![part.clone()]], pens, room, width);
                rows.push(alone(RowWidth::Natural).or_else(|| alone(RowWidth::Full))?);
            }
        }
        Some(rows)
    }

    fn within_its_sides(&self, pens: Pens<'a>, overflow: Overflow) -> Option<Fit<'a, 'b>> {
        self.fit(pens, overflow).filter(|fit| fit.sides.len() <= self.sheet.sides.unwrap_or(usize::MAX))
    }

    /// Halves the range of sizes until the largest that fits is left.
    fn largest(&self, measure: &'a dyn Measure, density: Density) -> Option<Fit<'a, 'b>> {
        let largest = match self.sheet {
            Composition { card: Some(_), .. } => 11.0,
            Composition { sides: Some(_), .. } => 14.0,
            _ => 9.0,
        };
        let sizes: Vec<f32> =
            (0..).map(|step| largest - 0.25 * step as f32).take_while(|size| *size >= SMALLEST_TYPE).collect();
        let attempt = |size: &f32| self.within_its_sides(Pens::new(measure, *size, density), Overflow::Fail);
        if let Some(fit) = attempt(&sizes[0]) {
            return Some(fit);
        }
        let first_that_fits = sizes.partition_point(|size| attempt(size).is_none());
        attempt(sizes.get(first_that_fits)?)
    }

    /// Returns the best layout that keeps to the sheet's sides. Whole tables count for more than large type.
    fn best(&self, measure: &'a dyn Measure) -> Option<Fit<'a, 'b>> {
        let whole = self.largest(measure, Density::Normal).or_else(|| self.largest(measure, Density::Compact));
        match whole {
            Some(tight) if self.sheet.fills_its_sides() => Some(self.with_more_leading(tight)),
            Some(tight) => Some(tight),
            None => {
                let split = |size| self.within_its_sides(Pens::new(measure, size, Density::Compact), Overflow::Split);
                split(8.0).or_else(|| split(SMALLEST_TYPE))
            }
        }
    }

    /// Sets the rows of all tables as far apart as they can be on the same number of sides.
    fn with_more_leading(&self, tight: Fit<'a, 'b>) -> Fit<'a, 'b> {
        for leading in LEADINGS {
            if let Some(fit) = self.fit(Pens { leading, ..tight.pens }, Overflow::Fail)
                && fit.sides.len() == tight.sides.len()
            {
                return fit;
            }
        }
        tight
    }

    fn refusal<T>(&self, measure: &'a dyn Measure) -> Checked<T> {
        let (sheet, most) = (self.sheet, self.sheet.sides.unwrap_or(usize::MAX));
        let smallest = self.fit(Pens::new(measure, SMALLEST_TYPE, Density::Compact), Overflow::Split);
        let Some(needed) = smallest.map(|fit| fit.sides.len()) else {
            let help = if sheet.card.is_some() {
                "shorten it, or choose a larger `size`"
            } else {
                "shorten it, or turn the paper"
            };
            return sheet
                .place
                .fault("a text, a chart, a heading or a single cell is too large for a side")
                .refuse(help);
        };
        let (what, help) = match sheet.card {
            Some(_) => ("card", "choose a larger `size`, or `keep` fewer rows and columns"),
            None => ("sheet", "allow more `sides`, put blocks side by side, or use fewer rows and columns"),
        };
        let cause =
            format!("this {what} overflows: even in {SMALLEST_TYPE} pt type it needs {needed} sides, and has {most}");
        sheet.place.fault(cause).refuse(help)
    }
}

impl Composition<'_> {
    /// Draws the sides, on paper of this width and height in points. Those of a card have its own size.
    pub fn lay_out(&self, paper: Point, measure: &dyn Measure) -> Checked<Vec<Drawing>> {
        let (formatted, footnote) = (formatted_tables(self, measure), Footnote::of(self));
        let mut formatted = formatted.iter().map(Option::as_ref);
        let mut block = |item| Block::new(item, formatted.next().flatten(), &footnote, self.language);
        let rows: Vec<Row<'_>> = self
            .rows
            .iter()
            .map(|row| row.iter().map(|column| column.iter().map(&mut block).collect()).collect())
            .collect();

        let (size, margin) = self.card.map_or((paper, MARGIN), |card| (card, CARD_MARGIN));
        let fitter = Fitter {
            sheet: self,
            rows: &rows,
            footnote: &footnote.text,
            room: (size.0 - 2.0 * margin, size.1 - 2.0 * margin),
        };
        let Some(Fit { pens, sides }) = fitter.best(measure) else { return fitter.refusal(measure) };
        let draw = |(number, rows): (usize, &Vec<MeasuredRow<'_>>)| {
            let head = margins::head(self, &pens, fitter.room.0, number, sides.len());
            let has_shading = rows.iter().any(MeasuredRow::has_shading);
            let foot = fitter.foot(&pens, Side { is_last: number + 1 == sides.len(), has_shading });
            let body_height = fitter.room.1 - head.height - foot.height;
            let (body_top, foot_top) = (margin + head.height, size.1 - margin - foot.height);
            let mut side = Drawing::new(size.0, size.1);
            side.place(head, (margin, margin));
            side.place(layout::draw(rows, &pens, body_height, self.fills_its_sides()), (margin, body_top));
            side.place(foot, (margin, foot_top));
            side
        };
        Ok(sides.iter().enumerate().map(draw).collect())
    }
}
