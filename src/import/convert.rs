//! From the game's XML to the tree of a ruleset file.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use serde_json::{Map, Value, json};
use strum::VariantArray;

use super::layers::Layers;
use super::tags::{self, Sort};
use super::xml::{self, Element};
use crate::civ4::abilities::{Abilities, Bonus, Flag, Special, Stat};
use crate::civ4::ruleset::{Constant, Ruleset};
use crate::fault::{Checked, Together, all};

type Entry = Map<String, Value>;

const REQUIRED: [&str; 7] = [
    "Units/CIV4UnitInfos.xml",
    "Units/CIV4PromotionInfos.xml",
    "Terrain/CIV4TerrainInfos.xml",
    "Terrain/CIV4FeatureInfos.xml",
    "GameInfo/CIV4CultureLevelInfo.xml",
    "GameInfo/CIV4HandicapInfo.xml",
    "GlobalDefines.xml",
];
const OPTIONAL: [&str; 7] = [
    "Units/CIV4UnitClassInfos.xml",
    "BasicInfos/CIV4UnitCombatInfos.xml",
    "GameInfo/CIV4EraInfos.xml",
    "Technologies/CIV4TechInfos.xml",
    "Buildings/CIV4BuildingInfos.xml",
    "Terrain/CIV4ImprovementInfos.xml",
    "Civilizations/CIV4TraitInfos.xml",
];

/// The files of all layers, read.
pub(super) struct Game {
    files: Vec<(&'static str, Element)>,
    more_defines: Vec<Element>,
    /// Names by text key and language.
    texts: BTreeMap<String, Entry>,
}

fn names_in(file: &Element) -> Vec<(String, Entry)> {
    let entry = |text: &Element| {
        let name = |(code, tag): (&str, &str)| {
            let language = text.child(tag)?;
            // German texts hold their grammatical forms, with colons between them.
            let first = language.child("Text").unwrap_or(language).text.split(':').next()?.trim();
            (!first.is_empty()).then(|| (code.to_owned(), first.into()))
        };
        Some((
            text.child("Tag")?.text.clone(),
            [("en", "English"), ("de", "German")].into_iter().filter_map(name).collect(),
        ))
    };
    file.children.iter().filter_map(entry).collect()
}

/// Adds a key unless its value is an empty one.
fn put(entry: &mut Entry, key: &str, value: impl Into<Value>) {
    let value = value.into();
    if ![json!(null), json!(false), json!([]), json!({})].contains(&value) {
        entry.insert(key.to_owned(), value);
    }
}

fn numbers(info: &Element, keys: &[(&str, &str)]) -> Checked<Entry> {
    let pairs = all(keys.iter().map(|(key, tag)| Ok(((*key).to_owned(), info.number(tag)?.unwrap_or(0)))))?;
    Ok(pairs.into_iter().filter(|pair| pair.1 != 0).map(|(key, number)| (key, number.into())).collect())
}

impl Game {
    pub fn read(layers: &Layers) -> Checked<Self> {
        let mut paths = all(REQUIRED.map(|name| Ok((name, layers.need(name)?))))?;
        paths.extend(OPTIONAL.into_iter().filter_map(|name| Some((name, layers.top(name)?))));
        let files = all(paths.par_iter().map(|(name, path)| Ok((*name, xml::open(path)?))).collect::<Vec<_>>());
        let texts = all(layers.texts().par_iter().map(|path| Ok(names_in(&xml::open(path)?))).collect::<Vec<_>>());
        let (files, texts, more_defines) =
            (files, texts, all(layers.copies("GlobalDefinesAlt.xml").map(|path| xml::open(&path)))).together()?;
        Ok(Self { files, more_defines, texts: texts.into_iter().flatten().collect() })
    }

    fn file(&self, part: &str) -> Option<&Element> {
        self.files.iter().find(|(name, _)| name.contains(part)).map(|(_, file)| file)
    }

    /// The entries of the file whose name holds `part`, with their ids.
    fn infos(&self, part: &str) -> impl Iterator<Item = (String, &Element)> {
        self.file(part).into_iter().flat_map(Element::infos).filter_map(|info| Some((info.id_at("Type")?, info)))
    }

