//! The rules for one roll, and its chances, counted from the dice.

use std::collections::BTreeMap;

use crate::engine::limits::DICE;
use crate::engine::math::number::{Fast, Number, TooMuchWork, afford, cost};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Side {
    pub dice: u32,
    /// Thrown as well, after which the worst are dropped.
    pub extra: u32,
    /// One number for all dice, or one for each die.
    pub sides: Vec<u32>,
    pub each: i8,
    pub highest: i8,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Rules {
    pub attacker: Side,
    pub defender: Side,
    pub defender_chooses: bool,
    pub attacker_wins_ties: bool,
    pub cap: bool,
    pub match_dice: bool,
}

impl Default for Rules {
    fn default() -> Self {
        let side = |dice| Side { dice, extra: 0, sides: vec![6], each: 0, highest: 0 };
        Self {
            attacker: side(3),
            defender: side(2),
            defender_chooses: false,
            attacker_wins_ties: false,
            cap: false,
            match_dice: false,
        }
    }
}

/// The dice that count, highest first, padded with `ABSENT`.
pub(crate) type Throw = [i8; DICE as usize];
const ABSENT: i8 = i8::MIN;

impl Side {
    fn thrown(&self, dice: u32) -> impl Iterator<Item = u32> {
        self.sides.iter().copied().cycle().take((dice + self.extra) as usize)
    }

    fn total(&self, dice: u32) -> u64 {
        self.thrown(dice).map(u64::from).product()
    }

    /// An upper bound on the different throws of which `compared` dice count.
    fn variety(&self, compared: u32) -> f64 {
        let sides = self.sides.iter().copied().max().unwrap_or(1);
        (0..compared).map(|die| f64::from(sides + die) / f64::from(die + 1)).product()
    }

    /// Every different throw of `dice` dice, cut to the highest `compared`, with the ways to throw it.
    fn throws(&self, dice: u32, compared: u32, cap: bool) -> Vec<(Throw, u64)> {
        let kept = dice as usize;
        let mut ways = BTreeMap::from([([ABSENT; DICE as usize], 1_u64)]);
        for sides in self.thrown(dice) {
            for (throw, count) in std::mem::take(&mut ways) {
                for pips in 1..=sides as i8 {
                    let mut next = throw;
                    next[kept - 1] = next[kept - 1].max(pips);
                    next.sort_unstable_by(|a, b| b.cmp(a));
                    *ways.entry(next).or_default() += count;
                }
            }
        }
        let largest = self.thrown(dice).max().unwrap_or(1) as i8;
        for (mut throw, count) in std::mem::take(&mut ways) {
            throw[0] += self.highest;
            for die in &mut throw[..kept] {
                *die = if cap { (*die + self.each).clamp(1, largest) } else { *die + self.each };
            }
            throw.sort_unstable_by(|a, b| b.cmp(a));
            throw[compared as usize..].fill(ABSENT);
            *ways.entry(throw).or_default() += count;
        }
        ways.into_iter().collect()
    }
}

/// `ways[l]` of `total` throws cost the attacker `l` armies, and the defender the rest of the pairs.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Roll {
    pub ways: Vec<u64>,
    pub total: u64,
}

/// What one roll can do: the attacker's loss, the defender's loss, and the ways to it.
pub(super) type Step = (u32, u32, u64);

/// A [`Step`] with its chance in place of its ways.
pub(super) type WeightedStep<N> = (u32, u32, N);

pub(super) fn weighted<N: Number>(steps: &[Step], total: u64) -> Vec<WeightedStep<N>> {
    steps.iter().map(|&(lost, killed, ways)| (lost, killed, N::ratio(ways, total))).collect()
}

impl Roll {
    pub(super) fn steps_and_total(&self) -> (Vec<Step>, u64) {
        (self.steps().collect(), self.total)
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = Step> {
        let pairs = self.ways.len() as u32 - 1;
        (0..).zip(&self.ways).filter(|(_, ways)| **ways > 0).map(move |(lost, &ways)| (lost, pairs - lost, ways))
    }
}

/// One throw of the attacker, and the roll that follows for each number of defending dice.
#[derive(Debug)]
pub(super) struct Seen {
    pub throw: Throw,
    pub ways: u64,
    pub replies: Vec<Roll>,
}

/// A set of rules with all its rolls counted.
#[derive(Debug)]
pub(crate) struct Dice {
    pub rules: Rules,
    rolls: Vec<Roll>,
    /// By the attacker's dice; only for a defender who chooses.
    seen: Vec<Vec<Seen>>,
}

impl Rules {
    fn pairings(&self) -> impl Iterator<Item = (u32, u32)> {
        (1..=self.attacker.dice).flat_map(|n| (1..=self.defender.dice).map(move |m| (n, m)))
    }

    /// The most pairs of dice that one roll compares.
    pub fn pairs(&self) -> u32 {
        self.attacker.dice.min(self.defender.dice)
    }

