//! Tells how lucky a battle has been, once its last roll is recorded.

use super::roll::Recorded;
use crate::engine::calculator::case::check_advice_work;
use crate::engine::calculator::form::{Form, FormValues, numbers};
use crate::engine::calculator::prompt::{LAST_STEP, Prompt};
use crate::engine::figure::{Figure, Style};
use crate::engine::limits::ARMIES;
use crate::engine::question::risk::BattleQuestion;
use crate::engine::table::{Text, phrase, word};

/// The entry with the attackers and the defenders that began the battle which is being recorded.
const BEGAN: &str = "began";
const DECIMALS: u8 = 1;
/// An ending is lucky or unlucky if its chance is below this, in the digits of a percentage with so many [`DECIMALS`].
const RARE: u32 = 200;

/// Returns the name of the entry that has the armies which began a battle that has just ended, and the digits of its
/// ending's `or_worse` and `or_better`.
fn luck_entry() -> String {
    format!("{LAST_STEP}.luck")
}

/// Forgets how the battle began. After any entry by hand, the recorded rolls belong to another battle.
pub(super) fn forget_battle(values: &mut FormValues) {
    values.take(BEGAN);
}

/// Follows a step that is `recorded` in the `battle` as it stood before.
pub(super) fn follow(values: &mut FormValues, battle: BattleQuestion, recorded: &Recorded) {
    let [attackers, defenders] = numbers(values.get(BEGAN)).unwrap_or([battle.attackers, battle.defenders]);
    let setup = &battle.setup;
    if setup.next_dice(&setup.named.rules, recorded.attackers, recorded.defenders).is_some() {
        values.set(BEGAN, format!("{attackers}.{defenders}"));
        return;
    }
    forget_battle(values);
    if let Some([or_worse, or_better]) = totals(&BattleQuestion { attackers, defenders, ..battle }, recorded) {
        values.set(&luck_entry(), format!("{attackers}.{defenders}.{or_worse}.{or_better}"));
    }
}

/// Returns the digits of `or_worse` and `or_better` for the ending that was `recorded`, unless that takes too long.
fn totals(whole_battle: &BattleQuestion, recorded: &Recorded) -> Option<[i64; 2]> {
    if whole_battle.attackers.max(whole_battle.defenders) > ARMIES {
        return None;
    }
    check_advice_work(whole_battle.cost(false)).ok()?;
    let endings = whole_battle.endings(Style { decimals: Some(DECIMALS), ..Style::default() }).ok()?;
    let armies_left = (recorded.attackers, recorded.defenders);
    let ending = endings.into_iter().find(|ending| (ending.attackers_left, ending.defenders_left) == armies_left)?;
    Some([ending.or_worse.figure.digits, ending.or_better.figure.digits])
}

/// Says beside the chance how lucky the battle was that the last step has ended.
pub(super) fn tell(form: &mut Form<'_>) {
    let Some([attackers, defenders, or_worse, or_better]) = numbers(form.given.get(&luck_entry())) else { return };
    let (verdict, key, digits) = match or_worse <= or_better {
        true => ("next.unlucky", "next.or_worse", or_worse),
        false => ("next.lucky", "next.or_better", or_better),
    };
    let verdict = word(if digits < RARE { verdict } else { "next.usual_luck" });
    // The ending has happened, so a chance that rounds to nothing is marked as above that.
    let chance = Figure { percent: true, marked: digits == 0, ..Figure::fixed(digits.into(), DECIMALS) };
    let text = phrase(key, [verdict, Text::number(attackers), Text::number(defenders), Text::Figure(chance)]);
    form.prompts.push(Prompt::with_buttons(text, Vec::new()));
}
