//! Searches for the best tactic of one force.

use rustc_hash::FxHashMap;

use super::borders::{Sharing, TerritorySet, members, only};
use super::evaluator::Evaluator;
use super::garrisons::{Garrisons, Targets};
use super::input::{PlanInput, Take};
use super::rough_chance::RoughChance;
use super::tactics::{ARRIVE_AT_FINISH, DONE, Division, FollowUps, STAY_AT_FINISH, Tactic, Tactics};
use crate::engine::limits::{PLAN_BYTES, PLAN_WORK, WORK};
use crate::engine::math::number::{Fast, Number, TooMuchWork};

/// The estimated nanoseconds for one way to share the targets.
const SHARE_COST: f64 = 120.0;

/// How many of the legal moves a [`Search`] looks at. A narrower one is tried when a wider one takes too long.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Breadth {
    Everything,
    /// A force hands over all targets or none, and considers so many attacks: those with the fewest ways on.
    Narrow(usize),
}

/// The territory of a force, and the targets that it is to take from there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Start {
    pub home: usize,
    pub targets: Targets,
}

impl Start {
    /// Returns the start of a force against `targets` that nobody has attacked yet.
    pub fn new(home: usize, targets: TerritorySet) -> Self {
        Self { home, targets: Targets::untouched(targets) }
    }
}

/// One attack that a force can make next: from `home` it takes the territory `taken`, which leaves the targets `rest`.
/// Those are then shared between the armies that move in and those that stay.
#[derive(Clone, Copy)]
pub(super) struct AttackOption {
    pub home: usize,
    pub taken: usize,
    pub defenders: u32,
    pub rest: Targets,
}

/// The best way to play one [`AttackOption`].
pub(super) struct PlannedAttack {
    /// The attack together with all that follows it.
    pub tactic: Tactic,
    /// What follows the conquest, without the attack.
    pub then: FollowUps,
}

/// The search for the best way to take a set of territories. Once it has run, it gives the best tactic from each start,
/// its chances, and the route that it most likely takes.
pub(crate) struct Search<'a> {
    pub(super) input: &'a PlanInput<'a>,
    breadth: Breadth,
    /// The estimated nanoseconds after which it gives up.
    pub(super) budget: f64,
    /// The estimated memory at which it gives up.
    pub(super) most_bytes: usize,
    pub(super) tactics: Tactics<'a>,
    pub(super) garrisons: Garrisons<'a>,
    best: FxHashMap<Start, Tactic>,
    /// The memory of a search that builds on this one, which counts towards the same limit.
    pub(super) further_bytes: usize,
}

impl<'a> Search<'a> {
    pub(super) fn new(input: &'a PlanInput<'a>, breadth: Breadth, budget: f64) -> Result<Self, TooMuchWork> {
        let (tactics, garrisons) = (Tactics::new(input)?, Garrisons::new(&input.stops));
        Ok(Self {
            input,
            breadth,
            budget,
            most_bytes: PLAN_BYTES,
            tactics,
            garrisons,
            best: FxHashMap::default(),
            further_bytes: 0,
        })
    }

    /// Runs the widest search that is affordable, for any number of the input's fighters on each of `starts`.
    pub fn run(input: &'a PlanInput<'a>, starts: &[Start]) -> Result<Self, TooMuchWork> {
        let (march, fighters) = (input.march, input.march.attackers);
        let one_division = f64::from(fighters) * f64::from(fighters);
        let least_work = march.steps(&input.stops) * Fast::cost(0.0) + one_division * input.stops.len() as f64;
        if least_work * starts.len() as f64 > WORK / 3.0 {
            return Err(TooMuchWork);
        }
        let attempts = [
            (Breadth::Everything, PLAN_WORK.max(3.0 * least_work)),
            (Breadth::Narrow(usize::MAX), PLAN_WORK / 3.0),
            (Breadth::Narrow(2), PLAN_WORK / 3.0),
            (Breadth::Narrow(1), WORK),
        ];
        let attempt = |(breadth, budget)| {
            let mut search = Self::new(input, breadth, budget).ok()?;
            starts.iter().try_for_each(|&start| search.best_from(start).map(drop)).ok()?;
            // Following a route only goes over the same ground again.
            Some(Self { budget: f64::INFINITY, ..search })
        };
        attempts.into_iter().find_map(attempt).ok_or(TooMuchWork)
    }

    pub fn is_exhaustive(&self) -> bool {
        self.breadth == Breadth::Everything
    }

    /// Returns the best tactic from a start that was passed to [`Search::run`].
    pub fn tactic(&self, start: Start) -> Tactic {
        self.best[&start]
    }

    /// Returns the chance that so many `fighters` succeed with a tactic, without a bound on its error.
    pub fn odds(&self, tactic: Tactic, fighters: u32) -> RoughChance {
        self.tactics.odds(tactic)[fighters as usize]
    }

