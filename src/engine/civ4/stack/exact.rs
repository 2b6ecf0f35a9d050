//! The exact distribution over a garrison's wounds, carried from attack to attack.

use std::collections::hash_map::Entry;
use std::hash::{Hash, Hasher};

use rustc_hash::FxHashMap;
use strum::IntoStaticStr;

use super::{Encounter, Side, Stack, Striker};
use crate::engine::civ4::fight::Fight;
use crate::engine::civ4::rounds::{Ending, chance_of};
use crate::engine::limits::{STACK_STATES, STACK_STATES_IN_ALL, STACK_UNITS};
use crate::engine::number::{Chance, Number, TooMuchWork, afford, sum};

/// Why the rest of an assault has to be sampled.
#[derive(Debug, Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Inexact {
    VictimsDrawn,
    TooManyStates,
}

pub(crate) struct Report<N> {
    /// That the tile is clear after 0, 1, … attackers, as far as that could be worked out.
    pub cleared: Vec<Chance<N>>,
    pub fates: Result<Fates<N>, Inexact>,
    /// The states gone through, as a measure of the work.
    pub states: usize,
}

/// The chances of dying: attackers in the order of attack, defenders as listed.
pub(crate) struct Fates<N> {
    pub attackers: Vec<Chance<N>>,
    pub defenders: Vec<Chance<N>>,
}

/// Hit points by slot, ascending within each group.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Garrison<const WIDTH: usize>([u8; WIDTH]);

impl<const WIDTH: usize> Hash for Garrison<WIDTH> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.as_chunks().0.iter().for_each(|word| hasher.write_u64(u64::from_le_bytes(*word)));
    }
}

/// States in the order they were first reached, so that sums come out the same on every machine.
struct States<N, const WIDTH: usize> {
    chances: Vec<(Garrison<WIDTH>, N)>,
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

/// What a fight's outcome means for the attacks that follow.
#[derive(Clone, Copy, PartialEq)]
struct Aftermath {
    defender_hp: u8,
    flanks: bool,
    spent_free_win: Option<Side>,
}

/// One attacker against one group at one level of wounds.
struct Duel<N> {
    fight: Fight,
    results: Vec<(Aftermath, N)>,
    dies: Chance<N>,
    /// The chance that it comes to this duel.
    weight: N,
}

impl Stack<'_> {
    /// `progress` is told of each attacker done.
    pub fn exactly<N: Number>(&self, order: &[usize], progress: &dyn Fn()) -> Result<Report<N>, TooMuchWork> {
        // Small keys are what makes the usual stack fast.
        match self.starting_state().count() {
            ..=8 => self.walk::<N, 8>(order, progress),
            9..=24 => self.walk::<N, 24>(order, progress),
            _ => self.walk::<N, { (STACK_UNITS + 2).next_multiple_of(8) }>(order, progress),
        }
    }

    fn walk<N: Number, const WIDTH: usize>(
        &self,
        order: &[usize],
        progress: &dyn Fn(),
    ) -> Result<Report<N>, TooMuchWork> {
        let mut start = Garrison([0; WIDTH]);
        start.0.iter_mut().zip(self.starting_state()).for_each(|(slot, hp)| *slot = hp);
        let mut states = vec![(start, N::one())];
        let mut next = States { chances: Vec::new(), index: FxHashMap::default() };
        let (mut cleared, mut attackers, mut visited) = (vec![Chance::certain(false)], Vec::new(), 0);
        for &attacker in order {
            visited += states.len();
            afford::<N>(visited as f64 * 10.0, cleared.len() as f64 * 200.0)?;
            let strike = match visited > STACK_STATES_IN_ALL {
                true => Err(Inexact::TooManyStates),
                false => self.strike(&self.strikers[self.lineup[attacker]], &states, &mut next),
            };
            match strike {
                Ok(dies) => attackers.push(dies),
                Err(reason) => return Ok(Report { cleared, fates: Err(reason), states: visited }),
            }
            std::mem::swap(&mut states, &mut next.chances);
            next.chances.clear();
            next.index.clear();
            let share = |clear: bool| {
                sum(states.iter().filter(|state| self.is_cleared(&state.0.0) == clear).map(|state| state.1.clone()))
            };
            cleared.push(Chance { yes: share(true), no: share(false) });
            progress();
        }
        let dies = |slots: &Vec<usize>| {
            let share = |dead: bool| {
                let count =
                    |garrison: &Garrison<WIDTH>| slots.iter().filter(|slot| (garrison.0[**slot] == 0) == dead).count();
                let total =
                    sum(states.iter().map(|(garrison, chance)| chance.times(&N::whole(count(garrison) as u64))));
                total.times(&N::ratio(1, slots.len() as u64))
            };
            Chance { yes: share(true), no: share(false) }
        };
        let mut known = FxHashMap::default();
        let defenders = (0..self.group_of_defender.len())
            .map(|defender| known.entry(self.twins(defender)).or_insert_with_key(dies).clone())
            .collect();
        Ok(Report { cleared, fates: Ok(Fates { attackers, defenders }), states: visited })
    }

