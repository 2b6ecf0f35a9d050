//! The rules for one roll, and its chances, counted from the dice.

use std::sync::{Arc, Mutex};

use super::side::{Side, Throw};
use crate::engine::math::number::{Fast, Number, TooMuchWork, afford, cost};
use crate::engine::mutex::locked;

/// The rules of one roll in an edition of Risk: both players' dice, and how they are compared. The default is the
/// classic game.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Rules {
    pub attacker: Side,
    pub defender: Side,
    /// Whether the defender sees the attacker's throw before it takes its dice.
    pub defender_chooses: bool,
    pub attacker_wins_ties: bool,
    /// Whether a die stays between 1 and its side's largest face after all additions.
    pub cap: bool,
    /// Whether the attack ends when it has fewer dice than the defence.
    pub match_dice: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            attacker: Side::plain(3),
            defender: Side::plain(2),
            defender_chooses: false,
            attacker_wins_ties: false,
            cap: false,
            match_dice: false,
        }
    }
}

/// The results of one roll with fixed numbers of dice. `ways[l]` of `total` throws cost the attacker `l` armies, and
/// the defender the rest of the pairs.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Roll {
    pub ways: Vec<u64>,
    pub total: u64,
}

/// One result of a roll, with the number of throws that lead to it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Step {
    /// The armies that the attacker loses.
    pub lost: u32,
    /// The armies that the defender loses.
    pub killed: u32,
    pub ways: u64,
}

/// One result of a roll, with its chance. It is a [`Step`] in the form that chances are computed with.
pub(super) struct WeightedStep<N> {
    pub lost: u32,
    pub killed: u32,
    pub chance: N,
}

/// The possible results of a roll. Unlike in a [`Roll`], they may differ in how many pairs of dice are compared, as
/// they do against a defender who chooses.
#[derive(PartialEq)]
pub(super) struct RollResults {
    /// The results by the attacker's loss, ascending.
    pub steps: Vec<Step>,
    /// The number of all throws.
    pub total: u64,
}

impl Step {
    /// Returns this step with its chance among `total` throws.
    pub fn weighted<N: Number>(self, total: u64) -> WeightedStep<N> {
        WeightedStep { lost: self.lost, killed: self.killed, chance: N::ratio(self.ways, total) }
    }
}

impl RollResults {
    /// Returns each result with its chance.
    pub fn weighted<N: Number>(&self) -> Vec<WeightedStep<N>> {
        self.steps.iter().map(|step| step.weighted(self.total)).collect()
    }
}

impl Roll {
    pub(super) fn results(&self) -> RollResults {
        RollResults { steps: self.steps().collect(), total: self.total }
    }

    /// Returns the results that can happen, by the attacker's loss.
    pub(super) fn steps(&self) -> impl Iterator<Item = Step> {
        let pairs = self.ways.len() as u32 - 1;
        let all = (0..).zip(&self.ways).map(move |(lost, &ways)| Step { lost, killed: pairs - lost, ways });
        all.filter(|step| step.ways > 0)
    }
}

/// One throw of the attacker as a choosing defender sees it, with the roll that follows for each number of defending
/// dice.
#[derive(Debug)]
pub(super) struct SeenThrow {
    pub throw: Throw,
    pub ways: u64,
    pub replies: Vec<Roll>,
}

/// A set of [`Rules`] with the results of all its rolls counted, which all battles under those rules share.
#[derive(Debug)]
pub(crate) struct Dice {
    pub rules: Rules,
    rolls: Vec<Roll>,
    /// The attacker's throws by its number of dice. It is empty unless the defender chooses.
    seen: Vec<Vec<SeenThrow>>,
}

impl Rules {
    fn pairings(&self) -> impl Iterator<Item = (u32, u32)> {
        (1..=self.attacker.dice).flat_map(|n| (1..=self.defender.dice).map(move |m| (n, m)))
    }

    /// Counts the `defending_throws` by how many of the `pairs` they win against one `throw` of the attacker.
    fn ways_by_loss(&self, throw: &Throw, defending_throws: &[(Throw, u64)], pairs: u32) -> Vec<u64> {
        let mut ways = vec![0; pairs as usize + 1];
        let tie = i16::from(self.attacker_wins_ties);
        for (defending, count) in defending_throws {
            let lost = (0..pairs as usize).filter(|&die| throw[die] + tie <= defending[die]).count();
            ways[lost] += count;
        }
        ways
    }

    /// Returns the most pairs of dice that one roll compares.
    pub fn pairs(&self) -> u32 {
        self.attacker.dice.min(self.defender.dice)
    }

    /// Returns the number of equally likely throws in a roll of all dice, or `u64::MAX` if there are more.
    pub fn throws_of_a_full_roll(&self) -> u64 {
        self.attacker.total(self.attacker.dice).saturating_mul(self.defender.total(self.defender.dice))
    }

    /// Estimates how many bits each army in a battle adds to an exact denominator.
    pub(super) fn bits_per_army(&self) -> f64 {
        f64::from(self.throws_of_a_full_roll().ilog2() + 1) / f64::from(self.pairs())
    }

    /// Estimates the steps that counting all rolls takes.
    fn counting_steps(&self) -> f64 {
        let steps = |(n, m): (u32, u32)| {
            let (pairs, seen) = (n.min(m), self.seen_dice(n, m));
            let listing = self.attacker.listing_steps(n, seen) + self.defender.listing_steps(m, pairs);
            let meetings = self.attacker.distinct_throws(n, seen) * self.defender.distinct_throws(m, pairs);
            listing + meetings * f64::from(pairs) / 2.0
        };
        self.pairings().map(steps).sum()
    }

