//! The figures that can be read off one fight. Duels, matrices and their cell details all take them from here.

use num_rational::Ratio;
use strum::IntoStaticStr;

use crate::engine::figure::{Figure, Unrounded};
use crate::engine::input::settings::civ4::units::Combatant;
use crate::engine::math::civ4::displayed;
use crate::engine::math::civ4::fight::{Combat, Fight, FirstStrikeOdds, Forbidden, Model, forbidden};
use crate::engine::math::civ4::rounds::{Ending, Outcome, chance_of, chance_of_death};
use crate::engine::math::civ4::tile::Tile;
use crate::engine::math::civ4::unit::Unit;
use crate::engine::math::number::{Chance, Number};

#[derive(Debug, Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Measure {
    AttackerFullStrength,
    AttackerStrength,
    AttackerFirepower,
    AttackerDamage,
    AttackerHitsNeeded,
    DefenderFullStrength,
    DefenderStrength,
    DefenderFirepower,
    DefenderDamage,
    DefenderHitsNeeded,
    Round,
    MaxRounds,
    Win,
    Limit,
    Withdraw,
    Loss,
    Displayed,
    XpWin,
    XpLimit,
    XpWithdraw,
    XpLoss,
    Success,
    Survive,
    AttackerHp,
    DefenderHp,
    Xp,
    AttackerCost,
    DefenderCost,
}

#[derive(Clone, Copy)]
pub(super) struct Matchup<'a> {
    pub combat: Combat<'a>,
    pub attacker: &'a Unit,
    pub defender: &'a Unit,
    pub tile: &'a Tile,
}

impl<'a> Matchup<'a> {
    pub fn new(combat: Combat<'a>, attacker: &'a Unit, defender: &'a Combatant) -> Self {
        Self { combat, attacker, defender: &defender.unit, tile: &defender.tile }
    }

    pub fn fight(&self) -> Result<Fight, Forbidden> {
        self.combat.fight(self.attacker, self.defender, self.tile)
    }

    pub fn forbidden(&self) -> Option<Forbidden> {
        forbidden(self.attacker, self.defender, self.tile)
    }

    pub fn answer<N: Number>(&self, measure: Measure, given_success: bool) -> Unrounded<N> {
        let Ok(fight) = self.fight() else { return Unrounded::Empty };
        let (a, d) = (fight.attacker, fight.defender);
        let strength = |hundredths: Ratio<i64>| {
            Unrounded::Amount(N::ratio(*hundredths.numer() as u64, *hundredths.denom() as u64 * 100))
        };
        let chance = |counts: fn(Ending) -> bool| Unrounded::Chance(chance_of(&fight.outcomes::<N>(), counts));
        let experience = || self.combat.experience(&fight, self.attacker, self.defender);
        let hammers = |unit: &Unit, hp: fn(&Outcome<N>) -> i64| match unit.data().cost {
            Some(cost) => expectation(&fight, given_success, |outcome| if hp(outcome) == 0 { cost } else { 0 }),
            None => Unrounded::Empty,
        };
        match measure {
            Measure::AttackerFullStrength => strength(a.full_strength),
            Measure::AttackerStrength => strength(a.strength),
            Measure::AttackerFirepower => strength(a.firepower.into()),
            Measure::AttackerDamage => Unrounded::count(a.damage),
            Measure::AttackerHitsNeeded => Unrounded::count(a.hits_needed as i64),
            Measure::DefenderFullStrength => strength(d.full_strength),
            Measure::DefenderStrength => strength(d.strength),
            Measure::DefenderFirepower => strength(d.firepower.into()),
            Measure::DefenderDamage => Unrounded::count(d.damage),
            Measure::DefenderHitsNeeded => Unrounded::count(d.hits_needed as i64),
            Measure::Round => Unrounded::Chance(Chance::ratio(fight.round.0, fight.round.1)),
            Measure::MaxRounds => Unrounded::count((a.hits_needed + d.hits_needed - 1) as i64),
            Measure::Win => chance(|ending| ending == Ending::Win),
            Measure::Limit => chance(|ending| ending == Ending::Limit),
            Measure::Withdraw => chance(|ending| ending == Ending::Withdraw),
            Measure::Loss => Unrounded::Chance(chance_of_death(&fight.outcomes::<N>())),
            Measure::Success => chance(Ending::is_success),
            Measure::Survive => Unrounded::Chance(chance_of_death(&fight.outcomes::<N>()).opposite()),
            Measure::Displayed => self.displayed(),
            Measure::XpWin => Unrounded::count(experience().win),
            Measure::XpLimit | Measure::XpWithdraw => Unrounded::count(experience().retreat),
            Measure::XpLoss => Unrounded::count(experience().loss),
            Measure::AttackerHp => expectation(&fight, given_success, |outcome| outcome.attacker_hp),
            Measure::DefenderHp => expectation(&fight, given_success, |outcome| outcome.defender_hp),
            Measure::AttackerCost => hammers(self.attacker, |outcome| outcome.attacker_hp),
            Measure::DefenderCost => hammers(self.defender, |outcome| outcome.defender_hp),
            Measure::Xp => {
                let gains = experience();
                expectation(&fight, given_success, |outcome| match outcome.ending {
                    Ending::Win => gains.win,
                    Ending::Limit | Ending::Withdraw => gains.retreat,
                    Ending::Loss => 0,
                })
            }
        }
    }

    /// The screen shows the game's own figure, whichever model the table uses.
    fn displayed<N>(&self) -> Unrounded<N> {
        let game = Combat { model: Model::Game, first_strike_odds: FirstStrikeOdds::Round, ..self.combat };
        game.fight(self.attacker, self.defender, self.tile).map_or(Unrounded::Empty, |fight| {
            let permille = displayed::permille(&fight);
            Unrounded::Given(Figure {
                value: permille as f64 / 1000.0,
                digits: permille,
                decimals: 1,
                percent: true,
                marked: !(1..=999).contains(&permille),
                signed: false,
            })
        })
    }
}

fn expectation<N: Number>(fight: &Fight, given_success: bool, amount: impl Fn(&Outcome<N>) -> i64) -> Unrounded<N> {
    let (mut sum, mut chance) = (N::zero(), N::zero());
    for outcome in fight.outcomes::<N>().iter().filter(|outcome| outcome.ending.is_success() || !given_success) {
        sum.add_product(&outcome.chance, &N::whole(amount(outcome) as u64));
        chance.add(&outcome.chance);
    }
    if given_success { Unrounded::Mean(sum, chance) } else { Unrounded::Amount(sum) }
}
