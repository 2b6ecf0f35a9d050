//! What an item says about a unit's owner and history.

use super::Role;
use super::keys::{ATTACKS, BARBARIAN, FORTIFY, FREE_WIN, FREE_WINS, HUMAN, SORTIE, TRAITS, XP};
use crate::engine::fault::{Checked, Remarks, Together, all};
use crate::engine::input::settings::civ4::names::{entry, name_of};
use crate::engine::input::syntax::keys::Reader;
use crate::engine::input::syntax::readers::{Whole, whole};
use crate::engine::input::syntax::{Fields, Node};
use crate::engine::limits::TURNS_FORTIFIED;
use crate::engine::math::civ4::abilities::Flag;
use crate::engine::math::civ4::ruleset::{Constant, LeaderTrait, Named, Ruleset};
use crate::engine::math::civ4::unit::Unit;
use crate::engine::table::{Text, phrase, word};

const TURNS: Whole<i64> = whole(0..=TURNS_FORTIFIED, "turns");

/// What an entry of a list of Civ4 units says about their owner and their past, such as fortification and experience.
pub(super) struct State {
    fortify: i64,
    barbarian: Option<bool>,
    human: bool,
    free_wins: u8,
    xp: i64,
    attacks: Option<usize>,
    makes_sorties: bool,
    pub traits: Vec<Named<LeaderTrait>>,
}

/// The turns stood still, which may be written as their bonus.
fn fortify(fields: Fields<'_>, ruleset: &Ruleset) -> Checked<i64> {
    let Some(node) = FORTIFY.node(fields) else { return Ok(0) };
    let (per_turn, most) = (ruleset[Constant::FortifyModifierPerTurn], ruleset[Constant::MaxFortifyTurns]);
    let (full, turns_for) = (most * per_turn, |percent: i64| (0..=most).find(|turns| turns * per_turn == percent));
    if node.flag().is_ok() && node.decimal(0).is_err() {
        return node.fault("`fortify` counts turns").refuse(format!("write `fortify: {most}` for the full {full} %"));
    }
    let number = TURNS.read(&node.without_percent())?;
    match (node.text()?.ends_with('%'), turns_for(number)) {
        (true, Some(turns)) => Ok(turns),
        (true, None) => node
            .fault(format!("no number of turns gives {number} %"))
            .refuse(format!("each turn gives {per_turn} %, so write a multiple of that, up to `{full}%`")),
        (false, Some(turns)) if number > most && turns < most => node
            .fault(format!(
                "`fortify: {number}` may mean {number} turns, which give {full} %, or a bonus of {number} %"
            ))
            .refuse(format!("write `{most}` for the full bonus, or `{number}%`")),
        (false, _) => Ok(number),
    }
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
    pub fn read(fields: Fields<'_>, ruleset: &Ruleset) -> Checked<Self> {
        let named_traits = TRAITS.node(fields).into_iter().flat_map(Node::items);
        let (fortify, barbarian, human, free_wins, xp, (attacks, makes_sorties), traits) = (
            fortify(fields, ruleset),
            BARBARIAN.given(fields),
            HUMAN.value(fields),
            free_wins(fields),
            XP.value(fields),
            (ATTACKS.given(fields), SORTIE.value(fields)).together(),
            all(named_traits.map(|node| entry(&ruleset.traits, node, "trait").cloned())),
        )
            .together()?;
        Ok(Self { fortify, barbarian, human, free_wins, xp, attacks, makes_sorties, traits })
    }

    /// Notes the keys of an item that do nothing in its role.
    pub fn note_idle_keys(&self, fields: Fields<'_>, role: Role, remarks: &Remarks) {
        let Some(fortify) = FORTIFY.node(fields).filter(|_| self.fortify > 0) else { return };
        if role.attacks() {
            let note = fortify.fault("`fortify` only helps a defender").worded("fault.fortified_attacker", &[]);
            remarks.note(note.help("remove it, or move it to the defender"));
        }
        if role == Role::Interceptor {
            remarks.note(fortify.fault("`fortify` does not help an interceptor").help("remove it"));
        }
    }

    /// Refuses a state that none of the item's `units` can be in.
    pub fn check_against(&self, fields: Fields<'_>, role: Role, units: &[Unit]) -> Checked<()> {
        if let Some(passive) = units.iter().find(|unit| self.makes_sorties && !unit.can_attack()) {
            let fault =
                SORTIE.needed_node(fields)?.fault(format!("`{}` only defends, so it makes no sortie", passive.kind.id));
            return fault.worded("fault.passive_sortie", &[]).refuse("remove `sortie` from this unit");
        }
        if let Some(attacks) = ATTACKS.node(fields).filter(|_| role == Role::SiegeDefender && !self.makes_sorties) {
            let fault = attacks.fault("a defender only attacks if it makes sorties");
            return fault.refuse("add `sortie: true`, or remove `attacks`");
        }
        if self.barbarian == Some(false) && units.iter().all(|unit| unit.has(Flag::Animal)) {
            let fault = BARBARIAN
                .needed_node(fields)?
                .fault("an animal is always a barbarian, but this says that it is none")
                .worded("fault.animal_is_barbarian", &[]);
            return fault.refuse("remove `barbarian`, or make up a unit of its strength, as in `{strength: 2}`");
        }
        Ok(())
    }

    /// Puts a fresh unit into this state, and says what is unusual about that.
    pub fn apply(&self, unit: &mut Unit, ruleset: &Ruleset) -> Vec<Text> {
        unit.fortify = self.fortify.min(ruleset[Constant::MaxFortifyTurns]);
        unit.barbarian |= self.barbarian == Some(true);
        unit.human = self.human;
        unit.free_wins = self.free_wins;
        unit.xp = self.xp;
        unit.attacks = self.attacks;
        unit.makes_sorties = self.makes_sorties;
        self.traits.iter().for_each(|leader| unit.give_for(&leader.data, ruleset));

        let mut marks: Vec<Text> = self.traits.iter().map(name_of).collect();
        let fortified = unit.fortify * ruleset[Constant::FortifyModifierPerTurn];
        marks.extend((unit.fortify > 0).then(|| phrase("unit.fortified", [Text::number(fortified)])));
        marks.extend((unit.barbarian && !unit.has(Flag::Animal)).then(|| word("unit.barbarian")));
        marks.extend((!unit.human).then(|| word("unit.computer")));
        match unit.free_wins {
            0 => {}
            _ if unit.barbarian => {}
            1 => marks.push(word("unit.free_win")),
            count => marks.push(phrase("unit.free_wins", [Text::number(count)])),
        }
        marks.extend((unit.xp > 0).then(|| phrase("unit.xp", [Text::number(unit.xp)])));
        marks.extend(
            unit.attacks
                .map(|count| phrase(if count == 1 { "unit.attack" } else { "unit.attacks" }, [Text::number(count)])),
        );
        marks.extend(unit.makes_sorties.then(|| word("unit.sortie")));
        marks
    }
}
