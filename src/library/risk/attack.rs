//! One Risk attack, for a program.

use super::Rules;
use crate::engine::fault::{Checked, Error, Remarks};
use crate::engine::input::settings::risk::path::DEFENDERS;
use crate::engine::input::settings::risk::{GOAL, LEAVE, PATH, RESERVE, STOP_AT};
use crate::engine::input::settings::{Bundle, CONFIDENCE, Files, Request};
use crate::engine::input::syntax::WrittenKeys;
use crate::engine::kinds::risk::ONE_ATTACKER;
use crate::engine::kinds::risk::attack::CheckedAttack;
use crate::library::figures::{Solved, confidence, refused};
use crate::library::{Chance, Mean};

/// The question of how one Risk army fares against a territory, or against several in a row.
///
/// ```
/// use oddsbook::risk::{Attack, Rules};
///
/// let attack = Attack::new(&Rules::classic(), 10).path([3, 2]).reserve(1);
/// let odds = attack.odds()?;
/// println!("{} to take both, at a loss of {} armies", odds.chance, odds.attacker_losses);
/// assert!(attack.armies_needed(90.0)? > Some(10));
/// # Ok::<(), oddsbook::Error>(())
/// ```
///
/// Each answer fails if a number is past its limit, if the rules contradict themselves, or if it would take minutes.
#[derive(Debug, Clone)]
#[must_use]
pub struct Attack {
    keys: WrittenKeys,
    path: Vec<WrittenKeys>,
}

/// The chance that a Risk [`Attack`] takes its whole path, and the armies that it costs both sides.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct AttackOdds {
    /// The chance to take every territory.
    pub chance: Chance,
    /// The attackers that are lost on average.
    pub attacker_losses: Mean,
    /// The same over only the attacks that succeed. `None` if none can.
    pub success_losses: Option<Mean>,
    /// The defenders that are lost on average.
    pub defender_losses: Mean,
}

impl Attack {
    /// Starts an attack by so many `attackers`, which still needs someone to fight [`against`](Self::against).
    pub fn new(rules: &Rules, attackers: u32) -> Self {
        let mut keys = rules.write();
        keys.set(&ONE_ATTACKER, &attackers);
        Self { keys, path: Vec::new() }
    }

    fn add_territory(mut self, mut territory: WrittenKeys, defenders: u32) -> Self {
        territory.set(&DEFENDERS, &defenders);
        self.path.push(territory);
        self
    }

    /// Adds a territory with so many `defenders` to the end of the path.
    pub fn against(self, defenders: u32) -> Self {
        self.add_territory(WrittenKeys::default(), defenders)
    }

    /// Adds a territory in which the dice follow other `rules`, such as one with a fortress.
    pub fn against_under(self, defenders: u32, rules: &Rules) -> Self {
        self.add_territory(rules.write_dice(), defenders)
    }

    /// Adds a territory for each number of `defenders`.
    pub fn path(self, defenders: impl IntoIterator<Item = u32>) -> Self {
        defenders.into_iter().fold(self, Self::against)
    }

    /// Gives up when the attackers are down to so many.
    pub fn stop_at(mut self, attackers: u32) -> Self {
        self.keys.set(&STOP_AT, &attackers);
        self
    }

    /// Keeps so many of the attackers out of the fight.
    pub fn reserve(mut self, attackers: u32) -> Self {
        self.keys.set(&RESERVE, &attackers);
        self
    }

    /// Leaves so many armies in each territory taken, in place of one.
    pub fn leave(mut self, armies: u32) -> Self {
        self.keys.set(&LEAVE, &armies);
        self
    }

    /// Counts it as success to bring the defenders of a single territory down to so many.
    pub fn goal(mut self, defenders: u32) -> Self {
        self.keys.set(&GOAL, &defenders);
        self
    }

    fn check(&self, mut keys: WrittenKeys) -> Checked<CheckedAttack> {
        keys.extend(self.keys.clone());
        keys.set_mappings(&PATH, self.path.iter().cloned());
        Request::read_alone(
            &keys.into_node(),
            &Files::new(&Bundle::default()),
            &Remarks::default(),
            CheckedAttack::read,
        )
    }

    /// Returns the chance to take every territory.
    pub fn chance(&self) -> Result<Chance, Error> {
        let question = self.check(WrittenKeys::default())?.question;
        Ok(Solved::new(move |style| question.chance(style))?.chance(|chance| chance))
    }

    /// Returns that chance with the losses of both sides.
    pub fn odds(&self) -> Result<AttackOdds, Error> {
        let question = self.check(WrittenKeys::default())?.question;
        let solved = Solved::new(move |style| question.answer(&[], style))?;
        Ok(AttackOdds {
            chance: solved.chance(|answer| &answer.chance),
            attacker_losses: solved.mean(|answer| &answer.attacker_losses),
            success_losses: solved.optional_mean(|answer| answer.success_losses.as_ref()),
            defender_losses: solved.mean(|answer| &answer.defender_losses),
        })
    }

    /// Returns the fewest attackers that take the path at least `percent` times in a hundred, whatever number this
    /// attack has. It is `None` if even 10,000 do not.
    pub fn armies_needed(&self, percent: f64) -> Result<Option<u32>, Error> {
        let mut keys = WrittenKeys::default();
        keys.set_node(&CONFIDENCE, confidence(percent)?);
        let CheckedAttack { question, confidences, .. } = self.check(keys)?;
        Ok(question.armies_needed(&confidences).map_err(refused)?.remove(0))
    }
}
