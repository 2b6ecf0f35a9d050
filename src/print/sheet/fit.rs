//! Finds the largest type in which a sheet fits its sides.

use super::layout::{self, Measured, Row};
use super::notes::Footnote;
use super::{Composition, Pens, SMALLEST_TYPE, margins};
use crate::engine::fault::Checked;
use crate::engine::render::drawing::{Drawing, Point};
use crate::engine::render::measure::Measure;

pub(super) const MARGIN: f32 = 31.0;
/// Printers leave about this much of the paper's edge blank.
const CARD_MARGIN: f32 = 14.0;
/// In ems. Room that larger type cannot use goes between the rows of all tables alike, up to this.
const LEADINGS: [f32; 4] = [0.75, 0.55, 0.4, 0.28];

struct Fitter<'a, 'b> {
    sheet: &'a Composition<'a>,
    rows: &'a [Row<'b>],
    footnote: &'a str,
    /// Inside the margins.
    room: Point,
}

/// A sheet, measured in one type.
struct Fit<'a, 'b> {
    pens: Pens<'a>,
    sides: Vec<Vec<Measured<'b>>>,
}

impl<'a, 'b> Fitter<'a, 'b> {
    /// A card has its notes on its last side alone.
    fn foot(&self, pens: &Pens<'_>, is_last: bool, has_shading: bool) -> Drawing {
        let mut foot = match self.sheet.card.is_none() || is_last {
            true => margins::footnote(self.sheet, pens, self.room.0, self.footnote),
            false => Drawing::new(self.room.0, 2.0),
        };
        if has_shading {
            margins::append_legend(&mut foot, self.sheet, pens, self.room.0);
        }
        foot
    }

    /// With `splits`, a row that does not fit is taken apart, and its tables too.
    fn fit(&self, pens: Pens<'a>, splits: bool) -> Option<Fit<'a, 'b>> {
        let (sheet, width) = (self.sheet, self.room.0);
        let below_head = self.room.1 - margins::head(sheet, &pens, width, 0, 1).height;
        let [height, last_height] = [false, true].map(|is_last| below_head - self.foot(&pens, is_last, true).height);
        let (room, continued) = ((width, height), sheet.language.word("site.continued"));
        let mut measured = Vec::new();
        for row in self.rows {
            match Measured::new(row.clone(), &pens, room, sheet.fills_its_sides() || row.len() > 1) {
                Some(whole) => measured.push(whole),
                None if splits => {
                    for part in row.iter().flatten().flat_map(|block| block.split(&pens, room, &continued)) {
                        let alone = |fill| Measured::new(vec![vec![part.clone()]], &pens, room, fill);
                        measured.push(alone(false).or_else(|| alone(true))?);
                    }
                }
                None => return None,
            }
        }
        let sides = layout::paginate(measured, &pens, [height, last_height], sheet.fills_its_sides())?;
        Some(Fit { pens, sides })
    }

    fn within_its_sides(&self, pens: Pens<'a>, splits: bool) -> Option<Fit<'a, 'b>> {
        self.fit(pens, splits).filter(|fit| fit.sides.len() <= self.sheet.sides.unwrap_or(usize::MAX))
    }

    /// Halves the range of sizes until the largest that fits is left.
    fn largest(&self, measure: &'a dyn Measure, is_compact: bool) -> Option<Fit<'a, 'b>> {
        let largest = match self.sheet {
            Composition { card: Some(_), .. } => 11.0,
            Composition { sides: Some(_), .. } => 14.0,
            _ => 9.0,
        };
        let sizes: Vec<f32> =
            (0..).map(|step| largest - 0.25 * step as f32).take_while(|size| *size >= SMALLEST_TYPE).collect();
        let attempt = |size: &f32| self.within_its_sides(Pens::new(measure, *size, is_compact), false);
        attempt(&sizes[0]).or_else(|| attempt(sizes.get(sizes.partition_point(|size| attempt(size).is_none()))?))
    }

    fn best(&self, measure: &'a dyn Measure) -> Option<Fit<'a, 'b>> {
        let split = |size| self.within_its_sides(Pens::new(measure, size, true), true);
        let whole = || self.largest(measure, false).or_else(|| self.largest(measure, true));
        let Some(tight) = whole() else { return split(8.0).or_else(|| split(SMALLEST_TYPE)) };
        let airy = |leading| {
            self.fit(Pens { leading, ..tight.pens }, false).filter(|fit| fit.sides.len() == tight.sides.len())
        };
        LEADINGS.into_iter().filter(|_| self.sheet.fills_its_sides()).find_map(airy).or(Some(tight))
    }

    fn refusal<T>(&self, measure: &'a dyn Measure) -> Checked<T> {
        let (sheet, most) = (self.sheet, self.sheet.sides.unwrap_or(usize::MAX));
        let Some(needed) = self.fit(Pens::new(measure, SMALLEST_TYPE, true), true).map(|fit| fit.sides.len()) else {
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
    /// The sides, on paper of this width and height in points. Those of a card have its own size.
    pub fn lay_out(&self, paper: Point, measure: &dyn Measure) -> Checked<Vec<Drawing>> {
        let (printed, footnote) = (self.printed(measure), Footnote::of(self));
        let mut printed = printed.iter().map(Option::as_ref);
        let mut block = |item| self.block(item, printed.next().flatten(), &footnote);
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
        let draw = |(number, rows): (usize, &Vec<Measured<'_>>)| {
            let head = margins::head(self, &pens, fitter.room.0, number, sides.len());
            let foot = fitter.foot(&pens, number + 1 == sides.len(), rows.iter().any(Measured::has_shading));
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