    pub fn define(&self, name: &str) -> Option<&Element> {
        let defines = self.file("GlobalDefines").into_iter().chain(&self.more_defines).flat_map(|file| &file.children);
        defines
            .rev()
            .find(|define| define.child("DefineName").is_some_and(|own| own.text == name))?
            .child("iDefineIntVal")
    }

    /// The game's constants that no layer has, as happens without Beyond the Sword.
    pub fn missing_defines(&self) -> Vec<String> {
        let defines = Constant::VARIANTS.iter().filter(|constant| **constant != Constant::FortDefence);
        defines.map(|&constant| tags::of_constant(constant)).filter(|name| self.define(name).is_none()).collect()
    }

    /// Tags that only a mod's own code can give a meaning, each with the ids that use it.
    pub fn unknown_tags(&self) -> BTreeMap<&str, Vec<String>> {
        let mut unknown: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        for (id, info) in self.infos("UnitInfos").chain(self.infos("PromotionInfos")) {
            info.children
                .iter()
                .filter(|tag| tag.says_something() && !tags::is_known(&tag.name))
                .for_each(|tag| unknown.entry(&tag.name).or_default().push(id.clone()));
        }
        unknown
    }

    /// `read` gives `None` for an entry that has no bearing on combat.
    fn section(&self, part: &str, read: impl Fn(&Element) -> Checked<Option<Entry>>) -> Checked<Entry> {
        let entry = |(id, info): (String, &Element)| {
            let key = info.child("Description").and_then(Element::word);
            let literal = key.filter(|key| !key.starts_with("TXT_KEY")).map(Value::from);
            let name = key
                .and_then(|key| self.texts.get(key))
                .filter(|names| !names.is_empty())
                .cloned()
                .map(Value::Object)
                .or(literal);
            let name = name.unwrap_or_else(|| crate::site::paths::title_from(&id).into());
            Ok(read(info)?.map(|rest| (id, [("name".to_owned(), name)].into_iter().chain(rest).collect())))
        };
        Ok(all(self.infos(part).map(entry))?.into_iter().flatten().collect())
    }

    /// `usual` fills in constants that the files do not have.
    pub fn ruleset(&self, usual: &Ruleset) -> Checked<Entry> {
        let plain = |part, keys: &'static [(&str, &str)]| self.section(part, |info| numbers(info, keys).map(Some));
        let constant = |&constant: &Constant| {
            let fort = || self.infos("ImprovementInfos").find(|(id, _)| id == "fort")?.1.child("iDefenseModifier");
            let given =
                if constant == Constant::FortDefence { fort() } else { self.define(&tags::of_constant(constant)) };
            Ok((<&str>::from(constant).to_owned(), given.map_or(Ok(usual[constant]), Element::value)?.into()))
        };
        let terrain = |info: &Element| {
            let mut entry = numbers(info, &[("defence", "iDefense")])?;
            put(&mut entry, "water", info.number("bWater")? > Some(0));
            Ok(Some(entry).filter(|_| !matches!(info.id_at("Type").as_deref(), Some("peak" | "hill"))))
        };
        let building = |info: &Element| {
            let entry = numbers(
                info,
                &[
                    ("defence", "iDefense"),
                    ("bombard_defence", "iBombardDefense"),
                    ("all_city_defence", "iAllCityDefense"),
                ],
            )?;
            let military = !entry.is_empty()
                || ["FreePromotion", "iAirModifier"]
                    .iter()
                    .any(|tag| info.child(tag).is_some_and(Element::says_something));
            Ok(military.then_some(entry))
        };
        let handicap = &[
            ("animal_vs_human", "iAnimalBonus"),
            ("barbarian_vs_human", "iBarbarianBonus"),
            ("animal_vs_ai", "iAIAnimalBonus"),
            ("barbarian_vs_ai", "iAIBarbarianBonus"),
        ];
        let mut classes = plain("UnitCombatInfos", &[])?;
        for class in self.infos("UnitInfos").filter_map(|(_, info)| info.id_at("Combat")) {
            classes.entry(&class).or_insert(json!({"name": class}));
        }
        let army = Army::new(self, &classes)?;
        let sections = [
            ("constants", all(Constant::VARIANTS.iter().map(constant)).map(Entry::from_iter)),
            ("eras", plain("EraInfos", &[])),
            ("combat_classes", Ok(classes)),
            ("terrains", self.section("TerrainInfos", terrain)),
            ("features", plain("FeatureInfos", &[("defence", "iDefense")])),
            ("culture_levels", plain("CultureLevel", &[("defence", "iCityDefenseModifier")])),
            ("buildings", self.section("BuildingInfos", building)),
            ("handicaps", plain("HandicapInfo", handicap)),
            ("traits", self.section("TraitInfos", |info| army.leader_trait(info))),
            ("promotions", self.section("PromotionInfos", |info| army.promotion(info).map(Some))),
            ("units", self.section("UnitInfos", |info| army.unit(info))),
        ];
        Ok(all(sections.map(|(name, section)| Ok((name.to_owned(), section?.into()))))?.into_iter().collect())
    }
}

/// Reads units, promotions and traits, which refer to each other.
struct Army<'a> {
    game: &'a Game,
    known: BTreeSet<(Sort, String)>,
}

