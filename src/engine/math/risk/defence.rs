//! Best play for a defender who sees the attacker's throw before taking dice.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::dice::{Dice, RollResults, Step, WeightedStep};
use super::replies::{Replies, expectation};
use super::terms::BattleRules;
use crate::engine::limits::DICE;
use crate::engine::math::number::{Chance, Exact, Number, TooMuchWork, Wide, afford};

/// How many dice the defender takes against each throw of the attacker, in one position.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Policy {
    pub attacker_dice: u32,
    /// One number for each throw of [`Dice::seen`].
    pub defender_dice: Vec<u8>,
}

impl Policy {
    /// Returns what a roll does when the defender follows this policy.
    pub fn results(&self, dice: &Dice) -> RollResults {
        let mut ways_by_losses: BTreeMap<(u32, u32), u64> = BTreeMap::new();
        for (seen, &taken) in dice.seen(self.attacker_dice).iter().zip(&self.defender_dice) {
            let reply = &seen.replies[usize::from(taken) - 1];
            // The dice that are not taken count as thrown too, so that all replies have the same total.
            let unthrown = seen.replies[seen.replies.len() - 1].total / reply.total;
            for step in reply.steps() {
                *ways_by_losses.entry((step.lost, step.killed)).or_default() += seen.ways * step.ways * unthrown;
            }
        }
        let total = ways_by_losses.values().sum();
        let steps = ways_by_losses.into_iter().map(|((lost, killed), ways)| Step { lost, killed, ways }).collect();
        RollResults { steps, total }
    }
}

/// A choosing defender's best play in every position of a battle up to some size. Few positions differ, so they
/// share their policies.
#[derive(Debug)]
pub(super) struct Strategy {
    most_attackers: u32,
    most_defenders: u32,
    /// The index into `policies` for each position, by attackers and then by defenders.
    positions: Vec<u32>,
    policies: Vec<Policy>,
}

/// The reason why the defender's best play could not be found in one kind of number.
enum SolveError {
    Undecided,
    TooMuchWork,
}

/// Returns a bound on armies that covers `needed`: the `known` one, or else twice what is needed, up to `most`.
fn grown(known: u32, needed: u32, most: u32) -> u32 {
    if needed > known { (2 * needed).min(most) } else { known }
}

impl Strategy {
    /// Finds the best play for all positions up to so many `attackers` and `defenders`.
    pub fn solve(terms: &BattleRules, attackers: u32, defenders: u32) -> Result<Self, TooMuchWork> {
        let size = (attackers, defenders);
        Self::afford::<Wide>(terms, size)?;
        // What 128 bits cannot tell apart is a true tie. Those occur between few armies, where fractions are cheap.
        let mut exact = Self::empty((0, 0));
        let break_tie_exactly = |a: u32, d: u32, throw: usize| {
            if a > exact.most_attackers || d > exact.most_defenders {
                let size = (grown(exact.most_attackers, a, attackers), grown(exact.most_defenders, d, defenders));
                Self::afford::<Exact>(terms, size).map_err(|_| SolveError::TooMuchWork)?;
                exact = Self::play::<Exact>(terms, size, |_, _, _| Err(SolveError::Undecided))?;
            }
            Ok(exact.choices(a, d)[throw])
        };
        Self::play::<Wide>(terms, size, break_tie_exactly).map_err(|_| TooMuchWork)
    }

    fn empty((most_attackers, most_defenders): (u32, u32)) -> Self {
        Self { most_attackers, most_defenders, positions: Vec::new(), policies: Vec::new() }
    }

    pub fn afford<N: Number>(terms: &BattleRules, (attackers, defenders): (u32, u32)) -> Result<(), TooMuchWork> {
        let replies = terms.dice.seen(DICE).iter().flat_map(|seen| &seen.replies);
        // Two sums for each reply, and as much again for comparing and keeping them.
        let products = 4 * replies.map(|reply| reply.ways.len()).sum::<usize>();
        let (a, d) = (f64::from(attackers + 1), f64::from(defenders + 1));
        afford::<N>(a * d * products as f64, (a + d) * terms.dice.rules.bits_per_army() * 2.0)
    }

    /// Finds the best play in `N`, from the smallest battle up. `tie_break` is given the armies and the throw where `N`
    /// cannot tell two replies apart.
    fn play<N: Number>(
        terms: &BattleRules,
        size: (u32, u32),
        mut tie_break: impl FnMut(u32, u32, usize) -> Result<u8, SolveError>,
    ) -> Result<Self, SolveError> {
        let dice = &terms.dice;
        let mut strategy = Self::empty(size);
        let mut known: FxHashMap<Policy, usize> = FxHashMap::default();
        // This holds the roll that each policy makes.
        let mut rolls: Vec<Vec<WeightedStep<N>>> = Vec::new();
        let mut rows: Vec<Vec<Chance<N>>> = vec![Vec::new(); dice.rules.pairs() as usize + 1];
        let (mut policy, mut index) = (Policy::default(), 0);
        let mut replies: Vec<Replies<N>> = Vec::new();

        for a in 0..=strategy.most_attackers {
            rows.rotate_right(1);
            rows[0].clear();
            if (1..=DICE).contains(&a) {
                replies = (1..=dice.rules.defender.dice).map(|most| Replies::new(dice, a, most)).collect();
            }
            for d in 0..=strategy.most_defenders {
                if let Some(success) = terms.ending(a, d) {
                    rows[0].push(Chance::certain(success));
                    strategy.positions.push(0);
                    continue;
                }
                let (attacker_dice, most) = dice.thrown(a, d);
                let after = |lost: u32, killed: u32| &rows[lost as usize][(d - killed) as usize];
                policy.attacker_dice = attacker_dice;
                replies[most as usize - 1].choose(after, |throw| tie_break(a, d, throw), &mut policy.defender_dice)?;
                // Most positions have the policy of the one before.
                if strategy.policies.get(index) != Some(&policy) {
                    index = *known.entry(policy.clone()).or_insert(strategy.policies.len());
                }
                if index == strategy.policies.len() {
                    rolls.push(policy.results(dice).weighted());
                    strategy.policies.push(policy.clone());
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
        self.positions[attackers as usize * (self.most_defenders as usize + 1) + defenders as usize] as usize
    }

    pub fn choices(&self, attackers: u32, defenders: u32) -> &[u8] {
        &self.policies[self.index(attackers, defenders)].defender_dice
    }

    /// Returns for each policy what a roll does when the defender follows it.
    pub fn rolls(&self, dice: &Dice) -> impl Iterator<Item = RollResults> {
        self.policies.iter().map(|policy| policy.results(dice))
    }
}
