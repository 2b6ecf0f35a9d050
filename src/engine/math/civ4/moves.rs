//! How often a unit attacks in one turn.

use super::abilities::{Flag, Stat};
use super::ruleset::{Constant, Domain, Ruleset};
use super::tile::Tile;
use super::unit::Unit;
use crate::engine::limits::ATTACKS;

/// Returns the moves that an attack on `tile` takes. An enemy's roads do not help.
fn cost_of_attack(attacker: &Unit, tile: &Tile, ruleset: &Ruleset) -> i64 {
    if attacker.has(Flag::IgnoreTerrainCost) {
        return 1;
    }
    let ground = tile.feature.as_ref().or(tile.terrain(attacker.data().domain, ruleset));
    let flat = ground.and_then(|ground| ground.data.movement).unwrap_or(1);
    let climb = if tile.hills { ruleset[Constant::HillsExtraMovement] } else { 0 };
    (flat + climb - attacker.stat(Stat::MoveDiscount)).max(1)
}

/// Returns how often a unit can attack in one turn. A unit with Blitz attacks again while it has any part of a move
/// left, unless its scenario says how often.
pub(crate) fn attacks(attacker: &Unit, tile: &Tile, ruleset: &Ruleset) -> usize {
    if let Some(attacks) = attacker.attacks {
        return attacks;
    }
    let lands_from_a_ship = tile.amphibious && attacker.data().domain == Domain::Land;
    if !attacker.has(Flag::Blitz) || attacker.flies() || lands_from_a_ship {
        return 1;
    }
    let moves = attacker.stat(Stat::Moves).max(1) as usize;
    moves.div_ceil(cost_of_attack(attacker, tile, ruleset) as usize).min(ATTACKS)
}
