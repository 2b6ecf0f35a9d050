//! Searches for the best tactic from each start of a plan, and follows it to a route.

use rustc_hash::FxHashMap;

use super::evaluator::Evaluator;
use super::front::{AttackOption, PlanInput, TerritorySet, members, only};
use super::rough_chance::RoughChance;
use super::tactics::{DONE, Division, FollowUps, Tactic, Tactics};
use super::target::{Conquest, DiceChoice, FewerDice};
use crate::engine::limits::{PLAN_BYTES, PLAN_WORK, WORK};
use crate::engine::math::number::{Fast, Number, TooMuchWork};

/// The estimated nanoseconds for one way to share the targets.
const SHARE_COST: f64 = 120.0;

/// How many of the legal moves a [`Search`] looks at. A narrower one is tried when a wider one takes too long.
#[derive(Clone, Copy, PartialEq)]
enum Breadth {
    Everything,
    /// A force hands over all targets or none, and considers so many attacks: those with the fewest ways on.
    Narrow(usize),
}

/// The best way to play one [`AttackOption`].
struct PlannedAttack {
    /// The attack together with all that follows it.
    tactic: Tactic,
    /// What follows the conquest, without the attack.
    then: FollowUps,
}

/// One attack of the route that a plan recommends, with the armies that survive it and those that move in.
pub(crate) struct Attack {
    pub from: usize,
    pub target: usize,
    /// The dice of its first roll.
    pub dice: u32,
    pub survivors: u32,
    pub moved: u32,
    /// Where to roll fewer dice, so that fewer armies must move in.
    pub fewer_dice: Vec<FewerDice>,
}

/// What a force does after a conquest: how many move in, and which targets those go on to take.
pub(crate) struct MoveIn {
    pub moved: u32,
    /// The others are left to the armies that stay.
    pub share: TerritorySet,
}

/// The search for the best way to take a set of territories. Once it has run, it gives the best tactic from each start,
/// its chances, and the route that it most likely takes.
pub(crate) struct Search<'a> {
    front: &'a PlanInput<'a>,
    breadth: Breadth,
    budget: f64,
    tactics: Tactics<'a>,
    /// The best tactic for a force's territory and its targets.
    best: FxHashMap<(usize, TerritorySet), Tactic>,
}

