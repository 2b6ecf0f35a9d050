//! Best play for a defender who sees the attacker's throw before taking dice.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::battle::Terms;
use super::dice::{Dice, Roll, Seen, Step};
use crate::engine::limits::DICE;
use crate::engine::number::{Chance, Exact, Fast, Number, TooMuchWork, Wide, afford};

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
        let fast = Self::play::<Fast>(terms, size, |_, _, _| Err(Stuck::Undecided));
        fast.or_else(|_| Self::play::<Wide>(terms, size, exactly)).map_err(|_| TooMuchWork)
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
        let mut known: FxHashMap<(u32, Vec<u8>), u32> = FxHashMap::default();
        let mut rows: Vec<Vec<Chance<N>>> = vec![Vec::new(); dice.rules.pairs() as usize + 1];
        let mut weighed = Vec::new();
        for a in 0..=size.0 {
            rows.rotate_right(1);
            rows[0].clear();
            if (1..=DICE).contains(&a) {
                weighed = weigh::<N>(dice, a);
            }
            for d in 0..=size.1 {
                if let Some(success) = terms.ending(a, d) {
                    rows[0].push(Chance::certain(success));
                    strategy.positions.push(0);
                    continue;
                }
                let (n, most) = dice.thrown(a, d);
                let mut value = Chance { yes: N::zero(), no: N::zero() };
                let mut card = Vec::with_capacity(weighed.len());
                for (throw, (chance, replies)) in weighed.iter().enumerate() {
                    let after = |taken: u8| {
                        let mut sum = Chance { yes: N::zero(), no: N::zero() };
                        for (lost, killed, step) in &replies[usize::from(taken) - 1] {
                            let next = &rows[*lost as usize][(d - killed) as usize];
                            sum.yes.add_product(step, &next.yes);
                            sum.no.add_product(step, &next.no);
                        }
                        sum
                    };
                    let mut best = (most as u8, after(most as u8));
                    for taken in (1..most as u8).rev() {
                        let other = after(taken);
                        match other.compare(&best.1) {
                            Some(order) if order.is_lt() => best = (taken, other),
                            Some(_) => {}
                            None if same_reply(dice, a, throw, taken, best.0) => {}
                            None => {
                                let taken = tie_break(a, d, throw)?;
                                best = (taken, after(taken));
                                break;
                            }
                        }
                    }
                    value.yes.add_product(chance, &best.1.yes);
                    value.no.add_product(chance, &best.1.no);
                    card.push(best.0);
                }
                rows[0].push(value);
                strategy.positions.push(*known.entry((n, card)).or_insert_with_key(|card| {
                    strategy.cards.push(card.clone());
                    strategy.cards.len() as u32 - 1
                }));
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
        self.cards.iter().map(|(attacker_dice, card)| {
            let mut steps: BTreeMap<(u32, u32), u64> = BTreeMap::new();
            for (seen, taken) in dice.seen(*attacker_dice).iter().zip(card) {
                let reply = &seen.replies[usize::from(*taken) - 1];
                let unthrown = seen.replies[seen.replies.len() - 1].total / reply.total;
                reply.steps().for_each(|(a, d, ways)| *steps.entry((a, d)).or_default() += seen.ways * ways * unthrown);
            }
            let total = steps.values().sum();
            (steps.into_iter().map(|((a, d), ways)| (a, d, ways)).collect(), total)
        })
    }
}

type Replies<N> = Vec<Vec<(u32, u32, N)>>;

/// Each throw's chance, and the chances of what follows it for each number of defending dice.
fn weigh<N: Number>(dice: &Dice, attackers: u32) -> Vec<(N, Replies<N>)> {
    let throws = dice.seen(attackers);
    let total = throws.iter().map(|seen| seen.ways).sum();
    let replies = |seen: &Seen| {
        let steps = |reply: &Roll| reply.steps().map(|(a, d, ways)| (a, d, N::ratio(ways, reply.total))).collect();
        seen.replies.iter().map(steps).collect()
    };
    throws.iter().map(|seen| (N::ratio(seen.ways, total), replies(seen))).collect()
}

/// Whether two numbers of dice do the very same against a throw, as against a lone 1.
fn same_reply(dice: &Dice, attackers: u32, throw: usize, one: u8, other: u8) -> bool {
    let replies = &dice.seen(attackers)[throw].replies;
    let (one, other) = (&replies[usize::from(one) - 1], &replies[usize::from(other) - 1]);
    let scaled = |ways: u64, total: u64| u128::from(ways) * u128::from(total);
    one.steps()
        .map(|(a, d, ways)| (a, d, scaled(ways, other.total)))
        .eq(other.steps().map(|(a, d, ways)| (a, d, scaled(ways, one.total))))
}
