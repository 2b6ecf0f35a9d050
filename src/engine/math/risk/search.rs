//! The attacker's best order of stops, and the defender's best spread of armies.
//!
//! Both try everything where that is affordable, and otherwise improve by small changes.
//! They rank in 128 bits, so that even hopeless and foregone campaigns are told apart.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::Battle;
use super::campaign::{March, Onward, Stop};
use crate::engine::math::number::{Chance, Fast, Number, TooMuchWork, Wide};

/// Products that a search may spend: a few seconds.
const BUDGET: f64 = 4e8;

/// Rough nanoseconds for a search among so many `plans`, where one takes `each` in floating point.
pub(crate) fn cost(plans: f64, each: f64) -> f64 {
    (plans * each * Wide::cost(0.0) / Fast::cost(0.0)).min(BUDGET * Wide::cost(0.0))
}

/// The ways to spread armies so that each territory has one.
pub(crate) fn splits(armies: u32, territories: u32) -> f64 {
    (1..territories).map(|bar| f64::from(armies - bar) / f64::from(bar)).product()
}

pub(crate) struct Found {
    /// For each number of attackers asked about, the best plan.
    pub plans: Vec<Vec<u32>>,
    pub exhaustive: bool,
}

/// The best plan so far for each number of attackers. Of equal plans the first stays.
struct Leaders<'a> {
    attackers: &'a [u32],
    wanted: Ordering,
    best: Vec<(Vec<u32>, Chance<Wide>)>,
}

impl Leaders<'_> {
    fn offer(&mut self, plan: &[u32], chances: &Onward<Wide>) {
        for (row, &attackers) in self.attackers.iter().enumerate() {
            let chance = &chances[attackers as usize];
            match self.best.get_mut(row) {
                Some(best) if chance.compare(&best.1) == Some(self.wanted) => *best = (plan.to_vec(), chance.clone()),
                Some(_) => {}
                None => self.best.push((plan.to_vec(), chance.clone())),
            }
        }
    }

    /// Tries `starts`, then the neighbours of every leader, until nothing improves or `tries` are used up.
    fn climb(
        &mut self,
        starts: Vec<Vec<u32>>,
        tries: f64,
        neighbours: impl Fn(&[u32]) -> Vec<Vec<u32>>,
        chances: impl Fn(&[u32]) -> Result<Onward<Wide>, TooMuchWork>,
    ) -> Result<(), TooMuchWork> {
        let tries = (tries as usize).max(starts.len());
        let (mut tried, mut expanded, mut next) = (BTreeSet::new(), BTreeSet::new(), starts);
        while tried.len() < tries {
            for plan in next {
                if tried.len() < tries && tried.insert(plan.clone()) {
                    self.offer(&plan, &chances(&plan)?);
                }
            }
            let Some((leader, _)) = self.best.iter().find(|(plan, _)| expanded.insert(plan.clone())) else { break };
            next = neighbours(leader);
        }
        Ok(())
    }

    fn found(self, exhaustive: bool) -> Found {
        Found { plans: self.best.into_iter().map(|(plan, _)| plan).collect(), exhaustive }
    }
}

/// Plans are indices into `path`. Stops that are alike all go by the index of the first of them.
pub(crate) fn best_order(march: March, path: &[Stop<'_>], attackers: &[u32]) -> Result<Found, TooMuchWork> {
    march.afford::<Wide>(path, 3.0)?;
    let given: Vec<u32> =
        path.iter().map(|stop| path.iter().take_while(|other| stop != *other).count() as u32).collect();
    let repeats = |at: usize| given[..=at].iter().filter(|stop| **stop == given[at]).count();
    let orders: f64 = (0..given.len()).map(|at| (at + 1) as f64 / repeats(at) as f64).product();
    let chances = |plan: &[u32]| march.through(&plan.iter().map(|&stop| path[stop as usize]).collect::<Vec<_>>());

    let mut leaders = Leaders { attackers, wanted: Ordering::Greater, best: Vec::new() };
    // Orders share their ends, so each costs about three battles.
    let exhaustive = orders * march.steps(path) * (3.0 / path.len() as f64).min(1.0) <= BUDGET;
    if exhaustive {
        leaders.offer(&given, &chances(&given)?);
        permute(march, path, &mut given.clone(), given.len(), None, &mut leaders)?;
    } else {
        let mut strongest_first = given.clone();
        strongest_first.sort_by_key(|&stop| std::cmp::Reverse(path[stop as usize].defenders));
        let moved = |plan: &[u32]| {
            let one = |(from, to)| {
                let mut plan = plan.to_vec();
                let stop = plan.remove(from);
                plan.insert(to, stop);
                plan
            };
            pairs(plan.len()).map(one).collect()
        };
        leaders.climb(vec![given, strongest_first], BUDGET / march.steps(path), moved, chances)?;
    }
    Ok(leaders.found(exhaustive))
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |from| (0..count).filter(move |to| *to != from).map(move |to| (from, to)))
}

