//! Whom each attacker of a stack would meet, were it the first to attack.

use super::stack::StackQuestion;
use crate::engine::figure::{Cell, CellWriter, Computation, Refusal, Style, Unrounded, settle_list};
use crate::engine::math::civ4::stack::Stack;
use crate::engine::math::number::{Fast, Number, TooMuchWork};

/// The fight that one attacker of a Civ4 stack would have if it went first.
pub(crate) struct Opening {
    /// The position of the defender that it meets.
    pub defender: usize,
    /// The chance that it kills that defender or brings it to its siege limit. An aircraft's strike always lands.
    pub success: Cell,
}

/// Computes the chance of each attacker's opening, one to a row.
struct OpeningChances<'a>(Stack<'a>);

impl Computation for OpeningChances<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        for attacker in writer.rows() {
            if let Some((_, success)) = self.0.opening::<N>(attacker) {
                writer.put(attacker, 0, Unrounded::Chance(success));
            }
        }
        Ok(())
    }
}

impl StackQuestion<'_> {
    /// Returns the opening of each attacker as they are listed, or `None` for one that may not attack.
    pub fn openings(&self, style: Style) -> Result<Vec<Option<Opening>>, Refusal> {
        let chances = OpeningChances(self.stack());
        let cells = settle_list(&chances, self.attackers.len(), style)?;
        let opening = |(attacker, success): (usize, Option<Cell>)| {
            let (defender, _) = chances.0.opening::<Fast>(attacker)?;
            Some(Opening { defender, success: success? })
        };
        Ok(cells.into_iter().enumerate().map(opening).collect())
    }
}
