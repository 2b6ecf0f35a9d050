//! The keys that turn, thin out and sort any table once it is computed.

use strum::{IntoStaticStr, VariantArray};

use super::reference::position;
use crate::engine::fault::{Checked, Together, all};
use crate::engine::figure::trimmed;
use crate::engine::input::syntax::keys::{self, Key, Keys, Shape};
use crate::engine::input::syntax::readers::{Choice, Custom, FLAG, InContext, Whole, choice, whole};
use crate::engine::input::syntax::{Fields, Node, ranges};
use crate::engine::limits::CELLS;
use crate::engine::table::{Heading, Table};

#[derive(Debug, Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Empty {
    Keep,
    Drop,
}

#[derive(Debug, Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Order {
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
    "Keys to change: the table shows itself less the table that these give",
);
const TRANSPOSE: Key<Custom<bool>> = Key::with_default("transpose", FLAG, "false", "Rows become columns");
pub(super) const KEEP: Key<Custom<Keep>> = Key::optional(
    "keep",
    Custom(|| Shape::Mapping(KEPT.into()), Keep::read),
    "Only these rows and columns, in this order",
);
const EMPTY: Key<Choice<Empty>> = Key::with_default(
    "empty",
    choice("way to treat empty lines"),
    "keep",
    "Whether rows and columns with no figure stay",
);
const SORT: Key<Choice<Order>> =
    Key::optional("sort", choice("order"), "Sorts the rows by their mean, or by `sort_by`");
const SORT_BY: Key<InContext> = Key::optional("sort_by", InContext(|| Shape::Word), "The key of the column to sort by");
pub(super) const TOP: Key<Whole<usize>> = Key::optional("top", whole(1..=CELLS, "rows"), "Only the first rows");
/// In the order in which they apply.
pub(super) const SHAPING_KEYS: Keys = &[&MINUS, &TRANSPOSE, &KEEP, &EMPTY, &SORT, &SORT_BY, &TOP];

/// The position of the row or column that a node names. `what` is the word for it.
pub(super) fn line_named(key: &Node, headings: &[Heading], what: &str) -> Checked<usize> {
    let text = key.text()?;
    position(headings, text, || key.fault(format!("this table has no {what} `{text}`")))
}

/// For rows and for columns, keys and ranges of them.
#[derive(Debug, Clone, Default)]
pub(crate) struct Keep([Option<Node>; 2]);

impl Keep {
    fn read(node: &Node) -> Checked<Self> {
        let fields = node.fields()?;
        fields.only(keys::names(KEPT))?;
        let lists = [KEPT_ROWS, KEPT_COLUMNS].map(|key| key.node(fields).cloned());
        match lists.iter().flatten().find(|list| list.flat_items().is_empty()) {
            Some(list) => list.fault("this keeps nothing").refuse("name at least one key"),
            None => Ok(Self(lists)),
        }
    }

    fn positions(list: &Node, headings: &[Heading], what: &str) -> Checked<Vec<usize>> {
        const DECIMALS: u8 = 4;
        let of_item = |item: &Node| {
            let (named, is_range) = (line_named(item, headings, what), ranges::ends(item.text()?).is_some());
            let numbers = || ranges::axis(item, DECIMALS.into(), |end| end.decimal(DECIMALS.into())).ok();
            match (named.is_err() && is_range).then(numbers).flatten() {
                Some(numbers) => numbers
                    .iter()
                    .map(|number| line_named(&item.part(&trimmed(*number, DECIMALS)), headings, what))
                    .collect(),
                None => named.map(|at| vec![at]),
            }
        };
        let positions = all(list.flat_items().into_iter().map(of_item))?.concat();
        let mut is_kept = vec![false; headings.len()];
        match positions.iter().find(|&&at| std::mem::replace(&mut is_kept[at], true)) {
            Some(&again) => list.fault(format!("`{}` is listed twice", headings[again].key)).refuse("drop the repeat"),
            None => Ok(positions),
        }
    }

    pub fn is_idle(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    pub fn apply(&self, table: Table) -> Checked<Table> {
        if self.is_idle() {
            return Ok(table);
        }
        let kept = |list: &Option<Node>, headings: &[Heading], what: &str| match list {
            Some(list) => Self::positions(list, headings, what),
            None => Ok((0..headings.len()).collect()),
        };
        let (rows, columns) =
            (kept(&self.0[0], &table.rows, "row"), kept(&self.0[1], &table.columns, "column")).together()?;
        Ok(table.sliced(&rows, &columns))
    }
}

pub(super) struct Shaping {
    transposes: bool,
    keep: Keep,
    drops_empty: bool,
    order: Option<Order>,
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
        Ok(Self { transposes, keep: keep.unwrap_or_default(), drops_empty: empty == Empty::Drop, order, sort_by, top })
    }

    pub fn apply(&self, table: Table) -> Checked<Table> {
        let mut table = self.keep.apply(if self.transposes { table.transposed() } else { table })?;
        // The column to sort by may be one without figures.
        if let Some(order) = self.order {
            let column = self.sort_by.as_ref().map(|key| line_named(key, &table.columns, "column")).transpose()?;
            table = table.sorted(column, order == Order::Falling);
        }
        if self.drops_empty {
            table = table.without_empty_lines();
        }
        Ok(match self.top {
            Some(top) if top < table.rows.len() => table.with_rows(0..top),
            _ => table,
        })
    }
}
