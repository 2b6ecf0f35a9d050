//! Reads a scenario's `sheet`, which arranges tables, charts and advice for printing.

use strum::{IntoStaticStr, VariantArray};

use super::block::{self, Block};
use super::table_keys::NOTES;
use crate::engine::fault::{Checked, Place, Together, all};
use crate::engine::input::syntax::keys::{self, Key, Keys, Shape};
use crate::engine::input::syntax::readers::{Choice, Custom, TEXT, Whole, choice, whole};
use crate::engine::input::syntax::{Node, fold};
use crate::engine::limits::{SHEET_PARTS, SHEET_SIDES};
use crate::engine::table::{NoteLength, Text};

/// The orientation says whether a sheet is printed on upright or sideways paper.
#[derive(Debug, Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Orientation {
    Portrait,
    Landscape,
}

/// A sheet with a `size` is printed as a card of this size, repeated on the paper to be cut out.
#[derive(Debug, Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum CardSize {
    A5,
    A6,
    A7,
}

/// This is the `ink` that a sheet or a picture is printed in: colour, or black without fills.
#[derive(Debug, Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Toner {
    Colour,
    Black,
}

pub(crate) const INK: Key<Custom<Vec<Toner>>> = Key::optional(
    "ink",
    Custom(|| Shape::Choice(vec!["colour", "color", "black", "both"]), toners),
    "Whether to print in colour, which is the default, or in black without fills",
);

fn toners(node: &Node) -> Checked<Vec<Toner>> {
    match fold(node.text()?).as_str() {
        "both" => Ok(Toner::VARIANTS.to_vec()),
        "color" => Ok(vec![Toner::Colour]),
        _ => node.choice("ink").map(|toner| vec![toner]),
    }
}

const TITLE: Key<Custom<Text>> = Key::optional("title", TEXT, "The sheet's title; by default the scenario's");
const SIDES: Key<Whole<usize>> = Key::optional(
    "sides",
    whole(1..=SHEET_SIDES, "sides"),
    "The sides of paper that it must fit on. The type is made as large as they allow",
);
const ORIENTATION: Key<Choice<Orientation>> = Key::with_default(
    "orientation",
    choice("orientation"),
    "portrait",
    "Whether the paper stands upright or lies on its side",
);
const SIZE: Key<Choice<CardSize>> =
    Key::optional("size", choice("size of card"), "Makes it a card of this size, repeated on the paper");
pub(super) const ROWS: Key<Custom<Vec<Vec<Vec<Block>>>>> = Key::required(
    "rows",
    Custom(|| Shape::Short(block::KEYS.into()).many().many().many(), rows),
    "What is on it, from top to bottom. Each row lists the blocks that stand side by side",
);
pub(crate) const KEYS: Keys = &[&TITLE, &SIDES, &SIZE, &ORIENTATION, &INK, &NOTES, &ROWS];

pub(super) const SHEET: Key<Custom<Sheet>> =
    Key::optional("sheet", Custom(|| Shape::Mapping(KEYS.into()), Sheet::read), "A printable sheet or card");

/// A sheet is a scenario's printable page or card, as its `sheet` key describes it. Layout turns it into a PDF.
#[derive(Debug, Clone)]
pub(crate) struct Sheet {
    pub title: Option<Text>,
    pub sides: Option<usize>,
    pub size: Option<CardSize>,
    pub orientation: Orientation,
    pub inks: Option<Vec<Toner>>,
    pub note_length: Option<NoteLength>,
    /// Each row is a list of columns, and each column a list of blocks.
    pub rows: Vec<Vec<Vec<Block>>>,
    pub place: Place,
}

/// Reads each item of a list of rows, columns or blocks, and refuses an empty or overlong list.
fn read_items<T>(node: &Node, read: impl Fn(&Node) -> Checked<T>) -> Checked<Vec<T>> {
    match node.items() {
        [] => node.fault("this part of the sheet is empty").refuse("name a table, or remove it"),
        items if items.len() > SHEET_PARTS => {
            let cause = format!("a sheet has a limit of {SHEET_PARTS} rows, columns, or blocks in a column");
            node.fault(cause).refuse("make several sheets")
        }
        items => all(items.iter().map(read)),
    }
}

fn rows(node: &Node) -> Checked<Vec<Vec<Vec<Block>>>> {
    read_items(node, |row| read_items(row, |column| read_items(column, Block::read)))
}

impl Sheet {
    pub(super) fn read(node: &Node) -> Checked<Self> {
        let fields = node.fields()?;
        fields.only(keys::names(KEYS))?;
        let (title, sides, size, orientation, inks, rows) = (
            TITLE.given(fields),
            SIDES.given(fields),
            SIZE.given(fields),
            ORIENTATION.value(fields),
            INK.given(fields),
            ROWS.value(fields),
        )
            .together()?;
        let note_length = NOTES.given(fields)?;
        let place = SIZE.node(fields).or(SIDES.node(fields)).unwrap_or(node).place.clone();
        // A card has a front and a back.
        Ok(Self { title, sides: sides.or(size.map(|_| 2)), size, orientation, inks, note_length, rows, place })
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.rows.iter().flatten().flatten()
    }
}
