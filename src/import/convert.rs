//! This module turns the game's entries into the sections of a ruleset file.

use serde_json::json;
use strum::VariantArray;

use super::entry::{Entry, put};
use super::game::Game;
use super::info::{AbsentEntry, Info};
use super::left_out::OmissionLog;
use super::tags::{self, Subject, is_terrain};
use super::units::UnitConverter;
use super::xml::Element;
use crate::engine::fault::{Checked, Place, Remarks, all};
use crate::engine::input::settings::civ4::ruleset::range_of;
use crate::engine::limits::PERCENT;
use crate::engine::math::civ4::ruleset::{Constant, Ruleset};

/// Each pair is a ruleset's key for a percentage, and the XML tag that gives its value.
type Percentages = &'static [(&'static str, &'static str)];

const GROUND: Percentages = &[("defence", "iDefense")];
const CULTURE: Percentages = &[("defence", "iCityDefenseModifier")];
const BUILDING: Percentages = &[
    ("defence", "iDefense"),
    ("bombard_defence", "iBombardDefense"),
    ("all_city_defence", "iAllCityDefense"),
    ("air_modifier", "iAirModifier"),
    ("heal_rate", "iHealRateChange"),
];
const HANDICAP: Percentages = &[
    ("animal_vs_human", "iAnimalBonus"),
    ("barbarian_vs_human", "iBarbarianBonus"),
    ("animal_vs_ai", "iAIAnimalBonus"),
    ("barbarian_vs_ai", "iAIBarbarianBonus"),
];

/// The constants that only bear on aircraft, on Blitz and on sieges. Earlier games lack many, so their absence is no
/// sign of a missing layer.
const SELDOM_NEEDED: [Constant; 12] = [
    Constant::AirCombatDamage,
    Constant::InterceptionMaxRounds,
    Constant::MinInterceptionDamage,
    Constant::MaxInterceptionDamage,
    Constant::MaxInterceptionProbability,
    Constant::MaxEvasionProbability,
    Constant::HillsExtraMovement,
    Constant::CityHealRate,
    Constant::FriendlyHealRate,
    Constant::NeutralHealRate,
    Constant::EnemyHealRate,
    Constant::CityDefenceDamageHealRate,
];

fn is_water(terrain: &Info) -> Checked<bool> {
    Ok(terrain.tags.number("bWater")? > Some(0))
}

/// A conversion gives the sections of a ruleset, and the entries of the XML that are not in them.
pub(super) struct Converted {
    pub sections: Entry,
    pub absent: Vec<AbsentEntry>,
}

/// A conversion turns the game's entries into the sections of a ruleset, and records what it has to leave out.
pub(super) struct Conversion<'a> {
    pub game: &'a Game,
    pub left_out: &'a OmissionLog<'a>,
}

