//! Civ4's calculators: one fight, two stacks, and the cheapest army.

mod army;
mod duel;
mod jump;
mod stack;
mod tile_fields;
mod typed;
mod unit_fields;

use std::path::Path;
use std::sync::Arc;

use super::Calculator;
use super::form::Form;
use crate::engine::fault::{Checked, Remarks};
use crate::engine::input::settings::civ4::ruleset;
use crate::engine::input::syntax::Node;
use crate::engine::math::civ4::ruleset::Ruleset;

pub(super) const DUEL: Calculator = Calculator { kind: "duel", fields: duel::fields, answer: duel::answer };
pub(super) const STACK: Calculator = Calculator { kind: "stack", fields: stack::fields, answer: stack::answer };
pub(super) const ARMY: Calculator = Calculator { kind: "army", fields: army::fields, answer: army::answer };

fn ruleset_of(form: &mut Form<'_>) -> Checked<Arc<Ruleset>> {
    ruleset::open(&Node::word(form.ruleset()), Path::new(""), form.desk.files, &Remarks::default())
}
