//! Ways to go on with any number of fighters, built from simpler ones. Equal ways are kept once.

use std::ops::{ControlFlow, RangeInclusive};

use rustc_hash::FxHashMap;

use crate::engine::number::{Chance, Fast, Number, TooMuchWork, afford};
use crate::engine::risk::campaign::{March, Stop};

/// Chances that differ by less than this share count as equal.
const TOLERANCE: f64 = 1e-13;

/// Good enough to choose by. The figures of what is chosen are then worked out with their error.
#[derive(Clone, Copy)]
pub(crate) struct Odds {
    pub yes: f64,
    no: f64,
}

impl Odds {
    const LOST: Self = Self { yes: 0.0, no: 1.0 };
    const WON: Self = Self { yes: 1.0, no: 0.0 };

    fn and(self, other: Self) -> Self {
        Self { yes: self.yes * other.yes, no: self.no + self.yes * other.no }
    }

    pub(super) fn beats(self, other: Self) -> bool {
        if self.yes < 0.5 { self.yes > other.yes * (1.0 + TOLERANCE) } else { self.no * (1.0 + TOLERANCE) < other.no }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Tactic(u32);

/// Nothing is left to take.
pub(super) const DONE: Tactic = Tactic(0);

/// After a conquest, some move in and the others stay.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Division {
    pub movers: Tactic,
    pub stayers: Tactic,
    /// So many must move, if there are as many.
    pub dice: u32,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Step {
    Done,
    Attack {
        stop: usize,
        then: Tactic,
    },
    Divide(Division),
    /// By the number of fighters.
    Choose(Box<[Tactic]>),
}

pub(super) struct Tactics<'a> {
    stops: &'a [Stop<'a>],
    march: March,
    /// Each with its odds by the number of fighters.
    all: Vec<(Step, Box<[Odds]>)>,
    by_step: FxHashMap<Step, Tactic>,
    by_options: FxHashMap<Vec<Tactic>, Tactic>,
    /// Rough nanoseconds so far.
    pub work: f64,
}

impl<'a> Tactics<'a> {
    pub fn new(stops: &'a [Stop<'a>], march: March) -> Self {
        let done = (Step::Done, vec![Odds::WON; march.attackers as usize + 1].into());
        Self {
            stops,
            march,
            all: vec![done],
            by_step: FxHashMap::default(),
            by_options: FxHashMap::default(),
            work: 0.0,
        }
    }

    pub fn bytes(&self) -> usize {
        self.all.len() * (24 * self.odds(DONE).len() + 150) + self.by_options.len() * 120
    }

    pub fn odds(&self, tactic: Tactic) -> &[Odds] {
        &self.all[tactic.0 as usize].1
    }

    fn add(&mut self, step: Step, odds: Vec<Odds>) -> Tactic {
        let tactic = Tactic(self.all.len() as u32);
        self.by_step.insert(step.clone(), tactic);
        self.all.push((step, odds.into()));
        tactic
    }

    /// The chances of winning a battle and what follows, by the fighters who start it.
    fn fight<N: Number>(&self, stop: usize, then: impl Fn(usize) -> [N; 2]) -> Result<Vec<[N; 2]>, TooMuchWork> {
        let Stop { defenders, battle } = self.stops[stop];
        let worth =
            |survivors: u32, _, is_taken| if is_taken { then(survivors as usize) } else { [N::zero(), N::one()] };
        let mut chances = Vec::with_capacity(self.odds(DONE).len());
        battle.sweep((self.march.attackers, defenders), worth, |_, row| {
            chances.push(row[defenders as usize].clone());
            ControlFlow::Continue(())
        })?;
        Ok(chances)
    }

    pub fn attack(&mut self, target: usize, then: Tactic) -> Result<Tactic, TooMuchWork> {
        let stop = self.stops.iter().position(|stop| *stop == self.stops[target]).unwrap_or(target);
        let step = Step::Attack { stop, then };
        if let Some(known) = self.by_step.get(&step) {
            return Ok(*known);
        }
        let after = self.odds(then);
        let chances = self.fight(stop, |survivors| [after[survivors].yes, after[survivors].no].map(Fast::rough))?;
        self.work += 2000.0 + self.march.steps(&self.stops[stop..=stop]) * Fast::cost(0.0);
        let odds = chances.into_iter().map(|[yes, no]| Odds { yes: yes.roughly(), no: no.roughly() });
        Ok(self.add(step, odds.collect()))
    }

    /// How many of the `survivors` it can make sense to move.
    fn moves(Division { movers, stayers, dice }: Division, survivors: u32) -> RangeInclusive<u32> {
        let fewest = dice.min(survivors);
        match (movers, stayers) {
            (_, DONE) => survivors..=survivors,
            (DONE, _) => fewest..=fewest,
            _ => fewest..=survivors,
        }
    }

    /// Each part with its fighters, unless one has work left and nobody to do it.
    fn parts(&self, division: Division, survivors: u32, moved: u32) -> Option<[(Tactic, usize); 2]> {
        let going_on = moved.saturating_sub(self.march.leave);
        let parts = [(division.movers, going_on as usize), (division.stayers, (survivors - moved) as usize)];
        parts.iter().all(|&(tactic, fighters)| tactic == DONE || fighters > 0).then_some(parts)
    }

    /// How many to move in, and the odds that this gives.
    pub fn best_move(&self, division: Division, survivors: u32) -> (u32, Odds) {
        let (movers, stayers) = (self.odds(division.movers), self.odds(division.stayers));
        let mut best = (survivors, Odds::LOST);
        for moved in Self::moves(division, survivors) {
            let Some([(_, going_on), (_, staying)]) = self.parts(division, survivors, moved) else { continue };
            let odds = movers[going_on].and(stayers[staying]);
            if odds.beats(best.1) {
                best = (moved, odds);
            }
        }
        best
    }

    pub fn divide(&mut self, division: Division) -> Tactic {
        let (step, most) = (Step::Divide(division), self.march.attackers);
        if let Some(known) = self.by_step.get(&step) {
            return *known;
        }
        self.work += f64::from(most) * (10.0 + 1.5 * Self::moves(division, most).count() as f64);
        let odds = (0..=most).map(|survivors| self.best_move(division, survivors).1).collect();
        self.add(step, odds)
    }

    /// The best of `options` for each number of fighters.
    pub fn choose(&mut self, mut options: Vec<Tactic>) -> Tactic {
        options.sort_unstable();
        options.dedup();
        if let [only] = options[..] {
            return only;
        }
        if let Some(known) = self.by_options.get(&options) {
            return *known;
        }
        let mut best = self.odds(options[0]).to_vec();
        let mut choices = vec![options[0]; best.len()];
        for &option in &options[1..] {
            for (fighters, odds) in self.odds(option).iter().enumerate() {
                if odds.beats(best[fighters]) {
                    (best[fighters], choices[fighters]) = (*odds, option);
                }
            }
        }
        self.work += 3.0 * (options.len() * best.len()) as f64;
        let is_never_worse =
            |option: &&Tactic| best.iter().zip(self.odds(**option)).all(|(best, own)| !best.beats(*own));
        let step = Step::Choose(choices.into());
        let known = options.iter().find(is_never_worse).or(self.by_step.get(&step)).copied();
        let chosen = known.unwrap_or_else(|| self.add(step, best));
        self.by_options.insert(options, chosen);
        chosen
    }
}

