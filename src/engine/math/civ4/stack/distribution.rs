//! The exact distribution over a garrison's wounds, and what one attack does to it.

use std::collections::hash_map::Entry;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::attacker::AttackerProfile;
use super::matchup::{Stack, Targeting};
use super::ranking::HP_LEVELS;
use super::step::{Branching, FightEffect, FightResults, Garrison, Inexact, SlotSet, Wounds, bystanders};
use crate::engine::limits::STACK_STATES;
use crate::engine::math::civ4::fight::Odds;
use crate::engine::math::civ4::rounds::chance_of_death;
use crate::engine::math::number::{Chance, Number, sum};

/// What becomes of one unit in an assault: its chance of dying and its expected hit points. While the assault goes on,
/// it holds only the cases in which the unit is done.
#[derive(Clone)]
pub(crate) struct Fate<N> {
    pub dies: Chance<N>,
    /// The expected hit points, with the dead at 0.
    pub hp: N,
}

impl<N: Number> Fate<N> {
    /// Returns the case in which the unit ends with so many hit points, which has this `chance`.
    pub(super) fn survival(hp: u8, chance: N) -> Self {
        Self { hp: chance.times(&N::whole(hp.into())), dies: Chance { yes: N::zero(), no: chance } }
    }

    /// Joins cases that exclude each other.
    pub(super) fn total(parts: &[Self]) -> Self {
        let total = |part: fn(&Self) -> &N| sum(parts.iter().map(part).cloned());
        let dies = Chance { yes: total(|fate| &fate.dies.yes), no: total(|fate| &fate.dies.no) };
        Self { dies, hp: total(|fate| &fate.hp) }
    }
}

/// One attack of one unit, as the exact computation applies it to all states. Its places are indices into a
/// [`Garrison`], after those of the defenders.
pub(super) struct Attack<'a> {
    pub profile: &'a AttackerProfile<'a>,
    pub targeting: Targeting,
    /// The place that holds its hit points, unless this is its first attack.
    pub comes_from: Option<usize>,
    /// The places of which it takes the first free one, if it has a further attack.
    pub waits_in: Option<Range<usize>>,
}

/// All states that an assault can be in, each with its chance. The hit points ascend within each group of a state.
pub(super) type Distribution<N, const WIDTH: usize> = Vec<(Garrison<WIDTH>, N)>;

/// Collects a [`Distribution`], and adds up the chances of equal states. It keeps them in the order in which they were
/// first reached, so that sums come out the same on every machine.
struct DistributionBuilder<N, const WIDTH: usize> {
    chances: Distribution<N, WIDTH>,
    index: FxHashMap<Garrison<WIDTH>, u32>,
}

impl<N: Number, const WIDTH: usize> DistributionBuilder<N, WIDTH> {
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

/// The [`Branching`] of the exact computation, which follows every result. It gives up where victims would be drawn.
pub(super) struct AllBranches;

impl<N: Number> Branching<N> for AllBranches {
    #[inline]
    fn victims(
        &mut self,
        hit_points: &[u8],
        defender: usize,
        most: usize,
        hurts: impl Fn(usize) -> bool,
    ) -> Result<SlotSet, Inexact> {
        let others = || bystanders(hit_points, defender);
        let is_drawn = others().count() > most && others().any(hurts);
        if is_drawn { Err(Inexact::VictimsDrawn) } else { Ok(others().map(|slot| 1 << slot).sum()) }
    }

    #[inline]
    fn effects<'c>(&mut self, results: &'c FightResults<N>) -> &'c [(FightEffect, N)] {
        &results.effects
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

/// A fight's results with their equal effects joined, and the chance that the assault comes to this fight.
struct WeightedFight<N> {
    results: FightResults<N>,
    weight: N,
}

impl<N: Number> WeightedFight<N> {
    /// Joins the equal effects of `results`. The attacker's wounds only tell them apart if it `goes_on`.
    fn new(mut results: FightResults<N>, goes_on: bool) -> Self {
        results.join_equal_effects(if goes_on { u8::MAX } else { 0 });
        Self { results, weight: N::zero() }
    }

