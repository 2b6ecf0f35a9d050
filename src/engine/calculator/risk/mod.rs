//! Risk's calculators: one attack on a territory or a path, and a plan on the map.

mod attack;
mod attack_edits;
mod attack_fields;
mod fields;
mod needed;
mod plan;
mod plan_edits;
mod plan_fields;
mod roll;
mod rules_fields;

use super::run::Calculator;
use crate::engine::kinds::risk::attack::{self as attack_kind, CheckedAttack};
use crate::engine::kinds::risk::plan::{self as plan_kind, CheckedPlan};

pub(super) static ATTACK: Calculator = Calculator {
    kind: &attack_kind::KIND,
    edit: attack_edits::edit,
    fields: attack_fields::fields,
    check: |request| Ok(Box::new(CheckedAttack::read(request)?)),
};
pub(super) static PLAN: Calculator = Calculator {
    kind: &plan_kind::KIND,
    edit: plan_edits::edit,
    fields: plan_fields::fields,
    check: |request| Ok(Box::new(CheckedPlan::read(request)?)),
};
