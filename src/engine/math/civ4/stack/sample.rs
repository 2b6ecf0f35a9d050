//! Assaults played out with a fixed seed, for the stacks that have no exact answer within reach.

use std::sync::OnceLock;

use super::draw::RandomBranch;
use super::matchup::{Stack, Targeting};
use super::ranking::HP_LEVELS;
use super::step::{FightResults, Garrison, MAX_WIDTH};
use crate::engine::math::number::Fast;
use crate::engine::parallel;

/// Each batch has a seed of its own, so the result does not depend on the number of threads.
pub(super) const SEEDS: [u64; 8] = [0, 1, 2, 3, 4, 5, 6, 7];
pub(super) const BATCHES: u64 = SEEDS.len() as u64;
/// Standard deviations in a 95 % interval.
const Z: f64 = 1.96;

/// A figure that comes from a sample, with the half-width of its 95 % interval as the `margin`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Estimate {
    pub value: f64,
    pub margin: f64,
}

/// The running sums of one amount over all trials, from which its mean and margin follow.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    sum: u64,
    squares: u128,
    most: u64,
}

impl Tally {
    pub fn add(&mut self, amount: u64) {
        self.merge(Self { sum: amount, squares: u128::from(amount * amount), most: amount });
    }

    pub fn merge(&mut self, other: Self) {
        *self =
            Self { sum: self.sum + other.sum, squares: self.squares + other.squares, most: self.most.max(other.most) };
    }

    /// Returns the mean amount. `step` is how much one rare event would change it, which bounds the margin from below.
    pub fn mean(self, trials: f64, step: u64) -> Estimate {
        let value = self.sum as f64 / trials;
        let variance = (self.squares as f64 / trials - value * value).max(0.0);
        Estimate { value, margin: (Z * (variance / trials).sqrt()).max(3.0 * step as f64 / trials) }
    }

    /// Returns the mean of an amount of hammers, which a rare event changes by the cost of a unit or more.
    pub fn mean_hammers(self, trials: f64) -> Estimate {
        self.mean(trials, self.most.max(100))
    }
}

/// The deaths and the remaining hit points of one unit, summed over all trials.
#[derive(Clone, Copy, Default)]
struct UnitTally {
    deaths: u64,
    hp: Tally,
}

/// The sums over all trials of a sampled assault. Its methods turn them into an [`Estimate`] for each figure.
pub(crate) struct Sample {
    trials: u64,
    cleared: u64,
    attackers: Vec<UnitTally>,
    /// The defenders' tallies, by slot.
    defenders: Vec<UnitTally>,
    losses: [Tally; 2],
    costs: [Tally; 2],
}

impl Estimate {
    /// Estimates a chance from its `hits`. The margin is Agresti and Coull's, which stays valid when nothing or
    /// everything was a hit.
    pub(super) fn share(hits: f64, trials: u64) -> Self {
        let trials = trials as f64;
        let centre = (hits + Z * Z / 2.0) / (trials + Z * Z);
        Self {
            value: hits / trials,
            margin: Z * (centre * (1.0 - centre) / (trials + Z * Z)).sqrt() + (centre - hits / trials).abs(),
        }
    }
}

impl Sample {
    fn share(&self, hits: f64) -> Estimate {
        Estimate::share(hits, self.trials)
    }

    pub fn cleared(&self) -> Estimate {
        self.share(self.cleared as f64)
    }

    pub fn attacker_dies(&self, turn: usize) -> Estimate {
        self.share(self.attackers[turn].deaths as f64)
    }

    pub fn defender_dies(&self, stack: &Stack<'_>, defender: usize) -> Estimate {
        let equal_slots = stack.equal_slots(defender);
        self.share(
            equal_slots.iter().map(|&slot| self.defenders[slot].deaths).sum::<u64>() as f64 / equal_slots.len() as f64,
        )
    }

    pub fn attacker_hp(&self, turn: usize) -> Estimate {
        self.attackers[turn].hp.mean(self.trials as f64, 100)
    }

    /// Estimates the mean hit points of a defender and its equals. That varies no more than the one that varies most.
    pub fn defender_hp(&self, stack: &Stack<'_>, defender: usize) -> Estimate {
        let equal_slots = stack.equal_slots(defender);
        let each = equal_slots.iter().map(|&slot| self.defenders[slot].hp.mean(self.trials as f64, 100));
        let (sum, margin) = each.fold((0.0, 0.0), |(sum, margin), own| (sum + own.value, own.margin.max(margin)));
        Estimate { value: sum / equal_slots.len() as f64, margin }
    }

