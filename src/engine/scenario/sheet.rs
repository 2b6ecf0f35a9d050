//! Reads a scenario's `sheet`, which arranges tables, charts and advice for printing.

use strum::{IntoStaticStr, VariantArray};

use super::reference::Reference;
use super::shaping::{KEEP, Keep};
use crate::engine::fault::{Checked, Place, Together, all};
use crate::engine::input::syntax::keys::{self, Key, Keys, Reader, Shape};
use crate::engine::input::syntax::readers::{Choice, Custom, TEXT, Whole, choice, whole};
use crate::engine::input::syntax::{Node, fold};
use crate::engine::limits::{BLANK_COLUMNS, SHEET_PARTS, SHEET_SIDES};
use crate::engine::table::Text;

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
    "colour, black without fills, or both; by default colour",
);

fn toners(node: &Node) -> Checked<Vec<Toner>> {
    match fold(node.text()?).as_str() {
        "both" => Ok(Toner::VARIANTS.to_vec()),
        "color" => Ok(vec![Toner::Colour]),
        _ => node.choice("ink").map(|toner| vec![toner]),
    }
}

const WHOLE_TABLE: Custom<Reference> = Custom(|| Shape::Word, whole_table);
const TABLE: Key<Custom<Reference>> = Key::optional("table", WHOLE_TABLE, "A table's id, or file.yaml#id");
const CHART: Key<Custom<Reference>> = Key::optional("chart", WHOLE_TABLE, "The chart of such a table");
const ADVICE: Key<Custom<Text>> = Key::optional("text", TEXT, "A few lines of advice; each line is a paragraph");
const MARKDOWN: Key<Custom<Text>> = Key::optional("markdown", TEXT, "Advice with emphasis, lists and embedded figures");
const HEADING: Key<Custom<Text>> = Key::optional("title", TEXT, "The block's heading");
const BLANKS: Key<Whole<usize>> = Key::optional(
    "blanks",
    whole(0..=BLANK_COLUMNS, "blank columns"),
    "Empty columns to write in, after a table's own",
);
const BLOCK_KEYS: Keys = &[&TABLE, &CHART, &ADVICE, &MARKDOWN, &HEADING, &BLANKS, &KEEP];

const TITLE: Key<Custom<Text>> = Key::optional("title", TEXT, "The sheet's title; by default the scenario's");
const SIDES: Key<Whole<usize>> =
    Key::optional("sides", whole(1..=SHEET_SIDES, "sides"), "The sides that it may take; more is an error");
const ORIENTATION: Key<Choice<Orientation>> =
    Key::with_default("orientation", choice("orientation"), "portrait", "How the paper lies");
const SIZE: Key<Choice<CardSize>> =
    Key::optional("size", choice("size of card"), "Makes it a card of this size, repeated on the paper");
const ROWS: Key<Custom<Vec<Vec<Vec<Block>>>>> = Key::required(
    "rows",
    Custom(|| Shape::Short(BLOCK_KEYS.into()).many().many().many(), rows),
    "Each row is a list of columns, and a column is one block or a list of blocks",
);
const KEYS: Keys = &[&TITLE, &SIDES, &SIZE, &ORIENTATION, &INK, &ROWS];

pub(super) const SHEET: Key<Custom<Sheet>> =
    Key::optional("sheet", Custom(|| Shape::Mapping(KEYS.into()), Sheet::read), "A printable sheet");

/// This is what one block of a sheet shows: a table, its chart, or some advice.
#[derive(Debug, Clone)]
pub(crate) enum Content {
    Table {
        reference: Reference,
        blanks: usize,
    },
    Chart(Reference),
    Text(Text),
    /// `figures` are those that the text seems to embed, so that their files can be read beforehand.
    Markdown {
        text: Text,
        figures: Vec<Reference>,
        place: Place,
    },
}

/// A block is the smallest part of a sheet: one table, chart or text, with its heading and the lines to keep.
#[derive(Debug, Clone)]
pub(crate) struct Block {
    pub title: Option<Text>,
    pub keep: Keep,
    pub content: Content,
}

/// A sheet is a scenario's printable page or card, as its `sheet` key describes it. Layout turns it into a PDF.
#[derive(Debug, Clone)]
pub(crate) struct Sheet {
    pub title: Option<Text>,
    pub sides: Option<usize>,
    pub size: Option<CardSize>,
    pub orientation: Orientation,
    pub inks: Option<Vec<Toner>>,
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
    read_items(node, |row| read_items(row, |column| read_items(column, block)))
}

fn whole_table(node: &Node) -> Checked<Reference> {
    let reference = Reference::parse(node.text()?, node.place.clone())?;
    if reference.cell.is_some() {
        return node.fault("a sheet takes whole tables, not single figures").refuse("write `file.yaml#table`");
    }
    Ok(reference)
}

fn markdown(node: &Node) -> Checked<Content> {
    let text = TEXT.read(node)?;
    let addresses = text.literals().into_iter().flat_map(|words| words.split("](").skip(1));
    let addresses = addresses.filter_map(|rest| rest.split([')', ' ']).next());
    let figures = addresses.filter_map(|address| Reference::parse(address, node.place.clone()).ok()).collect();
    Ok(Content::Markdown { text, figures, place: node.place.clone() })
}

fn block(node: &Node) -> Checked<Block> {
    if !node.is_map() {
        return Ok(Block {
            title: None,
            keep: Keep::default(),
            content: Content::Table { reference: whole_table(node)?, blanks: 0 },
        });
    }
    let fields = node.fields()?;
    fields.only(keys::names(BLOCK_KEYS))?;
    let blanks = BLANKS.given(fields)?;
    let content = match ([TABLE.node(fields), CHART.node(fields), ADVICE.node(fields), MARKDOWN.node(fields)], blanks) {
        ([Some(table), None, None, None], _) => {
            Content::Table { reference: whole_table(table)?, blanks: blanks.unwrap_or(0) }
        }
        ([None, Some(chart), None, None], None) => Content::Chart(whole_table(chart)?),
        ([None, None, Some(text), None], None) => Content::Text(TEXT.read(text)?),
        ([None, None, None, Some(text)], None) => markdown(text)?,
        _ => {
            let help = "give exactly one of them; only a table takes `blanks`";
            return node.fault("a block is one `table`, `chart`, `text` or `markdown`").refuse(help);
        }
    };
    if let Some(keep) = KEEP.node(fields).filter(|_| matches!(content, Content::Text(_) | Content::Markdown { .. })) {
        return keep.fault("a text has no rows and columns to keep").refuse("remove `keep`");
    }
    Ok(Block { title: HEADING.given(fields)?, keep: KEEP.given(fields)?.unwrap_or_default(), content })
}

impl Sheet {
    fn read(node: &Node) -> Checked<Self> {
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
        let place = SIZE.node(fields).or(SIDES.node(fields)).unwrap_or(node).place.clone();
        // A card has a front and a back.
        Ok(Self { title, sides: sides.or(size.map(|_| 2)), size, orientation, inks, rows, place })
    }

    /// Returns the references to all tables and figures that the sheet shows.
    pub fn references(&self) -> impl Iterator<Item = &Reference> {
        self.rows.iter().flatten().flatten().flat_map(|block| match &block.content {
            Content::Table { reference, .. } | Content::Chart(reference) => std::slice::from_ref(reference),
            Content::Markdown { figures, .. } => figures,
            Content::Text(_) => &[],
        })
    }
}
