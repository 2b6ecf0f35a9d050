//! A checked unit, written back as a scenario would have it.

use super::Combatant;
use super::keys::{
    AS_WRITTEN, ATTACKS, BARBARIAN, COUNT, FORTIFY, FREE_WINS, HP, HUMAN, MADE_UP_STATS, PROMOTIONS, SORTIE, STRENGTH,
    TILE, TRAITS, UNIT, XP,
};
use crate::engine::input::settings::civ4::tile;
use crate::engine::input::syntax::{Node, WrittenKeys};
use crate::engine::math::civ4::abilities::Flag;
use crate::engine::math::civ4::promotions::has_prerequisites;
use crate::engine::math::civ4::ruleset::{Named, Promotion, Ruleset, UnitType};
use crate::engine::math::civ4::unit::FULL_HEALTH;

/// Writes a unit without its tile. Its promotions include the lower tiers that came with them.
pub(crate) fn write_unit(Combatant { unit, earned, traits, .. }: &Combatant, ruleset: &Ruleset) -> WrittenKeys {
    let mut keys = WrittenKeys::default();
    if ruleset.units.get(&unit.kind.id).is_some_and(|kind| *kind == *unit.kind) {
        keys.set_node(&UNIT, Node::word(&unit.kind.id));
    } else {
        keys.set(&STRENGTH, &unit.data().strength);
        let (own, plain) = (&unit.data().abilities, UnitType::default().abilities);
        for (key, stat) in MADE_UP_STATS.into_iter().filter(|&(_, stat)| own[stat] != plain[stat]) {
            keys.set_node(key, Node::word(own[stat]));
        }
    }
    let promotions = earned.implied.iter().rev().chain(&earned.named).map(|&at| &ruleset.promotions.all()[at]);
    keys.add_names(&PROMOTIONS, promotions.clone().map(|promotion| &promotion.id));
    let is_ready =
        |promotion: &Named<Promotion>| has_prerequisites(&promotion.data, ruleset, |other| unit.holds(other));
    let mut chosen = promotions.filter(|promotion| !unit.data().free_promotions.contains(&promotion.id));
    keys.set_unless_default(&AS_WRITTEN, &!chosen.all(is_ready));
    keys.add_names(&TRAITS, traits);
    keys.set_unless(&HP, &vec![unit.hp], &vec![FULL_HEALTH]);
    if unit.fortify > 0 {
        keys.set_node(&FORTIFY, Node::word(unit.fortify));
    }
    keys.set_unless(&BARBARIAN, &unit.barbarian, &unit.has(Flag::Animal));
    keys.set_unless_default(&HUMAN, &unit.human);
    keys.set_unless(&FREE_WINS, &unit.free_wins, &0);
    keys.set_unless_default(&XP, &unit.xp);
    if let Some(attacks) = &unit.attacks {
        keys.set(&ATTACKS, attacks);
    }
    keys.set_unless_default(&SORTIE, &unit.makes_sorties);
    keys
}

/// Writes one side of a stack, with an entry and a count for each run of equal units.
pub(crate) fn write_counted(side: &[Combatant], ruleset: &Ruleset) -> Vec<WrittenKeys> {
    let are_alike = |one: &Combatant, other: &Combatant| one.unit == other.unit && one.traits == other.traits;
    let entry = |alike: &[Combatant]| {
        let mut keys = write_unit(&alike[0], ruleset);
        keys.set(&COUNT, &alike.len());
        keys
    };
    side.chunk_by(are_alike).map(entry).collect()
}

/// Writes a unit with its tile as the value of a variable: as its shorthand if that says all, and else as a mapping.
pub(crate) fn write_as_value(combatant: &Combatant, ruleset: &Ruleset) -> Node {
    let mut keys = write_unit(combatant, ruleset);
    // The lower tiers come with the named ones again, and would only lengthen its key and its heading.
    if !combatant.earned.implied.is_empty() {
        let named = combatant.earned.named.iter().map(|&at| Node::word(&ruleset.promotions.all()[at].id));
        keys.set_node(&PROMOTIONS, Node::list(named));
        keys.remove(&AS_WRITTEN);
    }
    keys.set_mapping(&TILE, tile::write(&combatant.tile, ruleset));
    if keys.names().any(|name| ![UNIT.name, PROMOTIONS.name, HP.name].contains(&name)) {
        return keys.into_node().wholly_at(&combatant.place);
    }
    let mut shorthand = String::new();
    for (sign, value) in [("", keys.get(&UNIT)), ("+", keys.get(&PROMOTIONS)), ("@", keys.get(&HP))] {
        for part in value.into_iter().flat_map(Node::items).filter_map(Node::as_word) {
            shorthand.extend([sign, part]);
        }
    }
    Node::word(shorthand).at(combatant.place.clone())
}
