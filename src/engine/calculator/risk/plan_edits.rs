//! What a reader's edits do in the calculator for a plan on the map.

use super::plan_fields::{self, ADD, TAKEN, WAITING, defenders_of, is_target, map_of, target};
use super::roll::{self, Battle, Recorded};
use super::rules_fields;
use crate::engine::calculator::PageContext;
use crate::engine::calculator::form::{Edit, Form, FormValues};
use crate::engine::input::settings::risk::map::Map;
use crate::engine::input::settings::risk::objective::{FROM, TARGETS};
use crate::engine::input::settings::risk::{RESERVE, STOP_AT};
use crate::engine::kinds::risk::ONE_ATTACKER;
use crate::engine::kinds::risk::plan::CheckedPlan;
use crate::engine::math::risk::plan::{Conquest, MoveIn, members, only};
use crate::engine::question::risk::PlanCases;

/// The group of the entries that rest: the defenders of a dropped target, and the armies on an earlier start.
const ASIDE: &str = "aside";
/// What the actions start with that record a battle. The target's id follows.
pub(super) const BATTLE: &str = "battle";
const FIRST_DEFENDERS: u32 = 2;
/// The entries that belong to the one army that is attacking.
const OF_THE_ARMY: [&str; 5] = [FROM.name, ONE_ATTACKER.name, RESERVE.name, STOP_AT.name, TARGETS.name];

fn drop_target(values: &mut FormValues, id: &str) {
    let entries = values.take(&target(id));
    values.extend(entries.below(ASIDE));
}

/// Makes a territory a target, with the defenders that it had when it last was one.
fn add_target(values: &mut FormValues, id: &str) {
    if is_target(values, id) || values.get(FROM.name) == id {
        return;
    }
    values.set(&defenders_of(id), FIRST_DEFENDERS);
    let earlier = values.take(&format!("{ASIDE}.{}", target(id)));
    values.extend(earlier.under(ASIDE));
}

/// Moves the start. The armies stay with their territory, so the reader is asked for those on a new one.
fn move_start(values: &mut FormValues, id: &str) {
    let armies_on = |start: &str| format!("{ASIDE}.{}.{start}", ONE_ATTACKER.name);
    let (old_start, armies) = (values.get(FROM.name).to_owned(), values.get(ONE_ATTACKER.name).to_owned());
    if !old_start.is_empty() {
        values.replace(&armies_on(&old_start), &armies);
        let earlier = values.take(&armies_on(id));
        values.set(ONE_ATTACKER.name, earlier.get(&armies_on(id)));
    }
    values.set(FROM.name, id);
    drop_target(values, id);
}

/// Adds the territory or the whole continent with this id.
fn add_targets(values: &mut FormValues, id: &str, map: &Map) {
    let of_continent = map.continents.position(id).into_iter().flat_map(|continent| map.territories_of(continent));
    for territory in of_continent.chain(map.territories.position(id)) {
        add_target(values, &map.territories.all()[territory].id);
    }
}

/// Goes on with the army that has waited since the last division.
fn resume_waiting_army(values: &mut FormValues) {
    let mut waiting = values.rows(WAITING);
    let Some(army) = waiting.pop() else { return };
    for name in OF_THE_ARMY {
        values.take(name);
    }
    values.extend(army);
    values.set_rows(WAITING, waiting);
}

pub(super) fn battle_for(plan: &CheckedPlan, target: usize) -> Option<Battle<'_>> {
    let PlanCases::ChanceOf(attackers) = &plan.cases else { return None };
    let territory = &plan.objective.targets[target];
    Some(Battle {
        setup: &plan.setup,
        rules: &territory.named.rules,
        attackers: attackers[0],
        defenders: territory.defenders,
    })
}

/// Moves into the target `taken` as the best plan would. If that divides the army, those who stay wait for their turn.
fn move_in(values: &mut FormValues, plan: &CheckedPlan, taken: usize, recorded: &Recorded) {
    let CheckedPlan { setup, objective, .. } = plan;
    let survivors = setup.fighters(recorded.attackers);
    let rest = objective.starts[0].1 & !only(taken);
    let best = plan.question().move_in(taken, Conquest { survivors, dice: recorded.dice });
    let MoveIn { moved, share } = best.unwrap_or(MoveIn { moved: survivors, share: rest });

    values.take(&target(objective.id(taken)));
    if rest != share {
        let mut stayers = FormValues::default();
        for name in [FROM.name, RESERVE.name, STOP_AT.name] {
            stayers.set_unless_empty(name, values.get(name));
        }
        stayers.set(ONE_ATTACKER.name, recorded.attackers - moved);
        for own in members(rest & !share) {
            stayers.extend(values.take(&target(objective.id(own))));
        }
        values.set_rows(WAITING, values.rows(WAITING).into_iter().chain([stayers]));
    }
    values.set(FROM.name, objective.id(taken));
    roll::go_on_with(values, setup, moved);
    if share == 0 {
        resume_waiting_army(values);
    }
    values.set(TAKEN, objective.id(taken));
    values.set(&roll::moved_entry(), moved);
}

/// Records a roll or a conquest against one of the targets beside the start.
fn record(values: &mut FormValues, edit: &Edit, plan: &CheckedPlan) {
    let (start, targets) = plan.objective.starts[0];
    for target in members(targets & plan.objective.borders.0[start]) {
        let id = plan.objective.id(target);
        let recorded = battle_for(plan, target).and_then(|battle| battle.record(edit, &format!("{BATTLE}.{id}")));
        match recorded {
            Some(recorded) if recorded.defenders == 0 => move_in(values, plan, target, &recorded),
            Some(Recorded { attackers, defenders, .. }) => {
                values.set(ONE_ATTACKER.name, attackers);
                values.set(&defenders_of(id), defenders);
            }
            None => {}
        }
    }
}

pub(super) fn edit(values: &mut FormValues, edit: &Edit, page: &PageContext<'_>) {
    let Ok(map) = map_of(values, page) else { return };
    let territory_of = |verb: &str| edit.arguments_of(verb).filter(|id| map.territories.get(id).is_some());
    if let Some(id) = edit.value_of(FROM.name).or(territory_of("start")) {
        move_start(values, id);
    } else if let Some(id) = edit.value_of(ADD) {
        add_targets(values, id, &map);
    } else if let Some(id) = territory_of("tap") {
        if values.get(FROM.name).is_empty() { move_start(values, id) } else { add_target(values, id) }
    } else if let Some(id) = territory_of("drop") {
        drop_target(values, id);
    } else if edit.arguments_of("clear").is_some() {
        for name in [FROM.name, ONE_ATTACKER.name, TARGETS.name, ASIDE, WAITING] {
            values.take(name);
        }
    } else if edit.arguments_of("resume").is_some() {
        resume_waiting_army(values);
    } else if edit.arguments_of(BATTLE).is_some() {
        if let Some(plan) = Form::case_of(values, page, plan_fields::fields, CheckedPlan::read) {
            record(values, edit, &plan);
        }
    } else {
        rules_fields::follow_own_edition(values, edit);
        edit.apply_to_field(values);
    }
}
