//! The best way to take a set of territories, with every choice made after seeing the dice.

mod front;
mod odds;
mod tactics;
mod target;

use rustc_hash::FxHashMap;

use self::front::Fork;
pub(crate) use self::front::{Borders, Front, Set, members, only};
use self::odds::Odds;
pub(crate) use self::tactics::Evaluator;
use self::tactics::{DONE, Division, FollowUps, Tactic, Tactics};
pub(crate) use self::target::FewerDice;
use self::target::{Conquest, DiceChoice};

use crate::engine::limits::WORK;
use crate::engine::math::number::{Fast, Number, TooMuchWork};

/// Rough nanoseconds that a search for the very best may take, and one way to share the targets.
pub(crate) const BUDGET: f64 = 3e9;
const SHARE_COST: f64 = 120.0;
const MEMORY: usize = 250 << 20;

/// How much of all that is legal a search looks at.
#[derive(Clone, Copy, PartialEq)]
enum Breadth {
    Everything,
    /// A force hands over all targets or none, and considers so many attacks: those with the fewest ways on.
    Narrow(usize),
}

/// One attack of a route.
pub(crate) struct Attack {
    pub from: usize,
    pub target: usize,
    pub survivors: u32,
    pub moved: u32,
    /// Where to roll fewer dice, so that fewer armies must move in.
    pub fewer_dice: Vec<FewerDice>,
}

pub(crate) struct Search<'a> {
    front: &'a Front<'a>,
    breadth: Breadth,
    budget: f64,
    tactics: Tactics<'a>,
    /// For a force's territory and its targets.
    best: FxHashMap<(usize, Set), Tactic>,
}

impl<'a> Search<'a> {
    /// The widest search that is affordable, for any number of the front's fighters on each of `starts`.
    pub fn run(front: &'a Front<'a>, starts: &[(usize, Set)]) -> Result<Self, TooMuchWork> {
        let (march, fighters) = (front.march, front.march.attackers);
        let one_division = f64::from(fighters) * f64::from(fighters);
        let least_work = march.steps(&front.stops) * Fast::cost(0.0) + one_division * front.stops.len() as f64;
        if least_work * starts.len() as f64 > WORK / 3.0 {
            return Err(TooMuchWork);
        }
        let attempts = [
            (Breadth::Everything, BUDGET.max(3.0 * least_work)),
            (Breadth::Narrow(usize::MAX), BUDGET / 3.0),
            (Breadth::Narrow(2), BUDGET / 3.0),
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

    /// Of one of the starts.
    pub fn tactic(&self, (home, targets): (usize, Set)) -> Tactic {
        self.best[&(home, targets)]
    }

    pub fn odds(&self, tactic: Tactic, fighters: u32) -> Odds {
        self.tactics.odds(tactic)[fighters as usize]
    }

    pub fn reckoning<N: Number>(&self) -> Evaluator<'_, N> {
        Evaluator::new(&self.tactics)
    }

    fn forks(&self, home: usize, targets: Set) -> Vec<Fork> {
        let borders = self.front.borders;
        let fork = |taken| Fork { home, taken, rest: targets & !only(taken) };
        let mut forks: Vec<Fork> = members(borders.0[home] & targets).map(fork).collect();
        if let Breadth::Narrow(most) = self.breadth {
            let left_behind = |fork: &Fork| (fork.rest & !borders.reach(fork.taken, fork.rest)).count_ones();
            forks.sort_by_cached_key(|fork| (left_behind(fork), (borders.0[fork.taken] & fork.rest).count_ones()));
            forks.truncate(most);
        }
        forks
    }

    /// Each way to go on after a conquest, with the targets of those who move in.
    fn divisions(&mut self, fork: Fork) -> Result<Vec<(Set, Division)>, TooMuchWork> {
        let affordable = ((self.budget - self.tactics.work) / SHARE_COST).min(1e6) as usize;
        let shares = match self.breadth {
            Breadth::Everything => fork.all_shares(self.front.borders, affordable).ok_or(TooMuchWork)?,
            Breadth::Narrow(_) => fork.greedy_shares(self.front.borders),
        };
        self.tactics.work += SHARE_COST * (shares.len() + 3) as f64;
        let fewest = self.front.targets[fork.taken].most_dice();
        let division = |share: Set| {
            let (movers, stayers) =
                (self.best_from(fork.taken, share)?, self.best_from(fork.home, fork.rest & !share)?);
            Ok((share, Division { movers, stayers, fewest }))
        };
        shares.into_iter().map(division).collect()
    }

    /// The attack with all that follows, and what follows alone.
    fn attack(&mut self, fork: Fork) -> Result<(Tactic, FollowUps), TooMuchWork> {
        let divisions: Vec<Division> = self.divisions(fork)?.into_iter().map(|(_, division)| division).collect();
        let (budget, own_bytes) = (self.budget, 40 * self.best.len());
        let check = |tactics: &Tactics<'_>| {
            let is_too_large = budget.is_finite() && tactics.bytes() + own_bytes > MEMORY;
            if tactics.work > budget || is_too_large { Err(TooMuchWork) } else { Ok(()) }
        };
        let then = self.tactics.follow_ups(&divisions, self.front.targets[fork.taken].most_dice(), check)?;
        Ok((self.tactics.attack(fork.taken, then)?, then))
    }