impl Conversion<'_> {
    /// Converts all entries on a `subject`. `read` gives `None` for an entry that has no bearing on combat.
    fn section(&self, subject: Subject, read: impl Fn(&Info) -> Checked<Option<Entry>>) -> Checked<Entry> {
        let named = |info: &Info| {
            let Some(keys) = read(info)? else { return Ok(None) };
            let mut entry = Entry::from_iter([("name".to_owned(), self.game.names.of(info))]);
            entry.extend(keys);
            Ok(Some((info.id.clone(), entry.into())))
        };
        Ok(all(self.game.infos(subject).iter().map(named))?.into_iter().flatten().collect())
    }

    fn percentages(&self, info: &Info, keys: Percentages) -> Checked<Entry> {
        let mut entry = Entry::new();
        for (key, tag) in keys {
            let Some(tag) = info.tags.child(tag) else { continue };
            let percent = self.left_out.number_within(tag, -PERCENT..=PERCENT)?;
            put(&mut entry, key, percent.filter(|percent| *percent != 0));
        }
        Ok(entry)
    }

    fn plain_section(&self, subject: Subject, keys: Percentages) -> Checked<Entry> {
        self.section(subject, |info| self.percentages(info, keys).map(Some))
    }

    /// Converts what terrains and features share. The cost of movement is always written, since a ruleset without it
    /// gets that of Beyond the Sword.
    fn ground(&self, info: &Info, is_water: bool) -> Checked<Entry> {
        let mut entry = self.percentages(info, GROUND)?;
        put(&mut entry, "water", is_water);
        let movement = info.tags.child("iMovement").map(|tag| self.left_out.number_within(tag, 0..=PERCENT));
        put(&mut entry, "movement", movement.transpose()?.unwrap_or(Some(0)));
        Ok(entry)
    }

    fn terrain(&self, info: &Info) -> Checked<Option<Entry>> {
        let entry = self.ground(info, is_water(info)?)?;
        Ok(is_terrain(&info.id).then_some(entry))
    }

    fn feature(&self, info: &Info) -> Checked<Option<Entry>> {
        let mut lies_on_water = false;
        for listed in info.tags.child("TerrainBooleans").into_iter().flat_map(|list| &list.children) {
            let terrain = listed.id_at("TerrainType").and_then(|id| self.game.info(Subject::Terrains, &id));
            if let Some(terrain) = terrain {
                lies_on_water |= is_water(terrain)? && listed.number("bTerrain")? > Some(0);
            }
        }
        self.ground(info, lies_on_water).map(Some)
    }

    fn building(&self, info: &Info) -> Checked<Option<Entry>> {
        let mut entry = self.percentages(info, BUILDING)?;
        let is_military = !entry.is_empty() || info.tags.child("FreePromotion").is_some_and(Element::has_value);
        put(&mut entry, "building_class", info.tags.id_at("BuildingClass"));
        Ok(is_military.then_some(entry))
    }

    /// Converts the constants of combat. `usual` fills in those that no layer has, as happens without Beyond the Sword.
    fn constants(&self, usual: &Ruleset, remarks: &Remarks) -> Checked<Entry> {
        let fort = self.game.info(Subject::Improvements, "fort");
        let (mut constants, mut missing) = (Entry::new(), Vec::new());
        for &constant in Constant::VARIANTS {
            let name = tags::of_constant(constant);
            let tag = match constant {
                Constant::FortDefence => fort.and_then(|fort| fort.tags.child("iDefenseModifier")),
                _ => self.game.define(&name),
            };
            let value = match tag {
                Some(tag) => self.left_out.number_within(tag, range_of(constant))?,
                // Mods leave out a tag that holds the default.
                None if constant == Constant::FortDefence => fort.map(|_| 0),
                None if SELDOM_NEEDED.contains(&constant) => None,
                None => {
                    missing.push(name);
                    None
                }
            };
            put(&mut constants, constant.into(), value.unwrap_or(usual[constant]));
        }
        if !missing.is_empty() {
            let warning = Place::Nowhere.fault(format!("no layer defines {}", missing.join(", ")));
            remarks.warn(warning.help("Beyond the Sword's values are used; is its layer missing?"));
        }
        Ok(constants)
    }

    /// Converts the listed combat classes, and adds any other that a unit names.
    fn combat_classes(&self) -> Checked<Entry> {
        let mut classes = self.plain_section(Subject::CombatClasses, &[])?;
        for class in self.game.infos(Subject::Units).iter().filter_map(|unit| unit.tags.id_at("Combat")) {
            classes.entry(&class).or_insert(json!({"name": class}));
        }
        Ok(classes)
    }

    pub fn run(&self, usual: &Ruleset, remarks: &Remarks) -> Checked<Converted> {
        let combat_classes = self.combat_classes()?;
        let units = UnitConverter::new(self.game, &combat_classes, self.left_out)?;
        let sections = [
            ("constants", self.constants(usual, remarks)),
            ("eras", self.plain_section(Subject::Eras, &[])),
            ("combat_classes", Ok(combat_classes)),
            ("terrains", self.section(Subject::Terrains, |info| self.terrain(info))),
            ("features", self.section(Subject::Features, |info| self.feature(info))),
            ("culture_levels", self.plain_section(Subject::CultureLevels, CULTURE)),
            ("buildings", self.section(Subject::Buildings, |info| self.building(info))),
            ("handicaps", self.plain_section(Subject::Handicaps, HANDICAP)),
            ("traits", self.section(Subject::Traits, |info| units.leader_trait(info))),
            ("promotions", self.section(Subject::Promotions, |info| units.promotion(info).map(Some))),
            ("units", self.section(Subject::Units, |info| units.unit(info))),
        ];
        let sections = all(sections.map(|(name, section)| Ok((name.to_owned(), section?.into()))))?;
        let absent = self.game.nameless().cloned().chain(units.absent_units()?).collect();
        Ok(Converted { sections: sections.into_iter().collect(), absent })
    }
}
