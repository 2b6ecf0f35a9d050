//! One battle for one territory, and all the ways that it can end.

use super::{Setup, check_fractions};
use crate::engine::figure::{Cell, CellWriter, Computation, Refusal, Style, settle};
use crate::engine::math::number::{Fast, Number, TooMuchWork};
use crate::engine::math::risk::{Battle, Ending};

/// Asks how one Risk battle can end, and how likely each ending is.
pub(crate) struct BattleQuestion {
    pub setup: Setup,
    /// As the setup counts them.
    pub attackers: u32,
    pub defenders: u32,
    /// Whether only the endings count in which the attack succeeds.
    pub given_success: bool,
}

/// One way that a Risk battle can end: the armies that are left, and the chance of that.
pub(crate) struct BattleEnding {
    /// As the setup counts them.
    pub attackers_left: u32,
    pub defenders_left: u32,
    pub is_success: bool,
    pub chance: Cell,
    /// The chance of this ending, or of one that is better for the attacker.
    pub or_better: Cell,
    /// The chance of this ending, or of one that is worse for the attacker.
    pub or_worse: Cell,
}

impl BattleQuestion {
    /// Returns rough nanoseconds for an answer, with or without `exact` fractions.
    pub fn cost(&self, exact: bool) -> f64 {
        self.setup.named.rules.cost(self.attackers, self.defenders, exact)
    }

    /// Returns the endings, from the attacker's best to its worst.
    pub fn endings(&self, style: Style) -> Result<Vec<BattleEnding>, Refusal> {
        let Self { ref setup, attackers, defenders, .. } = *self;
        check_fractions(style, attackers.max(defenders))?;
        let fighters = setup.fighters(attackers);
        let battle = Battle::new(&setup.terms(&setup.named.rules)?, fighters, defenders)?;
        let distribution = Distribution { question: self, battle };
        let endings = distribution.endings::<Fast>()?;
        let cells = settle(&distribution, endings.len(), 3, style)?;
        let with_chances = |(row, ending): (usize, Ending<Fast>)| {
            Some(BattleEnding {
                attackers_left: ending.attackers + attackers - fighters,
                defenders_left: ending.defenders,
                is_success: ending.success,
                chance: cells.cell(row, 0)?,
                or_better: cells.cell(row, 1)?,
                or_worse: cells.cell(row, 2)?,
            })
        };
        Ok(endings.into_iter().enumerate().filter_map(with_chances).collect())
    }
}

/// Computes a row for each ending of a battle, with its own chance, that of it or a better one, and that of it or a
/// worse one.
struct Distribution<'a> {
    question: &'a BattleQuestion,
    battle: Battle,
}

impl Distribution<'_> {
    fn endings<N: Number>(&self) -> Result<Vec<Ending<N>>, TooMuchWork> {
        let BattleQuestion { ref setup, attackers, defenders, given_success } = *self.question;
        let mut endings = self.battle.endings(setup.fighters(attackers), defenders)?;
        endings.retain(|ending| ending.success || !given_success);
        Ok(endings)
    }
}

impl Computation for Distribution<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        let chances: Vec<N> = self.endings()?.into_iter().map(|ending| ending.chance).collect();
        writer.put_distribution(&chances, self.question.given_success);
        Ok(())
    }
}