    /// Returns the attacker's fate, as far as this fight decides it. For one that `goes_on`, only its death does.
    fn fate(&self, goes_on: bool) -> Fate<N> {
        let outcomes = &self.results.outcomes;
        let Chance { yes, no } = chance_of_death(outcomes);
        let weight_of_survival = if goes_on { N::zero() } else { self.weight.clone() };
        let hp = sum(outcomes.iter().map(|outcome| outcome.chance.times(&N::whole(outcome.attacker_hp as u64))));
        let dies = Chance { yes: yes.times(&self.weight), no: no.times(&weight_of_survival) };
        Fate { dies, hp: hp.times(&weight_of_survival) }
    }
}

/// All fights that one attacker with one level of wounds has in one attack, from which its [`Fate`] is added up.
struct AttackerFights<N> {
    /// The fights by encounter, each computed when it is first met. The inner `None` stands for an attacker that is
    /// passed over.
    fights: Vec<Option<Option<Box<WeightedFight<N>>>>>,
    /// The chance that the attacker is done without a fight.
    idle: N,
}

impl<N: Number> AttackerFights<N> {
    fn new(encounters: usize) -> Self {
        Self { fights: (0..encounters).map(|_| None).collect(), idle: N::zero() }
    }

    fn fates(&self, hp: u8, goes_on: bool) -> impl Iterator<Item = Fate<N>> {
        let fought = self.fights.iter().flatten().flatten().map(move |fight| fight.fate(goes_on));
        fought.chain([Fate::survival(hp, self.idle.clone())])
    }
}

fn free_place(places: &Range<usize>, garrison: &[u8]) -> Result<usize, Inexact> {
    places.clone().find(|&place| garrison.get(place) == Some(&0)).ok_or(Inexact::TooManyStates)
}

impl Stack<'_> {
    #[inline]
    fn sorted<const WIDTH: usize>(&self, mut garrison: Garrison<WIDTH>) -> Garrison<WIDTH> {
        for group in &self.groups {
            match &mut garrison.0[group.slots.clone()] {
                [_] => {}
                [one, other] => (*one, *other) = ((*one).min(*other), (*one).max(*other)),
                several => several.sort_unstable(),
            }
        }
        garrison
    }

    /// Returns the distribution that follows `states` after one attack, and what that decides of the attacker's fate.
    pub(super) fn apply_attack<N: Number, const WIDTH: usize>(
        &self,
        attack: &Attack<'_>,
        states: &Distribution<N, WIDTH>,
    ) -> Result<(Distribution<N, WIDTH>, Fate<N>), Inexact> {
        let (profile, goes_on) = (attack.profile, attack.waits_in.is_some());
        let capacity = (2 * states.len()).min(STACK_STATES);
        let index = FxHashMap::with_capacity_and_hasher(capacity, Default::default());
        let mut next = DistributionBuilder { chances: Vec::with_capacity(capacity), index };
        let mut by_hp: Vec<Option<AttackerFights<N>>> = (0..HP_LEVELS).map(|_| None).collect();
        for (before, chance) in states {
            let mut after = *before;
            let hp = attack.comes_from.map_or(profile.unit.hp as u8, |place| std::mem::take(&mut after.0[place]));
            if hp == 0 {
                next.add(after, chance.clone());
                continue;
            }
            let own_fights = by_hp[usize::from(hp)].get_or_insert_with(|| AttackerFights::new(self.encounter_count()));
            let Some(encounter) = self.encounter(profile, &after.0, attack.targeting) else {
                own_fights.idle.add(chance);
                next.add(after, chance.clone());
                continue;
            };
            let waits_at = attack.waits_in.as_ref().map(|places| free_place(places, &after.0)).transpose()?;
            let mut reached = |garrison: &Garrison<WIDTH>, hp: u8, chance: N| {
                let mut garrison = self.sorted(*garrison);
                waits_at.inspect(|&place| garrison.0[place] = hp);
                next.add(garrison, chance);
            };
            let compute = || {
                self.fight_results(profile, hp, encounter).map(|results| Box::new(WeightedFight::new(results, goes_on)))
            };
            let Some(fight) = own_fights.fights[self.encounter_index(encounter)].get_or_insert_with(compute) else {
                if !goes_on {
                    own_fights.idle.add(chance);
                }
                reached(&after, hp, chance.clone());
                continue;
            };
            fight.weight.add(chance);
            self.step(profile, &fight.results, &mut after, encounter.slot, &mut AllBranches, |garrison, hp, step| {
                reached(garrison, hp, chance.times(step))
            })?;
            if next.chances.len() > STACK_STATES {
                return Err(Inexact::TooManyStates);
            }
        }
        let mut fates = Vec::new();
        for (hp, own_fights) in (0..).zip(&by_hp) {
            if let Some(own_fights) = own_fights {
                fates.extend(own_fights.fates(hp, goes_on));
            }
        }
        next.chances.shrink_to_fit();
        Ok((next.chances, Fate::total(&fates)))
    }
}