    fn best_from(&mut self, home: usize, targets: Set) -> Result<Tactic, TooMuchWork> {
        if targets == 0 {
            return Ok(DONE);
        }
        if let Some(known) = self.best.get(&(home, targets)) {
            return Ok(*known);
        }
        let attacks = self.forks(home, targets).into_iter().map(|fork| Ok(self.attack(fork)?.0));
        let attacks = attacks.collect::<Result<_, _>>()?;
        let best = self.tactics.choose(attacks);
        self.best.insert((home, targets), best);
        Ok(best)
    }

    /// The way in which a battle most often ends, among the turns in which the whole plan succeeds.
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

    /// The attacks if each battle ends in its likeliest way. Empty if the targets cannot be had.
    pub fn route(&mut self, (home, targets): (usize, Set), fighters: u32) -> Result<Vec<Attack>, TooMuchWork> {
        let mut attacks = Vec::new();
        for fork in self.forks(home, targets) {
            let (attack, then) = self.attack(fork)?;
            attacks.push(((fork, then), self.odds(attack, fighters)));
        }
        let Some((fork, then)) = first_of_the_best(attacks) else { return Ok(Vec::new()) };
        let choice = self.tactics.choose_dice(fork.taken, then);
        let Some(Conquest { survivors, dice }) = self.likeliest_conquest(fork.taken, fighters, then, &choice)? else {
            return Ok(Vec::new());
        };

        let mut divisions = self.divisions(fork)?;
        // Of equally good ways, one without a fork is easier to follow.
        divisions.sort_by_key(|(share, _)| (fork.rest & !share).count_ones());
        let moves = divisions.into_iter().map(|(share, division)| {
            let (moved, odds) = self.tactics.best_move(Division { fewest: dice, ..division }, survivors);
            ((share, moved), odds)
        });
        let Some((share, moved)) = first_of_the_best(moves.collect()) else { return Ok(Vec::new()) };

        let all_go_on = share == fork.rest;
        let fewer_dice =
            if all_go_on { Vec::new() } else { self.front.targets[fork.taken].fewer_dice(survivors, &choice) };
        let mut route = vec![Attack { from: home, target: fork.taken, survivors, moved, fewer_dice }];
        route.extend(self.route((fork.taken, share), moved.saturating_sub(self.front.march.leave))?);
        route.extend(self.route((home, fork.rest & !share), survivors - moved)?);
        Ok(route)
    }
}

/// `None` if none has any chance.
fn first_of_the_best<T>(options: Vec<(T, Odds)>) -> Option<T> {
    let possible = options.into_iter().filter(|(_, odds)| odds.yes > 0.0);
    possible.reduce(|best, other| if other.1.beats(best.1) { other } else { best }).map(|(option, _)| option)
}
