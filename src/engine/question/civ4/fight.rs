//! One fight, and the figures that can be read off it. Duels, matrices and the calculator all take them from here.

use num_rational::Ratio;
use strum::{IntoStaticStr, VariantArray};

use crate::engine::figure::{Cell, CellWriter, Computation, Figure, Refusal, Style, Unrounded, settle_list};
use crate::engine::limits::{FIRST_STRIKES, PERCENT};
use crate::engine::math::civ4::abilities::Stat;
use crate::engine::math::civ4::displayed;
use crate::engine::math::civ4::fight::{Combat, Fight, FirstStrikeOdds, Forbidden, Model, forbidden};
use crate::engine::math::civ4::rounds::{Ending, Outcome, chance_of, chance_of_death};
use crate::engine::math::civ4::tile::Tile;
use crate::engine::math::civ4::unit::Unit;
use crate::engine::math::number::{Chance, Number, TooMuchWork};

/// Names one figure of a Civ4 fight, such as a strength, a chance or the mean hit points afterwards.
#[derive(Debug, Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Measure {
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
    /// These two are means over only the endings that the unit survives.
    SurvivingAttackerHp,
    SurvivingDefenderHp,
}

/// The attacking or the defending side of a Civ4 fight.
#[derive(Debug, Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Side {
    Attacker,
    Defender,
}

/// The odds of one Civ4 fight, with the strengths behind them and what is left of the winner.
pub(crate) struct FightAnswer {
    /// The chance that the attacker kills the defender, or brings it down to its limit if it is siege.
    pub success: Cell,
    /// The chance that the attacker withdraws from a fight that it would lose.
    pub withdraw: Cell,
    /// The chance that the attacker dies.
    pub loss: Cell,
    /// The odds that the game's screen shows.
    pub displayed: Cell,
    pub attacker_strength: Cell,
    pub defender_strength: Cell,
    /// The attacker's mean hit points if it survives. `None` if it never does.
    pub attacker_hp: Option<Cell>,
    pub defender_hp: Option<Cell>,
    /// The hit points at which the attacker has to stop. It is 0 unless the attacker is siege.
    pub limit_hp: i64,
}

/// Asks what happens when one Civ4 unit attacks another on a tile.
#[derive(Clone, Copy)]
pub(crate) struct FightQuestion<'a> {
    pub combat: Combat<'a>,
    pub attacker: &'a Unit,
    pub defender: &'a Unit,
    pub tile: &'a Tile,
}

impl<'a> FightQuestion<'a> {
    /// Returns the odds, or the reason why the game allows no such attack.
    pub fn answer(&self, style: Style) -> Result<Result<FightAnswer, Forbidden>, Refusal> {
        let fight = match self.fight() {
            Ok(fight) => fight,
            Err(reason) => return Ok(Err(reason)),
        };
        let certain = |measure| Ok::<_, Refusal>(self.cell(measure, style)?.expect("every fight has this figure"));
        Ok(Ok(FightAnswer {
            success: certain(Measure::Success)?,
            withdraw: certain(Measure::Withdraw)?,
            loss: certain(Measure::Loss)?,
            displayed: certain(Measure::Displayed)?,
            attacker_strength: certain(Measure::AttackerStrength)?,
            defender_strength: certain(Measure::DefenderStrength)?,
            attacker_hp: self.cell(Measure::SurvivingAttackerHp, style)?,
            defender_hp: self.cell(Measure::SurvivingDefenderHp, style)?,
            limit_hp: fight.limit_hp,
        }))
    }

    /// Returns one figure of the fight, or `None` if it has no such figure.
    pub fn cell(&self, measure: Measure, style: Style) -> Result<Option<Cell>, Refusal> {
        Ok(self.cells(&[measure], style)?.remove(0))
    }

    /// Returns a figure for each of the `measures`.
    pub fn cells(&self, measures: &[Measure], style: Style) -> Result<Vec<Option<Cell>>, Refusal> {
        settle_list(&Measurements { question: *self, measures }, measures.len(), style)
    }

    /// Returns the same fight with another unit on one side.
    pub fn with_unit(self, side: Side, unit: &'a Unit) -> Self {
        match side {
            Side::Attacker => Self { attacker: unit, ..self },
            Side::Defender => Self { defender: unit, ..self },
        }
    }

