//! What an item says about a unit's owner and history.

use super::Role;
use super::keys::{BARBARIAN, FORTIFY, FREE_WIN, FREE_WINS, HUMAN, SELECTORS, STRENGTH, TRAITS, XP};
use crate::engine::civ4::abilities::Flag;
use crate::engine::civ4::ruleset::{Constant, LeaderTrait, Named, Ruleset};
use crate::engine::civ4::unit::Unit;
use crate::engine::fault::{Checked, Remarks, Together, all};
use crate::engine::settings::civ4::names::{entry, name_of};
use crate::engine::syntax::{Fields, Node, keys};
use crate::engine::table::{Text, phrase, word};

/// From here on, a number of turns was most likely meant as a percentage.
const UNLIKELY_TURNS: i64 = 10;

pub(super) struct State {
    fortify: i64,
    barbarian: Option<bool>,
    human: bool,
    free_wins: u8,
    xp: i64,
    pub traits: Vec<Named<LeaderTrait>>,
}

fn fortify(fields: Fields<'_>, remarks: &Remarks) -> Checked<i64> {
    let turns = FORTIFY.given(fields)?.unwrap_or(0);
    if let Some(node) = FORTIFY.node(fields).filter(|_| turns >= UNLIKELY_TURNS) {
        let warning = node.fault("`fortify` counts turns, and is no percentage");
        remarks.warn(warning.help("each turn gives 5 %, and more than 5 count as 5"));
    }
    Ok(turns)
}

fn free_wins(fields: Fields<'_>) -> Checked<u8> {
    match (FREE_WIN.given(fields), FREE_WINS.given(fields)).together()? {
        (Some(any), Some(count)) if any != (count > 0) => {
            let fault = FREE_WINS.needed_node(fields)?.fault("`free_win` and `free_wins` contradict each other");
            fault.refuse("keep `free_wins`")
        }
        (_, Some(count)) => Ok(count),
        (any, None) => Ok(u8::from(any == Some(true))),
    }
}

impl State {
    pub fn read(fields: Fields<'_>, ruleset: &Ruleset, remarks: &Remarks) -> Checked<Self> {
        let named_traits = TRAITS.node(fields).into_iter().flat_map(Node::items);
        let (fortify, barbarian, human, free_wins, xp, traits) = (
            fortify(fields, remarks),
            BARBARIAN.given(fields),
            HUMAN.value(fields),
            free_wins(fields),
            XP.value(fields),
            all(named_traits.map(|node| entry(&ruleset.traits, node, "trait").cloned())),
        )
            .together()?;
        Ok(Self { fortify, barbarian, human, free_wins, xp, traits })
    }

    /// Notes the keys of an item that do nothing for its `units`.
    pub fn note_idle_keys(&self, fields: Fields<'_>, role: Role, units: &[Unit], remarks: &Remarks) {
        let note = |name: &str, holds: bool, cause: &str, help: &str| {
            if let Some(node) = fields.get(name).filter(|_| holds) {
                remarks.note(node.fault(cause).help(help));
            }
        };
        let is_wasted = role.attacks() && self.fortify > 0;
        note(FORTIFY.name, is_wasted, "`fortify` only helps a defender", "remove it, or move it to the defender");
        let is_beside_the_point = role == Role::Interceptor && self.fortify > 0;
        note(FORTIFY.name, is_beside_the_point, "`fortify` does not help an interceptor", "remove it");
        let is_tamed = self.barbarian == Some(false) && units.iter().all(|unit| unit.has(Flag::Animal));
        note(BARBARIAN.name, is_tamed, "an animal is always a barbarian", "remove `barbarian`");
        if STRENGTH.node(fields).is_some() {
            for selector in keys::names(SELECTORS) {
                let cause = format!("`{selector}` selects units, and does nothing to a made-up one");
                note(selector, true, &cause, "remove it, or put the unit into a ruleset");
            }
        }
    }

    /// Puts a fresh unit into this state, and says what is unusual about that.
    pub fn apply(&self, unit: &mut Unit, ruleset: &Ruleset) -> Vec<Text> {
        unit.fortify = self.fortify.min(ruleset[Constant::MaxFortifyTurns]);
        unit.barbarian |= self.barbarian == Some(true);
        unit.human = self.human;
        unit.free_wins = self.free_wins;
        unit.xp = self.xp;
        self.traits.iter().for_each(|leader| unit.give_for(&leader.data, ruleset));

        let mut marks: Vec<Text> = self.traits.iter().map(name_of).collect();
        let fortified = unit.fortify * ruleset[Constant::FortifyModifierPerTurn];
        marks.extend((unit.fortify > 0).then(|| phrase("unit.fortified", [Text::number(fortified)])));
        marks.extend((unit.barbarian && !unit.has(Flag::Animal)).then(|| word("unit.barbarian")));
        marks.extend((!unit.human).then(|| word("unit.computer")));
        match unit.free_wins {
            0 => {}
            1 => marks.push(word("unit.free_win")),
            count => marks.push(phrase("unit.free_wins", [Text::number(count)])),
        }
        marks.extend((unit.xp > 0).then(|| phrase("unit.xp", [Text::number(unit.xp)])));
        marks
    }
}
