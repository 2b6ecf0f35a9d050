//! What a reader's edits do in Risk's calculator for one territory or a path.

use super::attack_fields::{self, TERRITORIES};
use super::roll::{self, Battle};
use super::{luck, rules_fields};
use crate::engine::calculator::PageContext;
use crate::engine::calculator::form::{Edit, Form, FormValues};
use crate::engine::input::settings::risk::path::DEFENDERS;
use crate::engine::input::settings::risk::{GOAL, PATH};
use crate::engine::kinds::risk::ONE_ATTACKER;
use crate::engine::kinds::risk::attack::CheckedAttack;
use crate::engine::question::risk::AttackQuestion;

/// What the actions start with that record the battle for the first territory.
pub(super) const FIRST_BATTLE: &str = "battle";

pub(super) fn first_battle(AttackQuestion { setup, attackers, path }: &AttackQuestion) -> Battle<'_> {
    Battle { setup, rules: &path[0].rules, attackers: *attackers, defenders: path[0].defenders }
}

/// Records a roll or a conquest. A territory that has fallen leaves the path, unless it is the last.
fn record(values: &mut FormValues, edit: &Edit, question: &AttackQuestion) {
    let Some(recorded) = first_battle(question).record(edit, FIRST_BATTLE) else { return };
    luck::follow(values, question.first_battle(), &recorded);
    let mut rows = values.rows(PATH.name);
    rows[0].set(DEFENDERS.name, recorded.defenders);
    values.set(ONE_ATTACKER.name, recorded.attackers);
    if recorded.defenders == 0 && rows.len() > 1 {
        rows.remove(0);
        let moved = question.setup.fighters(recorded.attackers);
        values.set(ONE_ATTACKER.name, moved.saturating_sub(question.setup.leave) + question.setup.home());
        roll::end_reserve(values, &question.setup);
        values.set(&roll::moved_entry(), moved);
        // A goal rests on a path, and would come back for its last territory.
        values.take(GOAL.name);
    }
    values.set_rows(PATH.name, rows);
}

pub(super) fn edit(values: &mut FormValues, edit: &Edit, page: &PageContext<'_>) {
    rules_fields::follow_edit(values, edit);
    edit.apply_to_field(values);
    TERRITORIES.edit(values, edit, |_| FormValues::default().with(DEFENDERS.name, 1));
    if edit.arguments_of(FIRST_BATTLE).is_none() {
        luck::forget_battle(values);
    } else if let Some(attack) = Form::case_of(values, page, attack_fields::fields, CheckedAttack::read) {
        record(values, edit, &attack.question);
    }
}
