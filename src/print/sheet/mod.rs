//! Printable sheets: tables, charts and advice, laid out as drawings of whole sides.

mod block;
mod layout;
mod margins;
mod notes;
mod table;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::cell::Cell;

use self::block::{Block, Body};
use self::layout::{Measured, Row};
use self::notes::Footnote;
use self::table::Printed;
use crate::engine::fault::{Checked, Place, all};
use crate::engine::render::chart::Chart;
use crate::engine::render::drawing::{Drawing, Face, Ink, Pen};
use crate::engine::render::language::Language;
use crate::engine::render::measure::Measure;
use crate::engine::render::view::running_text;
use crate::engine::scenario::sheet::{self, Sheet};
use crate::engine::table::{Table, Text};

const SMALLEST_TYPE: f32 = 7.0;
const MARGIN: f32 = 31.0;

pub(crate) enum Content<'a> {
    /// With a number of blank columns.
    Table(&'a Table, usize),
    Chart(Chart<'a>),
    Text(&'a Text),
}

pub(crate) struct Item<'a> {
    pub title: Option<&'a Text>,
    pub content: Content<'a>,
}

impl Item<'_> {
    pub fn table(&self) -> Option<&Table> {
        match self.content {
            Content::Table(table, _) | Content::Chart(Chart { table, .. }) => Some(table),
            Content::Text(_) => None,
        }
    }
}

pub(crate) struct Composition<'a> {
    pub title: String,
    /// Whose sheet it is.
    pub book: String,
    /// Rows of columns of items.
    pub rows: Vec<Vec<Vec<Item<'a>>>>,
    /// The sides that it may take, and then fills. Without a number it runs on as a plain document.
    pub sides: Option<usize>,
    pub language: &'a Language,
    pub place: &'a Place,
}

/// The type at one size.
struct Pens<'a> {
    measure: &'a dyn Measure,
    regular: Pen,
    bold: Pen,
    small: Pen,
}

impl<'a> Pens<'a> {
    fn new(measure: &'a dyn Measure, size: f32) -> Self {
        Self {
            measure,
            regular: Pen::new(Face::Regular, size, Ink::Text),
            bold: Pen::new(Face::Bold, size, Ink::Text),
            small: Pen::new(Face::Regular, (size * 0.8).max(SMALLEST_TYPE), Ink::Muted),
        }
    }
}

/// One way to try to fit a sheet.
#[derive(Clone, Copy)]
struct Attempt {
    type_size: f32,
    /// Whether a row that does not fit is taken apart, and its tables too.
    splits: bool,
}

impl<'a> Composition<'a> {
    /// A plain document: the tables one below the other.
    pub fn of_tables(title: String, tables: &'a [Table], language: &'a Language, place: &'a Place) -> Self {
        let row = |table| vec![vec![Item { title: None, content: Content::Table(table, 0) }]];
        Self { title, book: String::new(), rows: tables.iter().map(row).collect(), sides: None, language, place }
    }

