//! This module collects what a sheet shows, before it is measured and laid out.

use std::borrow::Cow;
use std::cell::Cell;

use super::advice::{self, Paragraph};
use crate::engine::fault::{Checked, Place, all};
use crate::engine::render::chart::Chart;
use crate::engine::render::drawing::{Drawing, Point};
use crate::engine::render::language::Language;
use crate::engine::scenario::reference::Reference;
use crate::engine::scenario::sheet::{self, Sheet};
use crate::engine::table::{Table, Text};
use crate::print::branding::Branding;
use crate::print::{cards, paper};

/// An item of a sheet shows one of these: a table, a chart, or paragraphs of advice.
pub(crate) enum Content<'a> {
    /// The number says how many blank columns follow the table's own.
    Table(&'a Table, usize),
    Chart(Chart<'a>),
    Text(Vec<Paragraph>),
}

/// An item is one table, chart or text on a sheet, with the title that its author gave it.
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

/// A composition is all that a sheet shows, in rows and columns, before it is measured and laid out on sides.
pub(crate) struct Composition<'a> {
    pub title: String,
    /// This is the title of the book that the sheet belongs to.
    pub book: String,
    /// Each row has columns, and each column has items.
    pub rows: Vec<Vec<Vec<Item<'a>>>>,
    /// The sides that it may take, and then fills. Without a number it runs on as a plain document.
    pub sides: Option<usize>,
    /// Its width and height, if it is a card.
    pub card: Option<Point>,
    pub language: &'a Language,
    pub branding: &'a Branding,
    pub place: &'a Place,
}

/// This supplies the computed data that a sheet's blocks show: the tables of those that have one, in order, and single
/// figures.
pub(crate) struct SheetData<'a> {
    pub tables: &'a [Cow<'a, Table>],
    pub figure: &'a dyn Fn(&Reference, bool) -> Checked<Text>,
}

impl<'a> Composition<'a> {
    /// Makes a plain document, with the tables one below the other.
    pub fn of_tables(
        title: String,
        tables: &'a [Table],
        language: &'a Language,
        branding: &'a Branding,
        place: &'a Place,
    ) -> Self {
        let rows =
            tables.iter().map(|table| vec![vec![Item { title: None, content: Content::Table(table, 0) }]]).collect();
        Self { title, book: String::new(), rows, sides: None, card: None, language, branding, place }
    }

    pub fn of_sheet(
        title: String,
        sheet: &'a Sheet,
        data: &SheetData<'a>,
        language: &'a Language,
        branding: &'a Branding,
    ) -> Checked<Self> {
        let next = &Cell::new(0);
        let table = || &*data.tables[next.replace(next.get() + 1)];
        let figure = |reference: &Reference, is_exact| Ok(language.say(&(data.figure)(reference, is_exact)?));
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
        Ok(Self { title, book: String::new(), rows, sides: sheet.sides, card, language, branding, place: &sheet.place })
    }

    pub(super) fn items(&self) -> impl Iterator<Item = &Item<'_>> {
        self.rows.iter().flatten().flatten()
    }

    pub(super) fn fills_its_sides(&self) -> bool {
        self.sides.is_some()
    }

    /// Returns what is printed on paper of this width and height in points: the sides, or for a card its copies.
    pub fn pages(&self, sides: Vec<Drawing>, paper: Point) -> Vec<Drawing> {
        if self.card.is_some() { cards::impose(&sides, paper, self.language) } else { sides }
    }
}
