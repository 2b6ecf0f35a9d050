//! Sieges played out with a fixed seed, for those that have no exact answer within reach.

use super::attack::AttackResolver;
use super::input::Siege;
use super::schedule::Step;
use super::state::{Casualties, Player, SiegeState};
use crate::engine::math::civ4::stack::draw::RandomBranch;
use crate::engine::math::civ4::stack::sample::{BATCHES, Estimate, SEEDS, Tally};
use crate::engine::math::number::Fast;
use crate::engine::parallel;

/// The sampled figures of a siege at the end of one turn. Each pair is the besieger's value and the defender's.
pub(crate) struct SampledTurn {
    pub cleared: Estimate,
    pub losses: [Estimate; 2],
    pub costs: [Estimate; 2],
}

/// The sums over all trials of how a siege stands at the end of one turn.
#[derive(Clone, Copy, Default)]
struct TurnTally {
    cleared: u64,
    losses: [Tally; 2],
    costs: [Tally; 2],
}

impl TurnTally {
    fn add(&mut self, is_cleared: bool, casualties: &Casualties) {
        self.cleared += u64::from(is_cleared);
        for player in 0..2 {
            self.losses[player].add(casualties.units[player]);
            self.costs[player].add(casualties.hammers[player]);
        }
    }

    fn merge(&mut self, other: &Self) {
        self.cleared += other.cleared;
        for player in 0..2 {
            self.losses[player].merge(other.losses[player]);
            self.costs[player].merge(other.costs[player]);
        }
    }

    fn estimates(&self, trials: u64) -> SampledTurn {
        SampledTurn {
            cleared: Estimate::share(self.cleared as f64, trials),
            losses: self.losses.map(|tally| tally.mean(trials as f64, 1)),
            costs: self.costs.map(|tally| tally.mean_hammers(trials as f64)),
        }
    }
}

/// One siege that is played out with random numbers.
struct Trial<'a> {
    siege: &'a Siege<'a>,
    state: SiegeState,
    /// The room for the state that follows an attack.
    next: SiegeState,
    casualties: Casualties,
    is_over: bool,
}

impl<'a> Trial<'a> {
    fn new(siege: &'a Siege<'a>) -> Self {
        let state = siege.starting_state();
        Self { siege, next: state.clone(), state, casualties: Casualties::default(), is_over: false }
    }

    fn is_beaten(&self, player: Player) -> bool {
        self.siege.is_beaten(player, &self.state)
    }

    fn play_turn(&mut self, steps: &[Step], resolver: &mut AttackResolver<'_, Fast>, branching: &mut RandomBranch) {
        for &step in steps {
            match step {
                _ if self.is_over => return,
                Step::Change(change) => self.siege.apply_change(change, &mut self.state),
                Step::Attack(attack) => {
                    let count = |_: &mut SiegeState, casualties: &Casualties, _: &Fast| self.casualties.add(casualties);
                    if resolver.play(attack, &self.state, &mut self.next, branching, count) == Ok(true) {
                        std::mem::swap(&mut self.state, &mut self.next);
                        self.is_over = self.is_beaten(Player::Defender) || self.is_beaten(Player::Besieger);
                    }
                }
            }
        }
    }
}

impl Siege<'_> {
    /// Plays the siege so many times, and estimates the figures at the end of each turn.
    pub fn sample(&self, trials: u64) -> Vec<SampledTurn> {
        let schedule = self.schedule();
        let blank = vec![TurnTally::default(); schedule.len()];
        let batch = |resolver: &mut AttackResolver<'_, Fast>, seed: u64| {
            let (mut branching, mut tallies) = (RandomBranch::new(seed), blank.clone());
            for _ in 0..trials / BATCHES {
                let mut trial = Trial::new(self);
                for (steps, tally) in schedule.iter().zip(&mut tallies) {
                    trial.play_turn(steps, resolver, &mut branching);
                    tally.add(trial.is_beaten(Player::Defender), &trial.casualties);
                }
            }
            tallies
        };
        let batches: Vec<Vec<TurnTally>> = parallel::map_with_cache(SEEDS, || AttackResolver::new(self), batch);
        let mut totals = blank.clone();
        for tallies in &batches {
            totals.iter_mut().zip(tallies).for_each(|(total, tally)| total.merge(tally));
        }
        totals.iter().map(|total| total.estimates(trials)).collect()
    }
}
