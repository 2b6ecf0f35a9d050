//! Ways to go on with any number of fighters, built from simpler ones. Equal ways are kept once.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::input::PlanInput;
use super::rough_chance::RoughChance;
use super::target::DiceChoice;
use crate::engine::limits::DICE;
use crate::engine::math::number::{Fast, Number, TooMuchWork};

/// A complete way to go on from some point of a plan, for any number of fighters. It is an index into [`Tactics`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Tactic(u32);

/// The tactic for a force that has nothing left to take.
pub(super) const DONE: Tactic = Tactic(0);
/// The tactic for armies that move into the territory of the plan's finish, and have nothing left to take. Its chances
/// are by those armies.
pub(super) const ARRIVE_AT_FINISH: Tactic = Tactic(1);
/// The tactic for fighters that have attacked from the territory of the plan's finish, and have nothing left to take.
pub(super) const STAY_AT_FINISH: Tactic = Tactic(2);

impl Tactic {
    fn has_targets(self) -> bool {
        self > STAY_AT_FINISH
    }
}

/// A way to split the survivors after a conquest: some move in and follow one tactic, and the others stay and follow
/// another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Division {
    pub movers: Tactic,
    pub stayers: Tactic,
    /// So many must move, if there are as many.
    pub fewest: u32,
}

/// The tactics that follow a conquest, one for each number of dice that its last roll may have had.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct FollowUps(pub [Tactic; DICE as usize]);

impl FollowUps {
    pub fn after(self, dice: u32) -> Tactic {
        self.0[dice as usize - 1]
    }

    /// Returns the one tactic that follows, if the dice make no difference to it.
    pub fn only(self) -> Option<Tactic> {
        self.0.iter().all(|tactic| *tactic == self.0[0]).then_some(self.0[0])
    }
}

/// What a [`Tactic`] does first. It names the simpler tactics that follow, and so defines the whole.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum FirstStep {
    Done,
    /// The plan's finish is judged by the fighters and so many further armies.
    Finish {
        further: u32,
    },
    Attack {
        stop: usize,
        defenders: u32,
        then: FollowUps,
    },
    Divide(Division),
    /// Another tactic is picked, by the number of fighters.
    Choose(Box<[Tactic]>),
}

/// The store of all tactics that a search has built, with their chances. It builds each only once, and counts the work
/// that this takes.
pub(super) struct Tactics<'a> {
    pub input: &'a PlanInput<'a>,
    /// Each tactic's first step, with its chances by the number of fighters.
    all: Vec<(FirstStep, Box<[RoughChance]>)>,
    by_step: FxHashMap<FirstStep, Tactic>,
    by_options: FxHashMap<Vec<Tactic>, Tactic>,
    /// The estimated nanoseconds spent so far.
    pub work: f64,
}

impl<'a> Tactics<'a> {
    pub fn new(input: &'a PlanInput<'a>) -> Result<Self, TooMuchWork> {
        let (by_step, by_options) = (FxHashMap::default(), FxHashMap::default());
        let mut tactics = Self { input, all: Vec::new(), by_step, by_options, work: 0.0 };
        let most = input.march.attackers;
        let won = vec![RoughChance::WON; most as usize + 1];
        tactics.add(FirstStep::Done, won.clone());
        // These two become `ARRIVE_AT_FINISH` and `STAY_AT_FINISH`.
        for further in [0, input.finish.map_or(0, |finish| finish.non_fighters)] {
            let chances = input.finish.map(|finish| finish.chances::<Fast>(most + further)).transpose()?;
            let odds = chances.map(|chances| chances[further as usize..].iter().map(RoughChance::of).collect());
            tactics.add(FirstStep::Finish { further }, odds.unwrap_or_else(|| won.clone()));
        }
        Ok(tactics)
    }

    pub fn bytes(&self) -> usize {
        self.all.len() * (24 * self.odds(DONE).len() + 150) + self.by_options.len() * 120
    }

    pub fn odds(&self, tactic: Tactic) -> &[RoughChance] {
        &self.all[tactic.0 as usize].1
    }

    /// Returns the first step of a tactic.
    pub fn step(&self, tactic: Tactic) -> &FirstStep {
        &self.all[tactic.0 as usize].0
    }

    fn add(&mut self, step: FirstStep, odds: Vec<RoughChance>) -> Tactic {
        let tactic = Tactic(self.all.len() as u32);
        self.by_step.insert(step.clone(), tactic);
        self.all.push((step, odds.into()));
        tactic
    }

    /// Returns the best dice for the last rolls against a target.
    pub fn choose_dice(&self, target: usize, then: FollowUps) -> DiceChoice<Fast> {
        self.input.targets[target].choose_dice(|dice, survivors| self.odds(then.after(dice))[survivors as usize])
    }