impl<'a> Search<'a> {
    /// Runs the widest search that is affordable, for any number of the front's fighters on each of `starts`. A start
    /// is a territory with the targets to take from it.
    pub fn run(front: &'a PlanInput<'a>, starts: &[(usize, TerritorySet)]) -> Result<Self, TooMuchWork> {
        let (march, fighters) = (front.march, front.march.attackers);
        let one_division = f64::from(fighters) * f64::from(fighters);
        let least_work = march.steps(&front.stops) * Fast::cost(0.0) + one_division * front.stops.len() as f64;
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
            let tactics = Tactics::new(&front.stops, &front.targets, march);
            let mut search = Self { front, breadth, budget, tactics, best: FxHashMap::default() };
            starts.iter().try_for_each(|&(home, targets)| search.best_from(home, targets).map(drop)).ok()?;
            // Following a route only goes over the same ground again.
            Some(Self { budget: f64::INFINITY, ..search })
        };
        attempts.into_iter().find_map(attempt).ok_or(TooMuchWork)
    }

    pub fn is_exhaustive(&self) -> bool {
        self.breadth == Breadth::Everything
    }

    /// Returns the best tactic from a start that was passed to [`Search::run`].
    pub fn tactic(&self, (home, targets): (usize, TerritorySet)) -> Tactic {
        self.best[&(home, targets)]
    }

    /// Returns the chance that so many `fighters` succeed with a tactic, without a bound on its error.
    pub fn odds(&self, tactic: Tactic, fighters: u32) -> RoughChance {
        self.tactics.odds(tactic)[fighters as usize]
    }

    /// Returns an evaluator that computes the chances of this search's tactics in `N`.
    pub fn evaluator<N: Number>(&self) -> Evaluator<'_, N> {
        Evaluator::new(&self.tactics)
    }

    fn attack_options(&self, home: usize, targets: TerritorySet) -> Vec<AttackOption> {
        let borders = self.front.borders;
        let option = |taken| AttackOption { home, taken, rest: targets & !only(taken) };
        let mut options: Vec<AttackOption> = members(borders.0[home] & targets).map(option).collect();
        if let Breadth::Narrow(most) = self.breadth {
            let left_behind =
                |option: &AttackOption| (option.rest & !borders.reach(option.taken, option.rest)).count_ones();
            options.sort_by_cached_key(|option| {
                (left_behind(option), (borders.0[option.taken] & option.rest).count_ones())
            });
            options.truncate(most);
        }
        options
    }

    /// Returns each way to go on after a conquest, with the targets of those who move in.
    fn divisions(&mut self, option: AttackOption) -> Result<Vec<(TerritorySet, Division)>, TooMuchWork> {
        let affordable = ((self.budget - self.tactics.work) / SHARE_COST).min(1e6) as usize;
        let shares = match self.breadth {
            Breadth::Everything => option.all_shares(self.front.borders, affordable).ok_or(TooMuchWork)?,
            Breadth::Narrow(_) => option.greedy_shares(self.front.borders),
        };
        self.tactics.work += SHARE_COST * (shares.len() + 3) as f64;
        let fewest = self.front.targets[option.taken].most_dice();
        let division = |share: TerritorySet| {
            let (movers, stayers) =
                (self.best_from(option.taken, share)?, self.best_from(option.home, option.rest & !share)?);
            Ok((share, Division { movers, stayers, fewest }))
        };
        shares.into_iter().map(division).collect()
    }

    /// Returns the best way to make this attack and to go on after it.
    fn attack(&mut self, option: AttackOption) -> Result<PlannedAttack, TooMuchWork> {
        let divisions: Vec<Division> = self.divisions(option)?.into_iter().map(|(_, division)| division).collect();
        let (budget, own_bytes) = (self.budget, 40 * self.best.len());
        let check = |tactics: &Tactics<'_>| {
            let is_too_large = budget.is_finite() && tactics.bytes() + own_bytes > PLAN_BYTES;
            if tactics.work > budget || is_too_large { Err(TooMuchWork) } else { Ok(()) }
        };
        let then = self.tactics.follow_ups(&divisions, self.front.targets[option.taken].most_dice(), check)?;
        Ok(PlannedAttack { tactic: self.tactics.attack(option.taken, then)?, then })
    }

    fn best_from(&mut self, home: usize, targets: TerritorySet) -> Result<Tactic, TooMuchWork> {
        if targets == 0 {
            return Ok(DONE);
        }
        if let Some(known) = self.best.get(&(home, targets)) {
            return Ok(*known);
        }
        let attacks = self.attack_options(home, targets).into_iter().map(|option| Ok(self.attack(option)?.tactic));
        let attacks = attacks.collect::<Result<_, _>>()?;
        let best = self.tactics.choose(attacks);
        self.best.insert((home, targets), best);
        Ok(best)
    }

    /// Returns the way in which a battle most often ends, among the turns in which the whole plan succeeds.
    fn likeliest_conquest(
        &self,
        target: usize,
        fighters: u32,
        then: FollowUps,
        choice: &DiceChoice<Fast>,
    ) -> Result<Option<Conquest>, TooMuchWork> {
        let weigh = |(conquest, chance): (Conquest, f64)| {
            (conquest, chance * self.odds(then.after(conquest.dice), conquest.survivors).yes)
        };
        let weighed = self.front.targets[target].conquests(fighters, choice)?.into_iter().map(weigh);
        Ok(weighed.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(conquest, _)| conquest))
    }

    /// Returns the best move after a `conquest`, or `None` if no move leaves any chance.
    fn best_move(&mut self, option: AttackOption, conquest: Conquest) -> Result<Option<MoveIn>, TooMuchWork> {
        let mut divisions = self.divisions(option)?;
        // Of equally good ways, one without a fork is easier to follow.
        divisions.sort_by_key(|(share, _)| (option.rest & !share).count_ones());
        let moves = divisions.into_iter().map(|(share, division)| {
            let (moved, odds) =
                self.tactics.best_move(Division { fewest: conquest.dice, ..division }, conquest.survivors);
            (MoveIn { moved, share }, odds)
        });
        Ok(first_of_the_best(moves.collect()))
    }

    /// Returns the move after the target `taken` has fallen. If the plan is lost in any case, all move in.
    pub fn move_in(
        &mut self,
        (home, targets): (usize, TerritorySet),
        taken: usize,
        conquest: Conquest,
    ) -> Result<MoveIn, TooMuchWork> {
        let rest = targets & !only(taken);
        let all = MoveIn { moved: conquest.survivors, share: self.front.borders.reach(taken, rest) };
        Ok(self.best_move(AttackOption { home, taken, rest }, conquest)?.unwrap_or(all))
    }

    /// Returns the attacks if each battle ends in its likeliest way. It is empty if the targets cannot be had.
    pub fn route(&mut self, (home, targets): (usize, TerritorySet), fighters: u32) -> Result<Vec<Attack>, TooMuchWork> {
        let mut attacks = Vec::new();
        for option in self.attack_options(home, targets) {
            let PlannedAttack { tactic, then } = self.attack(option)?;
            attacks.push(((option, then), self.odds(tactic, fighters)));
        }
        let Some((option, then)) = first_of_the_best(attacks) else { return Ok(Vec::new()) };
        let choice = self.tactics.choose_dice(option.taken, then);
        let Some(conquest) = self.likeliest_conquest(option.taken, fighters, then, &choice)? else {
            return Ok(Vec::new());
        };
        let Some(MoveIn { moved, share }) = self.best_move(option, conquest)? else { return Ok(Vec::new()) };

        let (target, survivors) = (&self.front.targets[option.taken], conquest.survivors);
        let all_go_on = share == option.rest;
        let fewer_dice = if all_go_on { Vec::new() } else { target.fewer_dice(survivors, &choice) };
        let dice = target.first_dice(fighters, &choice);
        let mut route = vec![Attack { from: home, target: option.taken, dice, survivors, moved, fewer_dice }];
        route.extend(self.route((option.taken, share), moved.saturating_sub(self.front.march.leave))?);
        route.extend(self.route((home, option.rest & !share), survivors - moved)?);
        Ok(route)
    }
}

/// Returns the first of the options with the best chance, or `None` if none has any chance.
fn first_of_the_best<T>(options: Vec<(T, RoughChance)>) -> Option<T> {
    let mut possible = options.into_iter().filter(|(_, chance)| chance.yes > 0.0);
    let (mut best, mut best_chance) = possible.next()?;
    for (option, chance) in possible {
        if chance.beats(best_chance) {
            (best, best_chance) = (option, chance);
        }
    }
    Some(best)
}