/// Tries every order of `plan[..free]`, given the chances for the rest.
fn permute(
    march: March,
    path: &[Stop<'_>],
    plan: &mut [u32],
    free: usize,
    onward: Option<&Onward<Wide>>,
    leaders: &mut Leaders<'_>,
) -> Result<(), TooMuchWork> {
    if let (0, Some(chances)) = (free, onward) {
        leaders.offer(plan, chances);
    }
    for pick in 0..free {
        if !plan[..pick].contains(&plan[pick]) {
            let stop = path[plan[pick] as usize];
            let chances = march.before(stop, stop.defenders, onward)?.pop();
            plan.swap(pick, free - 1);
            permute(march, path, plan, free - 1, chances.as_ref(), leaders)?;
            plan.swap(pick, free - 1);
        }
    }
    Ok(())
}

/// The plan is the armies on each territory, at least one.
pub(crate) fn best_split(march: March, battle: &Battle, armies: u32, territories: u32) -> Result<Found, TooMuchWork> {
    let stops = |plan: &[u32]| plan.iter().map(|&defenders| Stop { defenders, battle }).collect::<Vec<_>>();
    let even: Vec<u32> = (0..territories).map(|at| (armies + at) / territories).collect();
    march.afford::<Wide>(&stops(&even), 4.0)?;
    let steps = march.steps(&stops(&even));
    let splits = splits(armies, territories);

    let mut leaders = Leaders { attackers: &[march.attackers], wanted: Ordering::Less, best: Vec::new() };
    // `spread` holds the chances for every garrison of a territory at once, which bounds its size too.
    let exhaustive =
        territories > 1 && splits * steps <= BUDGET && f64::from(march.attackers) * f64::from(armies) < 1e6;
    if exhaustive {
        spread(march, battle, &mut even.clone(), even.len(), armies, None, &mut leaders)?;
    } else {
        let heaped =
            |at: u32| (0..territories).map(|here| if here == at { armies + 1 - territories } else { 1 }).collect();
        let shifted = |plan: &[u32]| {
            let shifts = |(from, to): (usize, usize)| {
                let amounts = [1, 2, plan[from] / 2, plan[from] - 1]
                    .into_iter()
                    .filter(move |amount| (1..plan[from]).contains(amount));
                amounts.map(move |amount| {
                    let mut plan = plan.to_vec();
                    (plan[from], plan[to]) = (plan[from] - amount, plan[to] + amount);
                    plan
                })
            };
            pairs(plan.len()).flat_map(shifts).collect()
        };
        leaders.climb(vec![even, heaped(0), heaped(territories - 1)], BUDGET / steps, shifted, |plan| {
            march.through(&stops(plan))
        })?;
    }
    Ok(leaders.found(exhaustive || territories == 1 || territories == armies))
}

/// Tries every spread of `armies` over `plan[..free]`, given the chances for the rest.
fn spread(
    march: March,
    battle: &Battle,
    plan: &mut [u32],
    free: usize,
    armies: u32,
    onward: Option<&Onward<Wide>>,
    leaders: &mut Leaders<'_>,
) -> Result<(), TooMuchWork> {
    let most = armies + 1 - free as u32;
    let fewest = if free == 1 { most } else { 1 };
    for (here, chances) in (fewest..).zip(march.before(Stop { defenders: most, battle }, fewest, onward)?) {
        plan[free - 1] = here;
        match free {
            1 => leaders.offer(plan, &chances),
            _ => spread(march, battle, plan, free - 1, armies - here, Some(&chances), leaders)?,
        }
    }
    Ok(())
}
