//! The dice of one player, and the throws that they can give.

use rustc_hash::FxHashMap;

use crate::engine::limits::DICE;

/// The dice of one player, attacker or defender: how many it throws, their sides, and what is added to them.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Side {
    pub dice: u32,
    /// The dice that are thrown as well, after which the worst are dropped.
    pub extra: u32,
    /// The sides, as one number for all dice or as one for each die.
    pub sides: Vec<u32>,
    /// A die that shows this or less is thrown once more.
    pub reroll: u32,
    /// What is added to every die.
    pub each: i16,
    /// What is added to the highest die.
    pub highest: i16,
    /// What is added to the lowest die that is kept.
    pub lowest: i16,
}

/// The values of the dice that count in one player's throw, highest first and padded with `ABSENT`.
pub(crate) type Throw = [i16; DICE as usize];
const ABSENT: i16 = i16::MIN;

/// Adding one face of a die to one throw takes about as long as so many products.
const STEPS_PER_FACE: f64 = 15.0;

fn sort_downwards(throw: &mut Throw) {
    throw.sort_unstable_by(|a, b| b.cmp(a));
}

impl Side {
    /// Returns so many six-sided `dice` without any bonus.
    pub(super) fn plain(dice: u32) -> Self {
        Self { dice, extra: 0, sides: vec![6], reroll: 0, each: 0, highest: 0, lowest: 0 }
    }

    /// Returns the sides of each die that is thrown when so many `dice` count.
    fn thrown(&self, dice: u32) -> impl Iterator<Item = u32> {
        self.sides.iter().copied().cycle().take((dice + self.extra) as usize)
    }

    /// Tells whether the reroll changes the chances of a die. Throwing every face again does not.
    fn rerolls(&self, sides: u32) -> bool {
        (1..sides).contains(&self.reroll)
    }

    /// Returns the ways in which a die ends up showing `pips`. A die with a reroll counts as thrown twice.
    fn ways_to_show(&self, pips: u32, sides: u32) -> u64 {
        if !self.rerolls(sides) {
            return 1;
        }
        let by_first_throw = if pips > self.reroll { sides } else { 0 };
        u64::from(by_first_throw + self.reroll)
    }

    /// Returns the number of equally likely ways to throw so many `dice`, or `u64::MAX` if there are more.
    pub(super) fn total(&self, dice: u32) -> u64 {
        let ways_of_die = |sides: u32| if self.rerolls(sides) { sides * sides } else { sides };
        self.thrown(dice).map(ways_of_die).map(u64::from).fold(1, u64::saturating_mul)
    }

    /// Returns an upper bound on the different throws of so many `dice`, of which the highest `compared` count.
    pub(super) fn distinct_throws(&self, dice: u32, compared: u32) -> f64 {
        let largest = self.thrown(dice).max().unwrap_or(1);
        let sorted: f64 = (0..compared).map(|die| f64::from(largest + die) / f64::from(die + 1)).product();
        let unsorted: f64 = self.thrown(dice).map(f64::from).product();
        sorted.min(unsorted)
    }

    /// Returns how many of the highest dice decide the first `compared` values. A bonus on a single die can change
    /// their order, so then all kept dice do.
    fn deciding_dice(&self, dice: u32, compared: u32) -> u32 {
        if self.highest < 0 || self.lowest != 0 { dice } else { compared }
    }

    /// Estimates the steps that [`Self::throws`] takes.
    pub(super) fn listing_steps(&self, dice: u32, compared: u32) -> f64 {
        let before_the_last_die = self.deciding_dice(dice, compared).min(dice + self.extra - 1);
        let faces: u32 = self.thrown(dice).sum();
        self.distinct_throws(dice, before_the_last_die) * f64::from(faces) * STEPS_PER_FACE
    }

    /// Returns the ways to throw each set of `kept` highest dice, when so many `dice` count.
    fn plain_throws(&self, dice: u32, kept: usize) -> FxHashMap<Throw, u64> {
        let mut ways = FxHashMap::from_iter([([ABSENT; DICE as usize], 1_u64)]);
        for sides in self.thrown(dice) {
            for (throw, count) in std::mem::take(&mut ways) {
                for pips in 1..=sides {
                    let mut next = throw;
                    next[kept - 1] = next[kept - 1].max(pips as i16);
                    sort_downwards(&mut next);
                    *ways.entry(next).or_default() += count * self.ways_to_show(pips, sides);
                }
            }
        }
        ways
    }

    /// Returns every different throw of `dice` dice, cut to the highest `compared`, with the ways to throw it.
    pub(super) fn throws(&self, dice: u32, compared: u32, cap: bool) -> Vec<(Throw, u64)> {
        let kept = self.deciding_dice(dice, compared) as usize;
        let largest = self.thrown(dice).max().unwrap_or(1) as i16;
        let mut ways: FxHashMap<Throw, u64> = FxHashMap::default();
        for (mut throw, count) in self.plain_throws(dice, kept) {
            throw[0] += self.highest;
            throw[kept - 1] += self.lowest;
            for die in &mut throw[..kept] {
                *die = if cap { (*die + self.each).clamp(1, largest) } else { *die + self.each };
            }
            sort_downwards(&mut throw);
            throw[compared as usize..].fill(ABSENT);
            *ways.entry(throw).or_default() += count;
        }
        let mut throws = Vec::from_iter(ways);
        throws.sort_unstable();
        throws
    }
}
