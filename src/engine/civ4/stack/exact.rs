//! The exact distribution over a garrison's wounds, carried from attack to attack.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::step::{Aftermath, Clash, Garrison, Luck, Slots, WIDEST, Wounds, bystanders};
use super::{Inexact, Stack, Striker};
use crate::engine::civ4::fight::Odds;
use crate::engine::civ4::rounds::{Ending, chance_of};
use crate::engine::limits::{STACK_STATES, STACK_STATES_IN_ALL};
use crate::engine::number::{Chance, Number, TooMuchWork, afford, sum};

pub(crate) struct Report<N> {
    /// After 0, 1, … attackers, as far as that could be worked out.
    pub standings: Vec<Standing<N>>,
    pub fates: Result<Fates<N>, Inexact>,
    /// The states gone through, as a measure of the work.
    pub states: usize,
}

pub(crate) struct Standing<N> {
    pub cleared: Chance<N>,
    /// The hammers that the attacker expects to have lost.
    pub attacker_cost: N,
    pub defenders_dead: N,
}

#[derive(Clone)]
pub(crate) struct Fate<N> {
    pub dies: Chance<N>,
    /// On average, with the dead at 0.
    pub hp: N,
}

/// Attackers in the order of attack, defenders as listed.
pub(crate) struct Fates<N> {
    pub attackers: Vec<Fate<N>>,
    pub defenders: Vec<Fate<N>>,
}

/// Each with its chance, and with its hit points ascending within each group.
pub(super) type Garrisons<N, const WIDTH: usize> = Vec<(Garrison<WIDTH>, N)>;

/// States in the order they were first reached, so that sums come out the same on every machine.
struct States<N, const WIDTH: usize> {
    chances: Garrisons<N, WIDTH>,
    index: FxHashMap<Garrison<WIDTH>, u32>,
}

impl<N: Number, const WIDTH: usize> States<N, WIDTH> {
    #[inline]
    fn add(&mut self, garrison: Garrison<WIDTH>, chance: N) {
        match self.index.entry(garrison) {
            Entry::Occupied(known) => self.chances[*known.get() as usize].1.add(&chance),
            Entry::Vacant(new) => {
                new.insert(self.chances.len() as u32);
                self.chances.push((garrison, chance));
            }
        }
    }
}

struct EveryWay;

impl<N: Number> Luck<N> for EveryWay {
    #[inline]
    fn victims(
        &mut self,
        hit_points: &[u8],
        defender: usize,
        most: usize,
        hurts: impl Fn(usize) -> bool,
    ) -> Result<Slots, Inexact> {
        let others = || bystanders(hit_points, defender);
        let is_drawn = others().count() > most && others().any(hurts);
        if is_drawn { Err(Inexact::VictimsDrawn) } else { Ok(others().map(|slot| 1 << slot).sum()) }
    }

    #[inline]
    fn aftermaths<'c>(&mut self, clash: &'c Clash<N>) -> &'c [(Aftermath, N)] {
        &clash.aftermaths
    }

    fn flanked(&mut self, candidates: Wounds, most: usize, (part, total): Odds) -> Result<Vec<(Wounds, N)>, Inexact> {
        if candidates.len() > most {
            return Err(Inexact::VictimsDrawn);
        }
        if candidates.len() as u32 > STACK_STATES.ilog2() {
            return Err(Inexact::TooManyStates);
        }
        let hit = Chance::<N>::ratio(part, total);
        let mut branches = vec![(Wounds::new(), N::one())];
        for candidate in candidates {
            for branch in 0..branches.len() {
                let (wounds, chance) = branches[branch].clone();
                branches[branch].1 = chance.times(&hit.no);
                branches.push(([wounds, vec![candidate]].concat(), chance.times(&hit.yes)));
            }
        }
        branches.retain(|(_, chance)| !chance.is_zero());
        Ok(branches)
    }
}

