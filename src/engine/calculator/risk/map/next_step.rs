//! What to do next on the board, with the buttons that record it.

use super::record::{battle_for, battle_verb, placing_action};
use crate::engine::calculator::prompt::{Button, Prompt};
use crate::engine::calculator::risk::roll::dice_text;
use crate::engine::input::settings::risk::objective::Objective;
use crate::engine::math::risk::plan::Attack;
use crate::engine::question::risk::Setup;
use crate::engine::table::{Text, phrase, word};

/// Returns the advice to put so many armies on each of some places, unless there are none to put.
pub(super) fn placing(objective: &Objective, mut placing: Vec<(usize, u32)>) -> Option<Prompt> {
    placing.retain(|(_, armies)| *armies > 0);
    let on_one =
        |&(place, armies): &(usize, u32)| phrase("next.place_on", [Text::number(armies), objective.name(place)]);
    let advice = phrase("next.place", [Text::listed(placing.iter().map(on_one).collect())?]);
    let button = Button { label: word("next.placed"), action: placing_action(objective, &placing) };
    Some(Prompt { advice, ..Prompt::with_buttons(Text::Empty, vec![button]) })
}

/// Returns the `first` attack of a route, which is made by so many `attackers`.
pub(super) fn attack(first: &Attack, attackers: u32, setup: &Setup, objective: &Objective) -> Vec<Prompt> {
    let battle = battle_for(setup, objective, attackers, first.target);
    let verb = &battle_verb(objective, first.from, first.target);
    let [from, target] = [first.from, first.target].map(|place| objective.name(place));
    let Some((most_dice, _)) = battle.next_dice() else {
        return vec![Prompt { advice: phrase("next.walk_in", [from, target]), ..battle.conquest_prompt(verb) }];
    };
    let (key, conquest) = match first.dice < most_dice {
        true => ("next.attack_with_fewer", battle.conquest_prompt_with(verb, first.dice)),
        false => ("next.attack", battle.conquest_prompt(verb)),
    };
    let stop_at = first.weakening.and_then(|weakening| weakening.stop_at);
    let roll = Prompt {
        advice: phrase(key, [from, target, dice_text(first.dice)]),
        text: stop_at.map(|defenders| phrase("next.only_weaken", [Text::number(defenders)])).unwrap_or_default(),
        ..battle.roll_prompt(verb, first.dice)
    };
    // Other forces can go on after an attack that fails.
    let defeat = first.weakening.and_then(|_| battle.defeat_prompt(verb));
    [roll, conquest].into_iter().chain(defeat).collect()
}

/// Returns the advice where no plan has any chance.
pub(super) fn no_plan() -> Vec<Prompt> {
    vec![Prompt::advice(word("next.no_plan"))]
}
