//! Follows a stack's attack as it is played: the buttons for the next fight's result, and the stacks that it leaves.

use super::stack_sides::{GARRISON, STACK, set_single_rows, single_rows};
use super::unit_fields::UnitFields;
use super::wounds;
use crate::engine::calculator::form::{Form, FormValues, numbers};
use crate::engine::calculator::prompt::{Button, Prompt};
use crate::engine::input::settings::civ4::names::name_of;
use crate::engine::input::settings::civ4::units::Combatant;
use crate::engine::input::settings::civ4::units::keys::{ATTACKS, COUNT, FREE_WINS, HP};
use crate::engine::kinds::civ4::full_name;
use crate::engine::kinds::civ4::stack::CheckedStack;
use crate::engine::math::civ4::rounds::Ending;
use crate::engine::math::civ4::stack::next_attack::{AttackResult, Bystanders, NextAttack};
use crate::engine::table::{Text, phrase, word};

/// The action that records a fight. The attacker's position and the hit points of both units follow.
pub(super) const FOUGHT: &str = "fought";
/// The action that records a hit on a bystander. The number of its row follows, or nothing if no other was hit.
pub(super) const HIT: &str = "hit";
/// The entry that holds how many more bystanders may have been hit, while the reader is asked which were.
const HITS_LEFT: &str = "hits_left";
/// The entry of a defender's row that holds its wounds, should it be one of those.
const IF_HIT: &str = "if_hit";

fn full_strength(unit: &Combatant) -> i64 {
    unit.unit.data().strength_in_attack()
}

/// Tells whether the attacker of a fight with this `result` stays in the stack, so that its hit points matter.
fn attacks_again(attack: &NextAttack, result: &AttackResult) -> bool {
    attack.attacks_left > 0 && result.attacker_hp > 0
}

/// Returns the buttons for the results with one `ending`. They tell results apart by the hit points that differ.
fn buttons_for(stack: &CheckedStack, attack: &NextAttack, ending: Ending) -> Option<Prompt> {
    let (attacker, defender) = (&stack.attackers[attack.attacker], &stack.defenders[attack.defender]);
    let mut results: Vec<&AttackResult> = attack.results.iter().filter(|result| result.ending == ending).collect();
    let button = |result: &AttackResult, label: Text| Button {
        label,
        action: format!("{FOUGHT}.{}.{}.{}", attack.attacker, result.attacker_hp, result.defender_hp),
    };
    let (first, ending_name) = (*results.first()?, <&str>::from(ending));
    if results.len() == 1 || (ending.is_success() && !attacks_again(attack, first)) {
        let defender_has = wounds::text(full_strength(defender), first.defender_hp);
        let label = phrase(format!("next.{ending_name}"), [defender_has]);
        return Some(Prompt::with_buttons(Text::Empty, vec![button(first, label)]));
    }
    let (unit, hp): (_, fn(&AttackResult) -> i64) = match ending.is_success() {
        true => (attacker, |result| result.attacker_hp),
        false => (defender, |result| result.defender_hp),
    };
    results.sort_by_key(|result| -hp(result));
    let buttons = results.into_iter().map(|result| button(result, wounds::text(full_strength(unit), hp(result))));
    Some(Prompt::with_buttons(word(format!("next.{ending_name}_with")), buttons.collect()))
}

/// Says who attacks whom next, with a button for each way in which that can end.
pub(super) fn prompts(stack: &CheckedStack, order: &[usize]) -> Vec<Prompt> {
    let Some(attack) = stack.question().next_attack(order) else { return vec![Prompt::advice(word("next.none_can"))] };
    let names = [&stack.attackers[attack.attacker], &stack.defenders[attack.defender]].map(full_name);
    let endings = [Ending::Win, Ending::Limit, Ending::Withdraw, Ending::Loss];
    let mut prompts = Vec::from_iter(endings.into_iter().filter_map(|ending| buttons_for(stack, &attack, ending)));
    let advice = phrase("next.fight", names);
    match prompts.first_mut().filter(|first| first.text == Text::Empty) {
        Some(first) => first.advice = advice,
        None => prompts.insert(0, Prompt::advice(advice)),
    }
    prompts
}

/// Writes a side's free wins into each of its `rows`, less one if it `has_spent` it. They are the player's, and must not
/// leave with the one unit that names them.
fn share_free_wins(rows: &mut [FormValues], side: &[Combatant], has_spent: bool) {
    let Some(most @ 1..) = side.iter().map(|own| own.unit.free_wins).max() else { return };
    for row in rows {
        row.set(FREE_WINS.name, most - u8::from(has_spent));
    }
}

