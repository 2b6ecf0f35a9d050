//! Records the steps of a turn on the board: the placing, a roll, and a conquest.

use super::entries::{Mode, Role, list_start_as_force, number};
use super::form::{self, FEWEST, RESERVE_WAS_TAKEN_OFF, TAKEN};
use crate::engine::calculator::PageContext;
use crate::engine::calculator::form::{Edit, Form, FormValues};
use crate::engine::calculator::risk::roll::{self, Battle, Recorded};
use crate::engine::input::settings::risk::forces::REINFORCE;
use crate::engine::input::settings::risk::objective::Objective;
use crate::engine::kinds::risk::turn::CheckedTurn;
use crate::engine::math::risk::plan::turn::Force;
use crate::engine::math::risk::plan::{Conquest, members, only};
use crate::engine::question::risk::Setup;

/// What the actions start with that record a battle. The ids of the force and the target follow.
const BATTLE: &str = "battle";
/// What the action starts with that places the reinforcements. Pairs of an id and its armies follow.
const PLACE: &str = "place";

pub(super) fn battle_verb(objective: &Objective, from: usize, target: usize) -> String {
    format!("{BATTLE}.{}.{}", objective.id(from), objective.id(target))
}

pub(super) fn battle_for<'a>(setup: &'a Setup, objective: &'a Objective, attackers: u32, target: usize) -> Battle<'a> {
    let territory = &objective.targets[target];
    Battle { setup, rules: &territory.named.rules, attackers, defenders: territory.defenders }
}

/// Returns the action that puts so many armies on each of some places.
pub(super) fn placing_action(objective: &Objective, placing: &[(usize, u32)]) -> String {
    let pairs = placing.iter().map(|(place, armies)| format!("{}.{armies}", objective.id(*place)));
    format!("{PLACE}.{}", Vec::from_iter(pairs).join("."))
}

/// Returns the entries after the placing that `arguments` give, unless that no longer fits them.
fn placed(values: &FormValues, arguments: &str) -> Option<FormValues> {
    let (mode, mut after) = (Mode::of(values), values.clone());
    let mut left = number(values, REINFORCE.name)?;
    for pair in Vec::from_iter(arguments.split('.')).chunks_exact(2) {
        let (entry, armies): (String, u32) = (mode.armies(values, mode.own_role(), pair[0]), pair[1].parse().ok()?);
        left = left.checked_sub(armies)?;
        after.set(&entry, number(values, &entry)?.checked_add(armies)?);
    }
    (left == 0).then(|| after.without(REINFORCE.name))
}

/// Gives the target `taken` to the reader, and moves in as the best plan would. Both parts of the force can go on.
fn move_in(values: &mut FormValues, turn: &CheckedTurn, from: usize, taken: usize, recorded: &Recorded) {
    let CheckedTurn { setup, objective, .. } = turn;
    let conquest = Conquest { survivors: setup.fighters(recorded.attackers), dice: recorded.dice };
    let moved = turn.question().armies_to_move(from, taken, conquest).unwrap_or(conquest.survivors);
    let entry_of = |place: usize| Mode::Attack.group(Role::Force, objective.id(place));
    let leads_on = |place: usize| objective.borders.0[place] & objective.starts[0].1 & !only(taken) != 0;

    list_start_as_force(values);
    values.take(&Mode::Attack.group(Role::Target, objective.id(taken)));
    let staying_for_good = if leads_on(taken) { setup.leave } else { 1 };
    values.set(&entry_of(taken), moved.saturating_sub(staying_for_good) + setup.home());
    values.set(&entry_of(from), recorded.attackers - moved);
    if setup.reserve > 0 {
        // The armies that have moved in have no reserve, and the form has only one for all forces.
        roll::end_reserve(values, setup);
        for force in turn.forces.iter().filter(|force| leads_on(force.home)) {
            let armies = number(values, &entry_of(force.home)).unwrap_or(0);
            values.set(&entry_of(force.home), setup.fighters(armies) + setup.home());
            values.set(RESERVE_WAS_TAKEN_OFF, true);
        }
    }
    if objective.targets.len() == 1 && turn.aim().finish.is_none() && recorded.dice < moved {
        values.set(FEWEST, recorded.dice);
    }
    values.set(TAKEN, objective.id(taken));
    values.set(&roll::moved_entry(), moved);
}

/// Records a roll or a conquest by one `force` against one of the targets beside it, if `edit` is about that.
fn record_battle(values: &mut FormValues, edit: &Edit, turn: &CheckedTurn, force: Force) {
    let CheckedTurn { setup, objective, .. } = turn;
    for target in members(objective.starts[0].1 & objective.borders.0[force.home]) {
        let battle = battle_for(setup, objective, force.armies, target);
        match battle.record(edit, &battle_verb(objective, force.home, target)) {
            Some(recorded) if recorded.defenders == 0 => move_in(values, turn, force.home, target, &recorded),
            Some(Recorded { attackers, defenders, .. }) => {
                values.set(&Mode::Attack.armies(values, Role::Force, objective.id(force.home)), attackers);
                values.set(&Mode::Attack.armies(values, Role::Target, objective.id(target)), defenders);
            }
            None => {}
        }
    }
}

/// Records a step of the turn, if `edit` is one.
pub(super) fn follow_edit(values: &mut FormValues, edit: &Edit, page: &PageContext<'_>) {
    if let Some(after) = edit.arguments_of(PLACE).and_then(|arguments| placed(values, arguments)) {
        *values = after;
    } else if edit.arguments_of(BATTLE).is_some()
        && let Some(turn) = Form::case_of(values, page, form::fields, CheckedTurn::read_attack_under_way)
    {
        turn.forces.iter().for_each(|force| record_battle(values, edit, &turn, *force));
    }
}
