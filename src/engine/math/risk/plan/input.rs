//! What a search for a plan is given.

use std::ops::ControlFlow;

use super::borders::Borders;
use super::target::Target;
use crate::engine::math::number::{Chance, Number, TooMuchWork};
use crate::engine::math::risk::Battle;
use crate::engine::math::risk::campaign::{March, Stop};

/// What the attacking side needs of its targets.
#[derive(Debug, Clone, Copy, PartialEq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Take {
    All,
    Any,
}

/// What the armies on one territory must amount to once a plan has taken its targets.
#[derive(Clone, Copy)]
pub(crate) enum Strength<'a> {
    AtLeast(u32),
    /// They outlast an attack by so many fighters.
    Outlasts {
        fighters: u32,
        battle: &'a Battle,
    },
}

/// The territory on which a plan is to end, and how strong it has to be.
#[derive(Clone, Copy)]
pub(crate) struct Finish<'a> {
    pub territory: usize,
    /// The armies there that are no fighters, if a force has attacked from it.
    pub non_fighters: u32,
    pub strength: Strength<'a>,
}

impl Finish<'_> {
    /// Returns the chance that the territory is strong enough, for each number of armies up to `most`.
    pub(super) fn chances<N: Number>(self, most: u32) -> Result<Vec<Chance<N>>, TooMuchWork> {
        match self.strength {
            Strength::AtLeast(least) => Ok((0..=most).map(|armies| Chance::certain(armies >= least)).collect()),
            Strength::Outlasts { fighters, battle } => {
                let mut chances = Vec::new();
                battle.chances::<N>((fighters, most), |attackers, row| {
                    if attackers == fighters {
                        chances = row.iter().map(|conquest| Chance::from(conquest.clone()).opposite()).collect();
                    }
                    ControlFlow::Continue(())
                })?;
                Ok(chances)
            }
        }
    }
}

/// The input of a plan's search: the borders, the battle for each target, the attacker's armies, and what it wants.
pub(crate) struct PlanInput<'a> {
    pub borders: &'a Borders,
    /// The stops of the targets, which come before the territories that are only started from. Each has the most
    /// defenders that the target can have.
    pub stops: Vec<Stop<'a>>,
    /// The battle for each of the stops.
    pub(super) targets: Vec<Target<'a>>,
    pub(super) march: March,
    pub(super) take: Take,
    pub(super) finish: Option<Finish<'a>>,
}

impl<'a> PlanInput<'a> {
    pub fn new(borders: &'a Borders, stops: Vec<Stop<'a>>, march: March, take: Take) -> Result<Self, TooMuchWork> {
        let targets = stops.iter().map(|stop| Target::new(*stop, march.attackers)).collect::<Result<_, _>>()?;
        Ok(Self { borders, stops, targets, march, take, finish: None })
    }

    pub fn with_finish(self, finish: Option<Finish<'a>>) -> Self {
        Self { finish, ..self }
    }
}