    /// Returns an evaluator that computes the chances of this search's tactics in `N`.
    pub fn evaluator<N: Number>(&self) -> Evaluator<'_, N> {
        Evaluator::new(&self.tactics)
    }

    /// Returns a check that fails once the tactics take this search past its time or its memory.
    fn limits(&self) -> impl Fn(&Tactics<'_>) -> Result<(), TooMuchWork> + use<> {
        let (budget, most_bytes) = (self.budget, self.most_bytes);
        let own_bytes = 50 * self.best.len() + self.garrisons.bytes() + self.further_bytes;
        move |tactics| {
            let is_too_large = budget.is_finite() && tactics.bytes() + own_bytes > most_bytes;
            if tactics.work > budget || is_too_large { Err(TooMuchWork) } else { Ok(()) }
        }
    }

    /// Counts so many estimated nanoseconds of `work`, and fails if the search is then past its limits.
    pub(super) fn spend(&mut self, work: f64) -> Result<(), TooMuchWork> {
        self.tactics.work += work;
        self.limits()(&self.tactics)
    }

    /// Returns the attack from a start on its target `taken`.
    pub(super) fn attack_option(&mut self, Start { home, targets }: Start, taken: usize) -> AttackOption {
        let left = match self.input.take {
            Take::All => !only(taken),
            Take::Any => 0,
        };
        let (defenders, rest) = (self.garrisons.defenders(targets, taken), self.garrisons.within(targets, left));
        AttackOption { home, taken, defenders, rest }
    }

    /// Returns the attacks that are looked at from a start. In a narrow search the most promising comes first.
    pub(super) fn attack_options(&mut self, start: Start) -> Vec<AttackOption> {
        let borders = self.input.borders;
        let neighbours = members(borders.0[start.home] & start.targets.set);
        let mut options: Vec<AttackOption> = neighbours.map(|taken| self.attack_option(start, taken)).collect();
        if let (Breadth::Narrow(most), Take::All) = (self.breadth, self.input.take) {
            options.sort_by_cached_key(|&AttackOption { taken, rest, .. }| {
                let left_behind = rest.set & !borders.reach(only(taken), rest.set);
                (left_behind.count_ones(), (borders.0[taken] & rest.set).count_ones())
            });
            options.truncate(most);
        }
        options
    }

    /// Returns each way to share some targets out, unless there are too many for the budget.
    pub(super) fn all_shares(&mut self, sharing: Sharing<'_>) -> Result<Vec<TerritorySet>, TooMuchWork> {
        let affordable = ((self.budget - self.tactics.work) / SHARE_COST).min(1e6) as usize;
        sharing.all_shares(affordable).ok_or(TooMuchWork)
    }

    /// Returns where the armies that move in and those that stay go on from, if the former take the targets `share`.
    pub(super) fn starts_after(&mut self, option: AttackOption, share: TerritorySet) -> [Start; 2] {
        let movers = Start { home: option.taken, targets: self.garrisons.within(option.rest, share) };
        [movers, Start { home: option.home, targets: self.garrisons.within(option.rest, !share) }]
    }

    /// Returns each way to go on after a conquest, with the targets of those who move in.
    pub(super) fn divisions(&mut self, option: AttackOption) -> Result<Vec<(TerritorySet, Division)>, TooMuchWork> {
        let sharing = Sharing {
            borders: self.input.borders,
            own: option.taken,
            others: only(option.home),
            targets: option.rest.set,
        };
        let shares = match self.breadth {
            Breadth::Everything => self.all_shares(sharing)?,
            Breadth::Narrow(_) => sharing.greedy_shares(),
        };
        self.tactics.work += SHARE_COST * (shares.len() + 3) as f64;
        let fewest = self.input.targets[option.taken].most_dice();
        let division = |share: TerritorySet| {
            let [movers, stayers] = self.starts_after(option, share);
            let movers = if self.ends_at_finish(movers) { ARRIVE_AT_FINISH } else { self.best_from(movers)? };
            let stayers = self.best_for_stayers(stayers)?;
            Ok((share, Division { movers, stayers, fewest }))
        };
        shares.into_iter().map(division).collect()
    }

    fn ends_at_finish(&self, start: Start) -> bool {
        start.targets.set == 0 && self.input.finish.is_some_and(|finish| finish.territory == start.home)
    }

    /// Returns the best tactic for fighters that stand on a start already, which may be the plan's finish.
    pub(super) fn best_for_stayers(&mut self, start: Start) -> Result<Tactic, TooMuchWork> {
        if self.ends_at_finish(start) { Ok(STAY_AT_FINISH) } else { self.best_from(start) }
    }

    /// Returns the best way to make this attack and to go on after it.
    pub(super) fn attack(&mut self, option: AttackOption) -> Result<PlannedAttack, TooMuchWork> {
        let divisions: Vec<Division> = self.divisions(option)?.into_iter().map(|(_, division)| division).collect();
        let most_dice = self.input.targets[option.taken].most_dice();
        let then = self.tactics.follow_ups(&divisions, most_dice, self.limits())?;
        Ok(PlannedAttack { tactic: self.tactics.attack(option.taken, option.defenders, then)?, then })
    }

    /// Returns the best tactic from a start that can reach all its targets.
    pub(super) fn best_from(&mut self, start: Start) -> Result<Tactic, TooMuchWork> {
        if start.targets.set == 0 {
            return Ok(DONE);
        }
        if let Some(known) = self.best.get(&start) {
            return Ok(*known);
        }
        let attacks = self.attack_options(start).into_iter().map(|option| Ok(self.attack(option)?.tactic));
        let attacks = attacks.collect::<Result<_, _>>()?;
        let best = self.tactics.choose(attacks);
        self.best.insert(start, best);
        Ok(best)
    }
}
