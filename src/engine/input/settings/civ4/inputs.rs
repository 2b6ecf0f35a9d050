//! Checked settings, back as a calculator's inputs.

use super::Setup;
use super::ruleset::BUILT_IN;
use super::tile::USUAL_HANDICAP;
use super::units::Combatant;
use crate::engine::figure::trimmed;
use crate::engine::math::civ4::abilities::{Flag, Stat};
use crate::engine::math::civ4::fight::{FirstStrikeOdds, Model};
use crate::engine::math::civ4::promotions::has_prerequisites;
use crate::engine::math::civ4::ruleset::{Named, Promotion, Ruleset};
use crate::engine::math::civ4::tile::Tile;
use crate::engine::math::civ4::unit::FULL_HEALTH;
use crate::engine::table::Inputs;

pub(crate) fn of_setup(setup: &Setup) -> Inputs {
    let mut inputs = Inputs::default().with("ruleset", setup.ruleset_file.as_deref().unwrap_or(BUILT_IN));
    inputs.set_unless::<&str>("model", setup.model.into(), Model::Game.into());
    inputs.set_unless::<&str>("first_strike_odds", setup.first_strike_odds.into(), FirstStrikeOdds::Round.into());
    inputs
}

pub(crate) fn of_unit(Combatant { unit, earned, traits, .. }: &Combatant, ruleset: &Ruleset) -> Inputs {
    let mut inputs = Inputs::default();
    if ruleset.units.get(&unit.kind.id).is_some_and(|kind| *kind == *unit.kind) {
        inputs.set("unit", &unit.kind.id);
    } else {
        inputs.set("strength", trimmed(unit.data().strength, 2));
        inputs.set_unless("bonus", unit.data().abilities[Stat::StrengthPercent], 0);
        inputs.set_unless("first_strikes", unit.data().abilities[Stat::FirstStrikes], 0);
    }
    let promotions = earned.implied.iter().rev().chain(&earned.named).map(|&at| &ruleset.promotions.all()[at]);
    inputs.set_list("promotions", promotions.clone().map(|promotion| promotion.id.as_str()));
    let is_ready =
        |promotion: &Named<Promotion>| has_prerequisites(&promotion.data, ruleset, |other| unit.holds(other));
    let mut chosen = promotions.filter(|promotion| !unit.data().free_promotions.contains(&promotion.id));
    inputs.set_unless("as_written", !chosen.all(is_ready), false);
    inputs.set_list("traits", traits.iter().map(String::as_str));
    inputs.set_unless("hp", unit.hp, FULL_HEALTH);
    inputs.set_unless("fortify", unit.fortify, 0);
    inputs.set_unless("barbarian", unit.barbarian && !unit.has(Flag::Animal), false);
    inputs.set_unless("human", unit.human, true);
    inputs.set_unless("free_wins", unit.free_wins, 0);
    inputs.set_unless("xp", unit.xp, 0);
    inputs.set_unless("attacks", unit.attacks.unwrap_or(0), 0);
    inputs
}

/// A row for each run of equal units.
pub(crate) fn of_stack(side: &[Combatant], ruleset: &Ruleset) -> Vec<Inputs> {
    counted(&side.iter().map(|combatant| of_unit(combatant, ruleset)).collect::<Vec<_>>())
}

pub(crate) fn counted(units: &[Inputs]) -> Vec<Inputs> {
    units.chunk_by(PartialEq::eq).map(|alike| alike[0].clone().with("count", alike.len())).collect()
}

pub(crate) fn of_tile(tile: &Tile, ruleset: &Ruleset) -> Inputs {
    let mut inputs = Inputs::default();
    inputs.set_list("terrain", tile.terrain.iter().map(|terrain| terrain.id.as_str()));
    inputs.set_list("feature", tile.feature.iter().map(|feature| feature.id.as_str()));
    let flags = [
        ("hills", tile.hills),
        ("fort", tile.fort),
        ("foreign_land", tile.foreign_land),
        ("city", tile.city),
        ("revolt", tile.revolt),
        ("river", tile.river),
        ("amphibious", tile.amphibious),
    ];
    flags.into_iter().for_each(|(name, is_set)| inputs.set_unless(name, is_set, false));
    if tile.city_defence.is_some() {
        inputs.set("city_defence", tile.shown_defence(ruleset));
    } else {
        inputs.set_unless("culture", tile.culture, 0);
        inputs.set_list("buildings", tile.buildings.iter().map(|building| building.id.as_str()));
        inputs.set_unless("bombarded", tile.bombarded, 0);
    }
    if !tile.handicap.id.is_empty() {
        inputs.set_unless("handicap", tile.handicap.id.as_str(), USUAL_HANDICAP);
    }
    inputs
}

pub(crate) fn of_attacker(attacker: &Combatant, ruleset: &Ruleset) -> Inputs {
    let mut inputs = Inputs::default();
    inputs.nest("attacker", of_unit(attacker, ruleset).without("fortify"));
    inputs
}

/// With its tile.
pub(crate) fn of_defender(defender: &Combatant, ruleset: &Ruleset) -> Inputs {
    let mut inputs = Inputs::default();
    inputs.nest("defender", of_unit(defender, ruleset));
    inputs.nest("tile", of_tile(&defender.tile, ruleset));
    inputs
}