fn fights(unit: &Element) -> Checked<bool> {
    let domain = unit.id_at("Domain");
    Ok(unit.number(if domain.as_deref() == Some("air") { "iAirCombat" } else { "iCombat" })? > Some(0)
        && domain.as_deref() != Some("immobile"))
}

impl<'a> Army<'a> {
    fn new(game: &'a Game, classes: &Entry) -> Checked<Self> {
        let ids = |sort: Sort, part| game.infos(part).map(move |(id, _)| (sort, id));
        let mut known: BTreeSet<_> = ids(Sort::Terrain, "TerrainInfos")
            .chain(ids(Sort::Feature, "FeatureInfos"))
            .chain(ids(Sort::Promotion, "PromotionInfos"))
            .collect();
        known.retain(|(sort, id)| *sort != Sort::Terrain || !["peak", "hill"].contains(&id.as_str()));
        known.extend(
            classes
                .keys()
                .map(|id| (Sort::CombatClass, id.clone()))
                .chain(["land", "sea", "air"].map(|id| (Sort::Domain, id.to_owned()))),
        );
        for (id, unit) in game.infos("UnitInfos") {
            known.extend(fights(unit)?.then(|| (Sort::UnitClass, unit.id_at("Class").unwrap_or(id))));
        }
        Ok(Self { game, known })
    }

    /// `None` for what never fights, such as a bonus against workers.
    fn named(&self, element: &Element, sort: Sort) -> Checked<Option<String>> {
        match element.id() {
            Some(id) if self.known.contains(&(sort, id.clone())) => Ok(Some(id)),
            Some(_) if sort == Sort::Promotion => Err(element
                .place
                .fault(format!("there is no promotion `{}`", element.text))
                .help("a layer may be missing")
                .into()),
            _ => Ok(None),
        }
    }

    /// A list whose entries are a name and a number.
    fn pairs(&self, info: &Element, (tag, sort): (&str, Sort)) -> Checked<Entry> {
        let pair = |entry: &Element| {
            let number = entry.children.get(1).map_or(Ok(1), Element::value)?;
            Ok(self
                .named(entry.children.first().unwrap_or(entry), sort)?
                .filter(|_| number != 0)
                .map(|id| (id, number.into())))
        };
        Ok(all(info.inside(tag).iter().map(pair))?.into_iter().flatten().collect())
    }

    fn list(&self, info: &Element, list: (&str, Sort)) -> Checked<Vec<String>> {
        Ok(self.pairs(info, list)?.into_iter().map(|(id, _)| id).collect())
    }

