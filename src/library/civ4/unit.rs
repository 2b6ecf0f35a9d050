//! A Civ4 unit, for a program.

use super::Ruleset;
use crate::engine::input::settings::civ4::units::keys::{
    AS_WRITTEN, ATTACKS, BARBARIAN, COUNT, FORTIFY, FREE_WINS, HP, HUMAN, PROMOTIONS, SORTIE, STRENGTH, TRAITS, UNIT,
    XP,
};
use crate::engine::input::syntax::{Node, WrittenKeys};
use crate::engine::math::civ4::ruleset::Constant;

/// One Civ4 unit with its promotions and its state. Its names and numbers are checked when a question is answered.
///
/// Wherever a unit is asked for, its shorthand will do, as in `"axeman+combat1@80"`.
#[derive(Debug, Clone)]
#[must_use]
pub struct Unit {
    keys: WrittenKeys,
    turns_fortified: u32,
}

impl From<&str> for Unit {
    fn from(shorthand: &str) -> Self {
        Self::new(shorthand)
    }
}

impl From<String> for Unit {
    fn from(shorthand: String) -> Self {
        Self::new(&shorthand)
    }
}

impl From<&String> for Unit {
    fn from(shorthand: &String) -> Self {
        Self::new(shorthand)
    }
}

impl From<&Self> for Unit {
    fn from(unit: &Self) -> Self {
        unit.clone()
    }
}

impl Unit {
    /// Returns the unit with this id, name or shorthand. [`Ruleset::units`] lists the ids.
    pub fn new(shorthand: &str) -> Self {
        let mut keys = WrittenKeys::default();
        keys.set_node(&UNIT, Node::word(shorthand));
        Self { keys, turns_fortified: 0 }
    }

    /// Makes up a land unit without a class or abilities, whose `strength` is rounded to two decimals.
    pub fn of_strength(strength: f64) -> Self {
        let mut keys = WrittenKeys::default();
        keys.set_node(&STRENGTH, Node::word(format!("{strength:.2}")));
        Self { keys, turns_fortified: 0 }
    }

    /// Adds promotions to those that it has. A tier holds those below it.
    pub fn promotions(mut self, names: impl IntoIterator<Item = impl ToString>) -> Self {
        self.keys.add_names(&PROMOTIONS, names);
        self
    }

    /// Gives it only the promotions that are named, without their lower tiers or any warning on prerequisites.
    pub fn as_written(mut self) -> Self {
        self.keys.set(&AS_WRITTEN, &true);
        self
    }

    /// Sets its hit points, from 1 to 100.
    pub fn hp(mut self, hit_points: u32) -> Self {
        self.keys.set(&HP, &vec![hit_points.into()]);
        self
    }

    /// Sets the turns that it has stood still, which only helps a defender.
    pub fn fortify(mut self, turns: u32) -> Self {
        self.turns_fortified = turns;
        self
    }

    /// Sets the experience that it has.
    pub fn xp(mut self, experience: u32) -> Self {
        self.keys.set(&XP, &experience.into());
        self
    }

    /// Adds traits of its leader, such as `aggressive`.
    pub fn traits(mut self, names: impl IntoIterator<Item = impl ToString>) -> Self {
        self.keys.add_names(&TRAITS, names);
        self
    }

    /// Makes it a barbarian.
    pub fn barbarian(mut self) -> Self {
        self.keys.set(&BARBARIAN, &true);
        self
    }

    /// Gives it to a computer player, which matters against barbarians.
    pub fn of_computer_player(mut self) -> Self {
        self.keys.set(&HUMAN, &false);
        self
    }

    /// Sets the free wins against barbarians that its owner has left.
    pub fn free_wins(mut self, wins: u8) -> Self {
        self.keys.set(&FREE_WINS, &wins);
        self
    }

    /// Sets how often it attacks in a stack, an army or a turn of a siege, in place of what Blitz and the tile allow.
    pub fn attacks(mut self, times: usize) -> Self {
        self.keys.set(&ATTACKS, &times);
        self
    }

    /// Lets it attack the besiegers in its own turn, as a defender in a [`Siege`](super::Siege).
    pub fn sortie(mut self) -> Self {
        self.keys.set(&SORTIE, &true);
        self
    }

    pub(super) fn write(mut self, ruleset: &Ruleset) -> WrittenKeys {
        // Further turns add nothing, and a scenario's reader would ask whether 10 means turns or percent.
        let turns = i64::from(self.turns_fortified).min(ruleset.data()[Constant::MaxFortifyTurns]);
        if turns > 0 {
            self.keys.set_node(&FORTIFY, Node::word(turns));
        }
        self.keys
    }

    /// Writes so many of it, as an entry of a stack.
    pub(super) fn write_counted(mut self, count: usize, ruleset: &Ruleset) -> WrittenKeys {
        self.keys.set(&COUNT, &count);
        self.write(ruleset)
    }
}
