//! A siege worked out exactly, by carrying the distribution of its states from step to step.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::attack::AttackResolver;
use super::input::Siege;
use super::schedule::{AttackStep, Change, Step};
use super::state::{Casualties, Player, SiegeState, UnitState};
use crate::engine::limits::{SIEGE_BYTES, STACK_STATES, STACK_STATES_IN_ALL};
use crate::engine::math::civ4::stack::distribution::AllBranches;
use crate::engine::math::civ4::stack::step::Inexact;
use crate::engine::math::number::{Chance, Number, TooMuchWork, afford, sum};

/// The states whose figures are summed together before they join the totals, which keeps the roundings few.
const BATCH: usize = 1024;

/// The figures of a siege at the end of one turn. Each pair is the besieger's value and the defender's.
pub(crate) struct ExactTurn<N> {
    pub cleared: Chance<N>,
    pub losses: [N; 2],
    pub costs: [N; 2],
}

/// The result of computing a siege exactly, as far as the computation got before it had to give up.
pub(crate) struct ExactTurns<N> {
    pub turns: Vec<ExactTurn<N>>,
    /// Why the next turn could not be computed, unless all were.
    pub inexact: Option<Inexact>,
}

/// What is known for good about a siege so far: the expected casualties, and the chances that it is over. All are by
/// [`Player`].
struct Totals<N> {
    losses: [N; 2],
    costs: [N; 2],
    beaten: [N; 2],
}

impl<N: Number> Totals<N> {
    fn zero() -> Self {
        let pair = || [N::zero(), N::zero()];
        Self { losses: pair(), costs: pair(), beaten: pair() }
    }

    fn add_casualties(&mut self, casualties: &Casualties, chance: &N) {
        for player in (0..2).filter(|&player| casualties.units[player] > 0) {
            self.losses[player].add_product(chance, &N::whole(casualties.units[player]));
            self.costs[player].add_product(chance, &N::whole(casualties.hammers[player]));
        }
    }

    fn add(&mut self, other: &Self) {
        for player in 0..2 {
            self.losses[player].add(&other.losses[player]);
            self.costs[player].add(&other.costs[player]);
            self.beaten[player].add(&other.beaten[player]);
        }
    }
}

/// Collects states with their chances. It keeps them in the order in which they were first reached, so that sums come
/// out the same on every machine.
struct States<N>(IndexMap<SiegeState, N, FxBuildHasher>);

impl<N: Number> States<N> {
    fn add(&mut self, state: &SiegeState, chance: N) {
        match self.0.get_mut(state) {
            Some(known) => known.add(&chance),
            None => _ = self.0.insert(state.clone(), chance),
        }
    }
}

/// A siege that is being computed exactly.
struct ExactSiege<'a, N> {
    siege: &'a Siege<'a>,
    resolver: AttackResolver<'a, N>,
    /// The states in which the siege goes on, each with its chance.
    states: Vec<(SiegeState, N)>,
    totals: Totals<N>,
    /// The states that all attacks so far have gone through.
    visited: usize,
    /// The most states that there may be at one time. Those of a large siege take more memory each.
    most_states: usize,
}

impl<'a, N: Number> ExactSiege<'a, N> {
    fn new(siege: &'a Siege<'a>) -> Self {
        let start = siege.starting_state();
        let most_states = STACK_STATES.min(SIEGE_BYTES / size_of_val(&*start.units));
        let states = vec![(start, N::one())];
        Self { siege, resolver: AttackResolver::new(siege), states, totals: Totals::zero(), visited: 0, most_states }
    }

    fn apply_change(&mut self, change: Change) {
        self.states.iter_mut().for_each(|(state, _)| self.siege.apply_change(change, state));
    }

    /// Adds a `state` that an attack has led to: to the `totals` if it ends the siege, and else to the `next` states.
    fn keep(
        siege: &Siege<'_>,
        step: AttackStep,
        state: &mut SiegeState,
        chance: N,
        into: (&mut Totals<N>, &mut States<N>),
    ) {
        let (totals, next) = into;
        if step.is_its_last {
            state.units[siege.positions_of(step.player)][step.unit] = UnitState::default();
        }
        match [Player::Defender, Player::Besieger].into_iter().find(|&player| siege.is_beaten(player, state)) {
            Some(player) => totals.beaten[player as usize].add(&chance),
            None => {
                siege.sort_equal_defenders(state);
                next.add(state, chance);
            }
        }
    }

    fn apply_attack(&mut self, step: AttackStep) -> Result<(), Inexact> {
        self.visited += self.states.len();
        if self.visited > STACK_STATES_IN_ALL {
            return Err(Inexact::TooManyStates);
        }
        let siege = self.siege;
        let mut next = States(IndexMap::with_capacity_and_hasher(self.states.len(), FxBuildHasher));
        let mut after = siege.starting_state();
        for batch in self.states.chunks_mut(BATCH) {
            let mut totals = Totals::zero();
            for (state, chance) in batch {
                let reached = |after: &mut SiegeState, casualties: &Casualties, share: &N| {
                    let chance = chance.times(share);
                    totals.add_casualties(casualties, &chance);
                    Self::keep(siege, step, after, chance, (&mut totals, &mut next));
                };
                let has_attacked = self.resolver.play(step, state, &mut after, &mut AllBranches, reached)?;
                if !has_attacked {
                    Self::keep(siege, step, state, chance.clone(), (&mut totals, &mut next));
                }
                if next.0.len() > self.most_states {
                    return Err(Inexact::TooManyStates);
                }
            }
            self.totals.add(&totals);
        }
        self.states = next.0.into_iter().collect();
        Ok(())
    }

    fn figures(&self) -> ExactTurn<N> {
        let total_of = |batch: &[(SiegeState, N)]| sum(batch.iter().map(|(_, chance)| chance.clone()));
        let goes_on = sum(self.states.chunks(BATCH).map(total_of));
        let Totals { losses, costs, beaten: [lifted, cleared] } = &self.totals;
        let cleared = Chance { yes: cleared.clone(), no: goes_on.plus(lifted) };
        ExactTurn { cleared, losses: losses.clone(), costs: costs.clone() }
    }
}

impl Siege<'_> {
    /// Computes the figures at the end of each of the first `count` turns, as far as that can be done. `progress` is
    /// told of each turn done.
    pub fn exactly<N: Number>(&self, count: usize, progress: &dyn Fn(usize)) -> Result<ExactTurns<N>, TooMuchWork> {
        let (mut siege, mut turns, mut attacks) = (ExactSiege::<N>::new(self), Vec::new(), 0);
        for steps in self.schedule().into_iter().take(count) {
            for step in steps {
                match step {
                    Step::Change(change) => siege.apply_change(change),
                    Step::Attack(attack) => {
                        attacks += 1;
                        afford::<N>((siege.visited + siege.states.len()) as f64 * 30.0, f64::from(attacks) * 200.0)?;
                        if let Err(reason) = siege.apply_attack(attack) {
                            return Ok(ExactTurns { turns, inexact: Some(reason) });
                        }
                    }
                }
            }
            turns.push(siege.figures());
            progress(turns.len());
        }
        Ok(ExactTurns { turns, inexact: None })
    }
}