/// Writes a unit's hit points under the name `key`. A dead one gets 0, and is removed afterwards.
fn set_wounds(row: &mut FormValues, key: &str, unit: &Combatant, hp: i64) {
    row.replace(key, &if hp == 0 { "0".to_owned() } else { wounds::entry(full_strength(unit), hp) });
}

fn is_alive(row: &FormValues) -> bool {
    row.get(HP.name) != "0"
}

/// Records the result that the `arguments` of a button stand for, unless the next fight cannot end so.
pub(super) fn record(values: &mut FormValues, arguments: &str, stack: &CheckedStack) -> Option<()> {
    let [position, attacker_hp, defender_hp] = numbers(arguments)?;
    let position = Some(position as usize).filter(|position| *position < stack.attackers.len())?;
    let attack = stack.question().next_attack(&[position])?;
    let hit_points = (attacker_hp.into(), defender_hp.into());
    let result = attack.results.iter().find(|result| (result.attacker_hp, result.defender_hp) == hit_points)?;

    let mut attackers = single_rows(values, STACK.list.name, &stack.attackers);
    let mut attacker = attackers.remove(position);
    if attacks_again(&attack, result) {
        set_wounds(&mut attacker, HP.name, &stack.attackers[position], result.attacker_hp);
        attackers.push(attacker.with(ATTACKS.name, attack.attacks_left));
    }
    let mut defenders = single_rows(values, GARRISON.list.name, &stack.defenders);
    set_wounds(&mut defenders[attack.defender], HP.name, &stack.defenders[attack.defender], result.defender_hp);
    let Bystanders { wounds, are_drawn, most_hit } = &result.bystanders;
    for &(at, hp) in wounds {
        set_wounds(&mut defenders[at], if *are_drawn { IF_HIT } else { HP.name }, &stack.defenders[at], hp);
    }
    if *are_drawn && !wounds.is_empty() {
        values.set(HITS_LEFT, most_hit);
    }
    let attacker_spends = result.spends_free_win && result.ending == Ending::Win;
    let defender_spends = result.spends_free_win && !attacker_spends;
    share_free_wins(&mut attackers, &stack.attackers, attacker_spends);
    share_free_wins(&mut defenders, &stack.defenders, defender_spends);
    defenders.retain(is_alive);
    set_single_rows(values, STACK.list.name, &attackers);
    set_single_rows(values, GARRISON.list.name, &defenders);
    Some(())
}

/// Records that one unit of the row with this `number` was hit, or without a number that no other was.
pub(super) fn record_hit(values: &mut FormValues, number: &str) {
    let mut singles = Vec::new();
    let mut hits_left: usize = if number.is_empty() { 0 } else { values.get(HITS_LEFT).parse().unwrap_or(0) };
    for (at, row) in values.rows(GARRISON.list.name).into_iter().enumerate() {
        let count = row.get(COUNT.name).parse().unwrap_or(1).min(GARRISON.list.most);
        let mut alike = vec![row.without(COUNT.name); count];
        let is_hit = number == (at + 1).to_string() && hits_left > 0;
        if let Some(unit) = alike.last_mut().filter(|unit| is_hit && unit.contains(IF_HIT)) {
            let wounds = unit.take(IF_HIT);
            unit.set(HP.name, wounds.get(IF_HIT));
            hits_left -= 1;
        }
        singles.extend(alike.into_iter().filter(is_alive));
    }
    values.take(HITS_LEFT);
    if hits_left > 0 && singles.iter().any(|unit| unit.contains(IF_HIT)) {
        values.set(HITS_LEFT, hits_left);
    } else {
        singles.iter_mut().for_each(|unit| _ = unit.take(IF_HIT));
    }
    set_single_rows(values, GARRISON.list.name, &singles);
}

/// Asks which of the `defenders` the last attack has hit beside its opponent, if the game drew them by lot.
pub(super) fn ask_who_was_hit(form: &mut Form<'_>, defenders: &[UnitFields<'_>]) {
    if !form.has(HITS_LEFT) {
        return;
    }
    let mut buttons = Vec::new();
    for (at, defender) in defenders.iter().enumerate().filter(|(_, own)| form.has(&own.name(IF_HIT))) {
        let name = defender.unit.as_ref().map_or_else(|| Text::number(at + 1), |unit| name_of(&unit.kind));
        let wounds = Text::number(form.given.get(&defender.name(IF_HIT)));
        buttons.push(Button { label: phrase("next.hit", [name, wounds]), action: format!("{HIT}.{}", at + 1) });
    }
    buttons.push(Button { label: word("next.no_other_hit"), action: HIT.to_owned() });
    form.prompts.push(Prompt::with_buttons(word("next.tap_each_hit"), buttons));
    form.standstill = Some(word("ask.who_was_hit"));
}