    fn abilities(&self, info: &Element, usual: &Abilities, entry: &mut Entry) -> Checked<()> {
        let first = |tags: &[&str]| tags.iter().find_map(|tag| info.child(tag)).map(Element::value).transpose();
        for &stat in Stat::VARIANTS {
            put(entry, stat.into(), first(tags::of_stat(stat))?.filter(|value| *value != usual[stat]));
        }
        for &flag in Flag::VARIANTS {
            put(entry, flag.into(), first(tags::of_flag(flag))? > Some(0));
        }
        for &bonus in Bonus::VARIANTS {
            put(entry, bonus.into(), self.pairs(info, tags::of_bonus(bonus))?);
        }
        for &special in Special::VARIANTS {
            put(entry, special.into(), self.list(info, tags::of_special(special))?);
        }
        Ok(())
    }

    fn leader_trait(&self, info: &Element) -> Checked<Option<Entry>> {
        let mut entry = Entry::new();
        put(&mut entry, "free_promotions", self.list(info, ("FreePromotions", Sort::Promotion))?);
        put(&mut entry, "combat_classes", self.list(info, ("FreePromotionUnitCombats", Sort::CombatClass))?);
        Ok((!entry.is_empty() || info.child("iLevelExperienceModifier").is_some_and(Element::says_something))
            .then_some(entry))
    }

    fn promotion(&self, info: &Element) -> Checked<Entry> {
        let needs = |fits: fn(&str) -> bool| {
            let named = info.children.iter().filter(|tag| fits(&tag.name)).map(|tag| self.named(tag, Sort::Promotion));
            all(named).map(|ids| ids.into_iter().flatten().collect::<Vec<_>>())
        };
        let mut entry = Entry::new();
        put(&mut entry, "requires", needs(|tag| tag == "PromotionPrereq")?);
        put(&mut entry, "requires_one_of", needs(|tag| tag.starts_with("PromotionPrereqOr"))?);
        put(&mut entry, "combat_classes", self.list(info, ("UnitCombats", Sort::CombatClass))?);
        self.abilities(info, &Abilities::default(), &mut entry).map(|()| entry)
    }

    /// The latest era among the technologies that a unit needs.
    fn era(&self, unit: &Element) -> Option<String> {
        let needed: Vec<String> =
            unit.child("PrereqTech").into_iter().chain(unit.inside("TechTypes")).filter_map(Element::id).collect();
        let eras: Vec<String> = self
            .game
            .infos("TechInfos")
            .filter(|(id, _)| needed.contains(id))
            .filter_map(|(_, tech)| tech.id_at("Era"))
            .collect();
        self.game
            .infos("EraInfos")
            .enumerate()
            .filter(|(at, (id, _))| *at == 0 || eras.contains(id))
            .last()
            .map(|(_, (id, _))| id)
    }

    fn unit(&self, info: &Element) -> Checked<Option<Entry>> {
        if !fights(info)? {
            return Ok(None);
        }
        let (id, class_id, domain) = (info.id_at("Type"), info.id_at("Class"), info.id_at("Domain"));
        let class =
            self.game.infos("UnitClassInfos").find(|(id, _)| Some(id) == class_id.as_ref()).map(|(_, class)| class);
        let mut entry = Entry::new();
        put(&mut entry, "combat_class", info.id_at("Combat"));
        put(&mut entry, "domain", domain.clone().filter(|domain| domain != "land"));
        let is_animal = info.number("bAnimal")? > Some(0);
        put(&mut entry, "era", self.era(info).filter(|_| !is_animal));
        put(&mut entry, "unit_class", class_id.filter(|class| Some(class) != id.as_ref()));
        if domain.as_deref() != Some("air") {
            put(&mut entry, "strength", info.number("iCombat")?);
            put(&mut entry, "unique", class.is_some_and(|class| class.id_at("DefaultUnit") != id));
            put(
                &mut entry,
                Flag::WorldUnit.into(),
                class.map(|class| class.number("iMaxGlobalInstances")).transpose()?.flatten() > Some(0),
            );
            put(&mut entry, "free_promotions", self.list(info, ("FreePromotions", Sort::Promotion))?);
            self.abilities(info, &Abilities::of_a_plain_unit(), &mut entry)?;
        }
        Ok(Some(entry))
    }
}
