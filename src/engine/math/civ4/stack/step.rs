//! One attack on a garrison. The exact computation follows every way that it can go, and a sample one of them.

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use strum::IntoStaticStr;

use super::attacker::AttackerProfile;
use super::matchup::{Encounter, Side, Stack};
use crate::engine::limits::STACK_UNITS;
use crate::engine::math::civ4::abilities::{Flag, Stat};
use crate::engine::math::civ4::air;
use crate::engine::math::civ4::collateral::CappedDamage;
use crate::engine::math::civ4::fight::{Fight, Odds};
use crate::engine::math::civ4::rounds::{Ending, Outcome};
use crate::engine::math::civ4::ruleset::Constant;
use crate::engine::math::civ4::tile::Tile;
use crate::engine::math::civ4::unit::{FULL_HEALTH, Unit};
use crate::engine::math::number::Number;

/// The reason why an assault cannot be computed exactly, and so has to be sampled.
#[derive(Debug, Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Inexact {
    /// Collateral damage or flanking picks its victims at random from more units than it can hit.
    VictimsDrawn,
    /// The garrison can be in more states than the limit allows.
    TooManyStates,
}

/// The state of an assault between two attacks: the defenders' hit points by slot, then any free wins that are left. In
/// the exact computation, the hit points of the attackers that wait for a further attack follow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Garrison<const WIDTH: usize>(pub [u8; WIDTH]);

/// The width in which any [`Garrison`] fits.
pub(super) const MAX_WIDTH: usize = (STACK_UNITS + 2).next_multiple_of(8);

impl<const WIDTH: usize> Hash for Garrison<WIDTH> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.as_chunks().0.iter().for_each(|word| hasher.write_u64(u64::from_le_bytes(*word)));
    }
}

/// What one outcome of a fight changes for the attacks that follow.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct FightEffect {
    pub attacker_hp: u8,
    defender_hp: u8,
    flanks: bool,
    spent_free_win: Option<Side>,
}

/// All outcomes of one attacker's fight against one group at one level of wounds. They are computed once, and used in
/// every state that leads to this fight.
pub(super) struct FightResults<N> {
    pub outcomes: Vec<Outcome<N>>,
    /// The effect of each outcome, with its chance.
    pub effects: Vec<(FightEffect, N)>,
    /// The fight's numbers, which flanking needs. An aircraft's strike has none.
    pub fight: Option<Fight>,
    /// The running sums of the effects' chances, which a sample works out when it first draws one.
    pub thresholds: OnceLock<Thresholds>,
}

impl<N: Number> FightResults<N> {
    /// Joins the effects that are equal, once the attacker's hit points are cut to `most_attacker_hp`.
    pub fn join_equal_effects(&mut self, most_attacker_hp: u8) {
        for (mut effect, chance) in std::mem::take(&mut self.effects) {
            effect.attacker_hp = effect.attacker_hp.min(most_attacker_hp);
            match self.effects.iter_mut().find(|(known, _)| *known == effect) {
                Some((_, known)) => known.add(&chance),
                None => self.effects.push((effect, chance)),
            }
        }
    }
}

/// Running sums of chances in blocks, each of which the processor compares with a number at once.
pub(super) type Thresholds = Vec<[f32; 16]>;

/// A set of defenders' slots, with one bit for each.
pub(super) type SlotSet = u128;
const _: () = assert!(STACK_UNITS <= SlotSet::BITS as usize);
/// The defenders that flanking hurts, each as its slot and the hit points that it is left with.
pub(super) type Wounds = Vec<(usize, u8)>;

/// Decides which results of an attack's random events are followed: all of them for the exact computation, or a drawn
/// one for a sample.
pub(super) trait Branching<N> {
    /// Returns the `most` units that collateral damage reaches, of all the living but the `defender`. `hurts` tells
    /// whether it would do anything to a slot.
    fn victims(
        &mut self,
        hit_points: &[u8],
        defender: usize,
        most: usize,
        hurts: impl Fn(usize) -> bool,
    ) -> Result<SlotSet, Inexact>;

    /// Returns the effects of the fight that are followed, each with its chance.
    fn effects<'c>(&mut self, results: &'c FightResults<N>) -> &'c [(FightEffect, N)];

    /// Returns the sets of `candidates` whom flanking reaches, with their chances. It gets to each with these `odds`.
    fn flanked(&mut self, candidates: Wounds, most: usize, odds: Odds) -> Result<Vec<(Wounds, N)>, Inexact>;
}

/// Returns the living slots other than `defender`.
#[inline]
pub(super) fn bystanders(hit_points: &[u8], defender: usize) -> impl Iterator<Item = usize> {
    hit_points.iter().enumerate().filter(move |&(slot, &hp)| slot != defender && hp > 0).map(|(slot, _)| slot)
}

