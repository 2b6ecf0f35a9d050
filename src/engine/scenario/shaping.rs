//! Handles the keys that transpose, filter and sort any table once it is computed.

use strum::{IntoStaticStr, VariantArray};

use super::reference::position;
use crate::engine::fault::{Checked, Together, all};
use crate::engine::figure::trimmed;
use crate::engine::input::syntax::keys::{self, Key, Keys, Shape};
use crate::engine::input::syntax::readers::{Choice, Custom, FLAG, InContext, Whole, choice, whole};
use crate::engine::input::syntax::{Fields, Node, ranges};
use crate::engine::limits::CELLS;
use crate::engine::table::{Heading, Table};

/// This is the value of `empty`, which says which rows and columns have nothing to tell, and are left out.
#[derive(Debug, Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum EmptyLines {
    Keep,
    /// Those without a figure are left out.
    Drop,
    /// Those of a difference in which nothing differs are left out.
    Unchanged,
}

/// This is the value of `sort`, which says in which direction a table's rows are sorted.
#[derive(Debug, Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum SortOrder {
    Rising,
    Falling,
}

const KEYS_OF_LINES: InContext = InContext(|| Shape::Word.many().many());
const KEPT_ROWS: Key<InContext> = Key::optional("rows", KEYS_OF_LINES, "The keys of the rows to keep");
const KEPT_COLUMNS: Key<InContext> = Key::optional("columns", KEYS_OF_LINES, "The keys of the columns to keep");
const KEPT: Keys = &[&KEPT_ROWS, &KEPT_COLUMNS];

pub(super) const MINUS: Key<InContext> = Key::optional(
    "minus",
    InContext(|| Shape::Named("changes")),
    "Subtracts a second table, which differs from this one in the keys given here",
);
const TRANSPOSE: Key<Custom<bool>> = Key::with_default("transpose", FLAG, "false", "Swaps rows and columns");
pub(super) const KEEP: Key<Custom<Keep>> = Key::optional(
    "keep",
    Custom(|| Shape::Mapping(KEPT.into()), Keep::read),
    "Shows only some `rows` and `columns`, by their keys and in the order given",
);
pub(super) const EMPTY: Key<Choice<EmptyLines>> = Key::with_default(
    "empty",
    choice("way to treat empty lines"),
    "keep",
    "Whether to leave out rows and columns that have no figure, or after `minus` no difference",
);
const SORT: Key<Choice<SortOrder>> =
    Key::optional("sort", choice("order"), "Sorts the rows by their mean, or by the column in `sort_by`");
const SORT_BY: Key<InContext> = Key::optional("sort_by", InContext(|| Shape::Word), "The key of the column to sort by");
pub(super) const TOP: Key<Whole<usize>> =
    Key::optional("top", whole(1..=CELLS, "rows"), "Shows only so many rows from the top");
/// These keys are listed in the order in which they apply.
pub(crate) const SHAPING_KEYS: Keys = &[&MINUS, &TRANSPOSE, &KEEP, &EMPTY, &SORT, &SORT_BY, &TOP];

/// Returns the position of the row or column that a node names. A message calls it by the `noun`.
pub(super) fn line_named(key: &Node, headings: &[Heading], noun: &str) -> Checked<usize> {
    let text = key.text()?;
    position(headings, text, || key.fault(format!("this table has no {noun} `{text}`")))
}

/// Returns the positions that one item of a list in `keep` names: by a key, or else by a range of numbers.
fn lines_of_item(item: &Node, headings: &[Heading], noun: &str) -> Checked<Vec<usize>> {
    const DECIMALS: u8 = 4;
    let by_key = line_named(item, headings, noun);
    let is_range = ranges::ends(item.text()?).is_some();
    if by_key.is_err()
        && is_range
        && let Ok(numbers) = ranges::axis(item, DECIMALS.into(), |end| end.decimal(DECIMALS.into()))
    {
        let keys = numbers.iter().map(|number| item.part(&trimmed(*number, DECIMALS)));
        return keys.map(|key| line_named(&key, headings, noun)).collect();
    }
    Ok(vec![by_key?])
}