    /// Returns the tactic that attacks so many `defenders` on `target`, and `then` goes on.
    pub fn attack(&mut self, target: usize, defenders: u32, then: FollowUps) -> Result<Tactic, TooMuchWork> {
        let PlanInput { stops, targets, march, .. } = self.input;
        let stop = stops.iter().position(|stop| *stop == stops[target]).unwrap_or(target);
        let step = |defenders: u32| FirstStep::Attack { stop, defenders, then };
        if let Some(known) = self.by_step.get(&step(defenders)) {
            return Ok(*known);
        }
        self.work += 2000.0 + march.steps(&stops[stop..=stop]) * Fast::cost(0.0);
        let (target, fewest) = (&targets[stop], targets[stop].fewest_to_sweep(defenders));
        let by_defenders = match then.only() {
            Some(then) => {
                target.chances_with_all_dice(fewest, |survivors| self.odds(then)[survivors as usize].chance())?
            }
            None => target.chances(fewest, &self.choose_dice(stop, then))?,
        };
        for (defenders, chances) in (fewest..).zip(by_defenders) {
            if !self.by_step.contains_key(&step(defenders)) {
                self.add(step(defenders), chances.iter().map(RoughChance::of).collect());
            }
        }
        Ok(self.by_step[&step(defenders)])
    }

    /// Returns how many of the `survivors` it can make sense to move.
    fn moves(Division { movers, stayers, fewest }: Division, survivors: u32) -> RangeInclusive<u32> {
        let fewest = fewest.min(survivors);
        match (movers, stayers) {
            (_, DONE) => survivors..=survivors,
            (DONE, _) => fewest..=fewest,
            _ => fewest..=survivors,
        }
    }

    /// Returns the movers' and the stayers' tactic, each with its fighters, unless one has work left and nobody to do
    /// it.
    pub fn parts(&self, division: Division, survivors: u32, moved: u32) -> Option<[(Tactic, usize); 2]> {
        let going_on = if division.movers.has_targets() { moved.saturating_sub(self.input.march.leave) } else { moved };
        let parts = [(division.movers, going_on as usize), (division.stayers, (survivors - moved) as usize)];
        parts.iter().all(|&(tactic, fighters)| !tactic.has_targets() || fighters > 0).then_some(parts)
    }

    /// Returns how many to move in, and the chance that this gives.
    pub fn best_move(&self, division: Division, survivors: u32) -> (u32, RoughChance) {
        let (movers, stayers) = (self.odds(division.movers), self.odds(division.stayers));
        let (mut best_moved, mut best_odds) = (survivors, RoughChance::LOST);
        for moved in Self::moves(division, survivors) {
            let Some([(_, going_on), (_, staying)]) = self.parts(division, survivors, moved) else { continue };
            let odds = movers[going_on].and(stayers[staying]);
            if odds.beats(best_odds) {
                (best_moved, best_odds) = (moved, odds);
            }
        }
        (best_moved, best_odds)
    }

    fn divide(&mut self, division: Division) -> Tactic {
        let (step, most) = (FirstStep::Divide(division), self.input.march.attackers);
        if let Some(known) = self.by_step.get(&step) {
            return *known;
        }
        self.work += f64::from(most) * (10.0 + 1.5 * Self::moves(division, most).count() as f64);
        let odds = (0..=most).map(|survivors| self.best_move(division, survivors).1).collect();
        self.add(step, odds)
    }

    /// Returns the tactic for `division`, given the `known` one for the same parts where one more army must move.
    fn divide_with_one_fewer(&mut self, division: Division, known: Tactic) -> Tactic {
        let step = FirstStep::Divide(division);
        if division.stayers == DONE || (division.movers.has_targets() && division.fewest <= self.input.march.leave) {
            return known;
        }
        if let Some(tactic) = self.by_step.get(&step) {
            return *tactic;
        }
        let (movers, stayers) = (self.odds(division.movers), self.odds(division.stayers));
        let (mut odds, mut is_better) = (self.odds(known).to_vec(), false);
        for survivors in division.fewest..=self.input.march.attackers {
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

    /// Returns the best of the `divisions` after each number of dice. They are given for a roll of all dice,
    /// `most_dice`. `check` is called after each of them, and may end the work.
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

    /// Returns the tactic that follows the best of `options` for each number of fighters.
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
        let step = FirstStep::Choose(choices.into());
        let known = options.iter().find(is_never_worse).or(self.by_step.get(&step)).copied();
        let chosen = known.unwrap_or_else(|| self.add(step, best));
        self.by_options.insert(options, chosen);
        chosen
    }
}
