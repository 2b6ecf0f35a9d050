//! Draws the random events of one sampled attack.
//!
//! Nothing here draws a `usize`, so a sample is the same in 32-bit WebAssembly as on 64 bits.

use fastrand::Rng;

use super::step::{Branching, FightEffect, FightResults, Inexact, SlotSet, Wounds};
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

/// The [`Branching`] of a sample, which follows one randomly drawn result of each event.
pub(super) struct RandomBranch {
    random: Rng,
    /// A score a little below that of the last attack's lowest victim. The next victims are looked for above it first,
    /// which saves work and never changes who is hit.
    threshold: u32,
}

impl RandomBranch {
    /// Starts the random numbers of one batch. The seed is scrambled, since batches have consecutive ones.
    pub fn new(seed: u64) -> Self {
        Self { random: Rng::with_seed(seed).fork(), threshold: DEAD_SCORE }
    }

    /// Rolls the game's die for a possible victim. Scaling 32 bits is fair to a few parts in a million, without a
    /// branch.
    #[inline]
    fn roll_victim_die(&mut self) -> u32 {
        ((u64::from(self.random.u32(..)) * VICTIM_DIE_SIDES) >> u32::BITS) as u32 + 1
    }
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
        // Rolling for the dead and the defender too is faster than skipping them.
        let scores = &mut [0; STACK_UNITS][..hit_points.len()];
        for (slot, (score, &hp)) in scores.iter_mut().zip(hit_points).enumerate() {
            *score = score_of(self.roll_victim_die() * u32::from(hp), slot);
        }
        scores[defender] = 0;

        let mut candidates = [0; STACK_UNITS];
        let mut count = keep_above(self.threshold, scores, &mut candidates);
        if count < most && self.threshold > DEAD_SCORE {
            count = keep_above(DEAD_SCORE, scores, &mut candidates);
        }
        if count > most {
            move_highest_to_front(&mut candidates, count, most);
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
        let mut left = self.random.f64();
        let drawn = results.effects.iter().position(|(_, chance)| {
            left -= chance.to_f64();
            left < 0.0
        });
        let drawn = drawn.unwrap_or(results.effects.len() - 1);
        &results.effects[drawn..=drawn]
    }

    fn flanked(
        &mut self,
        mut candidates: Wounds,
        most: usize,
        (part, total): Odds,
    ) -> Result<Vec<(Wounds, Fast)>, Inexact> {
        candidates.retain(|_| self.random.u64(..total) < part);
        let hit = (0..most.min(candidates.len()))
            .map(|_| candidates.swap_remove(self.random.u32(..candidates.len() as u32) as usize));
        Ok(vec![(hit.collect(), Fast::one())])
    }
}
