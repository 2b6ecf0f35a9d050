//! How a scenario composes its printable sheet.

use strum::{IntoStaticStr, VariantArray};

use super::keys::{self, Key, Shape, key, variants};
use super::reference::Reference;
use super::values;
use crate::fault::{Checked, Place, Together, all};
use crate::read::Node;
use crate::table::Text;

#[derive(Debug, Clone, Copy, PartialEq, Default, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Orientation {
    #[default]
    Portrait,
    Landscape,
}

pub(crate) const BLOCK: &[Key] = &[
    key("table", Shape::Word, "A table's id, or file.yaml#id"),
    key("chart", Shape::Word, "The chart of such a table"),
    key("text", Shape::Text, "A few lines of advice; each line is a paragraph"),
    key("title", Shape::Text, "The block's heading"),
    key("blanks", Shape::Number, "Empty columns to write in, after a table's own"),
];
const COLUMN: Shape = Shape::Many(&Shape::Short(BLOCK));
pub(crate) const KEYS: &[Key] = &[
    key("title", Shape::Text, "The sheet's title; by default the scenario's"),
    key("sides", Shape::Number, "The sides that it may take; more is an error"),
    key("orientation", Shape::Choice(variants::<Orientation>), "How the paper lies"),
    key(
        "rows",
        Shape::Many(&Shape::Many(&COLUMN)),
        "Each row is a list of columns, and a column is one block or a list of blocks",
    ),
];

#[derive(Debug, Clone)]
pub(crate) enum Content {
    Table { reference: Reference, blanks: usize },
    Chart(Reference),
    Text(Text),
}

#[derive(Debug, Clone)]
pub(crate) struct Block {
    pub title: Option<Text>,
    pub content: Content,
}

#[derive(Debug, Clone)]
pub(crate) struct Sheet {
    pub title: Option<Text>,
    pub sides: Option<usize>,
    pub orientation: Orientation,
    /// Rows of columns of blocks.
    pub rows: Vec<Vec<Vec<Block>>>,
    pub place: Place,
}

fn filled<T>(node: &Node, read: impl Fn(&Node) -> Checked<T>) -> Checked<Vec<T>> {
    match node.items() {
        [] => Err(node.fault("this part of the sheet is empty").help("name a table, or remove it").into()),
        items if items.len() > 100 => Err(node
            .fault("a sheet has a limit of 100 rows, columns, or blocks in a column")
            .help("make several sheets")
            .into()),
        items => all(items.iter().map(read)),
    }
}

fn whole_table(node: &Node) -> Checked<Reference> {
    match Reference::parse(node.text()?, node.place.clone())? {
        reference if reference.cell.is_none() => Ok(reference),
        _ => Err(node.fault("a sheet takes whole tables, not single figures").help("write `file.yaml#table`").into()),
    }
}

fn block(node: &Node) -> Checked<Block> {
    if !node.is_map() {
        return Ok(Block { title: None, content: Content::Table { reference: whole_table(node)?, blanks: 0 } });
    }
    let fields = node.fields()?;
    fields.only(keys::names(BLOCK))?;
    let blanks = fields.read("blanks", |node| node.whole(0..=10, "blank columns"))?;
    let content = match (fields.get("table"), fields.get("chart"), fields.get("text"), blanks) {
        (Some(table), None, None, _) => Content::Table { reference: whole_table(table)?, blanks: blanks.unwrap_or(0) },
        (None, Some(chart), None, None) => Content::Chart(whole_table(chart)?),
        (None, None, Some(text), None) => Content::Text(values::text(text)?),
        _ => {
            return Err(node
                .fault("a block is one `table`, `chart` or `text`")
                .help("give exactly one of them; only a table takes `blanks`")
                .into());
        }
    };
    Ok(Block { title: fields.read("title", values::text)?, content })
}

impl Sheet {
    pub fn read(node: &Node) -> Checked<Self> {
        let fields = node.fields()?;
        fields.only(keys::names(KEYS))?;
        let (title, sides, orientation, rows) = (
            fields.read("title", values::text),
            fields.read("sides", |node| node.whole(1..=1000, "sides")),
            fields.read("orientation", |node| node.choice("orientation")),
            fields.need("rows").and_then(|rows| filled(rows, |row| filled(row, |column| filled(column, block)))),
        )
            .together()?;
        let place = fields.get("sides").unwrap_or(node).place.clone();
        Ok(Self { title, sides, orientation: orientation.unwrap_or_default(), rows, place })
    }

    pub fn references(&self) -> impl Iterator<Item = &Reference> {
        self.rows.iter().flatten().flatten().filter_map(|block| match &block.content {
            Content::Table { reference, .. } | Content::Chart(reference) => Some(reference),
            Content::Text(_) => None,
        })
    }
}
