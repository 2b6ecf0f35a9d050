//! The calculator for a turn on the map. It has one board, and answers how to attack on it or how to hold.

mod aim_fields;
mod answer;
mod board;
mod edits;
mod entries;
mod form;
mod next_step;
mod record;
mod rows;

use crate::engine::calculator::case::Case;
use crate::engine::calculator::run::Calculator;
use crate::engine::fault::Checked;
use crate::engine::input::settings::Request;
use crate::engine::input::settings::risk::forces::ENEMIES;
use crate::engine::kinds::risk::plan::{self, CheckedPlan};
use crate::engine::kinds::risk::turn::CheckedTurn;

pub(in crate::engine::calculator) static PLAN: Calculator =
    Calculator { kind: &plan::KIND, edit: edits::edit, fields: form::fields, check };

fn check(request: &Request<'_>) -> Checked<Box<dyn Case>> {
    if ENEMIES.node(request.table).is_some() {
        return Ok(Box::new(CheckedTurn::read_defence(request)?));
    }
    let turn = CheckedTurn::read_attack_under_way(request)?;
    // The plan of a lone force also tells how many armies it needs.
    if turn.forces.len() == 1 && turn.cases[0].attacker == 0 {
        return Ok(Box::new(CheckedPlan::of_lone_force(turn)));
    }
    Ok(Box::new(turn))
}
