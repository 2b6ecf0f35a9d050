//! The next roll of a Risk battle: the buttons that record it, and the armies that it leaves.

use crate::engine::calculator::form::{Edit, FormValues, numbers};
use crate::engine::calculator::prompt::{Button, LAST_STEP, Prompt};
use crate::engine::input::settings::risk::{RESERVE, STOP_AT};
use crate::engine::math::risk::Rules;
use crate::engine::question::risk::Setup;
use crate::engine::table::{Text, phrase, word};

/// Returns the name of the entry that tells how many armies the last step has moved in.
pub(super) fn moved_entry() -> String {
    format!("{LAST_STEP}.moved")
}

/// One battle as it stands before a roll.
#[derive(Clone, Copy)]
pub(super) struct Battle<'a> {
    pub setup: &'a Setup,
    pub rules: &'a Rules,
    /// As the setup counts them.
    pub attackers: u32,
    pub defenders: u32,
}

/// The armies that a recorded roll or conquest leaves.
pub(super) struct Recorded {
    /// As the setup counts them.
    pub attackers: u32,
    pub defenders: u32,
    /// The attacker's dice in the last roll, which so many armies must follow into a territory that falls.
    pub dice: u32,
}

fn label_of_result(lost: u32, killed: u32) -> Text {
    let key = match (lost, killed) {
        (_, 0) => "next.attacker_loses",
        (0, _) => "next.defender_loses",
        _ if lost == killed => "next.each_loses",
        _ => "next.both_lose",
    };
    phrase(key, [lost, killed].map(Text::number))
}

pub(super) fn dice_text(dice: u32) -> Text {
    phrase(if dice == 1 { "next.one_die" } else { "next.dice" }, [Text::number(dice)])
}

impl Battle<'_> {
    /// Returns the most dice of both sides, or `None` if the battle is over.
    pub fn next_dice(self) -> Option<(u32, u32)> {
        self.setup.next_dice(self.rules, self.attackers, self.defenders)
    }

    /// Returns the buttons for each way in which a roll of so many attacking `dice` can go. Their actions start with
    /// `verb`.
    pub fn roll_prompt(self, verb: &str, dice: u32) -> Prompt {
        let most_pairs = dice.min(self.defenders).min(self.rules.defender.dice);
        let fewest_pairs = if self.rules.defender_chooses { 1 } else { most_pairs };
        let mut buttons = Vec::new();
        for pairs in (fewest_pairs..=most_pairs).rev() {
            for lost in 0..=pairs {
                let action = format!("{verb}.roll.{dice}.{lost}.{}", pairs - lost);
                buttons.push(Button { label: label_of_result(lost, pairs - lost), action });
            }
        }
        Prompt::with_buttons(Text::Empty, buttons)
    }

    /// Returns the field that records the whole battle as won with the most dice, by the armies that are left.
    pub fn conquest_prompt(self, verb: &str) -> Prompt {
        self.prompt_for_survivors(verb, self.rules.attacker.dice, word("next.took_with"))
    }

    /// Returns that field for an attack with only so many `dice`, after which fewer armies have to move in.
    pub fn conquest_prompt_with(self, verb: &str, dice: u32) -> Prompt {
        self.prompt_for_survivors(verb, dice, phrase("next.took_with_fewer", [dice_text(dice)]))
    }

    /// Tells whether a battle that fails always costs the attacker its last fighter.
    fn goes_to_the_last_fighter(self) -> bool {
        self.setup.fighters(self.setup.stop_at) == 0 && !self.rules.match_dice
    }

    /// Returns the field that records the whole battle as lost, by the defenders that are left. There is none where the
    /// attacker may give up, since those would not tell its armies.
    pub fn defeat_prompt(self, verb: &str) -> Option<Prompt> {
        let button = Button { label: word("next.record"), action: format!("{verb}.lost") };
        let number = Some((self.setup.goal + 1, self.defenders));
        let prompt = Prompt { number, ..Prompt::with_buttons(word("next.lost_with"), vec![button]) };
        self.goes_to_the_last_fighter().then_some(prompt)
    }

    fn prompt_for_survivors(self, verb: &str, dice: u32, text: Text) -> Prompt {
        let button = Button { label: word("next.record"), action: format!("{verb}.took.{dice}") };
        let number = Some((self.setup.counted(1), self.attackers));
        Prompt { number, ..Prompt::with_buttons(text, vec![button]) }
    }

    /// Returns what the button of one of those prompts records, unless the battle could not have gone so.
    pub fn record(self, edit: &Edit, verb: &str) -> Option<Recorded> {
        let Self { setup, rules, attackers, defenders } = self;
        if let Some(arguments) = edit.arguments_of(&format!("{verb}.took")) {
            let [dice, left] = numbers(arguments)?;
            let dice = dice.min(setup.fighters(left)).min(rules.attacker.dice);
            return (left <= attackers && dice > 0).then_some(Recorded { attackers: left, defenders: 0, dice });
        }
        if let Some(arguments) = edit.arguments_of(&format!("{verb}.lost")) {
            let [left] = numbers(arguments)?;
            let is_possible = self.goes_to_the_last_fighter() && (setup.goal + 1..=defenders).contains(&left);
            let attackers = attackers - setup.fighters(attackers);
            return is_possible.then_some(Recorded { attackers, defenders: left, dice: 0 });
        }
        let [dice, lost, killed] = numbers(edit.arguments_of(&format!("{verb}.roll"))?)?;
        let (most_dice, defending) = self.next_dice()?;
        let dice = dice.min(most_dice);
        let is_possible = (1..=dice.min(defending)).contains(&lost.saturating_add(killed));
        is_possible.then(|| Recorded { attackers: attackers - lost, defenders: defenders - killed, dice })
    }
}

/// Ends the reserve once armies have moved in without it. The limit for giving up loses it too.
pub(super) fn end_reserve(values: &mut FormValues, setup: &Setup) {
    if setup.reserve > 0 {
        values.take(RESERVE.name);
        values.take(STOP_AT.name);
        if let fewest @ 1.. = setup.fighters(setup.stop_at) {
            values.set(STOP_AT.name, fewest + setup.home());
        }
    }
}
