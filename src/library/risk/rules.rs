//! Risk's rules, for a program.

use crate::engine::fault::{Error, Remarks};
use crate::engine::input::settings::risk::rules::{
    self, ATTACKER, BASE, CAP, CHOOSES, DEFENDER, DICE, EACH, EXTRA, HIGHEST, LOWEST, MATCH_DICE, REROLL, SIDES, TIES,
    Ties, USUAL,
};
use crate::engine::input::settings::risk::{COUNT, RULES};
use crate::engine::input::syntax::{Node, WrittenKeys};
use crate::engine::question::risk::Count;

/// Changes to the dice of one side in Risk, for house [`Rules`]. What is not set stays as the preset has it.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct Dice(WrittenKeys);

impl Dice {
    /// Returns dice without any change.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the most dice that count.
    pub fn count(mut self, dice: u32) -> Self {
        self.0.set(&DICE, &dice);
        self
    }

    /// Sets the sides of all dice by one number, or of each die, extra ones included.
    pub fn sides(mut self, sides: impl IntoIterator<Item = u32>) -> Self {
        self.0.set(&SIDES, &sides.into_iter().collect());
        self
    }

    /// Adds a bonus to every die.
    pub fn bonus_on_each(mut self, bonus: i16) -> Self {
        self.0.set(&EACH, &bonus);
        self
    }

    /// Adds a bonus to the highest die.
    pub fn bonus_on_highest(mut self, bonus: i16) -> Self {
        self.0.set(&HIGHEST, &bonus);
        self
    }

    /// Adds a bonus to the lowest die.
    pub fn bonus_on_lowest(mut self, bonus: i16) -> Self {
        self.0.set(&LOWEST, &bonus);
        self
    }

    /// Throws each die once more that shows so many `pips` or fewer.
    pub fn reroll(mut self, pips: u32) -> Self {
        self.0.set(&REROLL, &pips);
        self
    }

    /// Throws so many dice as well, after which the worst are dropped.
    pub fn extra(mut self, dice: u32) -> Self {
        self.0.set(&EXTRA, &dice);
        self
    }
}

/// The rules of Risk that a question is asked under: an edition's preset, maybe with house rules over it.
///
/// House rules are checked when a question is answered.
///
/// ```
/// use oddsbook::risk::{Attack, Dice, Rules};
///
/// let rules = Rules::classic().attacker(Dice::new().sides([8])).attacker_wins_ties(true);
/// assert_eq!(Attack::new(&rules, 1).against(1).chance()?.exact()?.to_string(), "11/16");
/// # Ok::<(), oddsbook::Error>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Rules {
    keys: WrittenKeys,
    attacker: WrittenKeys,
    defender: WrittenKeys,
    count: Count,
}

impl Rules {
    fn unchecked(preset: &str) -> Self {
        let mut keys = WrittenKeys::default();
        keys.set_node(&BASE, Node::word(preset));
        Self { keys, attacker: WrittenKeys::default(), defender: WrittenKeys::default(), count: Count::Fighting }
    }

    /// Returns today's rules: three dice against two, and the defender wins ties.
    pub fn classic() -> Self {
        Self::unchecked(USUAL)
    }

    /// Returns one of the presets that `oddsbook list rules` shows, such as `old`.
    ///
    /// # Errors
    ///
    /// There is no preset of this name.
    pub fn preset(name: &str) -> Result<Self, Error> {
        rules::read(&Node::word(name), &rules::usual()?, &Remarks::default())?;
        Ok(Self::unchecked(name))
    }

    /// Changes the attacker's dice.
    pub fn attacker(mut self, dice: Dice) -> Self {
        self.attacker.extend(dice.0);
        self
    }

    /// Changes the defender's dice.
    pub fn defender(mut self, dice: Dice) -> Self {
        self.defender.extend(dice.0);
        self
    }

    /// Sets whether the attacker wins ties.
    pub fn attacker_wins_ties(mut self, wins: bool) -> Self {
        self.keys.set(&TIES, &if wins { Ties::Attacker } else { Ties::Defender });
        self
    }

    /// Sets whether the defender chooses how many dice to take after seeing the attacker's throw.
    pub fn defender_chooses(mut self, chooses: bool) -> Self {
        self.defender.set(&CHOOSES, &chooses);
        self
    }

    /// Sets whether bonuses keep a die between 1 and the largest die's sides.
    pub fn cap(mut self, is_capped: bool) -> Self {
        self.keys.set(&CAP, &is_capped);
        self
    }

    /// Sets whether the attack ends when it has fewer dice than the defence.
    pub fn match_dice(mut self, must_match: bool) -> Self {
        self.keys.set(&MATCH_DICE, &must_match);
        self
    }

    /// Counts as attackers all armies in the territory, with the one that has to stay at home.
    pub fn counting_territory(self) -> Self {
        Self { count: Count::Territory, ..self }
    }

    /// Writes the dice alone, as the key `rules`.
    pub(super) fn write_dice(&self) -> WrittenKeys {
        let (mut rules, mut keys) = (self.keys.clone(), WrittenKeys::default());
        rules.set_mapping(&ATTACKER, self.attacker.clone());
        rules.set_mapping(&DEFENDER, self.defender.clone());
        keys.set_mapping(&RULES, rules);
        keys
    }

    pub(super) fn write(&self) -> WrittenKeys {
        let mut keys = self.write_dice();
        keys.set(&COUNT, &self.count);
        keys
    }
}