    fn duel<N: Number>(&self, striker: &Striker<'_>, encounter: Encounter) -> Option<Duel<N>> {
        let fight = self.fight(striker, encounter)?;
        let outcomes = fight.outcomes::<N>();
        let mut results: Vec<(Aftermath, N)> = Vec::new();
        for outcome in &outcomes {
            let aftermath = Aftermath {
                defender_hp: outcome.defender_hp as u8,
                flanks: striker.flanks_after(outcome.ending),
                spent_free_win: encounter.spends_free_win(outcome.ending),
            };
            match results.iter_mut().find(|(known, _)| *known == aftermath) {
                Some((_, chance)) => chance.add(&outcome.chance),
                None => results.push((aftermath, outcome.chance.clone())),
            }
        }
        Some(Duel { fight, results, dies: chance_of(&outcomes, |ending| ending == Ending::Loss), weight: N::zero() })
    }

    fn sorted<const WIDTH: usize>(&self, mut garrison: Garrison<WIDTH>) -> Garrison<WIDTH> {
        self.groups.iter().for_each(|group| garrison.0[group.slots.clone()].sort_unstable());
        garrison
    }

    /// Moves `states` on by one attacker, into `next`, and gives the chance that it dies.
    fn strike<N: Number, const WIDTH: usize>(
        &self,
        striker: &Striker<'_>,
        states: &[(Garrison<WIDTH>, N)],
        next: &mut States<N, WIDTH>,
    ) -> Result<Chance<N>, Inexact> {
        let mut duels: Vec<Option<Option<Duel<N>>>> = (0..self.encounter_count()).map(|_| None).collect();
        let (mut idle, splashes) = (N::zero(), striker.splashes());
        for (before, chance) in states {
            let duel = self.encounter(striker, &before.0).and_then(|encounter| {
                let duel = duels[self.encounter_index(encounter)].get_or_insert_with(|| self.duel(striker, encounter));
                Some((encounter.slot, duel.as_mut()?))
            });
            let Some((slot, duel)) = duel else {
                idle.add(chance);
                next.add(*before, chance.clone());
                continue;
            };
            duel.weight.add(chance);
            let mut garrison = *before;
            if splashes {
                self.bystanders(&before.0, slot)
                    .for_each(|other| garrison.0[other] = self.after_collateral(striker, other, before.0[other]));
                if garrison != *before && self.bystanders(&before.0, slot).count() > striker.most_victims {
                    return Err(Inexact::VictimsDrawn);
                }
            }
            for (aftermath, step) in &duel.results {
                let mut garrison = garrison;
                garrison.0[slot] = aftermath.defender_hp;
                if let Some(side) = aftermath.spent_free_win {
                    garrison.0[self.free_wins_at(side)] -= 1;
                }
                if aftermath.flanks {
                    self.flank(striker, &duel.fight, garrison, slot, chance.times(step), next)?;
                } else {
                    next.add(self.sorted(garrison), chance.times(step));
                }
            }
            if next.chances.len() > STACK_STATES {
                return Err(Inexact::TooManyStates);
            }
        }
        let share = |part: fn(&Chance<N>) -> &N| {
            sum(duels.iter().flatten().flatten().map(|duel| duel.weight.times(part(&duel.dies))))
        };
        Ok(Chance { yes: share(|dies| &dies.yes), no: share(|dies| &dies.no).plus(&idle) })
    }

    fn flank<N: Number, const WIDTH: usize>(
        &self,
        striker: &Striker<'_>,
        fight: &Fight,
        garrison: Garrison<WIDTH>,
        defender: usize,
        chance: N,
        next: &mut States<N, WIDTH>,
    ) -> Result<(), Inexact> {
        let victims = self.flanked(striker, fight, &garrison.0, defender);
        if victims.len() > striker.most_victims {
            return Err(Inexact::VictimsDrawn);
        }
        if victims.len() as u32 > STACK_STATES.ilog2() {
            return Err(Inexact::TooManyStates);
        }
        let (part, total) = self.flanking_odds(fight);
        let hit = Chance::<N>::ratio(part, total);
        let mut branches = vec![(garrison, chance)];
        for (slot, hp) in victims {
            for branch in 0..branches.len() {
                let (mut hurt, chance) = branches[branch].clone();
                hurt.0[slot] = hp;
                branches[branch].1 = chance.times(&hit.no);
                branches.push((hurt, chance.times(&hit.yes)));
            }
        }
        branches
            .into_iter()
            .filter(|branch| !branch.1.is_zero())
            .for_each(|(garrison, chance)| next.add(self.sorted(garrison), chance));
        Ok(())
    }
}
