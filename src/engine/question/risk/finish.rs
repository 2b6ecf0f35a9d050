//! Where a plan is to end, and how strong.

use super::Setup;
use crate::engine::math::number::TooMuchWork;
use crate::engine::math::risk::plan::{Finish, Strength};
use crate::engine::math::risk::{Battle, Rules};

/// What is asked of the armies on the territory where a plan ends.
#[derive(Debug, Clone)]
pub(crate) enum Demand {
    /// At least so many stand there.
    Armies(u32),
    /// They outlast an attack by so many, as the setup counts them, under the rules of that territory.
    Against { attackers: u32, rules: Rules },
}

/// The place on which a plan is to end, and what is asked of the armies there.
#[derive(Debug, Clone)]
pub(crate) struct PlanFinish {
    pub place: usize,
    /// Whether that place is a start. Otherwise it is a target.
    pub is_start: bool,
    pub demand: Demand,
}

impl PlanFinish {
    /// Returns the armies on its place that are no fighters, while a force attacks from there.
    fn non_fighters(&self, setup: &Setup) -> u32 {
        if self.is_start { 1 + setup.reserve } else { setup.leave }
    }

    /// Returns the armies that are needed there, or else those that attack it.
    pub(super) fn armies(&self) -> u32 {
        match self.demand {
            Demand::Armies(armies) | Demand::Against { attackers: armies, .. } => armies,
        }
    }

    /// Returns the battle that follows a plan of up to so many `fighters`, if one does. It is fought to the end.
    pub(super) fn battle(&self, setup: &Setup, fighters: u32) -> Result<Option<Battle>, TooMuchWork> {
        let Demand::Against { attackers, rules } = &self.demand else { return Ok(None) };
        let terms = setup.clone().fought_to_the_end().terms(rules)?;
        Battle::new(&terms, *attackers, fighters + self.non_fighters(setup)).map(Some)
    }

    /// Returns it as a search takes it, given its [`Self::battle`].
    pub(super) fn for_search<'a>(&self, setup: &Setup, battle: Option<&'a Battle>) -> Finish<'a> {
        let strength = match battle {
            Some(battle) => Strength::Outlasts { fighters: self.armies().saturating_sub(setup.home()), battle },
            None => Strength::AtLeast(self.armies()),
        };
        Finish { territory: self.place, non_fighters: self.non_fighters(setup), strength }
    }
}
