//! What a ruleset leaves out of its constants, costs and healing comes from Beyond the Sword.

use crate::engine::math::civ4::abilities::{Flag, Stat};
use crate::engine::math::civ4::ruleset::{Catalogue, Ruleset};

/// Lets `fill` complete each entry of `own` from the `usual` one with the same id.
fn complete_each<T: Default>(own: &mut Catalogue<T>, usual: &Catalogue<T>, fill: impl Fn(&mut T, &T)) {
    for (id, data) in own.all_mut() {
        if let Some(usual) = usual.get(id) {
            fill(data, &usual.data);
        }
    }
}

/// An empty ruleset with the `usual` constants.
pub(super) fn start(usual: &Ruleset) -> Ruleset {
    Ruleset { constants: usual.constants, ..Ruleset::default() }
}

/// Fills in what the entries of a finished ruleset do not say.
pub(super) fn complete(ruleset: &mut Ruleset, usual: &Ruleset) {
    complete_each(&mut ruleset.terrains, &usual.terrains, |own, usual| own.movement = own.movement.or(usual.movement));
    complete_each(&mut ruleset.features, &usual.features, |own, usual| {
        own.movement = own.movement.or(usual.movement);
        own.water = own.water.or(usual.water);
    });
    complete_each(&mut ruleset.buildings, &usual.buildings, |own, usual| {
        own.building_class = own.building_class.take().or_else(|| usual.building_class.clone());
    });
    // Where some promotions heal, the others are meant not to.
    if !ruleset.promotions.all().iter().any(|promotion| promotion.data.abilities.bears_on_healing()) {
        complete_each(&mut ruleset.promotions, &usual.promotions, |own, usual| {
            Stat::OF_HEALING.into_iter().for_each(|stat| own.abilities[stat] = usual.abilities[stat]);
            own.abilities.set(Flag::AlwaysHeal, usual.abilities.has(Flag::AlwaysHeal));
        });
    }
    // Among units that have costs, one without a cost cannot be built.
    if ruleset.units.all().iter().all(|unit| unit.data.cost.is_none()) {
        complete_each(&mut ruleset.units, &usual.units, |own, usual| own.cost = usual.cost);
    }
}
