//! This module collects what a sheet shows, before it is measured and laid out.

use std::borrow::Cow;
use std::sync::Arc;

use super::text::Passage;
use crate::engine::fault::Place;
use crate::engine::render::drawing::{Drawing, Image, Point, Role, Shape};
use crate::engine::render::language::Language;
use crate::engine::scenario::sheet::{CardSize, Orientation};
use crate::engine::table::Table;
use crate::print::branding::Branding;
use crate::print::{cards, paper};

/// A picture is a decoded file, with what its author says about it.
#[derive(Clone)]
pub(crate) struct Picture {
    pub image: Arc<Image>,
    /// Screen readers get this. Without it they pass the picture over.
    pub description: String,
    pub millimetres: Option<u32>,
}

/// An item of a sheet shows one of these.
#[derive(Clone)]
pub(crate) enum Content<'a> {
    /// The number says how many blank columns follow the table's own.
    Table(Cow<'a, Table>, usize),
    /// This is a table that has a chart.
    Chart(Cow<'a, Table>),
    Text(Vec<Passage>),
    Picture(Picture),
    /// What follows starts a new side. It only stands in a row of one column.
    Break,
}

/// An item is one table, chart, text or picture on a sheet.
#[derive(Clone)]
pub(crate) struct Item<'a> {
    /// This heads a text or a picture. A table has a title of its own.
    pub title: Option<String>,
    pub content: Content<'a>,
}

/// A composition is all that a sheet shows, in rows and columns, before it is measured and laid out on sides.
pub(crate) struct Composition<'a> {
    pub title: String,
    /// This is the title of the book or the booklet that the sheet belongs to.
    pub book: String,
    /// Each row has columns, and each column has items.
    pub rows: Vec<Vec<Vec<Item<'a>>>>,
    /// The sides that it may take, and then fills. Without a number it runs on as a plain document.
    pub sides: Option<usize>,
    pub card: Option<CardSize>,
    pub orientation: Orientation,
    /// Whether it is a part of a booklet, which numbers its pages itself.
    pub is_bound: bool,
    pub language: &'a Language,
    pub branding: &'a Branding,
    pub place: Place,
}

impl Picture {
    /// Returns the width in points that it has if there is room: as asked for, or else that which a browser gives it,
    /// up to a height of `tallest`.
    pub(in crate::print) fn preferred_width(&self, tallest: f32) -> f32 {
        const POINTS_PER_MILLIMETRE: f32 = 72.0 / 25.4;
        const POINTS_PER_PIXEL: f32 = 72.0 / 96.0;
        let (width, height) = (self.image.width as f32, self.image.height as f32);
        match self.millimetres {
            Some(millimetres) => millimetres as f32 * POINTS_PER_MILLIMETRE,
            None => width * POINTS_PER_PIXEL.min(tallest / height),
        }
    }

    pub(in crate::print) fn draw(&self, width: f32) -> Drawing {
        let size = (width, width * self.image.height as f32 / self.image.width as f32);
        let shapes = vec![Shape::Image { corner: (0.0, 0.0), size, image: self.image.clone() }];
        let role = if self.description.is_empty() { Role::Decoration } else { Role::Figure(self.description.clone()) };
        Drawing { width: size.0, height: size.1, shapes }.grouped(role)
    }
}

impl<'a> From<Content<'a>> for Item<'a> {
    fn from(content: Content<'a>) -> Self {
        Self { title: None, content }
    }
}

impl Item<'_> {
    pub fn table(&self) -> Option<&Table> {
        match &self.content {
            Content::Table(table, _) | Content::Chart(table) => Some(table),
            _ => None,
        }
    }
}

impl<'a> Composition<'a> {
    /// Makes a plain document on upright paper, with the `items` one below the other.
    pub fn of_items(
        title: String,
        items: Vec<Item<'a>>,
        language: &'a Language,
        branding: &'a Branding,
        place: Place,
    ) -> Self {
        Self {
            title,
            book: String::new(),
            rows: vec![vec![items]],
            sides: None,
            card: None,
            orientation: Orientation::Portrait,
            is_bound: false,
            language,
            branding,
            place,
        }
    }

    pub(super) fn items(&self) -> impl Iterator<Item = &Item<'a>> {
        self.rows.iter().flatten().flatten()
    }

    pub(super) fn fills_its_sides(&self) -> bool {
        self.sides.is_some()
    }

    /// Returns whether it is set like the pages of a book: in one size of type, with wide margins.
    pub(super) fn is_running_in_booklet(&self) -> bool {
        self.is_bound && !self.fills_its_sides()
    }

    /// Returns the width and height of one side, on paper of this size.
    pub(super) fn side_size(&self, paper: Point) -> Point {
        self.card.map_or(paper, |size| paper::of_card(size, self.orientation))
    }

    /// Returns what is printed on paper of this width and height in points: the sides, or for a card its copies.
    pub fn pages(&self, sides: Vec<Drawing>, paper: Point) -> Vec<Drawing> {
        if self.card.is_some() { cards::impose(&sides, paper, self.language) } else { sides }
    }
}