/// Returns the positions of the rows or columns that a `list` keeps. Without a list, all are kept.
fn kept_lines(list: Option<&Node>, headings: &[Heading], noun: &str) -> Checked<Vec<usize>> {
    let Some(list) = list else { return Ok((0..headings.len()).collect()) };
    let positions = all(list.flat_items().into_iter().map(|item| lines_of_item(item, headings, noun)))?.concat();
    let mut is_kept = vec![false; headings.len()];
    for &at in &positions {
        if is_kept[at] {
            return list.fault(format!("`{}` is listed twice", headings[at].key)).refuse("drop the repeat");
        }
        is_kept[at] = true;
    }
    Ok(positions)
}

/// The rows and the columns that a table is cut down to, as a scenario lists them under `keep`.
#[derive(Debug, Clone, Default)]
pub(crate) struct Keep {
    rows: Option<Node>,
    columns: Option<Node>,
}

impl Keep {
    fn read(node: &Node) -> Checked<Self> {
        let fields = node.fields()?;
        fields.only(keys::names(KEPT))?;
        let rows = KEPT_ROWS.node(fields);
        let columns = KEPT_COLUMNS.node(fields);
        match rows.into_iter().chain(columns).find(|list| list.flat_items().is_empty()) {
            Some(list) => list.fault("this keeps nothing").refuse("name at least one key"),
            None => Ok(Self { rows: rows.cloned(), columns: columns.cloned() }),
        }
    }

    pub fn keeps_all(&self) -> bool {
        self.rows.is_none() && self.columns.is_none()
    }

    pub fn apply(&self, table: Table) -> Checked<Table> {
        if self.keeps_all() {
            return Ok(table);
        }
        let rows = kept_lines(self.rows.as_ref(), &table.rows, "row");
        let columns = kept_lines(self.columns.as_ref(), &table.columns, "column");
        let (rows, columns) = (rows, columns).together()?;
        Ok(table.sliced(&rows, &columns))
    }
}

/// This holds a table's `transpose`, `keep`, `empty`, `sort` and `top`, which rearrange it after it is computed.
pub(super) struct Shaping {
    transposes: bool,
    keep: Keep,
    empty: EmptyLines,
    order: Option<SortOrder>,
    sort_by: Option<Node>,
    top: Option<usize>,
}

impl Shaping {
    pub fn read(table: Fields<'_>) -> Checked<Self> {
        let (transposes, keep, empty, order, top) =
            (TRANSPOSE.value(table), KEEP.given(table), EMPTY.value(table), SORT.given(table), TOP.given(table))
                .together()?;
        let sort_by = SORT_BY.node(table).cloned();
        if let Some(column) = sort_by.as_ref().filter(|_| order.is_none()) {
            return column.fault("`sort_by` does not say which way").refuse("add `sort: falling` or `sort: rising`");
        }
        Ok(Self { transposes, keep: keep.unwrap_or_default(), empty, order, sort_by, top })
    }

    pub fn apply(&self, table: Table) -> Checked<Table> {
        let mut table = self.keep.apply(if self.transposes { table.transposed() } else { table })?;
        // The column to sort by may be one without figures.
        if let Some(order) = self.order {
            let column = self.sort_by.as_ref().map(|key| line_named(key, &table.columns, "column")).transpose()?;
            table = table.sorted(column, order == SortOrder::Falling);
        }
        table = match self.empty {
            EmptyLines::Keep => table,
            EmptyLines::Drop => table.without_empty_lines(),
            EmptyLines::Unchanged => table.without_unchanged_lines(),
        };
        Ok(match self.top {
            Some(top) if top < table.rows.len() => table.with_rows(0..top),
            _ => table,
        })
    }
}
