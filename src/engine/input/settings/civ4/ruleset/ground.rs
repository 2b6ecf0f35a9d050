//! The sections of a ruleset that refer to no other: constants, ground, cities and difficulties.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::section::{self, percent};
use crate::engine::fault::Checked;
use crate::engine::input::syntax::texts::id_of;
use crate::engine::input::syntax::{FieldReader, Fields, Node};
use crate::engine::limits::PERCENT;
use crate::engine::math::civ4::ruleset::{Building, Constant, Ground, Handicap, Named, Ruleset};

pub(crate) fn range_of(constant: Constant) -> RangeInclusive<i64> {
    match constant {
        Constant::CombatDamage | Constant::MaxCityDefenceDamage => 1..=100,
        Constant::AirCombatDamage | Constant::MinInterceptionDamage | Constant::MaxInterceptionDamage => 0..=100,
        Constant::InterceptionMaxRounds | Constant::CityDefenceDamageHealRate => 0..=100,
        Constant::CombatDieSides => 2..=1_000_000,
        Constant::MaxFortifyTurns | Constant::FortifyModifierPerTurn | Constant::CollateralCombatDamage => 0..=100,
        Constant::AnimalMaxXpValue | Constant::BarbarianMaxXpValue | Constant::MaxExperiencePerCombat => {
            0..=i32::MAX.into()
        }
        _ => -PERCENT..=PERCENT,
    }
}

pub(super) fn has_most_constants(file: Fields<'_>) -> bool {
    // This is fixed, so that a ruleset means the same when there come to be more constants.
    const MOST: usize = 13;
    let given = file.get("constants").and_then(|node| node.fields().ok());
    given.is_some_and(|given| given.entries.len() >= MOST)
}

fn constants(section: &Node, ruleset: &mut Ruleset) -> Checked<()> {
    let mut keys = FieldReader::new(section.fields()?);
    for &constant in Constant::VARIANTS {
        let read = |node: &Node| node.without_percent().whole(range_of(constant), constant.into());
        keys.set(constant.into(), &mut ruleset.constants[constant as usize], read);
    }
    keys.finish()
}

fn defended(keys: &mut FieldReader<'_>, ground: &mut Named<Ground>) {
    keys.set("defence", &mut ground.data.defence, percent);
}

/// A terrain or a feature.
fn ground(keys: &mut FieldReader<'_>, ground: &mut Named<Ground>) {
    defended(keys, ground);
    keys.set("water", &mut ground.data.water, |node| node.flag().map(Some));
    keys.set("movement", &mut ground.data.movement, |node| node.whole(0..=PERCENT, "a cost of movement").map(Some));
}

fn building(keys: &mut FieldReader<'_>, Named { data, .. }: &mut Named<Building>) {
    keys.set("defence", &mut data.defence, percent);
    keys.set("bombard_defence", &mut data.bombard_defence, percent);
    keys.set("all_city_defence", &mut data.all_city_defence, percent);
    keys.set("air_modifier", &mut data.air_modifier, percent);
    keys.set("heal_rate", &mut data.heal_rate, percent);
    keys.set("building_class", &mut data.building_class, |node| id_of(node.text()?, &node.place).map(Some));
}

fn handicap(keys: &mut FieldReader<'_>, Named { data, .. }: &mut Named<Handicap>) {
    keys.set("animal_vs_human", &mut data.animal_vs_human, percent);
    keys.set("barbarian_vs_human", &mut data.barbarian_vs_human, percent);
    keys.set("animal_vs_ai", &mut data.animal_vs_ai, percent);
    keys.set("barbarian_vs_ai", &mut data.barbarian_vs_ai, percent);
}

pub(super) fn read(file: &mut FieldReader<'_>, ruleset: &mut Ruleset) {
    file.read("constants", |node| constants(node, ruleset));
    file.read("eras", |node| section::read(node, &mut ruleset.eras, |_, _| ()));
    file.read("combat_classes", |node| section::read(node, &mut ruleset.combat_classes, |_, _| ()));
    file.read("terrains", |node| section::read(node, &mut ruleset.terrains, ground));
    file.read("features", |node| section::read(node, &mut ruleset.features, ground));
    file.read("culture_levels", |node| section::read(node, &mut ruleset.culture_levels, defended));
    file.read("buildings", |node| section::read(node, &mut ruleset.buildings, building));
    file.read("handicaps", |node| section::read(node, &mut ruleset.handicaps, handicap));
}
