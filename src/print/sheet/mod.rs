//! Printable sheets: tables, charts and advice, laid out as drawings of whole sides.

mod advice;
mod block;
mod fit;
mod layout;
mod margins;
mod notes;
mod picture;
mod table;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::cell::Cell;

pub(crate) use self::advice::Paragraph;
use self::block::{Block, Body};
use self::notes::Footnote;
pub(crate) use self::picture::picture;
use self::table::Printed;
use super::livery::Branding;
use super::{cards, paper};
use crate::engine::fault::{Checked, Place, all};
use crate::engine::render::chart::Chart;
use crate::engine::render::drawing::{Drawing, Face, Ink, Pen, Point};
use crate::engine::render::language::Language;
use crate::engine::render::measure::Measure;
use crate::engine::render::view::running_text;
use crate::engine::scenario::reference::Reference;
use crate::engine::scenario::sheet::{self, Sheet};
use crate::engine::table::{Table, Text};

const SMALLEST_TYPE: f32 = 7.0;

pub(crate) enum Content<'a> {
    /// With a number of blank columns.
    Table(&'a Table, usize),
    Chart(Chart<'a>),
    Text(Vec<Paragraph>),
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
    /// Its width and height, if it is a card.
    pub card: Option<Point>,
    pub language: &'a Language,
    pub livery: &'a Branding,
    pub place: &'a Place,
}

/// The type at one size, and how closely it is set.
#[derive(Clone, Copy)]
struct Pens<'a> {
    measure: &'a dyn Measure,
    regular: Pen,
    bold: Pen,
    small: Pen,
    /// Between the rows of every table, in ems.
    leading: f32,
    /// Saves room: wide headings are turned, and neighbours need not line up.
    is_compact: bool,
}

impl<'a> Pens<'a> {
    fn new(measure: &'a dyn Measure, size: f32, is_compact: bool) -> Self {
        Self {
            measure,
            regular: Pen::new(Face::Regular, size, Ink::Text),
            bold: Pen::new(Face::Bold, size, Ink::Text),
            small: Pen::new(Face::Regular, (size * 0.8).clamp(SMALLEST_TYPE, 9.5), Ink::Muted),
            leading: 0.16,
            is_compact,
        }
    }
}

/// What the blocks of a sheet show: the tables of those that have one, in order, and single figures.
pub(crate) struct Material<'a> {
    pub tables: &'a [Cow<'a, Table>],
    pub figure: &'a dyn Fn(&Reference, bool) -> Checked<Text>,
}

impl<'a> Composition<'a> {
    /// A plain document: the tables one below the other.
    pub fn of_tables(
        title: String,
        tables: &'a [Table],
        language: &'a Language,
        livery: &'a Branding,
        place: &'a Place,
    ) -> Self {
        let rows =
            tables.iter().map(|table| vec![vec![Item { title: None, content: Content::Table(table, 0) }]]).collect();
        Self { title, book: String::new(), rows, sides: None, card: None, language, livery, place }
    }

    pub fn of_sheet(
        title: String,
        sheet: &'a Sheet,
        material: &Material<'a>,
        language: &'a Language,
        livery: &'a Branding,
    ) -> Checked<Self> {
        let next = &Cell::new(0);
        let table = || &*material.tables[next.replace(next.get() + 1)];
        let figure = |reference: &Reference, is_exact| Ok(language.say(&(material.figure)(reference, is_exact)?));
        let item = |block: &'a sheet::Block| {
            let content = match &block.content {
                sheet::Content::Table { blanks, .. } => Content::Table(table(), *blanks),
                sheet::Content::Chart(reference) => Content::Chart(Chart::new(table(), language, &reference.place)?),
                sheet::Content::Text(text) => Content::Text(advice::plain(&language.paragraphs(text))),
                sheet::Content::Markdown { text, place, .. } => {
                    Content::Text(advice::markdown(&language.paragraphs(text), place, figure)?)
                }
            };
            Ok(Item { title: block.title.as_ref(), content })
        };
        let rows = all(sheet.rows.iter().map(|row| all(row.iter().map(|column| all(column.iter().map(item))))))?;
        let card = sheet.size.map(|size| paper::of_card(size, sheet.orientation));
        Ok(Self { title, book: String::new(), rows, sides: sheet.sides, card, language, livery, place: &sheet.place })
    }

    fn items(&self) -> impl Iterator<Item = &Item<'_>> {
        self.rows.iter().flatten().flatten()
    }

    fn fills_its_sides(&self) -> bool {
        self.sides.is_some()
    }

    /// What is printed on paper of this width and height in points: the sides, or for a card its copies.
    pub fn pages(&self, sides: Vec<Drawing>, paper: Point) -> Vec<Drawing> {
        if self.card.is_some() { cards::impose(&sides, paper, self.language) } else { sides }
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
                Content::Table(..) => printed.map_or(Body::Text(&[]), |printed| Body::Table(printed.whole())),
                Content::Chart(chart) => Body::Chart(chart),
                Content::Text(paragraphs) => Body::Text(paragraphs),
            },
        }
    }

    fn printed(&self, measure: &dyn Measure) -> Vec<Option<Printed<'a>>> {
        let print = |item: &Item<'a>| match item.content {
            Content::Table(table, blanks) => Some(Printed::new(table, blanks, self.language, measure)),
            Content::Chart(_) | Content::Text(_) => None,
        };
        self.rows.iter().flatten().flatten().map(print).collect()
    }
}
