//! Civ4's calculators: one fight, two stacks, and what to build.

mod army;
mod army_fields;
mod city_fields;
mod duel;
mod duel_edits;
mod duel_fields;
mod reinforcements;
mod ruleset;
mod scene;
mod stack;
mod stack_delay;
mod stack_edits;
mod stack_fields;
mod stack_results;
mod stack_sides;
mod tile_fields;
mod unit_fields;
mod unit_list;
mod wounds;

use self::stack::StackCase;
use super::run::Calculator;
use crate::engine::kinds::civ4::army::CheckedArmy;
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
    check: |request| Ok(Box::new(StackCase::read(request)?)),
};
pub(super) static ARMY: Calculator = Calculator {
    kind: &kinds::army::KIND,
    edit: stack_edits::army,
    fields: army_fields::fields,
    check: |request| Ok(Box::new(CheckedArmy::read(request)?)),
};
