//! Which tag of the game's XML gives which key of a ruleset.

use crate::civ4::abilities::{Bonus, Flag, Special, Stat};
use crate::civ4::ruleset::Constant;

/// One effect can have different tags on units and on promotions.
pub(super) fn of_stat(stat: Stat) -> &'static [&'static str] {
    match stat {
        Stat::StrengthPercent => &["iCombatPercent"],
        Stat::FirstStrikes => &["iFirstStrikes", "iFirstStrikesChange"],
        Stat::ChanceFirstStrikes => &["iChanceFirstStrikes", "iChanceFirstStrikesChange"],
        Stat::Withdrawal => &["iWithdrawalProb", "iWithdrawalChange"],
        Stat::CombatLimit => &["iCombatLimit"],
        Stat::CityAttack => &["iCityAttack"],
        Stat::CityDefence => &["iCityDefense"],
        Stat::HillsAttack => &["iHillsAttack"],
        Stat::HillsDefence => &["iHillsDefense"],
        Stat::VsAnimal => &["iAnimalCombat"],
        Stat::Kamikaze => &["iKamikazePercent"],
        Stat::Collateral => &["iCollateralDamage"],
        Stat::CollateralLimit => &["iCollateralDamageLimit"],
        Stat::CollateralMaxUnits => &["iCollateralDamageMaxUnits"],
        Stat::CollateralExtra => &["iCollateralDamageChange"],
        Stat::CollateralProtection => &["iCollateralDamageProtection"],
        Stat::BombardRate => &["iBombardRate", "iBombardRateChange"],
        Stat::XpValueAttack => &["iXPValueAttack"],
        Stat::XpValueDefence => &["iXPValueDefense"],
        Stat::XpPercent => &["iExperiencePercent"],
        Stat::Moves => &["iMoves", "iMovesChange"],
        Stat::MoveDiscount => &["iMoveDiscountChange"],
        Stat::Intercept => &["iInterceptionProbability", "iInterceptChange"],
    }
}

pub(super) fn of_flag(flag: Flag) -> &'static [&'static str] {
    match flag {
        Flag::FirstStrikeImmune => &["bFirstStrikeImmune", "bImmuneToFirstStrikes"],
        Flag::NoDefensiveBonus => &["bNoDefensiveBonus"],
        Flag::OnlyDefensive => &["bOnlyDefensive"],
        Flag::IgnoreBuildingDefence => &["bIgnoreBuildingDefense"],
        Flag::IgnoreTerrainCost => &["bIgnoreTerrainCost"],
        Flag::Animal => &["bAnimal"],
        Flag::Amphibious => &["bAmphib"],
        Flag::River => &["bRiver"],
        Flag::Blitz => &["bBlitz"],
        Flag::Leader => &["bLeader"],
        // This one comes from the unit's class.
        Flag::WorldUnit => &[],
    }
}

/// What the entries of a list name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sort {
    CombatClass,
    UnitClass,
    Domain,
    Terrain,
    Feature,
    Promotion,
}

pub(super) fn of_bonus(bonus: Bonus) -> (&'static str, Sort) {
    match bonus {
        Bonus::VsCombatClass => ("UnitCombatMods", Sort::CombatClass),
        Bonus::AttackVsUnitClass => ("UnitClassAttackMods", Sort::UnitClass),
        Bonus::DefenceVsUnitClass => ("UnitClassDefenseMods", Sort::UnitClass),
        Bonus::VsDomain => ("DomainMods", Sort::Domain),
        Bonus::TerrainAttack => ("TerrainAttacks", Sort::Terrain),
        Bonus::TerrainDefence => ("TerrainDefenses", Sort::Terrain),
        Bonus::FeatureAttack => ("FeatureAttacks", Sort::Feature),
        Bonus::FeatureDefence => ("FeatureDefenses", Sort::Feature),
        Bonus::Flanking => ("FlankingStrikes", Sort::UnitClass),
    }
}

pub(super) fn of_special(special: Special) -> (&'static str, Sort) {
    match special {
        Special::CollateralImmuneTo => ("UnitCombatCollateralImmunes", Sort::CombatClass),
        Special::TargetsUnitClass => ("UnitClassTargets", Sort::UnitClass),
        Special::TargetsCombatClass => ("UnitCombatTargets", Sort::CombatClass),
        Special::DefendsFirstVsUnitClass => ("UnitClassDefenders", Sort::UnitClass),
        Special::DefendsFirstVsCombatClass => ("UnitCombatDefenders", Sort::CombatClass),
    }
}

pub(super) fn of_constant(constant: Constant) -> String {
    <&str>::from(constant).to_uppercase().replace("DEFENCE", "DEFENSE").replace("FROM_WITHDRAWAL", "FROM_WITHDRAWL")
}

/// Whether the unmodded game has this tag on units or promotions. Any other may bear on combat, for all we know.
pub(super) fn is_known(tag: &str) -> bool {
    tag.starts_with("PromotionPrereqOr") || include_str!("known-tags.txt").split_whitespace().any(|known| known == tag)
}
