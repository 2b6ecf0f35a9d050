//! The exact distribution over a garrison's wounds, and what one attack does to it.

use std::collections::hash_map::Entry;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::step::{Aftermath, Clash, Garrison, Luck, Slots, Wounds, bystanders};
use super::{Inexact, LEVELS, Stack, Striker, Targeting};
use crate::engine::limits::STACK_STATES;
use crate::engine::math::civ4::fight::Odds;
use crate::engine::math::civ4::rounds::chance_of_death;
use crate::engine::math::number::{Chance, Number, sum};

/// What becomes of one unit. While an assault goes on, it holds only the cases in which the unit is done.
#[derive(Clone)]
pub(crate) struct Fate<N> {
    pub dies: Chance<N>,
    /// On average, with the dead at 0.
    pub hp: N,
}

impl<N: Number> Fate<N> {
    /// The unit ends with so many hit points, with this `chance`.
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

/// One attack of one unit. Places are indices into a [`Garrison`], after those of the defenders.
pub(super) struct Attack<'a> {
    pub striker: &'a Striker<'a>,
    pub targeting: Targeting,
    /// The place that holds its hit points, unless this is its first attack.
    pub comes_from: Option<usize>,
    /// The places of which it takes the first free one, if it has a further attack.
    pub waits_in: Option<Range<usize>>,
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
    /// The attacker's wounds only tell aftermaths apart if it `goes_on`.
    fn new(mut clash: Clash<N>, goes_on: bool) -> Self {
        for (mut aftermath, chance) in std::mem::take(&mut clash.aftermaths) {
            if !goes_on {
                aftermath.attacker_hp = 0;
            }
            match clash.aftermaths.iter_mut().find(|(known, _)| *known == aftermath) {
                Some((_, known)) => known.add(&chance),
                None => clash.aftermaths.push((aftermath, chance)),
            }
        }
        Self { clash, weight: N::zero() }
    }

    /// The attacker's fate, as far as this clash decides it. For one that `goes_on`, only its death does.
    fn fate(&self, goes_on: bool) -> Fate<N> {
        let outcomes = &self.clash.outcomes;
        let Chance { yes, no } = chance_of_death(outcomes);
        let weight_of_survival = if goes_on { N::zero() } else { self.weight.clone() };
        let hp = sum(outcomes.iter().map(|outcome| outcome.chance.times(&N::whole(outcome.attacker_hp as u64))));
        let dies = Chance { yes: yes.times(&self.weight), no: no.times(&weight_of_survival) };
        Fate { dies, hp: hp.times(&weight_of_survival) }
    }
}

/// All that one attacker meets with one level of wounds.
struct Meetings<N> {
    /// By encounter, worked out when first met. The inner `None` stands for an attacker that is passed over.
    clashes: Vec<Option<Option<Box<Weighed<N>>>>>,
    /// The chance that it is done without a fight.
    idle: N,
}

impl<N: Number> Meetings<N> {
    fn new(encounters: usize) -> Self {
        Self { clashes: (0..encounters).map(|_| None).collect(), idle: N::zero() }
    }

    fn fates(&self, hp: u8, goes_on: bool) -> impl Iterator<Item = Fate<N>> {
        let fought = self.clashes.iter().flatten().flatten().map(move |met| met.fate(goes_on));
        fought.chain([Fate::survival(hp, self.idle.clone())])
    }
}

fn free_place(places: &Range<usize>, garrison: &[u8]) -> Result<usize, Inexact> {
    places.clone().find(|&place| garrison.get(place) == Some(&0)).ok_or(Inexact::TooManyStates)
}

impl Stack<'_> {
    #[inline]
    fn sorted<const WIDTH: usize>(&self, mut garrison: Garrison<WIDTH>) -> Garrison<WIDTH> {
        self.groups.iter().for_each(|group| garrison.0[group.slots.clone()].sort_unstable());
        garrison
    }

    /// Moves `states` on by one attack, and gives what that decides of the attacker's fate.
    pub(super) fn attack_all<N: Number, const WIDTH: usize>(
        &self,
        attack: &Attack<'_>,
        states: &Garrisons<N, WIDTH>,
    ) -> Result<(Garrisons<N, WIDTH>, Fate<N>), Inexact> {
        let (striker, goes_on) = (attack.striker, attack.waits_in.is_some());
        let room = (2 * states.len()).min(STACK_STATES);
        let index = FxHashMap::with_capacity_and_hasher(room, Default::default());
        let mut next = States { chances: Vec::with_capacity(room), index };
        let mut by_hp: Vec<Option<Meetings<N>>> = (0..LEVELS).map(|_| None).collect();
        for (before, chance) in states {
            let mut after = *before;
            let hp = attack.comes_from.map_or(striker.unit.hp as u8, |place| std::mem::take(&mut after.0[place]));
            if hp == 0 {
                next.add(after, chance.clone());
                continue;
            }
            let meetings = by_hp[usize::from(hp)].get_or_insert_with(|| Meetings::new(self.encounter_count()));
            let Some(encounter) = self.encounter(striker, &after.0, attack.targeting) else {
                meetings.idle.add(chance);
                next.add(after, chance.clone());
                continue;
            };
            let waits_at = attack.waits_in.as_ref().map(|places| free_place(places, &after.0)).transpose()?;
            let mut reached = |garrison: &Garrison<WIDTH>, hp: u8, chance: N| {
                let mut garrison = self.sorted(*garrison);
                waits_at.inspect(|&place| garrison.0[place] = hp);
                next.add(garrison, chance);
            };
            let first_time = || self.clash(striker, hp, encounter).map(|clash| Box::new(Weighed::new(clash, goes_on)));
            let Some(met) = meetings.clashes[self.encounter_index(encounter)].get_or_insert_with(first_time) else {
                if !goes_on {
                    meetings.idle.add(chance);
                }
                reached(&after, hp, chance.clone());
                continue;
            };
            met.weight.add(chance);
            self.step((striker, &met.clash), (&mut after, encounter.slot), &mut EveryWay, |garrison, hp, step| {
                reached(garrison, hp, chance.times(step))
            })?;
            if next.chances.len() > STACK_STATES {
                return Err(Inexact::TooManyStates);
            }
        }
        let met = (0..).zip(&by_hp).filter_map(|(hp, meetings)| Some(meetings.as_ref()?.fates(hp, goes_on)));
        Ok((next.chances, Fate::total(&Vec::from_iter(met.flatten()))))
    }
}
