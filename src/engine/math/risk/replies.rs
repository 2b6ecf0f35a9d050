//! The dice that a defender takes against each throw, in one position.

use super::dice::{Dice, Roll, Seen};
use crate::engine::math::number::{Chance, Number};

/// Two replies whose sums in `f64` are further apart than this share are in that order. Their error is below 1e-14.
const CLEAR: f64 = 1e-12;

/// A position worth less than 2^-900 of the best one is raised to that, and a sum below this may be wrong for it.
const SMALLEST: f64 = 1e-200;

/// One number of dice against one throw.
struct Reply<N> {
    dice: u8,
    /// The attacker's loss, the defender's, and the chance.
    steps: Vec<(u32, u32, N)>,
    /// The same chances, each with its place among [`Replies::outcomes`].
    rough_steps: Vec<(usize, f64)>,
}

/// All that a defender can do, with the dice that both sides have.
pub(super) struct Replies<N> {
    /// By throw, the most dice first.
    throws: Vec<Vec<Reply<N>>>,
    /// The losses that any of them can bring about.
    outcomes: Vec<(u32, u32)>,
    /// What each of those is worth in the position at hand, on one scale.
    worths: Vec<f64>,
}

/// The chance of conquest over these `steps`, given that of each position `after` one.
#[inline]
pub(super) fn expectation<'r, N: Number>(
    steps: &[(u32, u32, N)],
    after: impl Fn(u32, u32) -> &'r Chance<N>,
) -> Chance<N> {
    let mut sum = Chance { yes: N::zero(), no: N::zero() };
    for (lost, killed, step) in steps {
        let next = after(*lost, *killed);
        sum.yes.add_product(step, &next.yes);
        sum.no.add_product(step, &next.no);
    }
    sum
}

/// Whether two numbers of dice do the very same against a throw, as against a lone 1.
fn is_same(one: &Roll, other: &Roll) -> bool {
    let scaled = |ways: u64, total: u64| u128::from(ways) * u128::from(total);
    one.steps()
        .map(|(a, d, ways)| (a, d, scaled(ways, other.total)))
        .eq(other.steps().map(|(a, d, ways)| (a, d, scaled(ways, one.total))))
}

impl<N: Number> Replies<N> {
    /// For a defender with `most` dice. Of two replies that do the same, only the one with more dice is kept.
    pub fn new(dice: &Dice, attackers: u32, most: u32) -> Self {
        let throws = dice.seen(attackers);
        let rolls = throws.iter().flat_map(|seen| &seen.replies[..most as usize]);
        let mut outcomes: Vec<(u32, u32)> =
            rolls.flat_map(Roll::steps).map(|(lost, killed, _)| (lost, killed)).collect();
        outcomes.sort_unstable();
        outcomes.dedup();

        let place = |outcome: (u32, u32)| outcomes.partition_point(|known| *known < outcome);
        let reply = |(index, roll): (usize, &Roll)| Reply {
            dice: index as u8 + 1,
            steps: roll.steps().map(|(a, d, ways)| (a, d, N::ratio(ways, roll.total))).collect(),
            rough_steps: roll.steps().map(|(a, d, ways)| (place((a, d)), ways as f64 / roll.total as f64)).collect(),
        };
        let against = |seen: &Seen| {
            let rolls = &seen.replies[..most as usize];
            let is_new = |(index, roll): &(usize, &Roll)| !rolls[index + 1..].iter().any(|more| is_same(roll, more));
            rolls.iter().enumerate().rev().filter(is_new).map(reply).collect()
        };
        Self { throws: throws.iter().map(against).collect(), worths: vec![0.0; outcomes.len()], outcomes }
    }

    /// Fills `worths` with the less likely of conquest and defence, since chances near 1 all look alike.
    /// Gives the sign by which less is better for the defender, or `None` if this kind of number has no `f64`.
    #[inline]
    fn estimate<'r>(&mut self, after: impl Fn(u32, u32) -> &'r Chance<N>) -> Option<f64> {
        let magnitude =
            |number: &N| number.scaled().map(|(_, exponent)| if number.is_zero() { i32::MIN } else { exponent });
        let (mut top_yes, mut top_no) = (i32::MIN, i32::MIN);
        for &(lost, killed) in &self.outcomes {
            let Chance { yes, no } = after(lost, killed);
            (top_yes, top_no) = (top_yes.max(magnitude(yes)?), top_no.max(magnitude(no)?));
        }
        let (by_conquest, top) = (top_yes <= top_no, top_yes.min(top_no));
        for (worth, &(lost, killed)) in self.worths.iter_mut().zip(&self.outcomes) {
            let Chance { yes, no } = after(lost, killed);
            let (mantissa, exponent) = if by_conquest { yes } else { no }.scaled()?;
            let power_of_two = exponent.saturating_sub(top).clamp(-900, 0);
            *worth = mantissa * f64::from_bits(((power_of_two + 1023) as u64) << 52);
        }
        Some(if by_conquest { 1.0 } else { -1.0 })
    }

    /// The best of `replies`, unless it is a close call.
    #[inline]
    fn clearly_best(&self, replies: &[Reply<N>], sign: f64) -> Option<u8> {
        let worth = |reply: &Reply<N>| {
            reply.rough_steps.iter().map(|&(place, chance)| chance * self.worths[place]).sum::<f64>()
        };
        let mut best = (replies[0].dice, worth(&replies[0]));
        for reply in &replies[1..] {
            let other = worth(reply);
            if (other - best.1).abs() <= CLEAR * (other + best.1) + SMALLEST {
                return None;
            }
            if sign * other < sign * best.1 {
                best = (reply.dice, other);
            }
        }
        Some(best.0)
    }

    /// The same with all the digits of `N`, unless even those cannot tell.
    fn closely_best<'r>(replies: &[Reply<N>], after: impl Fn(u32, u32) -> &'r Chance<N>) -> Option<u8> {
        let mut best = (replies[0].dice, expectation(&replies[0].steps, &after));
        for reply in &replies[1..] {
            let other = expectation(&reply.steps, &after);
            if other.compare(&best.1)?.is_lt() {
                best = (reply.dice, other);
            }
        }
        Some(best.0)
    }

    /// Fills `card` with the dice that make conquest least likely, by throw. Of equal replies it takes the most dice.
    pub fn choose<'r, E>(
        &mut self,
        after: impl Fn(u32, u32) -> &'r Chance<N>,
        mut tie_break: impl FnMut(usize) -> Result<u8, E>,
        card: &mut Vec<u8>,
    ) -> Result<(), E> {
        let sign = self.estimate(&after);
        card.clear();
        for (throw, replies) in self.throws.iter().enumerate() {
            let clear = sign.and_then(|sign| self.clearly_best(replies, sign));
            card.push(clear.or_else(|| Self::closely_best(replies, &after)).map_or_else(|| tie_break(throw), Ok)?);
        }
        Ok(())
    }
}
