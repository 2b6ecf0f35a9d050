//! Ways to go on with any number of fighters, built from simpler ones. Equal ways are kept once.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::odds::Odds;
use super::target::{DiceChoice, Target};
use crate::engine::limits::DICE;
use crate::engine::math::number::{Chance, Fast, Number, TooMuchWork, afford};
use crate::engine::math::risk::campaign::{March, Stop};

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
    pub fewest: u32,
}

/// What follows a conquest, for each number of dice that its last roll may have had.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct FollowUps([Tactic; DICE as usize]);

impl FollowUps {
    pub fn after(self, dice: u32) -> Tactic {
        self.0[dice as usize - 1]
    }

    /// The one tactic that follows, if the dice make no difference to it.
    fn only(self) -> Option<Tactic> {
        self.0.iter().all(|tactic| *tactic == self.0[0]).then_some(self.0[0])
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Step {
    Done,
    Attack {
        stop: usize,
        then: FollowUps,
    },
    Divide(Division),
    /// By the number of fighters.
    Choose(Box<[Tactic]>),
}

pub(super) struct Tactics<'a> {
    stops: &'a [Stop<'a>],
    /// One for each stop.
    targets: &'a [Target<'a>],
    march: March,
    /// Each with its odds by the number of fighters.
    all: Vec<(Step, Box<[Odds]>)>,
    by_step: FxHashMap<Step, Tactic>,
    by_options: FxHashMap<Vec<Tactic>, Tactic>,
    /// Rough nanoseconds so far.
    pub work: f64,
}

impl<'a> Tactics<'a> {
    pub fn new(stops: &'a [Stop<'a>], targets: &'a [Target<'a>], march: March) -> Self {
        let done = (Step::Done, vec![Odds::WON; march.attackers as usize + 1].into());
        Self {
            stops,
            targets,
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

    /// The best dice for the last rolls against a target.
    pub fn choose_dice(&self, target: usize, then: FollowUps) -> DiceChoice<Fast> {
        self.targets[target].choose_dice(|dice, survivors| self.odds(then.after(dice))[survivors as usize])
    }

    pub fn attack(&mut self, target: usize, then: FollowUps) -> Result<Tactic, TooMuchWork> {
        let stop = self.stops.iter().position(|stop| *stop == self.stops[target]).unwrap_or(target);
        let step = Step::Attack { stop, then };
        if let Some(known) = self.by_step.get(&step) {
            return Ok(*known);
        }
        self.work += 2000.0 + self.march.steps(&self.stops[stop..=stop]) * Fast::cost(0.0);
        let target = &self.targets[stop];
        let chances = match then.only() {
            Some(then) => target.chances_with_all_dice(|survivors| self.odds(then)[survivors as usize].chance())?,
            None => target.chances(&self.choose_dice(stop, then))?,
        };
        Ok(self.add(step, chances.iter().map(Odds::of).collect()))
    }

    /// How many of the `survivors` it can make sense to move.
    fn moves(Division { movers, stayers, fewest }: Division, survivors: u32) -> RangeInclusive<u32> {
        let fewest = fewest.min(survivors);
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

    fn divide(&mut self, division: Division) -> Tactic {
        let (step, most) = (Step::Divide(division), self.march.attackers);
        if let Some(known) = self.by_step.get(&step) {
            return *known;
        }
        self.work += f64::from(most) * (10.0 + 1.5 * Self::moves(division, most).count() as f64);
        let odds = (0..=most).map(|survivors| self.best_move(division, survivors).1).collect();
        self.add(step, odds)
    }

    /// The tactic for `division`, given the `known` one for the same parts where one more army must move.
    fn divide_with_one_fewer(&mut self, division: Division, known: Tactic) -> Tactic {
        let step = Step::Divide(division);
        if division.stayers == DONE || (division.movers != DONE && division.fewest <= self.march.leave) {
            return known;
        }
        if let Some(tactic) = self.by_step.get(&step) {
            return *tactic;
        }
        let (movers, stayers) = (self.odds(division.movers), self.odds(division.stayers));
        let (mut odds, mut is_better) = (self.odds(known).to_vec(), false);
        for survivors in division.fewest..=self.march.attackers {
            let Some([(_, going_on), (_, staying)]) = self.parts(division, survivors, division.fewest) else {
                continue;
            };
            let with_fewest = movers[going_on].and(stayers[staying]);
            if with_fewest.beats(odds[survivors as usize]) {
                (odds[survivors as usize], is_better) = (with_fewest, true);
            }
        }
        if is_better {
            return self.add(step, odds);
        }
        self.by_step.insert(step, known);
        known
    }

    /// The best of the `divisions` after each number of dice. They are given for a roll of all dice, `most_dice`.
    /// `check` is called after each of them, and may end the work.
    pub fn follow_ups(
        &mut self,
        divisions: &[Division],
        most_dice: u32,
        check: impl Fn(&Self) -> Result<(), TooMuchWork>,
    ) -> Result<FollowUps, TooMuchWork> {
        let mut options = Vec::with_capacity(divisions.len());
        for &division in divisions {
            options.push(self.divide(division));
            check(self)?;
        }
        let mut best = self.choose(options.clone());
        let mut follow_ups = FollowUps([best; DICE as usize]);
        for fewest in (1..most_dice).rev() {
            // The best way with more dice is still open, so only the ways that fewer dice improve can beat it.
            let mut candidates = vec![best];
            for (option, &division) in options.iter_mut().zip(divisions) {
                let with_fewer = self.divide_with_one_fewer(Division { fewest, ..division }, *option);
                if with_fewer != *option {
                    candidates.push(with_fewer);
                    *option = with_fewer;
                }
            }
            best = self.choose(candidates);
            follow_ups.0[fewest as usize - 1] = best;
        }
        Ok(follow_ups)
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
pub(crate) struct Evaluator<'t, N> {
    tactics: &'t Tactics<'t>,
    known: FxHashMap<Tactic, Vec<Chance<N>>>,
    steps: f64,
}

impl<'t, N: Number> Evaluator<'t, N> {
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
                for follow_up in then.0 {
                    self.chances(follow_up)?;
                }
                let target = &tactics.targets[stop];
                let after = |dice: u32, survivors: u32| self.known[&then.after(dice)][survivors as usize].clone();
                match then.only() {
                    Some(_) => target.chances_with_all_dice(|survivors| after(1, survivors)),
                    None => target.chances(&target.reckon(tactics.choose_dice(stop, then), after)),
                }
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