    /// Estimates the units that the attacker loses, and then those that the defender does.
    pub fn losses(&self) -> [Estimate; 2] {
        self.losses.map(|tally| tally.mean(self.trials as f64, 1))
    }

    /// Estimates the hammers that the attacker loses, and then those that the defender does.
    pub fn costs(&self) -> [Estimate; 2] {
        self.costs.map(|tally| tally.mean_hammers(self.trials as f64))
    }

    fn merge(mut self, other: Self) -> Self {
        self.trials += other.trials;
        self.cleared += other.cleared;
        let units = self.attackers.iter_mut().chain(&mut self.defenders);
        for (own, more) in units.zip(other.attackers.iter().chain(&other.defenders)) {
            own.deaths += more.deaths;
            own.hp.merge(more.hp);
        }
        let totals = self.losses.iter_mut().chain(&mut self.costs);
        totals.zip(other.losses.into_iter().chain(other.costs)).for_each(|(own, more)| own.merge(more));
        self
    }
}

/// Counts one side's units at the end of a trial, each given by its hit points and its worth.
fn count_side(
    units: impl Iterator<Item = (u64, u64)>,
    tallies: &mut [UnitTally],
    losses: &mut Tally,
    costs: &mut Tally,
) {
    let (mut dead, mut hammers) = (0, 0);
    for ((hp, worth), tally) in units.zip(tallies) {
        let died = u64::from(hp == 0);
        tally.hp.add(hp);
        tally.deaths += died;
        (dead, hammers) = (dead + died, hammers + died * worth);
    }
    losses.add(dead);
    costs.add(hammers);
}

/// The results of the fights that samples have met, shared by all trials and threads. They go by the attacker's profile
/// and hit points, and then by encounter. Each is computed when it is first met.
pub(super) struct FightCache(Vec<OnceLock<Vec<OnceLock<CachedFight>>>>);

/// One entry of a [`FightCache`]. It is `None` where the attacker is passed over.
type CachedFight = Option<Box<FightResults<Fast>>>;

/// The state of one trial, which is a single assault played out with random numbers.
pub(super) struct SampledAssault<'a> {
    stack: &'a Stack<'a>,
    fights: &'a FightCache,
    order: &'a [usize],
    garrison: Garrison<MAX_WIDTH>,
    pub is_cleared: bool,
    /// The hit points of the attackers that have made their first attack.
    hit_points: Vec<u8>,
}

impl<'a> SampledAssault<'a> {
    pub fn new(stack: &'a Stack<'a>, fights: &'a FightCache, order: &'a [usize]) -> Self {
        let garrison = stack.starting_garrison();
        Self { stack, fights, order, garrison, is_cleared: false, hit_points: Vec::with_capacity(order.len()) }
    }

    fn restart(&mut self) {
        (self.garrison, self.is_cleared) = (self.stack.starting_garrison(), false);
        self.hit_points.clear();
    }

    /// Goes on from where `other` stands.
    pub fn copy(&mut self, other: &Self) {
        (self.garrison, self.is_cleared) = (other.garrison, other.is_cleared);
        self.hit_points.clone_from(&other.hit_points);
    }

    /// Goes on from where `other` stands, in an `order` that has started with the same attackers.
    pub fn resume(&mut self, other: &Self, order: &'a [usize]) {
        self.copy(other);
        self.order = order;
    }

    pub fn defenders_alive(&self) -> usize {
        self.stack.hit_points(&self.garrison.0).iter().filter(|hp| **hp > 0).count()
    }

    pub fn attackers_dead(&self) -> usize {
        self.hit_points.iter().filter(|hp| **hp == 0).count()
    }

    /// Lets the attacker at this position in the order attack, unless it is passed over.
    #[inline]
    fn attack(&mut self, position: usize, branching: &mut RandomBranch) -> Option<()> {
        let (stack, attacker, hp) = (self.stack, self.order[position], self.hit_points[position]);
        let profile = stack.profile(attacker);
        let encounter = stack.encounter(profile, &self.garrison.0, Targeting::AsInTheGame)?;
        let empty = || (0..stack.encounter_count()).map(|_| OnceLock::new()).collect();
        let by_encounter =
            self.fights.0[stack.profile_of_attacker[attacker] * HP_LEVELS + usize::from(hp)].get_or_init(empty);
        let first_time = || stack.fight_results(profile, hp, encounter).map(Box::new);
        let results = by_encounter[stack.encounter_index(encounter)].get_or_init(first_time).as_deref()?;
        let wound = |_: &_, hp, _: &_| self.hit_points[position] = hp;
        stack.step(profile, results, &mut self.garrison, encounter.slot, branching, wound).ok()?;
        self.is_cleared = stack.is_cleared(&self.garrison.0);
        Some(())
    }