/// The chances of tactics, in a kind of number that knows its error.
pub(crate) struct Reckoning<'t, N> {
    tactics: &'t Tactics<'t>,
    known: FxHashMap<Tactic, Vec<Chance<N>>>,
    steps: f64,
}

impl<'t, N: Number> Reckoning<'t, N> {
    pub(super) fn new(tactics: &'t Tactics<'t>) -> Self {
        Self { tactics, known: FxHashMap::default(), steps: 0.0 }
    }

    fn divided(&self, division: Division, survivors: u32) -> Chance<N> {
        let (moved, _) = self.tactics.best_move(division, survivors);
        let Some(parts) = self.tactics.parts(division, survivors, moved) else { return Chance::certain(false) };
        let [movers, stayers] = parts.map(|(tactic, fighters)| &self.known[&tactic][fighters]);
        Chance { yes: movers.yes.times(&stayers.yes), no: movers.no.plus(&movers.yes.times(&stayers.no)) }
    }

    /// By the number of fighters.
    pub fn chances(&mut self, tactic: Tactic) -> Result<&[Chance<N>], TooMuchWork> {
        if !self.known.contains_key(&tactic) {
            let chances = self.work_out(tactic)?;
            self.known.insert(tactic, chances);
        }
        Ok(&self.known[&tactic])
    }

    fn work_out(&mut self, tactic: Tactic) -> Result<Vec<Chance<N>>, TooMuchWork> {
        let tactics @ Tactics { stops, march, .. } = self.tactics;
        match &tactics.all[tactic.0 as usize].0 {
            Step::Done => Ok(vec![Chance::certain(true); march.attackers as usize + 1]),
            &Step::Attack { stop, then } => {
                let all_defenders = stops.iter().map(|stop| stop.defenders).sum();
                self.steps += march.steps(&stops[stop..=stop]);
                afford::<N>(self.steps, stops[stop].battle.work(march.attackers, all_defenders).1)?;
                let after = self.chances(then)?;
                let chances =
                    tactics.fight(stop, |survivors| [after[survivors].yes.clone(), after[survivors].no.clone()])?;
                Ok(chances.into_iter().map(Chance::from).collect())
            }
            &Step::Divide(division) => {
                self.chances(division.movers)?;
                self.chances(division.stayers)?;
                Ok((0..=march.attackers).map(|survivors| self.divided(division, survivors)).collect())
            }
            Step::Choose(choices) => {
                let chosen = |(fighters, choice): (usize, &Tactic)| Ok(self.chances(*choice)?[fighters].clone());
                choices.iter().enumerate().map(chosen).collect()
            }
        }
    }
}
