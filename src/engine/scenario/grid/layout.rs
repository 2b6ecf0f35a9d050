//! Describes a checked grid: its headings, and the inner table that each of its parts reads.

use super::axis::{Axis, PerAxis};
use super::keys::{COLUMNS, ROWS};
use crate::engine::fault::{Checked, Place};
use crate::engine::input::expand::{Scope, axis_title};
use crate::engine::input::syntax::Node;
use crate::engine::scenario::expansion::refuse_unused;
use crate::engine::table::{Heading, Text};

/// This is the variable of a grid's `rows` or `columns`, with a heading for each of its values.
pub(super) struct AxisVariable {
    pub name: String,
    pub headings: Vec<Heading>,
    /// If each inner table has all the values at once, they are on this axis of it. The variable is then called
    /// shared. Otherwise it is separate, and each value has inner tables of its own.
    pub inner_axis: Option<Axis>,
}

/// A part is the piece of a grid that one combination of its separate variables fills: a cell, a row, a column or all.
pub(super) struct Part {
    /// This is the position of the inner table that the figures come from.
    pub table: usize,
    /// This is the grid's `pick`, with the variables filled in.
    pub pick: Option<Node>,
    /// This describes the variables' values, for messages.
    pub values: String,
}

/// This records a variable that has no bearing on any figure, so that it can be refused later.
pub(super) struct UnusedVariable {
    pub name: String,
    pub place: Place,
}

/// The layout says how the figures of a grid's inner tables are arranged into one table.
pub(crate) struct GridLayout {
    pub(super) variables: PerAxis<Option<AxisVariable>>,
    /// These come from `row_title` and `column_title`.
    pub(super) titles: PerAxis<Option<Text>>,
    /// The parts are listed row by row.
    pub(super) parts: Vec<Part>,
    pub(super) unused: Option<UnusedVariable>,
    pub(super) place: Place,
}

impl GridLayout {
    /// Refuses a variable that changes nothing, since it would put the same figures under different headings.
    pub fn refuse_unused_variable(&self) -> Checked<()> {
        self.unused.as_ref().map_or(Ok(()), |unused| refuse_unused(&unused.name, &unused.place))
    }

    /// Returns the grid's `table` as it is written, with all variables filled in but the grid's own.
    pub fn fill_outer_variables(&self, table: &Node, scope: &Scope) -> Checked<Node> {
        let own_names: Vec<String> = self.variables.present().map(|variable| variable.name.clone()).collect();
        let fields = table.fields()?;
        let axis_keys = [ROWS.name, COLUMNS.name];
        let rest = scope.hiding(&own_names).fill_known(&fields.without(&axis_keys))?.node;
        let axes = fields.entries.iter().filter(|entry| entry.is_any(&axis_keys)).cloned().collect();
        let axes = scope.fill_known(&Node::of_entries(axes, table.place.clone()))?.node;
        let in_order = fields.changed(rest.fields()?.entries);
        Ok(in_order.fields()?.changed(axes.fields()?.entries))
    }

    /// Returns the variable on this axis, if each of its values has inner tables of its own.
    pub(super) fn separate_variable(&self, axis: Axis) -> Option<&AxisVariable> {
        self.variables[axis].as_ref().filter(|variable| variable.inner_axis.is_none())
    }

    /// Returns the axis of the grid that has no variable, if there is one.
    pub(super) fn open_axis(&self) -> Option<Axis> {
        self.variables.find(Option::is_none)
    }

    /// Returns the axis of the grid whose variable has its values on this axis of the inner tables.
    pub(super) fn axis_sharing(&self, inner_axis: Axis) -> Option<Axis> {
        self.variables
            .find(|variable| variable.as_ref().is_some_and(|variable| variable.inner_axis == Some(inner_axis)))
    }

    /// Returns how far apart in `parts` two neighbours along this axis are. That is 0 if they are in the same part.
    pub(super) fn part_stride(&self, axis: Axis) -> usize {
        match axis {
            _ if self.separate_variable(axis).is_none() => 0,
            Axis::Rows => self.separate_variable(Axis::Columns).map_or(1, |columns| columns.headings.len()),
            Axis::Columns => 1,
        }
    }

    /// Returns the title of an axis: the one that is written, else that of a separate variable, else `fallback`.
    pub(super) fn title(&self, axis: Axis, fallback: Text) -> Text {
        let of_variable = || self.separate_variable(axis).map(|variable| axis_title(&variable.name));
        self.titles[axis].clone().or_else(of_variable).unwrap_or(fallback)
    }
}