    /// Returns the products that a sweep of one value needs, and the bits that its fractions reach.
    pub fn work(&self, attackers: u32, defenders: u32) -> (f64, f64) {
        let (a, d) = (f64::from(attackers + 1), f64::from(defenders + 1));
        let choices = if self.defender_chooses { 2.0 } else { 1.0 };
        (a * d * f64::from(self.pairs() + 1) * choices, (a + d) * self.bits_per_army() * choices)
    }

    /// Estimates the nanoseconds for all battles up to this size: counting the dice, any best play, and one sweep.
    pub fn cost(&self, attackers: u32, defenders: u32, exact: bool) -> f64 {
        let (steps, bits) = self.work(attackers, defenders);
        let throws_seen = match self.defender_chooses {
            true => self.attacker.distinct_throws(self.attacker.dice, self.pairs()),
            false => 0.0,
        };
        let choosing = steps * throws_seen * f64::from(self.defender.dice);
        cost(self.counting_steps() + choosing, 0.0, false) + cost(2.0 * steps, bits, exact)
    }

    /// Returns how many of the attacker's `n` dice matter against `m`. A defender who chooses looks at all that any
    /// reply could meet.
    fn seen_dice(&self, n: u32, m: u32) -> u32 {
        n.min(if self.defender_chooses { self.defender.dice } else { m })
    }
}

impl Dice {
    /// Checks beforehand that counting the rolls of all these rules is affordable.
    pub fn afford<'a>(all: impl IntoIterator<Item = &'a Rules>) -> Result<(), TooMuchWork> {
        afford::<Fast>(all.into_iter().map(Rules::counting_steps).sum(), 0.0)
    }

    /// Counts the results of every roll that these rules allow.
    pub fn count(rules: &Rules) -> Result<Self, TooMuchWork> {
        Self::afford([rules])?;
        let mut dice = Self { rules: rules.clone(), rolls: Vec::new(), seen: Vec::new() };
        for (attacking, defending) in rules.pairings() {
            dice.add_roll(attacking, defending);
        }
        Ok(dice)
    }

    /// Does the same, unless these rules were among the last to be counted. Most tables of a book share theirs, and
    /// counting takes as long as a small table.
    pub fn shared(rules: &Rules) -> Result<Arc<Self>, TooMuchWork> {
        const KEPT: usize = 8;
        static RECENT: Mutex<Vec<Arc<Dice>>> = Mutex::new(Vec::new());
        let recent = || locked(&RECENT);
        if let Some(known) = recent().iter().find(|known| known.rules == *rules) {
            return Ok(Arc::clone(known));
        }
        let dice = Arc::new(Self::count(rules)?);
        let mut recent = recent();
        recent.truncate(KEPT - 1);
        recent.insert(0, Arc::clone(&dice));
        Ok(dice)
    }

    /// Counts the roll of so many `attacking` dice against so many `defending` ones.
    fn add_roll(&mut self, attacking: u32, defending: u32) {
        let rules = &self.rules;
        let pairs = attacking.min(defending);
        let throws = rules.attacker.throws(attacking, rules.seen_dice(attacking, defending), rules.cap);
        let defending_throws = rules.defender.throws(defending, pairs, rules.cap);
        let defending_total = rules.defender.total(defending);
        if rules.defender_chooses && defending == 1 {
            self.seen
                .push(throws.iter().map(|&(throw, ways)| SeenThrow { throw, ways, replies: Vec::new() }).collect());
        }

        let total = rules.attacker.total(attacking) * defending_total;
        let mut roll = Roll { ways: vec![0; pairs as usize + 1], total };
        for (index, (throw, ways)) in throws.iter().enumerate() {
            let reply = Roll { ways: rules.ways_by_loss(throw, &defending_throws, pairs), total: defending_total };
            for (sum, count) in roll.ways.iter_mut().zip(&reply.ways) {
                *sum += ways * count;
            }
            if let Some(seen) = self.seen.last_mut() {
                seen[index].replies.push(reply);
            }
        }
        self.rolls.push(roll);
    }

    /// Returns the dice that so many attackers throw, and those that so many defenders do.
    #[inline]
    pub fn thrown(&self, attackers: u32, defenders: u32) -> (u32, u32) {
        (attackers.min(self.rules.attacker.dice), defenders.min(self.rules.defender.dice))
    }

    #[inline]
    pub(super) fn roll_index(&self, attackers: u32, defenders: u32) -> usize {
        let (n, m) = self.thrown(attackers, defenders);
        ((n - 1) * self.rules.defender.dice + m - 1) as usize
    }

    /// Returns the roll between this many armies, at least one on each side, each throwing all it may.
    pub fn roll(&self, attackers: u32, defenders: u32) -> &Roll {
        &self.rolls[self.roll_index(attackers, defenders)]
    }

    pub(super) fn rolls(&self) -> &[Roll] {
        &self.rolls
    }

    pub(super) fn seen(&self, attackers: u32) -> &[SeenThrow] {
        &self.seen[attackers.min(self.rules.attacker.dice) as usize - 1]
    }

    /// Returns whether either side can take every pair of any roll. Then no number of armies makes a battle certain.
    pub fn can_go_either_way(&self) -> bool {
        self.rolls.iter().all(|roll| roll.ways.first() > Some(&0) && roll.ways.last() > Some(&0))
    }
}
