//! Risk's tables, and what they share.

pub(super) mod attack;
pub(super) mod battle;
pub(super) mod campaign;
pub(super) mod conquest;
pub(super) mod defence;
pub(super) mod losses;
pub(super) mod needed;
mod notes;
mod orders;
pub(super) mod plan;
pub(super) mod roll;
mod route;
pub(super) mod split;
pub(super) mod worksheet;

use std::sync::Arc;

pub(crate) use self::notes::describe_rules;
use super::{BuildOptions, Kind};
use crate::engine::fault::Checked;
use crate::engine::figure::Refusal;
use crate::engine::input::settings::Request;
use crate::engine::input::settings::risk::{ARMIES_AXIS, GOAL, ONE_NUMBER, RESERVE, STOP_AT, Setup};
use crate::engine::input::syntax::keys::Key;
use crate::engine::input::syntax::readers::{Axis, Custom};
use crate::engine::limits::EXACT_ARMIES;
use crate::engine::math::number::TooMuchWork;
use crate::engine::math::risk::{Dice, Rules, Terms};
use crate::engine::table::{Heading, Text, word};

const ATTACKERS: Key<Axis<u32>> = Key::required("attackers", ARMIES_AXIS, "The attacking armies");
const DEFENDERS: Key<Axis<u32>> = Key::required("defenders", ARMIES_AXIS, "The defending armies");
const ONE_ATTACKER: Key<Custom<u32>> = Key::required("attackers", ONE_NUMBER, "The attacking armies, as one number");
const ONE_DEFENDER: Key<Custom<u32>> = Key::required("defenders", ONE_NUMBER, "The defending armies, as one number");

const PATH_HAS_NO_GOAL: &str = "a path is only taken by beating all defenders, so it can have no `goal`";

fn terms(setup: &Setup, rules: &Rules) -> Result<Terms, TooMuchWork> {
    Ok(Terms { dice: Arc::new(Dice::count(rules)?), floor: setup.fighters(setup.stop_at), goal: setup.goal })
}

/// The setup of a table about whole battles, in which nobody stops early.
fn to_the_end(setup: Setup) -> Setup {
    Setup { stop_at: 0, reserve: 0, goal: 0, ..setup }
}

/// Such a table would be read as if it followed the file's early end, like its neighbours. So its writer gets a note,
/// and its readers get the sentence that this returns.
fn note_early_end(request: &Request<'_>, kind: &Kind) -> Option<Text> {
    let mut sentence = None;
    for key in [STOP_AT, RESERVE, GOAL] {
        if key.value(request.file).is_ok_and(|armies| armies > 0) {
            let cause = format!("`{}` fights to the end, and passes over the file's `{}`", kind.name, key.name);
            let help = format!("move `{}` to the tables that use it", key.name);
            request.remarks.note(request.table.place.fault(cause).help(help));
            sentence = Some(word("note.to_the_end").premise());
        }
    }
    sentence
}

/// The setup of a path, on which every territory must fall.
fn without_goal(request: &Request<'_>) -> Checked<Setup> {
    let setup = Setup::read(request)?;
    match GOAL.node(request.file) {
        Some(goal) if setup.goal > 0 => goal.fault(PATH_HAS_NO_GOAL).refuse("move `goal` to the tables that use it"),
        _ => Ok(setup),
    }
}

fn without_choosing(request: &Request<'_>, rules: &Rules, kind: &Kind) -> Checked<()> {
    if !rules.defender_chooses {
        return Ok(());
    }
    let cause = format!(
        "`{}` needs fixed dice, but a defender who chooses takes them by the armies left on both sides",
        kind.name
    );
    request.table.place.fault(cause).refuse("use `conquest` with `show: attacker_losses`, or `defence`")
}

fn check_fractions(options: &BuildOptions<'_>, most_armies: u32) -> Result<(), Refusal> {
    if options.style.exact && most_armies > EXACT_ARMIES { Err(Refusal::TooLargeForFractions) } else { Ok(()) }
}

fn headings(numbers: &[u32]) -> Vec<Heading> {
    numbers.iter().map(Heading::number).collect()
}

fn largest(numbers: &[u32]) -> u32 {
    numbers.iter().copied().max().unwrap_or(0)
}

fn largest_at(numbers: &[u32], positions: &[usize]) -> u32 {
    positions.iter().map(|&at| numbers[at]).max().unwrap_or(0)
}
