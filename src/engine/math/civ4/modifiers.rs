//! The percentages on the defender's strength. All but the attacker's Combat promotions land there.

use strum::{EnumCount, IntoStaticStr, VariantArray};

use super::abilities::{Bonus, Flag, Stat};
use super::ruleset::{Constant, Domain, Ruleset};
use super::tile::Tile;
use super::unit::Unit;

/// One reason why the defender's strength is raised or lowered in a fight, such as hills or the attacker's City Raider.
/// Tables list them to explain a fight's odds.
#[derive(Debug, Clone, Copy, PartialEq, EnumCount, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Modifier {
    DefenderCombat,
    Terrain,
    Hills,
    Fort,
    City,
    Fortify,
    CityDefence,
    CityAttack,
    BarbarianCityAttack,
    HillsDefence,
    HillsAttack,
    TerrainDefence,
    TerrainAttack,
    DefenderVsUnit,
    AttackerVsUnit,
    DefenderVsClass,
    AttackerVsClass,
    DefenderVsDomain,
    AttackerVsDomain,
    VsAnimal,
    River,
    Amphibious,
    Barbarian,
    Kamikaze,
}

/// The percentage that each [`Modifier`] adds to the defender's strength, in the order of its variants.
pub(crate) type Modifiers = [i64; Modifier::COUNT];

/// Returns all percentages on the defender's strength in this fight.
pub(crate) fn on_defender(attacker: &Unit, defender: &Unit, tile: &Tile, ruleset: &Ruleset) -> Modifiers {
    let (a, d) = (attacker.data(), defender.data());
    let when = |condition: bool, percent: i64| if condition { percent } else { 0 };
    let gets_defensive_bonus = !defender.has(Flag::NoDefensiveBonus);
    let on_land = d.domain == Domain::Land;

    let (ground, attack, defence) = match &tile.feature {
        Some(feature) => (Some(feature), Bonus::FeatureAttack, Bonus::FeatureDefence),
        None => (tile.terrain(d.domain, ruleset), Bonus::TerrainAttack, Bonus::TerrainDefence),
    };
    let ground_id = ground.map_or("", |ground| &ground.id);
    let handicap = |barbarian: &Unit, other: &Unit| {
        let level = &tile.handicap.data;
        let (animal, any) = match other.human && !other.barbarian {
            true => (level.animal_vs_human, level.barbarian_vs_human),
            false => (level.animal_vs_ai, level.barbarian_vs_ai),
        };
        when(barbarian.has(Flag::Animal), animal) + when(barbarian.barbarian, any)
    };
    // A loop over the variants would not be unrolled, and this runs for every fight.
    let mut modifiers = [0; Modifier::COUNT];
    let mut set = |modifier: Modifier, percent: i64| modifiers[modifier as usize] = percent;
    set(Modifier::DefenderCombat, defender.stat(Stat::StrengthPercent));
    set(Modifier::Terrain, when(gets_defensive_bonus, ground.map_or(0, |ground| ground.data.defence)));
    set(Modifier::Hills, when(gets_defensive_bonus && tile.hills, ruleset[Constant::HillsExtraDefence]));
    set(Modifier::Fort, when(gets_defensive_bonus && tile.has_working_fort(), ruleset[Constant::FortDefence]));
    set(Modifier::City, when(gets_defensive_bonus, tile.city_value(attacker, ruleset)));
    let turns = defender.fortify.min(ruleset[Constant::MaxFortifyTurns]);
    set(Modifier::Fortify, when(gets_defensive_bonus && on_land, turns * ruleset[Constant::FortifyModifierPerTurn]));
    set(Modifier::CityDefence, when(tile.acts_as_city(), defender.stat(Stat::CityDefence)));
    set(Modifier::CityAttack, when(tile.acts_as_city(), -attacker.stat(Stat::CityAttack)));
    set(
        Modifier::BarbarianCityAttack,
        when(tile.acts_as_city() && attacker.barbarian, ruleset[Constant::CityBarbarianDefenceModifier]),
    );
    set(Modifier::HillsDefence, when(tile.hills, defender.stat(Stat::HillsDefence)));
    set(Modifier::HillsAttack, when(tile.hills, -attacker.stat(Stat::HillsAttack)));
    set(Modifier::TerrainDefence, defender.abilities.bonus(defence, ground_id));
    set(Modifier::TerrainAttack, -attacker.abilities.bonus(attack, ground_id));
    set(Modifier::DefenderVsUnit, defender.abilities.bonus(Bonus::DefenceVsUnitClass, &a.unit_class));
    set(Modifier::AttackerVsUnit, -attacker.abilities.bonus(Bonus::AttackVsUnitClass, &d.unit_class));
    set(Modifier::DefenderVsClass, defender.abilities.bonus(Bonus::VsCombatClass, &a.combat_class));
    set(Modifier::AttackerVsClass, -attacker.abilities.bonus(Bonus::VsCombatClass, &d.combat_class));
    set(Modifier::DefenderVsDomain, defender.abilities.bonus(Bonus::VsDomain, a.domain.into()));
    set(Modifier::AttackerVsDomain, -attacker.abilities.bonus(Bonus::VsDomain, d.domain.into()));
    set(
        Modifier::VsAnimal,
        when(attacker.has(Flag::Animal), defender.stat(Stat::VsAnimal))
            - when(defender.has(Flag::Animal), attacker.stat(Stat::VsAnimal)),
    );
    set(
        Modifier::River,
        when(
            on_land && tile.river && !tile.amphibious && !attacker.has(Flag::River),
            -ruleset[Constant::RiverAttackModifier],
        ),
    );
    set(
        Modifier::Amphibious,
        when(on_land && tile.amphibious && !attacker.has(Flag::Amphibious), -ruleset[Constant::AmphibAttackModifier]),
    );
    set(Modifier::Barbarian, handicap(defender, attacker) - handicap(attacker, defender));
    set(Modifier::Kamikaze, attacker.stat(Stat::Kamikaze));
    modifiers
}
