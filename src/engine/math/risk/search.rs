//! The attacker's best order of stops, and the defender's best spread of armies.
//!
//! Both try everything where that is affordable, and otherwise improve by small changes.
//! They rank in 128 bits, so that even hopeless and all but certain campaigns are told apart.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::Battle;
use super::campaign::{ChancesByFighters, March, Stop};
use crate::engine::limits::PATH_SEARCH_PRODUCTS;
use crate::engine::math::number::{Chance, Fast, Number, TooMuchWork, Wide};

/// Estimates the nanoseconds for a search among so many `plans`, where one takes `each` in floating point.
pub(crate) fn cost(plans: f64, each: f64) -> f64 {
    (plans * each * Wide::cost(0.0) / Fast::cost(0.0)).min(PATH_SEARCH_PRODUCTS * Wide::cost(0.0))
}

/// Returns the number of ways to spread armies so that each territory has one.
pub(crate) fn splits(armies: u32, territories: u32) -> f64 {
    (1..territories).map(|bar| f64::from(armies - bar) / f64::from(bar)).product()
}

/// The result of a search for the best order or split, and whether it tried all of them.
pub(crate) struct Found {
    /// For each number of attackers asked about, the best plan.
    pub plans: Vec<Vec<u32>>,
    pub exhaustive: bool,
}

/// Keeps the best plan that a search has seen so far, for each number of attackers. Of equal plans the first stays.
struct BestPlans<'a> {
    attackers: &'a [u32],
    wanted: Ordering,
    best: Vec<RatedPlan>,
}

/// A plan with the attacker's chance of taking the whole path under it.
struct RatedPlan {
    plan: Vec<u32>,
    chance: Chance<Wide>,
}

impl BestPlans<'_> {
    fn offer(&mut self, plan: &[u32], chances: &ChancesByFighters<Wide>) {
        for (row, &attackers) in self.attackers.iter().enumerate() {
            let chance = &chances[attackers as usize];
            let rated = || RatedPlan { plan: plan.to_vec(), chance: chance.clone() };
            match self.best.get_mut(row) {
                Some(best) if chance.compare(&best.chance) == Some(self.wanted) => *best = rated(),
                Some(_) => {}
                None => self.best.push(rated()),
            }
        }
    }

    /// Tries `starts`, then the neighbours of every best plan, until nothing improves or `tries` are used up.
    fn hill_climb(
        &mut self,
        starts: Vec<Vec<u32>>,
        tries: f64,
        neighbours: impl Fn(&[u32]) -> Vec<Vec<u32>>,
        chances: impl Fn(&[u32]) -> Result<ChancesByFighters<Wide>, TooMuchWork>,
    ) -> Result<(), TooMuchWork> {
        let tries = (tries as usize).max(starts.len());
        let (mut tried, mut expanded, mut next) = (BTreeSet::new(), BTreeSet::new(), starts);
        while tried.len() < tries {
            for plan in next {
                if tried.len() < tries && tried.insert(plan.clone()) {
                    self.offer(&plan, &chances(&plan)?);
                }
            }
            let Some(best) = self.best.iter().find(|best| expanded.insert(best.plan.clone())) else { break };
            next = neighbours(&best.plan);
        }
        Ok(())
    }

    fn found(self, exhaustive: bool) -> Found {
        Found { plans: self.best.into_iter().map(|best| best.plan).collect(), exhaustive }
    }
}

