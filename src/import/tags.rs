//! This module says which tag of the game's XML gives which key of a ruleset.

use std::collections::BTreeSet;

use strum::VariantArray;

use crate::engine::fault::{Checked, Source};
use crate::engine::input::syntax::yaml;
use crate::engine::limits::SCENARIO_BYTES;
use crate::engine::math::civ4::abilities::{Bonus, Flag, Special, Stat};
use crate::engine::math::civ4::ruleset::Constant;

/// A subject is what a file of the game is about, such as units or terrains. An import reads its files subject by
/// subject.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub(super) enum Subject {
    Units,
    Promotions,
    Terrains,
    Features,
    CultureLevels,
    Handicaps,
    Defines,
    UnitClasses,
    CombatClasses,
    Eras,
    Technologies,
    Buildings,
    Improvements,
    Traits,
}

impl Subject {
    fn folder_and_stem(self) -> (&'static str, &'static str) {
        match self {
            Self::Units => ("Units/", "CIV4UnitInfos"),
            Self::Promotions => ("Units/", "CIV4PromotionInfos"),
            Self::Terrains => ("Terrain/", "CIV4TerrainInfos"),
            Self::Features => ("Terrain/", "CIV4FeatureInfos"),
            Self::CultureLevels => ("GameInfo/", "CIV4CultureLevelInfo"),
            Self::Handicaps => ("GameInfo/", "CIV4HandicapInfo"),
            Self::Defines => ("", "GlobalDefines"),
            Self::UnitClasses => ("Units/", "CIV4UnitClassInfos"),
            Self::CombatClasses => ("BasicInfos/", "CIV4UnitCombatInfos"),
            Self::Eras => ("GameInfo/", "CIV4EraInfos"),
            Self::Technologies => ("Technologies/", "CIV4TechInfos"),
            Self::Buildings => ("Buildings/", "CIV4BuildingInfos"),
            Self::Improvements => ("Terrain/", "CIV4ImprovementInfos"),
            Self::Traits => ("Civilizations/", "CIV4TraitInfos"),
        }
    }

    pub fn file_stem(self) -> &'static str {
        self.folder_and_stem().1
    }

    /// Returns the path of its main file, below `Assets/XML`.
    pub fn path(self) -> String {
        let (folder, stem) = self.folder_and_stem();
        format!("{folder}{stem}.xml")
    }

    /// Returns whether its entries are little more than names, so that a further file of them can do no harm.
    pub fn only_declares(self) -> bool {
        matches!(self, Self::CombatClasses | Self::UnitClasses)
    }

    pub fn is_required(self) -> bool {
        use Subject::*;
        matches!(self, Units | Promotions | Terrains | Features | CultureLevels | Handicaps | Defines)
    }

    /// Returns whether any new tag here may bear on combat, whatever its name.
    pub fn is_about_combat(self) -> bool {
        use Subject::*;
        matches!(self, Units | Promotions | CombatClasses | Terrains | Features)
    }
}

/// Returns the tags that give a `stat`. One effect can have different tags on units and on promotions.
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
        Stat::AirCombatLimit => &["iAirCombatLimit"],
        Stat::BombRate => &["iBombRate"],
        Stat::Evasion => &["iEvasionProbability", "iEvasionChange"],
        Stat::SameTileHeal => &["iSameTileHealChange"],
        Stat::FriendlyHeal => &["iFriendlyHealChange"],
        Stat::NeutralHeal => &["iNeutralHealChange"],
        Stat::EnemyHeal => &["iEnemyHealChange"],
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
        Flag::Suicide => &["bSuicide"],
        Flag::AlwaysHeal => &["bAlwaysHeal"],
        // This one comes from the unit's class.
        Flag::WorldUnit => &[],
    }
}

/// This says what the entries of a list in the XML refer to, so that their ids can be checked against the right set.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ReferenceKind {
    CombatClass,
    UnitClass,
    Domain,
    Terrain,
    Feature,
    Promotion,
}

impl ReferenceKind {
    /// Returns the subject whose file declares what is referred to.
    pub fn subject(self) -> Option<Subject> {
        match self {
            Self::CombatClass => Some(Subject::CombatClasses),
            Self::UnitClass => Some(Subject::UnitClasses),
            Self::Domain => None,
            Self::Terrain => Some(Subject::Terrains),
            Self::Feature => Some(Subject::Features),
            Self::Promotion => Some(Subject::Promotions),
        }
    }
}

