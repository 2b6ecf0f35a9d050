//! The steps of a siege's turn that involve no dice.

use super::input::Siege;
use super::schedule::Change;
use super::state::{Player, SiegeState, UnitState};
use crate::engine::math::civ4::abilities::{Flag, Stat};
use crate::engine::math::civ4::bombardment::{bombards_in_a_siege, damage_after_shot};
use crate::engine::math::civ4::healing;
use crate::engine::math::civ4::ruleset::Constant;
use crate::engine::math::civ4::unit::{FULL_HEALTH, Unit};

impl Siege<'_> {
    fn recover(&self, state: &mut SiegeState) {
        let rate = self.combat.ruleset[Constant::CityDefenceDamageHealRate];
        state.damage = state.damage.saturating_sub(rate as u8);
    }

    fn bombard(&self, state: &mut SiegeState) {
        let (tile, before) = (&self.input.tile, state.damage);
        for (unit, own) in self.input.besiegers.iter().zip(&mut state.units) {
            if !own.is_present() || !bombards_in_a_siege(unit, tile) {
                continue;
            }
            let after = damage_after_shot(unit, own.hp.into(), tile, state.damage.into(), self.combat.ruleset);
            if let Some(damage) = after {
                state.damage = damage as u8;
                own.has_acted = true;
            }
        }
        if state.damage == before {
            self.recover(state);
        }
    }

    /// Returns the hit points that a player's unit heals, with the help of a `medic` on its tile.
    fn healing_rate(&self, player: Player, unit: &Unit, medic: i64) -> i64 {
        let own_rate = match player {
            Player::Besieger => healing::of_besieger(unit, self.combat.ruleset),
            Player::Defender => healing::of_defender(unit, &self.input.tile, self.combat.ruleset),
        };
        let help = if unit.flies() { 0 } else { medic };
        (own_rate + help).max(0)
    }

    fn heal(&self, player: Player, state: &mut SiegeState) {
        let (units, states) = (self.units_of(player), &mut state.units[self.positions_of(player)]);
        let on_the_tile = units.iter().zip(&*states).filter(|(unit, own)| own.is_present() && !unit.flies());
        let medic = on_the_tile.map(|(unit, _)| unit.stat(Stat::SameTileHeal)).fold(0, i64::max);
        // Besiegers that nobody attacks gain nothing by fortifying, and counting it would only add states.
        let is_attacked = player == Player::Defender || self.input.has_sorties();
        let most_fortified = self.combat.ruleset[Constant::MaxFortifyTurns] as u8;

        for (unit, own) in units.iter().zip(states).filter(|(_, own)| own.is_present()) {
            let has_rested = !own.has_acted;
            if has_rested || unit.has(Flag::AlwaysHeal) {
                let healed = i64::from(own.hp) + self.healing_rate(player, unit, medic);
                own.hp = healed.min(FULL_HEALTH) as u8;
            }
            if has_rested && is_attacked {
                own.fortified = (own.fortified + 1).min(most_fortified);
            }
            own.has_acted = false;
        }
    }

    pub(super) fn apply_change(&self, change: Change, state: &mut SiegeState) {
        match change {
            Change::Arrive(defender) => {
                let arrived = UnitState { has_acted: true, ..UnitState::of(&self.input.defenders[defender]) };
                state.units[self.positions_of(Player::Defender)][defender] = arrived;
            }
            Change::Bombard => self.bombard(state),
            Change::Recover => self.recover(state),
            Change::Heal(player) => self.heal(player, state),
        }
    }
}
