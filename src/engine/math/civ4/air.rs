//! Aircraft: their strikes, and their interception. Both always follow the game's arithmetic.

use super::abilities::{Bonus, Flag, Stat};
use super::collateral::CappedDamage;
use super::fight::{Combat, FirstStrikeOdds, Forbidden, Model, forbidden, scale};
use super::ruleset::{Constant, Ruleset};
use super::tile::Tile;
use super::unit::{FULL_HEALTH, Unit};
use crate::engine::math::number::{Chance, Number, sum};

fn game_arithmetic(ruleset: &Ruleset) -> Combat<'_> {
    Combat { ruleset, model: Model::Game, first_strike_odds: FirstStrikeOdds::Round }
}

/// Returns a unit's strength in air combat, in hundredths and with its wounds.
fn strength(unit: &Unit, opponent: &Unit, ruleset: &Ruleset) -> i64 {
    let mut percent = unit.stat(Stat::StrengthPercent);
    if unit.flies() {
        // The game adds an aircraft's Combat promotions twice.
        percent += unit.stat(Stat::StrengthPercent)
            + unit.abilities.bonus(Bonus::VsCombatClass, &opponent.data().combat_class)
            + unit.abilities.bonus(Bonus::VsDomain, opponent.data().domain.into())
            + if opponent.has(Flag::Animal) { unit.stat(Stat::VsAnimal) } else { 0 }
            + unit.stat(Stat::Kamikaze);
    }
    let base = if unit.flies() { unit.data().air_strength } else { unit.data().strength_in_defence() };
    game_arithmetic(ruleset).fighter(unit, base, percent, opponent).strength.to_integer()
}

/// Returns the target's hit points after an air strike.
pub(crate) fn strike(aircraft: &Unit, target: &Unit, tile: &Tile, ruleset: &Ruleset) -> Result<i64, Forbidden> {
    if let Some(reason) = forbidden(aircraft, target, tile) {
        return Err(reason);
    }
    let defence = game_arithmetic(ruleset).defender(aircraft, target, tile).full_strength.to_integer();
    let in_the_open = scale(ruleset[Constant::AirCombatDamage], strength(aircraft, target, ruleset), defence).max(1);
    let damage = in_the_open * tile.air_exposure() / 100;
    Ok(CappedDamage { damage, floor: aircraft.limit_hp() }.on(target.hp))
}

/// Returns the chance in percent that a unit intercepts an aircraft, which also scales its damage.
fn interception_chance(unit: &Unit) -> i64 {
    let intercept = unit.stat(Stat::Intercept).max(0);
    if unit.flies() { intercept * unit.hp / FULL_HEALTH } else { intercept }
}

/// The chances of what happens to one air mission that flies past one interceptor.
pub(crate) struct Interception<N> {
    /// The aircraft is not intercepted, and so carries out its mission.
    pub through: Chance<N>,
    pub shot_down: Chance<N>,
    pub interceptor_down: Chance<N>,
}

/// The chances of how the fight ends once an aircraft has been intercepted.
struct Dogfight<N> {
    shot_down: N,
    interceptor_down: N,
    both_live: N,
}

/// Returns the chances of the fight between an aircraft and the unit that has intercepted it.
fn dogfight<N: Number>(aircraft: &Unit, interceptor: &Unit, ruleset: &Ruleset) -> Dogfight<N> {
    let (own, other) = (strength(aircraft, interceptor, ruleset), strength(interceptor, aircraft, ruleset));
    let takes_a_round = Chance::<N>::ratio((100 * own / (own + other).max(1)) as u64, 100);
    let damage = |unit: &Unit| interception_chance(unit) * ruleset[Constant::MaxInterceptionDamage] / 100;
    let dealt = if interceptor.flies() { damage(aircraft).max(ruleset[Constant::MinInterceptionDamage]) } else { 0 };
    let suffered = damage(interceptor);

    let (mut shot_down, mut interceptor_down) = (N::zero(), N::zero());
    // These are the chances that the fight goes on, by the rounds that the aircraft has won.
    let mut fighting = vec![N::one()];
    for round in 1..=ruleset[Constant::InterceptionMaxRounds] {
        let mut next = vec![N::zero(); fighting.len() + 1];
        for (won, chance) in fighting.iter().enumerate() {
            let is_killing = (won as i64 + 1) * dealt >= interceptor.hp;
            let is_fatal = (round - won as i64) * suffered >= aircraft.hp;
            if is_killing { &mut interceptor_down } else { &mut next[won + 1] }.add_product(chance, &takes_a_round.yes);
            if is_fatal { &mut shot_down } else { &mut next[won] }.add_product(chance, &takes_a_round.no);
        }
        fighting = next;
    }
    Dogfight { shot_down, interceptor_down, both_live: sum(fighting) }
}

/// Returns the chances of a mission of `aircraft` within the range of `interceptor`.
pub(crate) fn interception<N: Number>(aircraft: &Unit, interceptor: &Unit, ruleset: &Ruleset) -> Interception<N> {
    let is_seen = (100 - aircraft.stat(Stat::Evasion)).clamp(0, 100);
    let met = Chance::<N>::ratio((is_seen * interception_chance(interceptor).min(100)) as u64, 100 * 100);
    let Dogfight { shot_down, interceptor_down, both_live } = dogfight::<N>(aircraft, interceptor, ruleset);
    let of_all_missions = |this: &N, other: &N| Chance {
        yes: met.yes.times(this),
        no: met.no.plus(&met.yes.times(&other.plus(&both_live))),
    };
    Interception {
        shot_down: of_all_missions(&shot_down, &interceptor_down),
        interceptor_down: of_all_missions(&interceptor_down, &shot_down),
        through: met.opposite(),
    }
}
