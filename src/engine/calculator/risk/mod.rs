//! Risk's calculators: one attack on a territory or a path, and a whole turn on the map.

mod attack;
mod attack_edits;
mod attack_fields;
mod fields;
mod luck;
mod map;
mod needed;
mod roll;
mod rules_fields;

pub(super) use self::map::PLAN;
use super::run::Calculator;
use crate::engine::kinds::risk::attack::{self as attack_kind, CheckedAttack};

pub(super) static ATTACK: Calculator = Calculator {
    kind: &attack_kind::KIND,
    edit: attack_edits::edit,
    fields: attack_fields::fields,
    check: |request| Ok(Box::new(CheckedAttack::read(request)?)),
};