    /// `tables` are those of the sheet's blocks, in order.
    pub fn of_sheet(
        title: String,
        sheet: &'a Sheet,
        tables: &'a [Cow<'a, Table>],
        language: &'a Language,
    ) -> Checked<Self> {
        let next = &Cell::new(0);
        let table = || &*tables[next.replace(next.get() + 1)];
        let item = |block: &'a sheet::Block| {
            let content = match &block.content {
                sheet::Content::Table { blanks, .. } => Content::Table(table(), *blanks),
                sheet::Content::Chart(reference) => Content::Chart(Chart::new(table(), language, &reference.place)?),
                sheet::Content::Text(text) => Content::Text(text),
            };
            Ok(Item { title: block.title.as_ref(), content })
        };
        let rows = all(sheet.rows.iter().map(|row| all(row.iter().map(|column| all(column.iter().map(item))))))?;
        Ok(Self { title, book: String::new(), rows, sides: sheet.sides, language, place: &sheet.place })
    }

    fn items(&self) -> impl Iterator<Item = &Item<'_>> {
        self.rows.iter().flatten().flatten()
    }

    fn fills_its_sides(&self) -> bool {
        self.sides.is_some()
    }

    /// From the best to the last resort.
    fn attempts(&self) -> impl Iterator<Item = Attempt> {
        let largest = if self.fills_its_sides() { 11.0 } else { 9.0 };
        let sizes = (0..).map(move |step| largest - 0.25 * step as f32).take_while(|size| *size >= SMALLEST_TYPE);
        let whole = sizes.map(|type_size| Attempt { type_size, splits: false });
        whole.chain([8.0, SMALLEST_TYPE].map(|type_size| Attempt { type_size, splits: true }))
    }

    /// The sides, on paper of this width and height in points.
    pub fn lay_out(&self, paper: (f32, f32), measure: &dyn Measure) -> Checked<Vec<Drawing>> {
        let print = |item: &Item<'a>| match item.content {
            Content::Table(table, blanks) => Some(Printed::new(table, blanks, self.language, measure)),
            Content::Chart(_) | Content::Text(_) => None,
        };
        let printed: Vec<Option<Printed<'_>>> = self.rows.iter().flatten().flatten().map(print).collect();
        let footnote = Footnote::of(self);
        let mut printed = printed.iter().map(Option::as_ref);
        let mut block = |item| self.block(item, printed.next().flatten(), &footnote);
        let rows: Vec<Row<'_>> = self
            .rows
            .iter()
            .map(|row| row.iter().map(|column| column.iter().map(&mut block).collect()).collect())
            .collect();

        let (width, most) = (paper.0 - 2.0 * MARGIN, self.sides.unwrap_or(usize::MAX));
        let mut needed = None;
        for attempt in self.attempts() {
            let pens = Pens::new(measure, attempt.type_size);
            let head_height = margins::head(self, &pens, width, 0, 1).height;
            let foot = margins::foot(self, &pens, width, &footnote.text);
            let height = paper.1 - 2.0 * MARGIN - head_height - foot.height;
            let Some(measured) = self.measure(&rows, &pens, (width, height), attempt) else { continue };
            let sides = layout::paginate(measured, &pens, height, self.fills_its_sides());
            if sides.len() > most {
                needed = Some(sides.len());
                continue;
            }
            let draw = |(number, rows): (usize, &Vec<Measured<'_>>)| {
                let mut side = Drawing::new(paper.0, paper.1);
                side.place(margins::head(self, &pens, width, number, sides.len()), (MARGIN, MARGIN));
                side.place(layout::draw(rows, &pens, height, self.fills_its_sides()), (MARGIN, MARGIN + head_height));
                side.place(foot.clone(), (MARGIN, paper.1 - MARGIN - foot.height));
                side
            };
            return Ok(sides.iter().enumerate().map(draw).collect());
        }
        let Some(needed) = needed else {
            let cause = "a text, a chart, a heading or a single cell is too large for a side";
            return self.place.fault(cause).refuse("shorten it, or turn the paper");
        };
        let cause =
            format!("this sheet overflows: even in {SMALLEST_TYPE} pt type it needs {needed} sides, and has {most}");
        self.place.fault(cause).refuse("allow more `sides`, put blocks side by side, or use fewer rows and columns")
    }

    fn paragraphs(&self, text: &Text) -> Vec<String> {
        let text = self.language.paragraphs(text);
        text.lines().map(|line| self.language.say(&Text::plain(line))).filter(|line| !line.is_empty()).collect()
    }

    fn block<'b>(&self, item: &'b Item<'b>, printed: Option<&'b Printed<'b>>, footnote: &Footnote<'_>) -> Block<'b> {
        let say = |text: Option<&Text>| text.map(|text| self.language.say(text)).unwrap_or_default();
        let notes = item.table().into_iter().flat_map(Table::all_notes).filter(|note| !footnote.notes.contains(note));
        Block {
            title: say(item.title.or(item.table().map(|table| &table.title))),
            measure: match &item.content {
                Content::Chart(chart) => chart.measure(),
                _ => say(item.table().map(|table| &table.measure)),
            },
            notes: running_text(notes.map(|note| self.language.say(note))),
            body: match &item.content {
                Content::Table(..) => printed.map_or(Body::Text(Vec::new()), |printed| Body::Table(printed.whole())),
                Content::Chart(chart) => Body::Chart(chart),
                Content::Text(text) => Body::Text(self.paragraphs(text)),
            },
        }
    }

    fn measure<'b>(
        &self,
        rows: &[Row<'b>],
        pens: &Pens<'_>,
        room: (f32, f32),
        attempt: Attempt,
    ) -> Option<Vec<Measured<'b>>> {
        let continued = self.language.word("site.continued");
        let mut measured = Vec::new();
        for row in rows {
            match Measured::new(row.clone(), pens, room, self.fills_its_sides() || row.len() > 1) {
                Some(whole) => measured.push(whole),
                None if attempt.splits => {
                    for part in row.iter().flatten().flat_map(|block| block.split(pens, room, &continued)) {
                        let alone = |fill| Measured::new(vec![vec![part.clone()]], pens, room, fill);
                        measured.push(alone(false).or_else(|| alone(true))?);
                    }
                }
                None => return None,
            }
        }
        Some(measured)
    }
}