    /// Lets the next attacker make its first attack.
    #[inline]
    pub fn add_attacker(&mut self, branching: &mut RandomBranch) {
        let position = self.hit_points.len();
        self.hit_points.push(self.stack.profile(self.order[position]).unit.hp as u8);
        if !self.is_cleared {
            self.attack(position, branching);
        }
    }

    /// Lets the attackers so far make all their further attacks.
    pub fn finish(&mut self, branching: &mut RandomBranch) {
        for round in 2.. {
            let mut has_attacked = false;
            for position in 0..self.hit_points.len() {
                let goes_again =
                    self.hit_points[position] > 0 && self.stack.profile(self.order[position]).attacks >= round;
                if goes_again && !self.is_cleared {
                    has_attacked |= self.attack(position, branching).is_some();
                }
            }
            if !has_attacked {
                return;
            }
        }
    }

    fn count_in(&self, sample: &mut Sample) {
        let Sample { trials, cleared, attackers, defenders, losses: [lost, killed], costs: [paid, destroyed] } = sample;
        let stack = self.stack;
        let worths = self.order.iter().map(|&attacker| stack.profile(attacker).unit.worth());
        count_side(self.hit_points.iter().map(|&hp| hp.into()).zip(worths), attackers, lost, paid);
        let defender = |slot: usize| (self.garrison.0[slot].into(), stack.defender_in(slot).worth());
        count_side((0..stack.group_of_slot.len()).map(defender), defenders, killed, destroyed);
        *cleared += u64::from(self.is_cleared);
        *trials += 1;
    }
}

impl Stack<'_> {
    pub(super) fn empty_fight_cache(&self) -> FightCache {
        FightCache((0..self.profiles.len() * HP_LEVELS).map(|_| OnceLock::new()).collect())
    }

    /// Plays the assault in this `order` so many times.
    pub fn sample(&self, order: &[usize], trials: u64) -> Sample {
        self.sample_with(&self.empty_fight_cache(), order, trials)
    }

    pub(super) fn sample_with(&self, fights: &FightCache, order: &[usize], trials: u64) -> Sample {
        let blank = || Sample {
            trials: 0,
            cleared: 0,
            attackers: vec![UnitTally::default(); order.len()],
            defenders: vec![UnitTally::default(); self.group_of_slot.len()],
            losses: Default::default(),
            costs: Default::default(),
        };
        let has_blitz = self.has_blitz(order);
        let batch = |seed: u64| {
            let (mut branching, mut sample, mut trial) =
                (RandomBranch::new(seed), blank(), SampledAssault::new(self, fights, order));
            for _ in 0..trials / BATCHES {
                trial.restart();
                order.iter().for_each(|_| trial.add_attacker(&mut branching));
                if has_blitz {
                    trial.finish(&mut branching);
                }
                trial.count_in(&mut sample);
            }
            sample
        };
        parallel::map(SEEDS, batch).into_iter().fold(blank(), Sample::merge)
    }

    /// Estimates the chances that the first 0, 1, 2 … attackers of `order` clear the tile, all from the same trials.
    pub fn sample_by_first(&self, order: &[usize], trials: u64) -> Vec<Estimate> {
        self.sample_by_first_with(&self.empty_fight_cache(), order, trials)
    }

    pub(super) fn sample_by_first_with(&self, fights: &FightCache, order: &[usize], trials: u64) -> Vec<Estimate> {
        let is_worth_finishing = |count: usize| self.has_blitz(&order[..count]) && !self.too_few(&order[..count]);
        let is_worth_finishing: Vec<bool> = (0..=order.len()).map(is_worth_finishing).collect();
        let batch = |seed: u64| {
            let (mut branching, mut clearings) = (RandomBranch::new(seed), vec![0_u64; order.len() + 1]);
            let (mut trial, mut ending) =
                (SampledAssault::new(self, fights, order), SampledAssault::new(self, fights, order));
            for _ in 0..trials / BATCHES {
                trial.restart();
                for count in 1..=order.len() {
                    trial.add_attacker(&mut branching);
                    if trial.is_cleared {
                        clearings[count..].iter_mut().for_each(|times| *times += 1);
                        break;
                    }
                    if is_worth_finishing[count] {
                        ending.copy(&trial);
                        ending.finish(&mut branching);
                        clearings[count] += u64::from(ending.is_cleared);
                    }
                }
            }
            clearings
        };
        let batches: Vec<Vec<u64>> = parallel::map(SEEDS, batch);
        let total = |count: usize| batches.iter().map(|clearings| clearings[count]).sum::<u64>();
        (0..=order.len()).map(|count| Estimate::share(total(count) as f64, trials)).collect()
    }
}
