//! Risk's calculators: one attack on a territory or a path, and a plan on the map.

mod attack;
mod fields;
mod needed;
mod plan;
mod plan_fields;

use super::run::Calculator;
use crate::engine::kinds::risk::attack::{self as attack_kind, CheckedAttack};
use crate::engine::kinds::risk::plan::{self as plan_kind, CheckedPlan};

pub(super) static ATTACK: Calculator = Calculator {
    kind: &attack_kind::KIND,
    fields: fields::attack,
    check: |request| Ok(Box::new(CheckedAttack::read(request)?)),
};
pub(super) static PLAN: Calculator = Calculator {
    kind: &plan_kind::KIND,
    fields: plan_fields::fields,
    check: |request| Ok(Box::new(CheckedPlan::read(request)?)),
};
