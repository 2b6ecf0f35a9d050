//! Civ4's calculators: one fight, two stacks, and the cheapest army.

mod army;
mod city_fields;
mod duel;
mod duel_edits;
mod duel_fields;
mod ruleset;
mod scene;
mod stack;
mod stack_edits;
mod stack_fields;
mod stack_results;
mod stack_sides;
mod tile_fields;
mod unit_fields;
mod unit_list;
mod wounds;

use super::run::Calculator;
use crate::engine::kinds::civ4::army::CheckedArmy;
use crate::engine::kinds::civ4::stack::CheckedStack;
use crate::engine::kinds::civ4::{self as kinds, CheckedFight};

pub(super) static DUEL: Calculator = Calculator {
    kind: &kinds::duel::KIND,
    edit: duel_edits::edit,
    fields: duel_fields::fields,
    check: |request| Ok(Box::new(CheckedFight::read(request)?)),
};
pub(super) static STACK: Calculator = Calculator {
    kind: &kinds::stack::KIND,
    edit: stack_edits::stack,
    fields: stack_fields::stack,
    check: |request| Ok(Box::new(CheckedStack::read(request)?)),
};
pub(super) static ARMY: Calculator = Calculator {
    kind: &kinds::army::KIND,
    edit: stack_edits::army,
    fields: stack_fields::army,
    check: |request| Ok(Box::new(CheckedArmy::read(request)?)),
};
