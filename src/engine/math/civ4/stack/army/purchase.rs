//! What a player may build, what it is to fight, and what is asked of it.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::math::civ4::fight::{Combat, Odds};
use crate::engine::math::civ4::stack::exact::Detail;
use crate::engine::math::civ4::stack::matchup::Stack;
use crate::engine::math::civ4::stack::sample::{Estimate, FightCache};
use crate::engine::math::civ4::tile::Tile;
use crate::engine::math::civ4::unit::Unit;
use crate::engine::math::number::{Chance, Fast, Number, TooMuchWork};

/// The trials of the first look that a sampled search takes at each mix.
pub(super) const FIRST_TRIALS: u64 = 2000;
/// The margins by which a first look must miss or pass a chance before a search relies on that.
const SURE_MARGINS: f64 = 1.5;

/// The side whose units are built. A scenario picks it with `buy`.
#[derive(Debug, Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Buy {
    Attackers,
    Defenders,
}

/// What is asked of a mix of units.
#[derive(Clone, Copy)]
pub(crate) enum Aim {
    /// The cheapest mix that succeeds with this chance is sought.
    Confidence(Odds),
    /// The likeliest mix for at most so many hammers is sought.
    Budget(u64),
}

impl Aim {
    /// Returns the chance beyond which a dearer mix is of no use for any of the `aims`.
    pub(super) fn enough(aims: &[Self]) -> Chance<Fast> {
        let enough_for = |aim: &Self| match *aim {
            Self::Confidence((part, total)) => Chance::<Fast>::ratio(part, total),
            Self::Budget(_) => Chance::certain(true),
        };
        let highest = aims.iter().map(enough_for).max_by(|one, other| one.yes.to_f64().total_cmp(&other.yes.to_f64()));
        highest.unwrap_or_else(|| Chance::certain(false))
    }

    /// Returns the price beyond which no mix is of use for any of the `aims`.
    pub(super) fn price_limit(aims: &[Self]) -> u64 {
        let limit_of = |aim: &Self| if let Self::Budget(hammers) = *aim { hammers } else { u64::MAX };
        aims.iter().map(limit_of).max().unwrap_or(0)
    }
}

/// Some units to build, each as the index of its kind. They are in the order of the kinds.
pub(super) type Mix = Vec<usize>;

/// The mixes that a search has tried, each with its chance to succeed, or with an upper bound on it if it is sampled.
pub(super) struct Candidates {
    pub mixes: Vec<(Mix, Chance<Fast>)>,
    /// Whether every mix that can matter is among them, with its exact chance.
    pub is_exhaustive: bool,
}

impl Estimate {
    /// Returns the most that the true chance may be.
    pub(super) fn at_best(self) -> Chance<Fast> {
        let most = (self.value + SURE_MARGINS * self.margin).min(1.0);
        [most, 1.0 - most].map(Fast::rough).into()
    }

    /// Returns the least that the true chance may be.
    pub(super) fn at_worst(self) -> f64 {
        self.value - SURE_MARGINS * self.margin
    }
}

/// The choice that a player has before a battle: some kinds of unit to build, against units that are known.
pub(crate) struct Purchase<'a> {
    pub(super) buy: Buy,
    /// One unit of each kind.
    pub(super) kinds: &'a [Unit],
    pub(super) opponents: &'a [Unit],
    /// The defenders that are there already, which fight beside any mix of defenders and cost nothing.
    pub(super) present: &'a [Unit],
    /// The most units in a mix.
    pub(super) most: usize,
    /// One unit of each kind, and the opponents. Any mix of attackers is an order of attack in this stack.
    pub(super) one_of_each: Stack<'a>,
    /// The fights of that stack, which the samples of all mixes of attackers share.
    pub(super) fights: FightCache,
}

impl<'a> Purchase<'a> {
    pub fn new(
        combat: Combat<'a>,
        buy: Buy,
        kinds: &'a [Unit],
        opponents: &'a [Unit],
        tile: &'a Tile,
        most: usize,
    ) -> Self {
        let one_of_each = match buy {
            Buy::Attackers => Stack::new(combat, kinds, opponents, tile),
            Buy::Defenders => Stack::new(combat, opponents, kinds, tile),
        };
        let fights = one_of_each.empty_fight_cache();
        Self { buy, kinds, opponents, present: &[], most, one_of_each, fights }
    }