impl Stack<'_> {
    pub(super) fn starting_garrison<const WIDTH: usize>(&self) -> Garrison<WIDTH> {
        let mut garrison = Garrison([0; WIDTH]);
        garrison.0.iter_mut().zip(self.starting_state()).for_each(|(slot, hp)| *slot = hp);
        garrison
    }

    fn strike<N: Number>(&self, aircraft: &Unit, target: &Unit, tile: &Tile) -> Option<Outcome<N>> {
        let defender_hp = air::strike(aircraft, target, &tile.for_distant_aircraft(), self.combat.ruleset).ok()?;
        let (ending, attacker_hp) = match aircraft.has(Flag::Suicide) {
            true => (Ending::Loss, 0),
            false => (if defender_hp == 0 { Ending::Win } else { Ending::Limit }, aircraft.hp),
        };
        Some(Outcome { ending, attacker_hp, defender_hp, chance: N::one() })
    }

    /// Computes an encounter of an attacker with so many `hp`. Returns `None` if it may not attack, and is passed over.
    pub(super) fn fight_results<N: Number>(
        &self,
        profile: &AttackerProfile<'_>,
        hp: u8,
        encounter: Encounter,
    ) -> Option<FightResults<N>> {
        self.fight_results_on(self.tile, self.groups[encounter.group].unit.fortify, profile, hp, encounter)
    }

    /// Does the same where the `tile` and the turns for which the defender is `fortified` have changed since the stack
    /// was made, as they do in a siege.
    pub(super) fn fight_results_on<N: Number>(
        &self,
        tile: &Tile,
        fortified: i64,
        profile: &AttackerProfile<'_>,
        hp: u8,
        encounter: Encounter,
    ) -> Option<FightResults<N>> {
        let free_wins = |side| u8::from(encounter.free_win == Some(side));
        let attacker = Unit { free_wins: free_wins(Side::Attacker), ..profile.unit.at(hp.into()) };
        let wounded = self.groups[encounter.group].unit.at(encounter.hp.into());
        let defender = Unit { free_wins: free_wins(Side::Defender), fortify: fortified, ..wounded };
        let (fight, outcomes) = if attacker.flies() {
            (None, vec![self.strike(&attacker, &defender, tile)?])
        } else {
            let fight = self.combat.fight(&attacker, &defender, tile).ok()?;
            (Some(fight), fight.outcomes::<N>())
        };
        let effect = |outcome: &Outcome<N>| FightEffect {
            attacker_hp: outcome.attacker_hp as u8,
            defender_hp: outcome.defender_hp as u8,
            flanks: profile.flanks_after(outcome.ending),
            spent_free_win: encounter.spends_free_win(outcome.ending),
        };
        let effects = outcomes.iter().map(|outcome| (effect(outcome), outcome.chance.clone())).collect();
        Some(FightResults { outcomes, effects, fight, thresholds: OnceLock::new() })
    }

    /// Returns the bystanders that flanking would hurt.
    pub(super) fn open_to_flanking(
        &self,
        profile: &AttackerProfile<'_>,
        fight: &Fight,
        garrison: &[u8],
        defender: usize,
    ) -> Wounds {
        let floor = (FULL_HEALTH - profile.unit.stat(Stat::CollateralLimit)).max(0);
        let hit = |slot: usize| {
            let damage = profile.flanking[self.group_of_slot[slot]] * fight.attacker.damage / 100;
            (slot, CappedDamage { damage, floor }.on(garrison[slot].into()) as u8)
        };
        bystanders(self.hit_points(garrison), defender).map(hit).filter(|&(slot, hp)| hp < garrison[slot]).collect()
    }

    /// Returns the chance that flanking gets to one bystander.
    fn flanking_odds(&self, fight: &Fight) -> Odds {
        let sides = self.combat.ruleset[Constant::CombatDieSides] as u64;
        let (won, total) = fight.round;
        let faces = (u128::from(total - won) * u128::from(sides) / u128::from(total)) as u64;
        (sides - faces * (100 - fight.withdrawal) / 100, sides)
    }

    /// Deals the attacker's collateral damage to the units that `branching` picks, other than the defender in `slot`.
    #[inline]
    fn deal_collateral<N, const WIDTH: usize>(
        &self,
        profile: &AttackerProfile<'_>,
        garrison: &mut Garrison<WIDTH>,
        slot: usize,
        branching: &mut impl Branching<N>,
    ) -> Result<(), Inexact> {
        let hit = |other: usize, hp: u8| profile.collateral[self.group_of_slot[other]].on(hp.into()) as u8;
        let before = self.hit_points(&garrison.0);
        let mut victims =
            branching.victims(before, slot, profile.most_victims, |other| hit(other, before[other]) < before[other])?;
        while victims != 0 {
            let victim = victims.trailing_zeros() as usize;
            garrison.0[victim] = hit(victim, garrison.0[victim]);
            victims &= victims - 1;
        }
        Ok(())
    }

    /// Plays one attack: collateral damage, the fight against `slot`, and flanking. `garrison` turns into each state
    /// that `branching` leads to, and `reached` is called with it, the attacker's hit points and its chance.
    #[inline]
    pub(super) fn step<N: Number, const WIDTH: usize>(
        &self,
        profile: &AttackerProfile<'_>,
        results: &FightResults<N>,
        garrison: &mut Garrison<WIDTH>,
        slot: usize,
        branching: &mut impl Branching<N>,
        mut reached: impl FnMut(&Garrison<WIDTH>, u8, &N),
    ) -> Result<(), Inexact> {
        if profile.deals_collateral() {
            self.deal_collateral(profile, garrison, slot, branching)?;
        }

        let effects = branching.effects(results);
        let after_collateral = if effects.len() > 1 { Some(*garrison) } else { None };
        for (effect, chance) in effects {
            after_collateral.inspect(|after_collateral| *garrison = *after_collateral);
            garrison.0[slot] = effect.defender_hp;
            if let Some(side) = effect.spent_free_win {
                garrison.0[self.free_wins_at(side)] -= 1;
            }
            let Some(fight) = results.fight.as_ref().filter(|_| effect.flanks) else {
                reached(garrison, effect.attacker_hp, chance);
                continue;
            };
            let (unflanked, candidates) = (*garrison, self.open_to_flanking(profile, fight, &garrison.0, slot));
            for (wounds, share) in branching.flanked(candidates, profile.most_victims, self.flanking_odds(fight))? {
                *garrison = unflanked;
                wounds.into_iter().for_each(|(victim, hp)| garrison.0[victim] = hp);
                reached(garrison, effect.attacker_hp, &chance.times(&share));
            }
        }
        Ok(())
    }
}
