//! One Civ4 fight, for a program.

use super::{Ruleset, Tile, Unit};
use crate::engine::fault::{Error, Place, Remark};
use crate::engine::input::settings::civ4::TILE;
use crate::engine::input::syntax::WrittenKeys;
use crate::engine::kinds::civ4::{ATTACKER, CheckedFight, DEFENDER, no_fight};
use crate::library::figures::Solved;
use crate::library::words::ENGLISH;
use crate::library::{Chance, Mean};

/// The question of what happens when one Civ4 unit attacks another. The [module](super) has an example.
#[derive(Debug, Clone)]
#[must_use]
pub struct Fight {
    ruleset: Ruleset,
    keys: WrittenKeys,
}

/// The odds of a Civ4 [`Fight`], and what is left of the units afterwards.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct FightOdds {
    /// The chance that the attacker kills the defender, or brings it down to its limit if it is siege.
    pub success: Chance,
    /// The chance that the attacker withdraws from a fight that it would lose.
    pub withdrawal: Chance,
    /// The chance that the attacker dies.
    pub death: Chance,
    /// The percentage that the game's screen shows, without its sign. It is not always right.
    pub displayed: String,
    /// The attacker's strength with its modifiers and wounds.
    pub attacker_strength: f64,
    /// The defender's strength with its modifiers and wounds.
    pub defender_strength: f64,
    /// The attacker's mean hit points if it survives. `None` if it never does.
    pub attacker_hp: Option<Mean>,
    /// The defender's mean hit points if it survives. `None` if it never does.
    pub defender_hp: Option<Mean>,
    /// Warnings and notes on the question, such as on a promotion that the unit could not have taken.
    pub remarks: Vec<Remark>,
}

impl Fight {
    /// Starts a fight between two units.
    pub fn new(ruleset: &Ruleset, attacker: impl Into<Unit>, defender: impl Into<Unit>) -> Self {
        let mut keys = WrittenKeys::default();
        keys.set_mapping(&ATTACKER, attacker.into().write(ruleset));
        keys.set_mapping(&DEFENDER, defender.into().write(ruleset));
        Self { ruleset: ruleset.clone(), keys }
    }

    /// Puts the defender on this tile, and not on open ground.
    pub fn on(mut self, tile: &Tile) -> Self {
        self.keys.set_node(&TILE, tile.0.clone().into_node());
        self
    }

    /// Works out the fight.
    ///
    /// # Errors
    ///
    /// A name is unknown, a number is past its limit, or the game allows no such attack.
    pub fn odds(&self) -> Result<FightOdds, Error> {
        let (fight, remarks) = self.ruleset.check(self.keys.clone(), CheckedFight::read)?;
        if let Some(reason) = fight.question().forbidden() {
            return Err(Place::Nowhere.fault(ENGLISH.say(&no_fight(reason))).into());
        }
        let solved = Solved::new(move |style| Ok(fight.question().answer(style)?.expect("this fight is allowed")))?;
        Ok(FightOdds {
            success: solved.chance(|answer| &answer.success),
            withdrawal: solved.chance(|answer| &answer.withdraw),
            death: solved.chance(|answer| &answer.loss),
            displayed: solved.answer.displayed.figure.text('.'),
            attacker_strength: solved.answer.attacker_strength.figure.value,
            defender_strength: solved.answer.defender_strength.figure.value,
            attacker_hp: solved.optional_mean(|answer| answer.attacker_hp.as_ref()),
            defender_hp: solved.optional_mean(|answer| answer.defender_hp.as_ref()),
            remarks,
        })
    }
}