    pub fn unit(&self, side: Side) -> &'a Unit {
        match side {
            Side::Attacker => self.attacker,
            Side::Defender => self.defender,
        }
    }

    /// Returns the chance that `side` gets its way. A defender does when the attack does not succeed.
    pub fn success_of<N: Number>(&self, side: Side) -> Option<Chance<N>> {
        let success = self.fight().ok()?.success::<N>();
        Some(if side == Side::Attacker { success } else { success.opposite() })
    }

    pub fn fight(&self) -> Result<Fight, Forbidden> {
        self.combat.fight(self.attacker, self.defender, self.tile)
    }

    pub fn forbidden(&self) -> Option<Forbidden> {
        forbidden(self.attacker, self.defender, self.tile)
    }

    /// Works out one figure. With `given_success`, a mean counts only the endings in which the attack succeeds.
    pub fn measure<N: Number>(&self, measure: Measure, given_success: bool) -> Unrounded<N> {
        let Ok(fight) = self.fight() else { return Unrounded::Empty };
        let Fight { attacker, defender, .. } = fight;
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
            Measure::AttackerFullStrength => strength(attacker.full_strength),
            Measure::AttackerStrength => strength(attacker.strength),
            Measure::AttackerFirepower => strength(attacker.firepower.into()),
            Measure::AttackerDamage => Unrounded::count(attacker.damage),
            Measure::AttackerHitsNeeded => Unrounded::count(attacker.hits_needed as i64),
            Measure::DefenderFullStrength => strength(defender.full_strength),
            Measure::DefenderStrength => strength(defender.strength),
            Measure::DefenderFirepower => strength(defender.firepower.into()),
            Measure::DefenderDamage => Unrounded::count(defender.damage),
            Measure::DefenderHitsNeeded => Unrounded::count(defender.hits_needed as i64),
            Measure::Round => Unrounded::Chance(Chance::ratio(fight.round.0, fight.round.1)),
            Measure::MaxRounds => Unrounded::count((attacker.hits_needed + defender.hits_needed - 1) as i64),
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
            Measure::SurvivingAttackerHp => mean_if_alive(&fight, |outcome| outcome.attacker_hp),
            Measure::SurvivingDefenderHp => mean_if_alive(&fight, |outcome| outcome.defender_hp),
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

    /// Returns the odds on the game's screen. It shows the game's own figure, whichever model the table uses.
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

/// Returns the sum of `amount` weighted by chance over the outcomes that `count`, and the chance of those outcomes.
fn weighted_sum<N: Number>(
    fight: &Fight,
    count: impl Fn(&Outcome<N>) -> bool,
    amount: impl Fn(&Outcome<N>) -> i64,
) -> (N, N) {
    let (mut sum, mut chance) = (N::zero(), N::zero());
    for outcome in fight.outcomes::<N>().iter().filter(|outcome| count(outcome)) {
        sum.add_product(&outcome.chance, &N::whole(amount(outcome) as u64));
        chance.add(&outcome.chance);
    }
    (sum, chance)
}

fn expectation<N: Number>(fight: &Fight, given_success: bool, amount: impl Fn(&Outcome<N>) -> i64) -> Unrounded<N> {
    let (sum, chance) = weighted_sum(fight, |outcome| outcome.ending.is_success() || !given_success, amount);
    if given_success { Unrounded::Mean(sum, chance) } else { Unrounded::Amount(sum) }
}

/// Returns the mean of a unit's hit points over the endings that leave it some.
fn mean_if_alive<N: Number>(fight: &Fight, hp: fn(&Outcome<N>) -> i64) -> Unrounded<N> {
    let (sum, chance) = weighted_sum(fight, |outcome| hp(outcome) > 0, hp);
    Unrounded::Mean(sum, chance)
}

/// Computes a row for each of some figures of one fight.
struct Measurements<'a> {
    question: FightQuestion<'a>,
    measures: &'a [Measure],
}

impl Computation for Measurements<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        for row in writer.rows() {
            writer.put(row, 0, self.question.measure::<N>(self.measures[row], false));
        }
        Ok(())
    }
}

/// Tells whether a unit's first strikes and bonuses are small enough for a fight's arithmetic.
pub(crate) fn is_within_limits(unit: &Unit) -> bool {
    let stats = Stat::VARIANTS.iter().map(|&stat| unit.stat(stat));
    let bonuses = unit.abilities.bonuses.iter().flat_map(|percents| percents.values().copied());
    let strikes = unit.stat(Stat::FirstStrikes).max(0) + unit.stat(Stat::ChanceFirstStrikes).max(0);
    strikes <= FIRST_STRIKES && stats.chain(bonuses).all(|percent| percent.abs() <= PERCENT)
}
