//! What units and promotions can do, in words.

use std::collections::BTreeSet;

use strum::VariantArray;

use crate::engine::figure::trimmed;
use crate::engine::input::settings::civ4::names::name_of;
use crate::engine::math::civ4::abilities::{Abilities, Bonus, Flag, Stat};
use crate::engine::math::civ4::ruleset::Ruleset;
use crate::engine::math::civ4::unit::Unit;
use crate::engine::table::{Text, phrase, word};

/// Those that bear on a fight, in the order in which they are told.
const STATS: &[Stat] = {
    use Stat::*;
    &[
        StrengthPercent,
        FirstStrikes,
        ChanceFirstStrikes,
        Withdrawal,
        CityAttack,
        CityDefence,
        HillsAttack,
        HillsDefence,
        VsAnimal,
        Kamikaze,
        Collateral,
        CollateralExtra,
        CollateralProtection,
        BombardRate,
        XpPercent,
    ]
};
const AIR_STATS: &[Stat] = &[Stat::AirCombatLimit, Stat::BombRate, Stat::Intercept, Stat::Evasion];
const FLAGS: &[Flag] = &[
    Flag::FirstStrikeImmune,
    Flag::NoDefensiveBonus,
    Flag::OnlyDefensive,
    Flag::IgnoreBuildingDefence,
    Flag::Amphibious,
];

fn said(ability: &str, parts: impl IntoIterator<Item = Text>) -> Text {
    phrase(format!("ability.{ability}"), parts)
}

/// The name of what a bonus is against.
pub(crate) fn target_name(bonus: Bonus, id: &str, ruleset: &Ruleset) -> Text {
    let name = match bonus {
        Bonus::VsCombatClass => ruleset.combat_classes.get(id).map(name_of),
        Bonus::TerrainAttack | Bonus::TerrainDefence => ruleset.terrains.get(id).map(name_of),
        Bonus::FeatureAttack | Bonus::FeatureDefence => ruleset.features.get(id).map(name_of),
        Bonus::VsDomain => Some(word(format!("domain.{id}"))),
        _ => ruleset.units.get(id).map(name_of),
    };
    name.unwrap_or_else(|| Text::plain(id))
}

/// `skipped` stats have a column of their own.
pub(crate) fn describe_abilities(abilities: &Abilities, skipped: &[Stat], ruleset: &Ruleset) -> Vec<Text> {
    let mut parts = Vec::new();
    for &stat in STATS.iter().filter(|stat| abilities[**stat] != 0 && !skipped.contains(stat)) {
        parts.push(said(stat.into(), [Text::signed(abilities[stat]), Text::number(abilities[stat])]));
    }
    for (&bonus, by_target) in Bonus::VARIANTS.iter().zip(&abilities.bonuses) {
        for percent in by_target.values().collect::<BTreeSet<_>>() {
            let targets =
                by_target.iter().filter(|(_, own)| *own == percent).map(|(id, _)| target_name(bonus, id, ruleset));
            parts.push(said(bonus.into(), [Text::signed(*percent), Text::joined(targets, " / ")]));
        }
    }
    let limit = abilities[Stat::CombatLimit];
    if (1..100).contains(&limit) {
        parts.push(said(Stat::CombatLimit.into(), [Text::number(100 - limit)]));
    }
    parts.extend(FLAGS.iter().filter(|flag| abilities.has(**flag)).map(|flag| said(flag.into(), [])));
    parts
}

/// What decides how often a unit with Blitz attacks.
pub(crate) fn describe_moves(abilities: &Abilities) -> Vec<Text> {
    let mut parts = Vec::from_iter(abilities.has(Flag::Blitz).then(|| said(Flag::Blitz.into(), [])));
    for stat in [Stat::Moves, Stat::MoveDiscount].into_iter().filter(|stat| abilities[*stat] != 0) {
        parts.push(said(stat.into(), [Text::number(abilities[stat])]));
    }
    parts
}

/// Returns what bears on healing, which only a siege needs.
pub(crate) fn describe_healing(abilities: &Abilities) -> Vec<Text> {
    let rates = Stat::OF_HEALING.into_iter().filter(|stat| abilities[*stat] != 0);
    let rates = rates.map(|stat| said(stat.into(), [Text::signed(abilities[stat])]));
    rates.chain(abilities.has(Flag::AlwaysHeal).then(|| said(Flag::AlwaysHeal.into(), []))).collect()
}

pub(crate) fn describe_unit(unit: &Unit, skipped: &[Stat], ruleset: &Ruleset) -> Vec<Text> {
    let in_defence =
        unit.data().defence_strength.map(|strength| said("defence_strength", [Text::number(trimmed(strength, 2))]));
    let in_the_air =
        AIR_STATS.iter().filter(|stat| unit.stat(**stat) != 0 && (unit.flies() || **stat == Stat::Intercept));
    let in_the_air = in_the_air.map(|&stat| said(stat.into(), [Text::number(unit.stat(stat))]));
    let abilities = describe_abilities(&unit.abilities, skipped, ruleset);
    let is_spent =
        unit.has(Flag::Suicide).then(|| word(if unit.flies() { "ability.suicide" } else { "ability.dies_winning" }));
    let blitz = if unit.has(Flag::Blitz) { describe_moves(&unit.abilities) } else { Vec::new() };
    in_defence.into_iter().chain(abilities).chain(blitz).chain(in_the_air).chain(is_spent).collect()
}
