//! Printable sheets: tables, charts and advice, laid out as drawings of whole sides.

mod block;
mod layout;
mod table;

use std::convert::identity;

use self::block::{Block, Body};
use self::layout::{Measured, Row};
use self::table::Printed;
use super::chart::Chart;
use super::drawing::{Align, Drawing, Face, Ink, Pen};
use super::language::Language;
use super::typeset::Typesetter;
use super::view::{SHADES, TableView, running_text};
use crate::fault::{Checked, Place};
use crate::table::{Table, Text, phrase};

const SMALLEST_TYPE: f32 = 7.0;
const MARGIN: f32 = 31.0;

pub(crate) enum Content<'a> {
    /// With a number of blank columns.
    Table(&'a Table, usize),
    Chart(&'a Table, Chart<'a>),
    Text(&'a Text),
}

pub(crate) struct Item<'a> {
    pub title: Option<&'a Text>,
    pub content: Content<'a>,
}

impl Item<'_> {
    pub fn table(&self) -> Option<&Table> {
        match self.content {
            Content::Table(table, _) | Content::Chart(table, _) => Some(table),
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
    typesetter: &'a Typesetter<'a>,
    regular: Pen,
    bold: Pen,
    small: Pen,
}

impl<'a> Pens<'a> {
    fn new(typesetter: &'a Typesetter<'a>, size: f32) -> Self {
        let small = Pen::new(Face::Regular, (size * 0.8).max(SMALLEST_TYPE), Ink::Muted);
        Self {
            typesetter,
            regular: Pen::new(Face::Regular, size, Ink::Text),
            bold: Pen::new(Face::Bold, size, Ink::Text),
            small,
        }
    }
}

impl Composition<'_> {
    fn items(&self) -> impl Iterator<Item = &Item<'_>> {
        self.rows.iter().flatten().flatten()
    }

    /// The notes that the foot of each side gives once, and the text it gives them as: the conventions, and what
    /// holds for most tables, as long as each of the others says what holds for it instead.
    fn common_notes(&self) -> (Vec<&Text>, String) {
        let tables: Vec<&Table> = self.items().filter_map(Item::table).collect();
        let holders = |note: &Text| tables.iter().filter(|table| table.notes.contains(note)).count();
        let settled = |note: &Text| {
            let same_matter = |own: &Text| own == note || (note.topic().is_some() && own.topic() == note.topic());
            holders(note) > (tables.len() / 2).max(1) && tables.iter().all(|table| table.notes.iter().any(same_matter))
        };
        let usual = tables.iter().flat_map(|table| &table.notes).filter(|note| settled(note));
        let conventions = || tables.iter().flat_map(|table| &table.conventions);
        // In a document that runs on, a side may hold none of the tables that a convention is about.
        let undisputed = |note: &&Text| {
            conventions().all(|other| other == *note || other.topic() != note.topic())
                && (self.sides.is_some() || tables.iter().all(|table| table.conventions.contains(note)))
        };
        let mut notes: Vec<&Text> = Vec::new();
        for note in usual.chain(conventions().filter(undisputed)) {
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
        let has_exceptions = notes.iter().any(|note| (1..tables.len()).contains(&holders(note)));
        let lead = has_exceptions.then(|| phrase("site.usually", []));
        let text = self.sentences(lead.iter().chain(notes.iter().copied()));
        (notes, text)
    }

    fn sentences<'t>(&self, notes: impl Iterator<Item = &'t Text>) -> String {
        running_text(notes.map(|note| self.language.say(note)))
    }

    /// The sides, on paper of this width and height in points.
    pub fn lay_out(&self, paper: (f32, f32), typesetter: &Typesetter<'_>) -> Checked<Vec<Drawing>> {
        let printed = self.items().map(|item| match item.content {
            Content::Table(table, blanks) => {
                Some(Printed::new(table, TableView::new(table, self.language, identity), blanks, typesetter))
            }
            _ => None,
        });
        let printed: Vec<Option<Printed<'_>>> = printed.collect();
        let (mut printed, (common, footnote)) = (printed.iter(), self.common_notes());
        let mut rows: Vec<Row<'_>> = Vec::new();
        for row in &self.rows {
            let columns = row.iter().map(|items| {
                items.iter().map(|item| self.block(item, printed.next().and_then(Option::as_ref), &common)).collect()
            });
            rows.push(columns.collect());
        }

        let (fill, most) = (self.sides.is_some(), self.sides.unwrap_or(usize::MAX));
        let largest = if fill { 11.0 } else { 9.0 };
        let whole =
            (0..).map(|step| (largest - 0.25 * step as f32, false)).take_while(|(size, _)| *size >= SMALLEST_TYPE);
        let mut needed = None;
        for (size, split) in whole.chain([(8.0, true), (SMALLEST_TYPE, true)]) {
            let pens = Pens::new(typesetter, size);
            let width = paper.0 - 2.0 * MARGIN;
            let (head, foot) = (self.head(&pens, width, 0, 1), self.foot(&pens, width, &footnote));
            let room = (width, paper.1 - 2.0 * MARGIN - head.height - foot.height);
            let Some(measured) = self.measure(&rows, &pens, room, split) else { continue };
            let sides = layout::paginate(measured, &pens, room.1, fill);
            if sides.len() <= most {
                let side = |(number, rows): (usize, &Vec<Measured<'_>>)| {
                    let mut side = Drawing::new(paper.0, paper.1);
                    side.place(self.head(&pens, width, number, sides.len()), (MARGIN, MARGIN));
                    side.place(layout::draw(rows, &pens, room.1, fill), (MARGIN, MARGIN + head.height));
                    side.place(foot.clone(), (MARGIN, paper.1 - MARGIN - foot.height));
                    side
                };
                return Ok(sides.iter().enumerate().map(side).collect());
            }
            needed = Some(sides.len());
        }
        Err(match needed {
            Some(needed) => {
                let cause = format!(
                    "this sheet overflows: even in {SMALLEST_TYPE} pt type it needs {needed} sides, and has {most}"
                );
                self.place
                    .fault(cause)
                    .help("allow more `sides`, put blocks side by side, or use fewer rows and columns")
            }
            None => self
                .place
                .fault("a text, a chart, a heading or a single cell is too large for a side")
                .help("shorten it, or turn the paper"),
        }
        .into())
    }

    fn block<'b>(&self, item: &'b Item<'b>, printed: Option<&'b Printed<'b>>, common: &[&Text]) -> Block<'b> {
        let say = |text: Option<&Text>| text.map(|text| self.language.say(text)).unwrap_or_default();
        let body = match (&item.content, printed) {
            (Content::Chart(_, chart), _) => Body::Chart(chart),
            (Content::Text(text), _) => Body::Text(
                self.language
                    .paragraphs(text)
                    .lines()
                    .map(|line| self.language.say(&Text::plain(line)))
                    .filter(|line| !line.is_empty())
                    .collect(),
            ),
            (Content::Table(..), printed) => {
                printed.map_or(Body::Text(Vec::new()), |printed| Body::Table(printed.whole()))
            }
        };
        Block {
            title: say(item.title.or(item.table().map(|table| &table.title))),
            measure: say(item.table().map(|table| &table.measure)),
            notes: self.sentences(
                item.table().iter().flat_map(|table| table.all_notes()).filter(|note| !common.contains(note)),
            ),
            body,
        }
    }

    /// With `split`, a row that does not fit is taken apart, and its tables too.
    fn measure<'b>(
        &self,
        rows: &[Row<'b>],
        pens: &Pens<'_>,
        room: (f32, f32),
        split: bool,
    ) -> Option<Vec<Measured<'b>>> {
        let mut measured = Vec::new();
        for row in rows {
            match Measured::new(row.clone(), pens, room, self.sides.is_some() || row.len() > 1) {
                Some(whole) => measured.push(whole),
                None if split => {
                    for part in row
                        .iter()
                        .flatten()
                        .flat_map(|block| block.split(pens, room, &*self.language.word("site.continued")))
                    {
                        let alone = |fill| Measured::new(vec![vec![part.clone()]], pens, room, fill);
                        measured.push(alone(false).or_else(|| alone(true))?);
                    }
                }
                None => return None,
            }
        }
        Some(measured)
    }

    fn head(&self, pens: &Pens<'_>, width: f32, number: usize, sides: usize) -> Drawing {
        let (title, mut head) = (Pen::new(Face::Title, 18.0, Ink::Text), Drawing::new(width, 0.0));
        head.append_lines(&pens.typesetter.wrap(&self.title, title, width * 0.76), title);
        let side = (sides > 1)
            .then(|| self.language.say(&phrase("site.side", [Text::number(number + 1), Text::number(sides)])));
        let corner = pens.typesetter.wrap(&self.book, pens.small, width * 0.22).into_iter().take(1).chain(side);
        for (index, line) in corner.rev().enumerate() {
            let baseline = title.line_height() / 2.0 + title.drop() - index as f32 * pens.small.line_height();
            head.label((width, baseline - pens.small.drop()), &line, pens.small, Align::End);
        }
        head.height = head.height.max(title.line_height()) + 7.0;
        head
    }

    fn foot(&self, pens: &Pens<'_>, width: f32, footnote: &str) -> Drawing {
        let (pen, mut foot) = (pens.small, Drawing::new(width, 11.0));
        foot.rule((0.0, 7.0), (width, 7.0), 0.4, Ink::Muted);
        foot.append_lines(&pens.typesetter.wrap(footnote, pen, width), pen);
        if self.items().any(|item| matches!(item.content, Content::Table(table, _) if table.shaded)) {
            let (y, swatch, lead) =
                (foot.height + pen.line_height() * 0.7, pen.size * 2.0, &*self.language.word("site.legend"));
            let left = pens.typesetter.width(lead, pen) + pen.size / 2.0;
            foot.label((0.0, y), lead, pen, Align::Start);
            for shade in 0..SHADES {
                let x = left + f32::from(shade) * swatch;
                foot.fill((x, y - pen.size * 0.6), (swatch + 0.1, pen.size * 1.2), Ink::Shade(shade));
                foot.label(
                    (x + pen.size * 0.25, y),
                    &(shade * 10).to_string(),
                    Pen { ink: Ink::Text, ..pen },
                    Align::Start,
                );
            }
            let middle = left + f32::from(SHADES / 2) * swatch;
            foot.rule((middle, y - pen.size * 0.6), (middle, y + pen.size * 0.6), 0.8, Ink::Text);
            foot.label(
                (left + f32::from(SHADES) * swatch + pen.size / 2.0, y),
                &*self.language.word("site.frontier"),
                pen,
                Align::Start,
            );
            foot.height += pen.line_height() * 1.2;
        }
        foot
    }
}
