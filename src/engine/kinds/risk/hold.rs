//! `hold`: where to place armies so that some territories most likely survive the enemy's turn.

use super::note_early_end;
use super::turn::{CheckedTurn, ENEMY_TAKES};
use crate::engine::fault::Checked;
use crate::engine::input::settings::risk::forces::{ENEMIES, ENEMY_REINFORCE, REINFORCE, TERRITORIES};
use crate::engine::input::settings::risk::map::MAP;
use crate::engine::input::settings::risk::{COUNT, LEAVE, RULES};
use crate::engine::input::settings::{Game, Request};
use crate::engine::kinds::{Audience, Kind, TableBuilder};

pub(crate) static KIND: Kind = Kind {
    name: "hold",
    game: Game::Risk,
    audience: Audience::Everyone,
    question: "Where should I place my armies to keep my territories?",
    about: "The placing of your reinforcements with which your territories most likely hold",
    keys: &[&TERRITORIES, &ENEMIES, &REINFORCE, &ENEMY_REINFORCE, &ENEMY_TAKES, &MAP, &LEAVE, &RULES, &COUNT],
    check,
};

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let early_end = note_early_end(request, &KIND);
    Ok(Box::new(CheckedTurn { early_end, ..CheckedTurn::read_defence(request)? }))
}