/// A clash whose equal aftermaths are joined, and the chance that it comes to it.
struct Weighed<N> {
    clash: Clash<N>,
    weight: N,
}

impl<N: Number> Weighed<N> {
    fn new(mut clash: Clash<N>) -> Self {
        for (aftermath, chance) in std::mem::take(&mut clash.aftermaths) {
            match clash.aftermaths.iter_mut().find(|(known, _)| *known == aftermath) {
                Some((_, known)) => known.add(&chance),
                None => clash.aftermaths.push((aftermath, chance)),
            }
        }
        Self { clash, weight: N::zero() }
    }

    /// The attacker's, as far as it comes from this clash.
    fn fate(&self) -> Fate<N> {
        let outcomes = &self.clash.outcomes;
        let Chance { yes, no } = chance_of(outcomes, |ending| ending == Ending::Loss);
        let hp = sum(outcomes.iter().map(|outcome| outcome.chance.times(&N::whole(outcome.attacker_hp as u64))));
        Fate { dies: Chance { yes: yes.times(&self.weight), no: no.times(&self.weight) }, hp: hp.times(&self.weight) }
    }
}

impl Stack<'_> {
    /// `progress` is told of each attacker done.
    pub fn exactly<N: Number>(&self, order: &[usize], progress: &dyn Fn()) -> Result<Report<N>, TooMuchWork> {
        // Small keys are what makes the usual stack fast.
        match self.starting_state().count() {
            ..=8 => self.walk::<N, 8>(order, progress),
            9..=24 => self.walk::<N, 24>(order, progress),
            _ => self.walk::<N, WIDEST>(order, progress),
        }
    }

    fn walk<N: Number, const WIDTH: usize>(
        &self,
        order: &[usize],
        progress: &dyn Fn(),
    ) -> Result<Report<N>, TooMuchWork> {
        let mut states = vec![(self.fresh_garrison::<WIDTH>(), N::one())];
        let (mut standings, mut attackers, mut visited) = (vec![self.standing(&states, N::zero())], Vec::new(), 0);
        for (turn, &attacker) in order.iter().enumerate() {
            visited += states.len();
            afford::<N>(visited as f64 * 10.0, standings.len() as f64 * 200.0)?;
            let striker = self.striker(attacker);
            let attack = if visited > STACK_STATES_IN_ALL {
                Err(Inexact::TooManyStates)
            } else {
                self.attack_all(striker, &states)
            };
            let (after, fate) = match attack {
                Ok(attack) => attack,
                Err(reason) => return Ok(Report { standings, fates: Err(reason), states: visited }),
            };
            let cost = standings[turn].attacker_cost.plus(&fate.dies.yes.times(&N::whole(striker.unit.worth())));
            states = after;
            standings.push(self.standing(&states, cost));
            attackers.push(fate);
            progress();
        }
        let mut known = FxHashMap::default();
        let fate =
            |defender| known.entry(self.twins(defender)).or_insert_with_key(|slots| mean_fate(slots, &states)).clone();
        let defenders = (0..self.group_of_defender.len()).map(fate).collect();
        Ok(Report { standings, fates: Ok(Fates { attackers, defenders }), states: visited })
    }

    pub(super) fn standing<N: Number, const WIDTH: usize>(
        &self,
        states: &Garrisons<N, WIDTH>,
        attacker_cost: N,
    ) -> Standing<N> {
        let slots = self.group_of_slot.len();
        let mut by_dead = totals(states, slots, |garrison| garrison[..slots].iter().filter(|hp| **hp == 0).count());
        let defenders_dead = mean(&by_dead);
        let yes = by_dead.pop().unwrap_or_else(N::zero);
        Standing { cleared: Chance { yes, no: sum(by_dead) }, attacker_cost, defenders_dead }
    }

    #[inline]
    fn sorted<const WIDTH: usize>(&self, mut garrison: Garrison<WIDTH>) -> Garrison<WIDTH> {
        self.groups.iter().for_each(|group| garrison.0[group.slots.clone()].sort_unstable());
        garrison
    }

    /// Moves `states` on by one attacker, and gives its fate.
    pub(super) fn attack_all<N: Number, const WIDTH: usize>(
        &self,
        striker: &Striker<'_>,
        states: &Garrisons<N, WIDTH>,
    ) -> Result<(Garrisons<N, WIDTH>, Fate<N>), Inexact> {
        let room = (2 * states.len()).min(STACK_STATES);
        let index = FxHashMap::with_capacity_and_hasher(room, Default::default());
        let mut next = States { chances: Vec::with_capacity(room), index };
        let mut clashes: Vec<Option<Option<Box<Weighed<N>>>>> = (0..self.encounter_count()).map(|_| None).collect();
        let mut idle = N::zero();
        for (before, chance) in states {
            let met = self.encounter(striker, &before.0).and_then(|encounter| {
                let first_time = || self.clash(striker, encounter).map(Weighed::new).map(Box::new);
                Some((
                    encounter.slot,
                    clashes[self.encounter_index(encounter)].get_or_insert_with(first_time).as_mut()?,
                ))
            });
            let Some((slot, met)) = met else {
                idle.add(chance);
                next.add(*before, chance.clone());
                continue;
            };
            met.weight.add(chance);
            let mut after = *before;
            let reached = |garrison: &Garrison<WIDTH>, step: &N| next.add(self.sorted(*garrison), chance.times(step));
            self.step((striker, &met.clash), (&mut after, slot), &mut EveryWay, reached)?;
            if next.chances.len() > STACK_STATES {
                return Err(Inexact::TooManyStates);
            }
        }
        let mut parts: Vec<Fate<N>> = clashes.iter().flatten().flatten().map(|met| met.fate()).collect();
        parts.push(Fate {
            hp: idle.times(&N::whole(striker.unit.hp as u64)),
            dies: Chance { yes: N::zero(), no: idle },
        });
        let total = |part: fn(&Fate<N>) -> &N| sum(parts.iter().map(part).cloned());
        let dies = Chance { yes: total(|fate| &fate.dies.yes), no: total(|fate| &fate.dies.no) };
        Ok((next.chances, Fate { dies, hp: total(|fate| &fate.hp) }))
    }
}

