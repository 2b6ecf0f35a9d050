//! Risk's tables, and what they share.

pub(crate) mod aims;
pub(crate) mod attack;
pub(crate) mod battle;
pub(crate) mod campaign;
pub(super) mod conquest;
pub(crate) mod defence;
pub(crate) mod hold;
pub(super) mod losses;
pub(super) mod needed;
mod notes;
mod orders;
pub(crate) mod plan;
pub(super) mod roll;
pub(super) mod split;
pub(crate) mod turn;
pub(crate) mod turn_table;
pub(super) mod worksheet;

pub(crate) use self::notes::describe_rules;
use super::Kind;
use crate::engine::fault::Checked;
use crate::engine::input::settings::Request;
use crate::engine::input::settings::risk::{ARMIES_AXIS, GOAL, ONE_NUMBER, RESERVE, STOP_AT, read_setup};
use crate::engine::input::syntax::keys::Key;
use crate::engine::input::syntax::readers::{Axis, Custom};
use crate::engine::math::risk::Rules;
use crate::engine::question::risk::Setup;
use crate::engine::table::{Heading, Text, word};

pub(crate) const ATTACKERS: Key<Axis<u32>> =
    Key::required("attackers", ARMIES_AXIS, "The attacking armies: a number, a range such as `1..10`, or a list");
const DEFENDERS: Key<Axis<u32>> =
    Key::required("defenders", ARMIES_AXIS, "The defending armies: a number, a range such as `1..10`, or a list");
pub(crate) const ONE_ATTACKER: Key<Custom<u32>> =
    Key::required("attackers", ONE_NUMBER, "The attacking armies, as one number");
const ONE_DEFENDER: Key<Custom<u32>> = Key::required("defenders", ONE_NUMBER, "The defending armies, as one number");

const PATH_HAS_NO_GOAL: &str = "a path is only taken by beating all defenders, so it can have no `goal`";

/// Notes that a table about whole battles passes over the file's early end.
///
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

/// Reads the setup of a path, on which every territory must fall.
fn without_goal(request: &Request<'_>) -> Checked<Setup> {
    let setup = read_setup(request)?;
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

fn headings(numbers: &[u32]) -> Vec<Heading> {
    numbers.iter().map(Heading::number).collect()
}

fn largest(numbers: &[u32]) -> u32 {
    numbers.iter().copied().max().unwrap_or(0)
}

fn largest_at(numbers: &[u32], positions: &[usize]) -> u32 {
    positions.iter().map(|&at| numbers[at]).max().unwrap_or(0)
}
