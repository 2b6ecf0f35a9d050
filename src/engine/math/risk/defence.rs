//! Best play for a defender who sees the attacker's throw before taking dice.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::battle::Terms;
use super::dice::{Dice, Step, weighted};
use super::replies::{Replies, expectation};
use crate::engine::limits::DICE;
use crate::engine::math::number::{Chance, Exact, Number, TooMuchWork, Wide, afford};

/// For each position, the dice to take against each throw. Few positions differ, so they share their cards.
#[derive(Debug)]
pub(super) struct Strategy {
    size: (u32, u32),
    positions: Vec<u32>,
    /// The attacker's dice, and the defender's against each of their throws.
    cards: Vec<(u32, Vec<u8>)>,
}

enum Stuck {
    Undecided,
    TooMuchWork,
}

impl Strategy {
    pub fn solve(terms: &Terms, attackers: u32, defenders: u32) -> Result<Self, TooMuchWork> {
        let size = (attackers, defenders);
        Self::afford::<Wide>(terms, size)?;
        // What 128 bits cannot tell apart is a true tie. Those occur between few armies, where fractions are cheap.
        let mut exact: Option<Self> = None;
        let exactly = |a: u32, d: u32, throw: usize| {
            let (known_a, known_d) = exact.as_ref().map_or((0, 0), |exact| exact.size);
            if a > known_a || d > known_d {
                let grown =
                    |known: u32, needed: u32, most: u32| if needed > known { (2 * needed).min(most) } else { known };
                let size = (grown(known_a, a, attackers), grown(known_d, d, defenders));
                Self::afford::<Exact>(terms, size).map_err(|_| Stuck::TooMuchWork)?;
                exact = Some(Self::play::<Exact>(terms, size, |_, _, _| Err(Stuck::Undecided))?);
            }
            exact.as_ref().map(|exact| exact.choices(a, d)[throw]).ok_or(Stuck::Undecided)
        };
        Self::play::<Wide>(terms, size, exactly).map_err(|_| TooMuchWork)
    }

    pub fn afford<N: Number>(terms: &Terms, (attackers, defenders): (u32, u32)) -> Result<(), TooMuchWork> {
        let replies = terms.dice.seen(DICE).iter().flat_map(|seen| &seen.replies);
        // Two sums for each reply, and as much again for comparing and keeping them.
        let products = 4 * replies.map(|reply| reply.ways.len()).sum::<usize>();
        let (a, d) = (f64::from(attackers + 1), f64::from(defenders + 1));
        afford::<N>(a * d * products as f64, (a + d) * terms.dice.rules.bits_per_army() * 2.0)
    }

    fn play<N: Number>(
        terms: &Terms,
        size: (u32, u32),
        mut tie_break: impl FnMut(u32, u32, usize) -> Result<u8, Stuck>,
    ) -> Result<Self, Stuck> {
        let dice = &terms.dice;
        let mut strategy = Self { size, positions: Vec::new(), cards: Vec::new() };
        let mut known: FxHashMap<(u32, Vec<u8>), usize> = FxHashMap::default();
        // By card, the roll that it makes.
        let mut rolls: Vec<Vec<(u32, u32, N)>> = Vec::new();
        let mut rows: Vec<Vec<Chance<N>>> = vec![Vec::new(); dice.rules.pairs() as usize + 1];
        let (mut card, mut index) = ((0, Vec::new()), 0);
        let mut replies: Vec<Replies<N>> = Vec::new();

        for a in 0..=size.0 {
            rows.rotate_right(1);
            rows[0].clear();
            if (1..=DICE).contains(&a) {
                replies = (1..=dice.rules.defender.dice).map(|most| Replies::new(dice, a, most)).collect();
            }
            for d in 0..=size.1 {
                if let Some(success) = terms.ending(a, d) {
                    rows[0].push(Chance::certain(success));
                    strategy.positions.push(0);
                    continue;
                }
                let (attacker_dice, most) = dice.thrown(a, d);
                let after = |lost: u32, killed: u32| &rows[lost as usize][(d - killed) as usize];
                card.0 = attacker_dice;
                replies[most as usize - 1].choose(after, |throw| tie_break(a, d, throw), &mut card.1)?;
                // Most positions have the card of the one before.
                if strategy.cards.get(index) != Some(&card) {
                    index = *known.entry(card.clone()).or_insert(strategy.cards.len());
                }
                if index == strategy.cards.len() {
                    let (steps, total) = roll_of(&card, dice);
                    rolls.push(weighted(&steps, total));
                    strategy.cards.push(card.clone());
                }
                let conquest = expectation(&rolls[index], after);
                rows[0].push(conquest);
                strategy.positions.push(index as u32);
            }
        }
        Ok(strategy)
    }

    #[inline]
    pub fn index(&self, attackers: u32, defenders: u32) -> usize {
        self.positions[attackers as usize * (self.size.1 as usize + 1) + defenders as usize] as usize
    }

    pub fn choices(&self, attackers: u32, defenders: u32) -> &[u8] {
        &self.cards[self.index(attackers, defenders)].1
    }

    /// For each card, what a roll does when the defender follows it, and out of how many ways.
    pub fn rolls(&self, dice: &Dice) -> impl Iterator<Item = (Vec<Step>, u64)> {
        self.cards.iter().map(|card| roll_of(card, dice))
    }
}

/// What a roll does when the defender follows this card, and out of how many ways.
pub(super) fn roll_of((attacker_dice, taken): &(u32, Vec<u8>), dice: &Dice) -> (Vec<Step>, u64) {
    let mut steps: BTreeMap<(u32, u32), u64> = BTreeMap::new();
    for (seen, taken) in dice.seen(*attacker_dice).iter().zip(taken) {
        let reply = &seen.replies[usize::from(*taken) - 1];
        let unthrown = seen.replies[seen.replies.len() - 1].total / reply.total;
        reply.steps().for_each(|(a, d, ways)| *steps.entry((a, d)).or_default() += seen.ways * ways * unthrown);
    }
    let total = steps.values().sum();
    (steps.into_iter().map(|((a, d), ways)| (a, d, ways)).collect(), total)
}