/// The chance of each `count` from 0 to `most`. Summing in batches keeps the roundings few.
fn totals<N: Number, const WIDTH: usize>(
    states: &Garrisons<N, WIDTH>,
    most: usize,
    count: impl Fn(&[u8]) -> usize,
) -> Vec<N> {
    let mut totals = vec![N::zero(); most + 1];
    for batch in states.chunks(1024) {
        let mut own = vec![N::zero(); most + 1];
        batch.iter().for_each(|(garrison, chance)| own[count(&garrison.0)].add(chance));
        totals.iter_mut().zip(own).for_each(|(total, own)| total.add(&own));
    }
    totals
}

fn mean<N: Number>(chances: &[N]) -> N {
    sum((0..).zip(chances).map(|(count, chance)| chance.times(&N::whole(count))))
}

/// Equal defenders share theirs.
fn mean_fate<N: Number, const WIDTH: usize>(slots: &[usize], states: &Garrisons<N, WIDTH>) -> Fate<N> {
    let each = N::ratio(1, slots.len() as u64);
    let mut by_dead = totals(states, slots.len(), |garrison| slots.iter().filter(|slot| garrison[**slot] == 0).count());
    let yes = mean(&by_dead).times(&each);
    by_dead.reverse();
    let hit_points = |garrison: &Garrison<WIDTH>| slots.iter().map(|slot| u64::from(garrison.0[*slot])).sum();
    let hp = sum(states.iter().map(|(garrison, chance)| chance.times(&N::whole(hit_points(garrison)))));
    Fate { dies: Chance { yes, no: mean(&by_dead).times(&each) }, hp: hp.times(&each) }
}
