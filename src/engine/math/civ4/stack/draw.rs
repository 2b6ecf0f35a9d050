//! The dice of one sampled attack.

use fastrand::Rng;

use super::Inexact;
use super::step::{Aftermath, Clash, Luck, Slots, Wounds, bystanders};
use crate::engine::limits::STACK_UNITS;
use crate::engine::math::civ4::fight::Odds;
use crate::engine::math::number::{Fast, Number};

/// No unit of the game hits more.
const USUAL_VICTIMS: usize = 8;

const SLOT_BITS: u32 = 7;
const LAST_SLOT: u32 = (1 << SLOT_BITS) - 1;

/// A draw and its slot in one number, so that of equal draws the first slot's is higher. It is never 0.
#[inline]
fn lot(draw: u32, slot: usize) -> u32 {
    draw << SLOT_BITS | (LAST_SLOT - slot as u32)
}

/// Sorts the `most` highest to the front.
#[inline]
fn bring_forward(lots: &mut [u32], most: usize) {
    if most > USUAL_VICTIMS {
        return lots.sort_unstable_by(|one, other| other.cmp(one));
    }
    // Branches on random numbers would cost more than all these comparisons.
    let mut highest = [0; USUAL_VICTIMS];
    for mut lot in lots.iter().copied() {
        highest.iter_mut().for_each(|kept| (*kept, lot) = (lot.max(*kept), lot.min(*kept)));
    }
    lots[..USUAL_VICTIMS].copy_from_slice(&highest);
}

pub(super) struct OneDraw {
    random: Rng,
    /// A little below the last lot that was hit. It only saves work.
    bar: u32,
}

impl OneDraw {
    pub fn new(seed: u64) -> Self {
        Self { random: Rng::with_seed(Rng::with_seed(seed).u64(..)), bar: 0 }
    }

    /// Draws a lot for each bystander, and keeps those above the `bar`.
    #[inline]
    fn lots_above(&self, bar: u32, hit_points: &[u8], defender: usize, lots: &mut [u32]) -> (usize, Rng) {
        let (mut kept, mut random) = (0, self.random.clone());
        for slot in bystanders(hit_points, defender) {
            let lot = lot(random.u32(1..=10_000) * u32::from(hit_points[slot]), slot);
            lots[kept] = lot;
            kept += usize::from(lot > bar);
        }
        (kept, random)
    }
}

impl Luck<Fast> for OneDraw {
    /// Each bystander draws a lot that its hit points multiply, and the highest are hit.
    #[inline]
    fn victims(
        &mut self,
        hit_points: &[u8],
        defender: usize,
        most: usize,
        _: impl Fn(usize) -> bool,
    ) -> Result<Slots, Inexact> {
        let mut lots = [0; STACK_UNITS];
        let (mut kept, random) = self.lots_above(self.bar, hit_points, defender, &mut lots);
        if kept < most && self.bar > 0 {
            (kept, _) = self.lots_above(0, hit_points, defender, &mut lots);
        }
        self.random = random;
        bring_forward(&mut lots[..kept.max(USUAL_VICTIMS)], most);
        let hit = &lots[..most.min(kept)];
        self.bar = hit.last().filter(|_| hit_points.len() > 2 * most).map_or(0, |lowest| lowest / 5 * 4);
        Ok(hit.iter().map(|lot| 1 << (LAST_SLOT - (lot & LAST_SLOT))).sum())
    }

    #[inline]
    fn aftermaths<'c>(&mut self, clash: &'c Clash<Fast>) -> &'c [(Aftermath, Fast)] {
        let mut left = self.random.f64();
        let drawn = clash.aftermaths.iter().position(|(_, chance)| {
            left -= chance.roughly();
            left < 0.0
        });
        let drawn = drawn.unwrap_or(clash.aftermaths.len() - 1);

        &clash.aftermaths[drawn..=drawn]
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
