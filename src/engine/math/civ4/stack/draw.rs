//! Draws the random events of one sampled attack.
//!
//! Nothing here draws a `usize`, so a sample is the same in 32-bit WebAssembly as on 64 bits.

use fastrand::Rng;

use super::step::{Branching, FightEffect, FightResults, Inexact, SlotSet, Thresholds, Wounds, bystanders};
use crate::engine::limits::STACK_UNITS;
use crate::engine::math::civ4::fight::Odds;
use crate::engine::math::number::{Fast, Number};

/// The most victims of collateral damage that are picked without sorting. No unit of the game hits more.
const USUAL_VICTIMS: usize = 8;
/// The sides of the die that the game rolls for each possible victim of collateral damage.
const VICTIM_DIE_SIDES: u64 = 10_000;

const SLOT_BITS: u32 = 7;
const LAST_SLOT: u32 = (1 << SLOT_BITS) - 1;
/// The highest score that a slot without a living unit can have.
const DEAD_SCORE: u32 = LAST_SLOT;

/// Packs a weighted roll and its slot into one score, so that of equal rolls the first slot's is higher.
#[inline]
fn score_of(weighted_roll: u32, slot: usize) -> u32 {
    weighted_roll << SLOT_BITS | (LAST_SLOT - slot as u32)
}

/// Returns the slot that [`score_of`] has packed into a score.
#[inline]
fn slot_of(score: u32) -> u32 {
    LAST_SLOT - (score & LAST_SLOT)
}

/// Copies the scores above `threshold` to the front of `kept`, and returns how many there are.
#[inline]
fn keep_above(threshold: u32, scores: &[u32], kept: &mut [u32; STACK_UNITS]) -> usize {
    let mut count = 0;
    for &score in scores {
        kept[count] = score;
        count += usize::from(score > threshold);
    }
    count
}

/// Moves the `most` highest of the first `count` scores to the front.
#[inline]
fn move_highest_to_front(scores: &mut [u32; STACK_UNITS], count: usize, most: usize) {
    if most > USUAL_VICTIMS {
        return scores[..count].sort_unstable_by(|one, other| other.cmp(one));
    }
    // Branches on random numbers would cost more than all these comparisons.
    let mut highest = [0; USUAL_VICTIMS];
    for mut score in scores[..count].iter().copied() {
        highest.iter_mut().for_each(|kept| (*kept, score) = (score.max(*kept), score.min(*kept)));
    }
    scores[..USUAL_VICTIMS].copy_from_slice(&highest);
}

/// Returns the sums of the chances up to each effect but the last. The rest of a block is out of any number's reach.
fn thresholds_of(effects: &[(FightEffect, Fast)]) -> Thresholds {
    let mut thresholds: Thresholds = Vec::new();
    let mut sum = 0.0;
    for block in effects[..effects.len() - 1].chunks(16) {
        let mut sums = [f32::INFINITY; _];
        for (threshold, (_, chance)) in sums.iter_mut().zip(block) {
            sum += chance.to_f64();
            *threshold = sum as f32;
        }
        thresholds.push(sums);
    }
    thresholds
}

/// The [`Branching`] of a sample, which follows one randomly drawn result of each event.
pub(super) struct RandomBranch {
    /// Fights draw apart from victims, so that two assaults with one seed have the same luck in them.
    fights: Rng,
    lots: Rng,
    /// A score a little below that of the last attack's lowest victim. The next victims are looked for above it first,
    /// which saves work and never changes who is hit.
    threshold: u32,
    /// The room for the scores of one attack, which is kept since clearing it would take as long as using it.
    rolls: [[u32; 2]; STACK_UNITS.div_ceil(2)],
    candidates: [u32; STACK_UNITS],
}

impl RandomBranch {
    /// Starts the random numbers of one batch. The seed is scrambled, since batches have consecutive ones.
    pub fn new(seed: u64) -> Self {
        let mut seeds = Rng::with_seed(seed);
        Self { fights: seeds.fork(), lots: seeds.fork(), threshold: DEAD_SCORE, rolls: [[0; 2]; _], candidates: [0; _] }
    }

    /// Starts other random numbers, from a `seed` that is random itself.
    #[inline]
    pub fn reseed(&mut self, seed: u64) {
        self.fights.seed(seed);
        self.lots.seed(!seed);
    }
}

/// Rolls the game's die for two possible victims. Scaling 32 bits is fair to a few parts in a million, without a branch.
#[inline]
fn roll_victim_dice(random: &mut Rng) -> [u32; 2] {
    let bits = random.u64(..);
    [bits >> u32::BITS, bits & u64::from(u32::MAX)].map(|half| ((half * VICTIM_DIE_SIDES) >> u32::BITS) as u32 + 1)
}

impl Branching<Fast> for RandomBranch {
    /// Rolls a die for each bystander and multiplies it by the hit points. The highest are hit.
    #[inline]
    fn victims(
        &mut self,
        hit_points: &[u8],
        defender: usize,
        most: usize,
        _: impl Fn(usize) -> bool,
    ) -> Result<SlotSet, Inexact> {
        if hit_points.len() <= most + 1 {
            return Ok(bystanders(hit_points, defender).map(|slot| 1 << slot).sum());
        }
        // Rolling for the dead and the defender too is faster than skipping them.
        self.rolls[..hit_points.len().div_ceil(2)].fill_with(|| roll_victim_dice(&mut self.lots));
        let scores = &mut self.rolls.as_flattened_mut()[..hit_points.len()];
        for (slot, (score, &hp)) in scores.iter_mut().zip(hit_points).enumerate() {
            *score = score_of(*score * u32::from(hp), slot);
        }
        scores[defender] = 0;

        let candidates = &mut self.candidates;
        let mut count = keep_above(self.threshold, scores, candidates);
        if count < most && self.threshold > DEAD_SCORE {
            count = keep_above(DEAD_SCORE, scores, candidates);
        }
        if count > most {
            move_highest_to_front(candidates, count, most);
        }
        let victims = &candidates[..count.min(most)];

        if hit_points.len() > 2 * most {
            let lowest = victims.iter().copied().min().unwrap_or(0);
            self.threshold = (lowest / 5 * 4).max(DEAD_SCORE);
        }
        Ok(victims.iter().map(|&score| 1 << slot_of(score)).sum())
    }

    #[inline]
    fn effects<'c>(&mut self, results: &'c FightResults<Fast>) -> &'c [(FightEffect, Fast)] {
        let thresholds = results.thresholds.get_or_init(|| thresholds_of(&results.effects));
        let luck = self.fights.f32();
        let passed_in = |block: &[f32; _]| block.iter().map(|threshold| u32::from(*threshold <= luck)).sum::<u32>();
        let drawn = thresholds.iter().map(passed_in).sum::<u32>() as usize;
        &results.effects[drawn..=drawn]
    }

    fn flanked(
        &mut self,
        mut candidates: Wounds,
        most: usize,
        (part, total): Odds,
    ) -> Result<Vec<(Wounds, Fast)>, Inexact> {
        candidates.retain(|_| self.lots.u64(..total) < part);
        let hit = (0..most.min(candidates.len()))
            .map(|_| candidates.swap_remove(self.lots.u32(..candidates.len() as u32) as usize));
        Ok(vec![(hit.collect(), Fast::one())])
    }
}