pub(super) fn of_bonus(bonus: Bonus) -> (&'static str, ReferenceKind) {
    match bonus {
        Bonus::VsCombatClass => ("UnitCombatMods", ReferenceKind::CombatClass),
        Bonus::AttackVsUnitClass => ("UnitClassAttackMods", ReferenceKind::UnitClass),
        Bonus::DefenceVsUnitClass => ("UnitClassDefenseMods", ReferenceKind::UnitClass),
        Bonus::VsDomain => ("DomainMods", ReferenceKind::Domain),
        Bonus::TerrainAttack => ("TerrainAttacks", ReferenceKind::Terrain),
        Bonus::TerrainDefence => ("TerrainDefenses", ReferenceKind::Terrain),
        Bonus::FeatureAttack => ("FeatureAttacks", ReferenceKind::Feature),
        Bonus::FeatureDefence => ("FeatureDefenses", ReferenceKind::Feature),
        Bonus::Flanking => ("FlankingStrikes", ReferenceKind::UnitClass),
    }
}

pub(super) fn of_special(special: Special) -> (&'static str, ReferenceKind) {
    match special {
        Special::CollateralImmuneTo => ("UnitCombatCollateralImmunes", ReferenceKind::CombatClass),
        Special::TargetsUnitClass => ("UnitClassTargets", ReferenceKind::UnitClass),
        Special::TargetsCombatClass => ("UnitCombatTargets", ReferenceKind::CombatClass),
        Special::DefendsFirstVsUnitClass => ("UnitClassDefenders", ReferenceKind::UnitClass),
        Special::DefendsFirstVsCombatClass => ("UnitCombatDefenders", ReferenceKind::CombatClass),
    }
}

pub(super) fn of_constant(constant: Constant) -> String {
    <&str>::from(constant).to_uppercase().replace("DEFENCE", "DEFENSE").replace("FROM_WITHDRAWAL", "FROM_WITHDRAWL")
}

/// Returns whether the import reads this tag of a unit or a promotion, at least for some of them.
pub(super) fn is_imported(tag: &str) -> bool {
    const OTHERS: [&str; 9] = [
        "Class",
        "Combat",
        "Domain",
        "FreePromotions",
        "UnitCombats",
        "iAirCombat",
        "iCombat",
        "iCombatDefense",
        "iCost",
    ];
    OTHERS.contains(&tag)
        || Stat::VARIANTS.iter().any(|stat| of_stat(*stat).contains(&tag))
        || Flag::VARIANTS.iter().any(|flag| of_flag(*flag).contains(&tag))
        || Bonus::VARIANTS.iter().any(|bonus| of_bonus(*bonus).0 == tag)
        || Special::VARIANTS.iter().any(|special| of_special(*special).0 == tag)
}

/// The tags that list the technologies which a unit needs, all of them.
pub(super) const NEEDED_TECHNOLOGIES: [&str; 3] = ["PrereqTech", "PrereqTechs", "TechTypes"];

/// These are the tags that the unmodded game has, each with the stem of its file. Any other tag is a mod's own.
pub(super) struct KnownTags(BTreeSet<(String, String)>);

impl KnownTags {
    pub fn read() -> Checked<Self> {
        let root = yaml::parse(&Source::new("known-tags.yaml", include_str!("known-tags.yaml")), SCENARIO_BYTES)?;
        let mut known = BTreeSet::new();
        for file in root.fields()?.entries {
            known.extend(file.value.text()?.split(' ').map(|tag| (file.name.clone(), tag.to_owned())));
        }
        Ok(Self(known))
    }

    /// Returns whether the import either reads this tag or knows it to have no part in a fight.
    pub fn has(&self, subject: Subject, tag: &str) -> bool {
        let is_read_from_mods = match subject {
            Subject::Units => tag == "iCombatDefense" || NEEDED_TECHNOLOGIES.contains(&tag),
            Subject::Promotions => tag.starts_with("PromotionPrereqOr"),
            _ => false,
        };
        let is_in = |file: &str| self.0.contains(&(file.to_owned(), tag.to_owned()));
        is_read_from_mods || is_in("any") || is_in(subject.file_stem())
    }
}

/// Returns whether a tile can have this terrain. The game lists hills and peaks among its terrains, but no tile has
/// them as one.
pub(super) fn is_terrain(id: &str) -> bool {
    !["peak", "hill"].contains(&id)
}
