//! What a page asks of a calculator.

use serde::Deserialize;

use super::FormValues;
use crate::engine::input::address;
use crate::engine::input::settings::civ4::RULESET;
use crate::engine::input::settings::write_style;
use crate::engine::scenario::CheckedTable;

/// What a page sends to a calculator: the entries of its form, and the button that was pressed.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct FormRequest {
    /// The name of the calculator's kind.
    pub kind: String,
    pub(super) inputs: FormValues,
    /// The ruleset where the entries name none.
    pub ruleset: String,
    /// A button that changes the entries first.
    pub(super) action: String,
}

impl FormRequest {
    /// Returns the request that opens the case of a table, if its kind has a calculator.
    pub fn of(table: &CheckedTable) -> Option<Self> {
        let mut keys = table.calculator_keys()?;
        keys.extend(write_style(table.style()));
        let inputs = FormValues(address::parameters(keys));
        let ruleset = inputs.get(RULESET.name).to_owned();
        Some(Self { kind: table.kind.to_owned(), ruleset, inputs, action: String::new() })
    }
}
