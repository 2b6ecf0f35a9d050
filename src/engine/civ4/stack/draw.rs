//! The dice of one sampled attack. What is drawn, and in which order, must never change: the figures hang on it.

use std::array;

use fastrand::Rng;

use super::Inexact;
use super::step::{Aftermath, Clash, Luck, Slots, Wounds, bystanders};
use crate::engine::civ4::fight::Odds;
use crate::engine::number::{Fast, Number};

/// No unit of the game hits more.
const USUAL_VICTIMS: usize = 8;

const SLOT_BITS: u32 = 7;
const LAST_SLOT: u32 = (1 << SLOT_BITS) - 1;

/// A draw and its slot in one number, so that of equal draws the first slot's is higher.
/// Positive floats order as their bits do, and every processor compares several at once.
#[inline]
fn lot(draw: u32, slot: usize) -> f32 {
    const POSITIVE: u32 = 1 << 29;
    f32::from_bits(POSITIVE | draw << SLOT_BITS | (LAST_SLOT - slot as u32))
}

/// `lots` are descending, and 0 is none.
#[inline]
fn slots_of(lots: &[f32], most: usize) -> Slots {
    lots.iter().take(most).filter(|lot| **lot > 0.0).map(|lot| 1 << (LAST_SLOT - (lot.to_bits() & LAST_SLOT))).sum()
}

/// The `highest` lots so far, descending, with one more sorted in. Branches on random numbers would cost far more.
#[inline]
fn with_lot(highest: [f32; USUAL_VICTIMS], lot: f32) -> [f32; USUAL_VICTIMS] {
    let above: [f32; USUAL_VICTIMS] = array::from_fn(|rank| if rank == 0 { lot } else { highest[rank - 1] });
    array::from_fn(|rank| {
        let candidate = if above[rank] < lot { above[rank] } else { lot };
        if candidate > highest[rank] { candidate } else { highest[rank] }
    })
}

pub(super) struct OneDraw {
    pub random: Rng,
    /// Of the last fight.
    pub attacker_hp: i64,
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
        let lot_of = |slot: usize| lot(self.random.u32(1..=10_000) * u32::from(hit_points[slot]), slot);
        let lots = bystanders(hit_points, defender).map(lot_of);
        if most > USUAL_VICTIMS {
            let mut lots: Vec<f32> = lots.collect();
            lots.sort_unstable_by(|one, other| other.total_cmp(one));
            return Ok(slots_of(&lots, most));
        }
        Ok(slots_of(&lots.fold([0.0; USUAL_VICTIMS], with_lot), most))
    }

    #[inline]
    fn aftermaths<'c>(&mut self, clash: &'c Clash<Fast>) -> &'c [(Aftermath, Fast)] {
        let mut left = self.random.f64();
        let drawn = clash.aftermaths.iter().position(|(_, chance)| {
            left -= chance.roughly();
            left < 0.0
        });
        let drawn = drawn.unwrap_or(clash.aftermaths.len() - 1);
        self.attacker_hp = clash.outcomes[drawn].attacker_hp;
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
