//! What a page asks of a calculator.

use serde::Deserialize;

use super::{Edit, FormValues};
use crate::engine::input::address;
use crate::engine::input::settings::civ4::RULESET;
use crate::engine::input::settings::write_style;
use crate::engine::kinds::risk::{hold, turn_table};
use crate::engine::scenario::CheckedTable;

/// What a page sends to a calculator: the reader's entries, and the edits that are still to be made to them.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct FormRequest {
    /// The name of the calculator's kind.
    pub kind: String,
    pub(in crate::engine::calculator) inputs: FormValues,
    /// The ruleset where the entries name none.
    pub ruleset: String,
    pub(in crate::engine::calculator) edits: Vec<Edit>,
    /// The ruleset whose list of units the page has already.
    pub(in crate::engine::calculator) listed_ruleset: Option<String>,
}

impl FormRequest {
    /// Returns the request that opens the case of a table, if its kind has a calculator.
    pub fn of(table: &CheckedTable) -> Option<Self> {
        let mut keys = table.calculator_keys()?;
        keys.extend(write_style(table.style()));
        let inputs = FormValues(address::parameters(keys));
        let ruleset = inputs.get(RULESET.name).to_owned();
        let kind = if table.kind == hold::KIND.name { turn_table::CALCULATOR } else { table.kind };
        Some(Self { kind: kind.to_owned(), ruleset, inputs, ..Self::default() })
    }
}