/// Finds the order of `path` that is likeliest to be taken. Plans are indices into `path`. Stops that are alike all go
/// by the index of the first of them.
pub(crate) fn best_order(march: March, path: &[Stop<'_>], attackers: &[u32]) -> Result<Found, TooMuchWork> {
    march.afford::<Wide>(path, 3.0)?;
    let given: Vec<u32> =
        path.iter().map(|stop| path.iter().take_while(|other| stop != *other).count() as u32).collect();
    let repeats = |at: usize| given[..=at].iter().filter(|stop| **stop == given[at]).count();
    let orders: f64 = (0..given.len()).map(|at| (at + 1) as f64 / repeats(at) as f64).product();
    let chances = |plan: &[u32]| march.through(&plan.iter().map(|&stop| path[stop as usize]).collect::<Vec<_>>());

    let mut best_plans = BestPlans { attackers, wanted: Ordering::Greater, best: Vec::new() };
    // Orders share their ends, so each costs about three battles.
    let exhaustive = orders * march.steps(path) * (3.0 / path.len() as f64).min(1.0) <= PATH_SEARCH_PRODUCTS;
    if exhaustive {
        best_plans.offer(&given, &chances(&given)?);
        permute(march, path, &mut given.clone(), given.len(), None, &mut best_plans)?;
    } else {
        let mut strongest_first = given.clone();
        strongest_first.sort_by_key(|&stop| std::cmp::Reverse(path[stop as usize].defenders));
        best_plans.hill_climb(
            vec![given, strongest_first],
            PATH_SEARCH_PRODUCTS / march.steps(path),
            with_one_stop_moved,
            chances,
        )?;
    }
    Ok(best_plans.found(exhaustive))
}

/// Returns every order that differs from `plan` by the place of one stop.
fn with_one_stop_moved(plan: &[u32]) -> Vec<Vec<u32>> {
    let mut neighbours = Vec::new();
    for (from, to) in pairs(plan.len()) {
        let mut moved = plan.to_vec();
        let stop = moved.remove(from);
        moved.insert(to, stop);
        neighbours.push(moved);
    }
    neighbours
}

/// Returns the splits in which one, two, half or all but one of a territory's armies have gone to another.
fn with_armies_shifted(plan: &[u32]) -> Vec<Vec<u32>> {
    let mut neighbours = Vec::new();
    for (from, to) in pairs(plan.len()) {
        for amount in [1, 2, plan[from] / 2, plan[from] - 1] {
            if (1..plan[from]).contains(&amount) {
                let mut shifted = plan.to_vec();
                shifted[from] -= amount;
                shifted[to] += amount;
                neighbours.push(shifted);
            }
        }
    }
    neighbours
}

/// Returns every ordered pair of two different positions below `count`.
fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |from| (0..count).filter(move |to| *to != from).map(move |to| (from, to)))
}

/// Tries every order of `plan[..free]`, given the chances for the rest.
fn permute(
    march: March,
    path: &[Stop<'_>],
    plan: &mut [u32],
    free: usize,
    onward: Option<&ChancesByFighters<Wide>>,
    best_plans: &mut BestPlans<'_>,
) -> Result<(), TooMuchWork> {
    if let (0, Some(chances)) = (free, onward) {
        best_plans.offer(plan, chances);
    }
    for pick in 0..free {
        if !plan[..pick].contains(&plan[pick]) {
            let stop = path[plan[pick] as usize];
            let chances = march.before(stop, stop.defenders, onward)?.pop();
            plan.swap(pick, free - 1);
            permute(march, path, plan, free - 1, chances.as_ref(), best_plans)?;
            plan.swap(pick, free - 1);
        }
    }
    Ok(())
}

/// Finds the spread of `armies` that is hardest to get through. The plan is the armies on each territory, at least one.
pub(crate) fn best_split(march: March, battle: &Battle, armies: u32, territories: u32) -> Result<Found, TooMuchWork> {
    let stops = |plan: &[u32]| plan.iter().map(|&defenders| Stop { defenders, battle }).collect::<Vec<_>>();
    let even: Vec<u32> = (0..territories).map(|at| (armies + at) / territories).collect();
    march.afford::<Wide>(&stops(&even), 4.0)?;
    let steps = march.steps(&stops(&even));
    let splits = splits(armies, territories);

    let mut best_plans = BestPlans { attackers: &[march.attackers], wanted: Ordering::Less, best: Vec::new() };
    // `spread` holds the chances for every garrison of a territory at once, which bounds its size too.
    let exhaustive = territories > 1
        && splits * steps <= PATH_SEARCH_PRODUCTS
        && f64::from(march.attackers) * f64::from(armies) < 1e6;
    if exhaustive {
        spread(march, battle, &mut even.clone(), even.len(), armies, None, &mut best_plans)?;
    } else {
        let all_on =
            |at: u32| (0..territories).map(|here| if here == at { armies + 1 - territories } else { 1 }).collect();
        let starts = vec![even, all_on(0), all_on(territories - 1)];
        best_plans.hill_climb(starts, PATH_SEARCH_PRODUCTS / steps, with_armies_shifted, |plan| {
            march.through(&stops(plan))
        })?;
    }
    Ok(best_plans.found(exhaustive || territories == 1 || territories == armies))
}

/// Tries every spread of `armies` over `plan[..free]`, given the chances for the rest.
fn spread(
    march: March,
    battle: &Battle,
    plan: &mut [u32],
    free: usize,
    armies: u32,
    onward: Option<&ChancesByFighters<Wide>>,
    best_plans: &mut BestPlans<'_>,
) -> Result<(), TooMuchWork> {
    let most = armies + 1 - free as u32;
    let fewest = if free == 1 { most } else { 1 };
    for (here, chances) in (fewest..).zip(march.before(Stop { defenders: most, battle }, fewest, onward)?) {
        plan[free - 1] = here;
        match free {
            1 => best_plans.offer(plan, &chances),
            _ => spread(march, battle, plan, free - 1, armies - here, Some(&chances), best_plans)?,
        }
    }
    Ok(())
}
