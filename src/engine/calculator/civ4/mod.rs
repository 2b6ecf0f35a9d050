//! Civ4's calculators: one fight, two stacks, and the cheapest army.

mod army;
mod duel;
mod duel_fields;
mod ruleset;
mod stack;
mod stack_fields;
mod tile_fields;
mod typed;
mod unit_fields;

use super::run::Calculator;
use crate::engine::kinds::civ4::army::CheckedArmy;
use crate::engine::kinds::civ4::stack::CheckedStack;
use crate::engine::kinds::civ4::{self as kinds, CheckedFight};

pub(super) static DUEL: Calculator = Calculator {
    kind: &kinds::duel::KIND,
    fields: duel_fields::fields,
    check: |request| Ok(Box::new(CheckedFight::read(request)?)),
};
pub(super) static STACK: Calculator = Calculator {
    kind: &kinds::stack::KIND,
    fields: stack_fields::stack,
    check: |request| Ok(Box::new(CheckedStack::read(request)?)),
};
pub(super) static ARMY: Calculator = Calculator {
    kind: &kinds::army::KIND,
    fields: stack_fields::army,
    check: |request| Ok(Box::new(CheckedArmy::read(request)?)),
};
