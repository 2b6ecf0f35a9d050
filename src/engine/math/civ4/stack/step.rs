//! One attack on a garrison. The exact walk follows every way that it can go, and a sample one of them.

use std::hash::{Hash, Hasher};

use strum::IntoStaticStr;

use super::{Encounter, Side, Stack, Striker};
use crate::engine::limits::STACK_UNITS;
use crate::engine::math::civ4::abilities::{Flag, Stat};
use crate::engine::math::civ4::air;
use crate::engine::math::civ4::fight::{Fight, Odds};
use crate::engine::math::civ4::rounds::{Ending, Outcome};
use crate::engine::math::civ4::ruleset::Constant;
use crate::engine::math::civ4::siege::Splash;
use crate::engine::math::civ4::unit::{FULL_HEALTH, Unit};
use crate::engine::math::number::Number;

/// Why the rest of an assault has to be sampled.
#[derive(Debug, Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Inexact {
    VictimsDrawn,
    TooManyStates,
}

/// Hit points by slot, then any free wins that are left. In the exact walk, the hit points of the attackers that wait
/// for a further attack follow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Garrison<const WIDTH: usize>(pub [u8; WIDTH]);

/// Room for any garrison.
pub(super) const WIDEST: usize = (STACK_UNITS + 2).next_multiple_of(8);

impl<const WIDTH: usize> Hash for Garrison<WIDTH> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.as_chunks().0.iter().for_each(|word| hasher.write_u64(u64::from_le_bytes(*word)));
    }
}

/// What a fight's outcome means for the attacks that follow.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Aftermath {
    pub attacker_hp: u8,
    defender_hp: u8,
    flanks: bool,
    spent_free_win: Option<Side>,
}

/// One attacker against one group at one level of wounds.
pub(super) struct Clash<N> {
    pub outcomes: Vec<Outcome<N>>,
    /// One for each outcome.
    pub aftermaths: Vec<(Aftermath, N)>,
    /// An aircraft's strike is none.
    fight: Option<Fight>,
}

/// A bit for each slot.
pub(super) type Slots = u128;
const _: () = assert!(STACK_UNITS <= Slots::BITS as usize);
/// Slots, with the hit points that are left there.
pub(super) type Wounds = Vec<(usize, u8)>;

/// Decides what is left to chance: all of it in turn, or one draw.
pub(super) trait Luck<N> {
    /// Those whom collateral damage reaches, of all the living but the `defender`. It would `hurt` some of them.
    fn victims(
        &mut self,
        hit_points: &[u8],
        defender: usize,
        most: usize,
        hurts: impl Fn(usize) -> bool,
    ) -> Result<Slots, Inexact>;

    fn aftermaths<'c>(&mut self, clash: &'c Clash<N>) -> &'c [(Aftermath, N)];

    /// Those of the `candidates` whom flanking reaches, each with these `odds`.
    fn flanked(&mut self, candidates: Wounds, most: usize, odds: Odds) -> Result<Vec<(Wounds, N)>, Inexact>;
}

/// The living slots other than `defender`.
#[inline]
pub(super) fn bystanders(hit_points: &[u8], defender: usize) -> impl Iterator<Item = usize> {
    hit_points.iter().enumerate().filter(move |&(slot, &hp)| slot != defender && hp > 0).map(|(slot, _)| slot)
}

