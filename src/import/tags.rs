//! Which tag of the game's XML gives which key of a ruleset.

use std::collections::BTreeSet;

use strum::VariantArray;

use crate::engine::fault::{Checked, Source};
use crate::engine::input::syntax::yaml;
use crate::engine::limits::SCENARIO_BYTES;
use crate::engine::math::civ4::abilities::{Bonus, Flag, Special, Stat};
use crate::engine::math::civ4::ruleset::Constant;

/// What a file of the game is about.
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

    /// Of its main file, below `Assets/XML`.
    pub fn path(self) -> String {
        let (folder, stem) = self.folder_and_stem();
        format!("{folder}{stem}.xml")
    }

    /// Whether its entries are little more than names, so that a further file of them can do no harm.
    pub fn only_declares(self) -> bool {
        matches!(self, Self::CombatClasses | Self::UnitClasses)
    }

    pub fn is_required(self) -> bool {
        use Subject::*;
        matches!(self, Units | Promotions | Terrains | Features | CultureLevels | Handicaps | Defines)
    }

    /// Whether any new tag here may bear on combat, whatever its name.
    pub fn is_about_combat(self) -> bool {
        use Subject::*;
        matches!(self, Units | Promotions | CombatClasses | Terrains | Features)
    }
}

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
        Stat::AirCombatLimit => &["iAirCombatLimit"],
        Stat::BombRate => &["iBombRate"],
        Stat::Evasion => &["iEvasionProbability", "iEvasionChange"],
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

impl Sort {
    /// The file that declares them.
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

/// Whether the import reads this tag of a unit or a promotion, at least for some of them.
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

/// Pairs of a file's stem and a tag that the unmodded game has there.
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

    /// Whether the import either reads this tag or knows it to have no part in a fight.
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
