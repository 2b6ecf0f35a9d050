//! The dice that a defender takes against each throw, in one position.

use super::dice::{Dice, Roll, Step, WeightedStep};
use crate::engine::math::number::{Chance, Number};

/// Two replies whose sums in `f64` are further apart than this share are in that order. Their error is below 1e-14.
const CLEAR_MARGIN: f64 = 1e-12;

/// A position worth less than 2^-900 of the best one is raised to that, and a sum below this may be wrong for it.
const SMALLEST: f64 = 1e-200;

/// One number of dice that the defender may take against one throw, with the results that it leads to.
struct Reply<N> {
    dice: u8,
    steps: Vec<WeightedStep<N>>,
    /// The same chances, each with its place among [`Replies::outcomes`].
    rough_steps: Vec<(usize, f64)>,
}

/// All replies that a defender has to each throw, given the dice that both sides have. It picks the best ones in every
/// position with those dice.
pub(super) struct Replies<N> {
    /// The replies by throw, with the most dice first.
    throws: Vec<Vec<Reply<N>>>,
    /// The attacker's and the defender's losses that any of the replies can bring about.
    outcomes: Vec<(u32, u32)>,
    /// The value of each of the `outcomes` in the position at hand, on one scale.
    values: Vec<f64>,
}

/// Returns the chance of conquest over these `steps`, given that of each position `after` one.
#[inline]
pub(super) fn expectation<'r, N: Number>(
    steps: &[WeightedStep<N>],
    after: impl Fn(u32, u32) -> &'r Chance<N>,
) -> Chance<N> {
    let mut sum = Chance { yes: N::zero(), no: N::zero() };
    for step in steps {
        sum.add_weighted(&step.chance, after(step.lost, step.killed));
    }
    sum
}

/// Returns whether two numbers of dice do the very same against a throw, as they do against a lone 1.
fn is_same(one: &Roll, other: &Roll) -> bool {
    let scaled = |step: Step, total: u64| (step.lost, step.killed, u128::from(step.ways) * u128::from(total));
    one.steps().map(|step| scaled(step, other.total)).eq(other.steps().map(|step| scaled(step, one.total)))
}

impl<N: Number> Reply<N> {
    /// Makes the reply of so many `dice`, which leads to `roll`. The sorted `outcomes` hold all losses of that roll.
    fn new(dice: u8, roll: &Roll, outcomes: &[(u32, u32)]) -> Self {
        let rough = |step: Step| {
            let place = outcomes.partition_point(|known| *known < (step.lost, step.killed));
            (place, step.ways as f64 / roll.total as f64)
        };
        let steps = roll.steps().map(|step| step.weighted(roll.total)).collect();
        Self { dice, steps, rough_steps: roll.steps().map(rough).collect() }
    }

    /// Returns the replies for the `rolls` of 1, 2, … dice against one throw, with the most dice first. Of two that do
    /// the same, only the one with more dice is kept.
    fn distinct(rolls: &[Roll], outcomes: &[(u32, u32)]) -> Vec<Self> {
        let mut replies = Vec::new();
        for (index, roll) in rolls.iter().enumerate().rev() {
            if !rolls[index + 1..].iter().any(|with_more_dice| is_same(roll, with_more_dice)) {
                replies.push(Self::new(index as u8 + 1, roll, outcomes));
            }
        }
        replies
    }
}

impl<N: Number> Replies<N> {
    /// Lists what a defender with `most` dice can do against each throw of so many `attackers`.
    pub fn new(dice: &Dice, attackers: u32, most: u32) -> Self {
        let seen_throws = dice.seen(attackers);
        let rolls = seen_throws.iter().flat_map(|seen| &seen.replies[..most as usize]);
        let mut outcomes: Vec<(u32, u32)> = rolls.flat_map(Roll::steps).map(|step| (step.lost, step.killed)).collect();
        outcomes.sort_unstable();
        outcomes.dedup();

        let throws =
            seen_throws.iter().map(|seen| Reply::distinct(&seen.replies[..most as usize], &outcomes)).collect();
        Self { throws, values: vec![0.0; outcomes.len()], outcomes }
    }

    /// Fills `values` with the less likely of conquest and defence, since chances near 1 all look alike.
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
        for (value, &(lost, killed)) in self.values.iter_mut().zip(&self.outcomes) {
            let Chance { yes, no } = after(lost, killed);
            let (mantissa, exponent) = if by_conquest { yes } else { no }.scaled()?;
            let power_of_two = exponent.saturating_sub(top).clamp(-900, 0);
            *value = mantissa * f64::from_bits(((power_of_two + 1023) as u64) << 52);
        }
        Some(if by_conquest { 1.0 } else { -1.0 })
    }

    /// Returns the dice of the best of `replies` by their `f64` values, unless it is a close call.
    #[inline]
    fn clearly_best(&self, replies: &[Reply<N>], sign: f64) -> Option<u8> {
        let value = |reply: &Reply<N>| {
            reply.rough_steps.iter().map(|&(place, chance)| chance * self.values[place]).sum::<f64>()
        };
        let (mut best_dice, mut best) = (replies[0].dice, value(&replies[0]));
        for reply in &replies[1..] {
            let other = value(reply);
            if (other - best).abs() <= CLEAR_MARGIN * (other + best) + SMALLEST {
                return None;
            }
            if sign * other < sign * best {
                (best_dice, best) = (reply.dice, other);
            }
        }
        Some(best_dice)
    }

    /// Returns the dice of the best of `replies` by all the digits of `N`, unless even those cannot tell.
    fn precisely_best<'r>(replies: &[Reply<N>], after: impl Fn(u32, u32) -> &'r Chance<N>) -> Option<u8> {
        let (mut best_dice, mut best) = (replies[0].dice, expectation(&replies[0].steps, &after));
        for reply in &replies[1..] {
            let other = expectation(&reply.steps, &after);
            if other.compare(&best)?.is_lt() {
                (best_dice, best) = (reply.dice, other);
            }
        }
        Some(best_dice)
    }

    /// Fills `defender_dice` with the dice that make conquest least likely, by throw. Of equal replies it takes the
    /// most dice.
    pub fn choose<'r, E>(
        &mut self,
        after: impl Fn(u32, u32) -> &'r Chance<N>,
        mut tie_break: impl FnMut(usize) -> Result<u8, E>,
        defender_dice: &mut Vec<u8>,
    ) -> Result<(), E> {
        let sign = self.estimate(&after);
        defender_dice.clear();
        for (throw, replies) in self.throws.iter().enumerate() {
            let clear = sign.and_then(|sign| self.clearly_best(replies, sign));
            let best = clear.or_else(|| Self::precisely_best(replies, &after));
            defender_dice.push(match best {
                Some(dice) => dice,
                None => tie_break(throw)?,
            });
        }
        Ok(())
    }
}