    pub fn with_present(self, present: &'a [Unit]) -> Self {
        Self { present, ..self }
    }

    /// Returns all defenders of the tile, if this mix of them is built.
    pub fn garrison(&self, mix: &[usize]) -> Vec<Unit> {
        // The free wins are the player's, also in a mix without the kind that names them.
        let free_wins = self.kinds.iter().chain(self.present).map(|unit| unit.free_wins).max().unwrap_or(0);
        let built = mix.iter().map(|&kind| &self.kinds[kind]);
        self.present.iter().chain(built).map(|unit| Unit { free_wins, ..unit.clone() }).collect()
    }

    /// Returns the hammers that a mix costs.
    pub fn price(&self, mix: &[usize]) -> u64 {
        mix.iter().map(|&kind| self.kinds[kind].worth()).sum()
    }

    /// Returns whether any mix can succeed. An army needs a unit that can take the tile once it is cleared.
    pub fn can_succeed(&self) -> bool {
        self.buy == Buy::Defenders || self.kinds.iter().any(Unit::can_take_a_tile)
    }

    /// Hands `fight` the battle of a mix, as a stack and its order of attack.
    pub fn with_battle<T>(&self, mix: &[usize], fight: impl FnOnce(&Stack<'_>, &[usize]) -> T) -> T {
        let Stack { combat, tile, .. } = self.one_of_each;
        if self.buy == Buy::Attackers {
            return fight(&self.one_of_each, mix);
        }
        let garrison = self.garrison(mix);
        let stack = Stack::new(combat, self.opponents, &garrison, tile);
        fight(&stack, &stack.given_order())
    }

    /// Returns the buyer's chance to succeed, given the chance that the tile is `cleared`.
    pub fn success<N: Number>(&self, cleared: Chance<N>) -> Chance<N> {
        if self.buy == Buy::Attackers { cleared } else { cleared.opposite() }
    }

    /// Does the same for a sampled chance.
    pub fn sampled_success(&self, cleared: Estimate) -> Estimate {
        if self.buy == Buy::Attackers { cleared } else { Estimate { value: 1.0 - cleared.value, ..cleared } }
    }

    /// Estimates a mix's chance to succeed from so many trials.
    pub(super) fn sample(&self, mix: &[usize], trials: u64) -> Estimate {
        let sample = match self.buy {
            Buy::Attackers => self.one_of_each.sample_with(&self.fights, mix, trials),
            Buy::Defenders => self.with_battle(mix, |stack, order| stack.sample(order, trials)),
        };
        self.sampled_success(sample.cleared())
    }

    /// Returns a mix's exact chance to succeed, unless that is out of reach.
    pub fn exact_success<N: Number>(&self, mix: &[usize]) -> Result<Option<Chance<N>>, TooMuchWork> {
        let mut report = self.with_battle(mix, |stack, order| stack.exactly::<N>(order, Detail::Cleared, &|| ()))?;
        Ok(report.standings.pop().map(|standing| self.success(standing.cleared)))
    }

    /// Returns whether a garrison holds whatever the dice do, since the attackers cannot kill so many.
    pub fn is_sure_to_hold(&self, mix: &[usize]) -> bool {
        self.buy == Buy::Defenders && self.with_battle(mix, |stack, order| stack.too_few(order))
    }

    /// Returns the mixes that were tried: the cheapest first, at equal cost the likelier, and then the smaller.
    pub(super) fn ranked(&self, Candidates { mut mixes, .. }: Candidates) -> Vec<(Mix, Chance<Fast>)> {
        mixes.sort_by(|(own, own_chance), (other, other_chance)| {
            let by_price = self.price(own).cmp(&self.price(other));
            let by_failure = own_chance.no.to_f64().total_cmp(&other_chance.no.to_f64());
            let by_success = other_chance.yes.to_f64().total_cmp(&own_chance.yes.to_f64());
            by_price.then(by_failure).then(by_success).then(own.len().cmp(&other.len()))
        });
        mixes
    }
}
