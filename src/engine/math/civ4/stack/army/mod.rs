//! The mixes of units to build, in order to clear a tile or to hold it.
//!
//! A search goes through the mixes, exactly if it can and otherwise by small samples. A check then picks one of them
//! for each aim.

mod attackers;
mod check;
mod defenders;
mod purchase;

pub(crate) use self::check::Choice;
use self::check::MixChecker;
use self::purchase::Candidates;
pub(crate) use self::purchase::{Aim, Buy, Purchase};
use crate::engine::limits::WORK;
use crate::engine::math::number::TooMuchWork;

/// The result of a search for the mixes of units that meet some aims.
pub(crate) struct BestMixes {
    /// The best mix for each aim, unless none meets it.
    pub choices: Vec<Option<Choice>>,
    /// Whether every mix was tried exactly. Otherwise a better one may exist.
    pub is_exhaustive: bool,
}

impl Purchase<'_> {
    /// Finds the best mix for each of the `aims`. A mix keeps the kinds in their order.
    pub fn best_mixes(&self, aims: &[Aim]) -> Result<BestMixes, TooMuchWork> {
        if !self.can_succeed() {
            return Ok(BestMixes { choices: aims.iter().map(|_| None).collect(), is_exhaustive: true });
        }
        let candidates: Candidates = match self.buy {
            Buy::Attackers => attackers::search(self, aims)?,
            Buy::Defenders => defenders::search(self, aims)?,
        };
        let is_exhaustive = candidates.is_exhaustive;
        let (ranked, mut checker) = (self.ranked(candidates), MixChecker::new(self));
        if !is_exhaustive && checker.cost_of_budgets(&ranked, aims) > WORK {
            return Err(TooMuchWork);
        }
        let choose = |aim: &Aim| match (*aim, is_exhaustive) {
            (Aim::Confidence(confidence), true) => checker.first_of_exact(&ranked, confidence),
            (Aim::Confidence(confidence), false) => checker.first_of_estimated(&ranked, confidence),
            (Aim::Budget(budget), true) => Ok(Some(checker.likeliest_of_exact(&ranked, budget))),
            (Aim::Budget(budget), false) => checker.likeliest_of_estimated(&ranked, budget).map(Some),
        };
        Ok(BestMixes { choices: aims.iter().map(choose).collect::<Result<_, _>>()?, is_exhaustive })
    }
}