    /// Roughly how much each army in a battle adds to an exact denominator.
    pub(super) fn bits_per_army(&self) -> f64 {
        let throws = self.attacker.total(self.attacker.dice) * self.defender.total(self.defender.dice);
        f64::from(throws.ilog2() + 1) / f64::from(self.pairs())
    }

    /// The steps that counting all rolls takes.
    fn counting_steps(&self) -> f64 {
        let steps = |(n, m): (u32, u32)| {
            let pairs = n.min(m);
            self.attacker.variety(self.seen_dice(n, m)) * self.defender.variety(pairs) * f64::from(pairs) / 2.0
        };
        self.pairings().map(steps).sum()
    }

    /// The products that a sweep of one value needs, and the bits that its fractions reach.
    pub fn work(&self, attackers: u32, defenders: u32) -> (f64, f64) {
        let (a, d) = (f64::from(attackers + 1), f64::from(defenders + 1));
        let choices = if self.defender_chooses { 2.0 } else { 1.0 };
        (a * d * f64::from(self.pairs() + 1) * choices, (a + d) * self.bits_per_army() * choices)
    }

    /// Rough nanoseconds for all battles up to this size: counting the dice, any best play, and one sweep.
    pub fn cost(&self, attackers: u32, defenders: u32, exact: bool) -> f64 {
        let (steps, bits) = self.work(attackers, defenders);
        let throws_seen = if self.defender_chooses { self.attacker.variety(self.pairs()) } else { 0.0 };
        let choosing = steps * throws_seen * f64::from(self.defender.dice);
        cost(self.counting_steps() + choosing, 0.0, false) + cost(2.0 * steps, bits, exact)
    }

    /// The attacker's dice that matter against `m`. A defender who chooses looks at all that any reply could meet.
    fn seen_dice(&self, n: u32, m: u32) -> u32 {
        n.min(if self.defender_chooses { self.defender.dice } else { m })
    }
}

impl Dice {
    /// Checks beforehand that counting the rolls of all these rules is affordable.
    pub fn afford<'a>(all: impl IntoIterator<Item = &'a Rules>) -> Result<(), TooMuchWork> {
        afford::<Fast>(all.into_iter().map(Rules::counting_steps).sum(), 0.0)
    }

    pub fn count(rules: &Rules) -> Result<Self, TooMuchWork> {
        let (attacker, defender) = (&rules.attacker, &rules.defender);
        Self::afford([rules])?;

        let against = |throw: &Throw, replies: &[(Throw, u64)], pairs: u32, total: u64| {
            let mut ways = vec![0; pairs as usize + 1];
            let tie = i8::from(rules.attacker_wins_ties);
            for (reply, count) in replies {
                ways[(0..pairs as usize).filter(|&die| throw[die] + tie <= reply[die]).count()] += count;
            }
            Roll { ways, total }
        };
        let mut dice = Self { rules: rules.clone(), rolls: Vec::new(), seen: Vec::new() };
        for (n, m) in rules.pairings() {
            let replies = defender.throws(m, n.min(m), rules.cap);
            let mut roll = Roll { ways: vec![0; n.min(m) as usize + 1], total: attacker.total(n) * defender.total(m) };
            let throws = attacker.throws(n, rules.seen_dice(n, m), rules.cap);
            if rules.defender_chooses && m == 1 {
                dice.seen.push(throws.iter().map(|&(throw, ways)| Seen { throw, ways, replies: Vec::new() }).collect());
            }
            for (index, (throw, ways)) in throws.iter().enumerate() {
                let reply = against(throw, &replies, n.min(m), defender.total(m));
                roll.ways.iter_mut().zip(&reply.ways).for_each(|(sum, count)| *sum += ways * count);
                if let Some(seen) = dice.seen.last_mut() {
                    seen[index].replies.push(reply);
                }
            }
            dice.rolls.push(roll);
        }
        Ok(dice)
    }

    /// The dice that this many armies throw.
    #[inline]
    pub fn thrown(&self, attackers: u32, defenders: u32) -> (u32, u32) {
        (attackers.min(self.rules.attacker.dice), defenders.min(self.rules.defender.dice))
    }

    #[inline]
    pub(super) fn roll_index(&self, attackers: u32, defenders: u32) -> usize {
        let (n, m) = self.thrown(attackers, defenders);
        ((n - 1) * self.rules.defender.dice + m - 1) as usize
    }

    /// The roll between this many armies, at least one on each side, each throwing all it may.
    pub fn roll(&self, attackers: u32, defenders: u32) -> &Roll {
        &self.rolls[self.roll_index(attackers, defenders)]
    }

    pub(super) fn rolls(&self) -> &[Roll] {
        &self.rolls
    }

    pub(super) fn seen(&self, attackers: u32) -> &[Seen] {
        &self.seen[attackers.min(self.rules.attacker.dice) as usize - 1]
    }

    /// Whether either side can take every pair of any roll. Then no number of armies makes a battle certain.
    pub fn are_open(&self) -> bool {
        self.rolls.iter().all(|roll| roll.ways.first() > Some(&0) && roll.ways.last() > Some(&0))
    }
}