impl Stack<'_> {
    pub(super) fn fresh_garrison<const WIDTH: usize>(&self) -> Garrison<WIDTH> {
        let mut garrison = Garrison([0; WIDTH]);
        garrison.0.iter_mut().zip(self.starting_state()).for_each(|(slot, hp)| *slot = hp);
        garrison
    }

    fn strike<N: Number>(&self, aircraft: &Unit, target: &Unit) -> Option<Outcome<N>> {
        let defender_hp = air::strike(aircraft, target, &self.tile_from_the_air, self.combat.ruleset).ok()?;
        let (ending, attacker_hp) = match aircraft.has(Flag::Suicide) {
            true => (Ending::Loss, 0),
            false => (if defender_hp == 0 { Ending::Win } else { Ending::Limit }, aircraft.hp),
        };
        Some(Outcome { ending, attacker_hp, defender_hp, chance: N::one() })
    }

    /// `None` if the attacker may not attack, and is passed over.
    pub(super) fn clash<N: Number>(&self, striker: &Striker<'_>, hp: u8, encounter: Encounter) -> Option<Clash<N>> {
        let free_wins = |side| u8::from(encounter.free_win == Some(side));
        let attacker = Unit { free_wins: free_wins(Side::Attacker), ..striker.unit.at(hp.into()) };
        let wounded = self.groups[encounter.group].unit.at(encounter.hp.into());
        let defender = Unit { free_wins: free_wins(Side::Defender), ..wounded };
        let (fight, outcomes) = if attacker.flies() {
            (None, vec![self.strike(&attacker, &defender)?])
        } else {
            let fight = self.combat.fight(&attacker, &defender, self.tile).ok()?;
            (Some(fight), fight.outcomes::<N>())
        };
        let aftermath = |outcome: &Outcome<N>| Aftermath {
            attacker_hp: outcome.attacker_hp as u8,
            defender_hp: outcome.defender_hp as u8,
            flanks: striker.flanks_after(outcome.ending),
            spent_free_win: encounter.spends_free_win(outcome.ending),
        };
        let aftermaths = outcomes.iter().map(|outcome| (aftermath(outcome), outcome.chance.clone())).collect();
        Some(Clash { outcomes, aftermaths, fight })
    }

    /// The bystanders that flanking would hurt.
    fn open_to_flanking(&self, striker: &Striker<'_>, fight: &Fight, garrison: &[u8], defender: usize) -> Wounds {
        let floor = (FULL_HEALTH - striker.unit.stat(Stat::CollateralLimit)).max(0);
        let hit = |slot: usize| {
            let damage = striker.flanking[self.group_of_slot[slot]] * fight.attacker.damage / 100;
            (slot, Splash { damage, floor }.on(garrison[slot].into()) as u8)
        };
        bystanders(self.hit_points(garrison), defender).map(hit).filter(|&(slot, hp)| hp < garrison[slot]).collect()
    }

    /// The chance that flanking gets to one bystander.
    fn flanking_odds(&self, fight: &Fight) -> Odds {
        let sides = self.combat.ruleset[Constant::CombatDieSides] as u64;
        let (won, total) = fight.round;
        let faces = (u128::from(total - won) * u128::from(sides) / u128::from(total)) as u64;
        (sides - faces * (100 - fight.withdrawal) / 100, sides)
    }

    /// Collateral damage, the fight against `slot`, and flanking. `garrison` turns into each one that `luck` leads to,
    /// and `reached` is shown it with the attacker's hit points and its chance.
    #[inline]
    pub(super) fn step<N: Number, const WIDTH: usize>(
        &self,
        (striker, clash): (&Striker<'_>, &Clash<N>),
        (garrison, slot): (&mut Garrison<WIDTH>, usize),
        luck: &mut impl Luck<N>,
        mut reached: impl FnMut(&Garrison<WIDTH>, u8, &N),
    ) -> Result<(), Inexact> {
        if striker.splashes() {
            let hit = |other: usize, hp: u8| striker.collateral[self.group_of_slot[other]].on(hp.into()) as u8;
            let before = self.hit_points(&garrison.0);
            let mut victims =
                luck.victims(before, slot, striker.most_victims, |other| hit(other, before[other]) < before[other])?;
            while victims != 0 {
                let victim = victims.trailing_zeros() as usize;
                garrison.0[victim] = hit(victim, garrison.0[victim]);
                victims &= victims - 1;
            }
        }

        let aftermaths = luck.aftermaths(clash);
        let splashed = if aftermaths.len() > 1 { Some(*garrison) } else { None };
        for (aftermath, chance) in aftermaths {
            splashed.inspect(|splashed| *garrison = *splashed);
            garrison.0[slot] = aftermath.defender_hp;
            if let Some(side) = aftermath.spent_free_win {
                garrison.0[self.free_wins_at(side)] -= 1;
            }
            let Some(fight) = clash.fight.as_ref().filter(|_| aftermath.flanks) else {
                reached(garrison, aftermath.attacker_hp, chance);
                continue;
            };
            let (unflanked, candidates) = (*garrison, self.open_to_flanking(striker, fight, &garrison.0, slot));
            for (wounds, share) in luck.flanked(candidates, striker.most_victims, self.flanking_odds(fight))? {
                *garrison = unflanked;
                wounds.into_iter().for_each(|(victim, hp)| garrison.0[victim] = hp);
                reached(garrison, aftermath.attacker_hp, &chance.times(&share));
            }
        }
        Ok(())
    }
}
