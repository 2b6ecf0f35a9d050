//! Converts units, promotions and traits, which refer to each other.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::convert::{Entry, is_terrain, put};
use super::game::{Game, Info};
use super::left_out::LeftOut;
use super::tags::{self, Sort, Subject};
use super::xml::Element;
use crate::engine::civ4::abilities::{Abilities, Bonus, Flag, Special, Stat};
use crate::engine::fault::{Checked, all, closest};
use crate::engine::limits::{HAMMERS, PERCENT, STRENGTH};

const DOMAINS: [&str; 3] = ["land", "sea", "air"];

pub(super) struct Army<'a> {
    game: &'a Game,
    /// The ids that the ruleset will have.
    known: BTreeSet<(Sort, String)>,
    /// The classes that units name, whether they fight or not.
    named_classes: BTreeSet<String>,
    left_out: &'a LeftOut<'a>,
}

impl<'a> Army<'a> {
    pub fn new(game: &'a Game, combat_classes: &Entry, left_out: &'a LeftOut<'a>) -> Checked<Self> {
        let ids = |sort: Sort, subject| game.infos(subject).iter().map(move |info| (sort, info.id.clone()));
        let mut known: BTreeSet<_> = ids(Sort::Terrain, Subject::Terrains).filter(|(_, id)| is_terrain(id)).collect();
        known.extend(ids(Sort::Feature, Subject::Features));
        known.extend(ids(Sort::Promotion, Subject::Promotions));
        known.extend(combat_classes.keys().map(|id| (Sort::CombatClass, id.clone())));
        known.extend(DOMAINS.map(|id| (Sort::Domain, id.to_owned())));
        let named_classes = game.infos(Subject::Units).iter().filter_map(|unit| unit.tags.id_at("Class")).collect();
        let mut army = Self { game, known, named_classes, left_out };
        for unit in game.infos(Subject::Units) {
            if army.fights(&unit.tags)? {
                army.known.insert((Sort::UnitClass, unit.tags.id_at("Class").unwrap_or_else(|| unit.id.clone())));
            }
        }
        Ok(army)
    }

    fn fights(&self, unit: &Element) -> Checked<bool> {
        let strength_tags: &[&str] = match unit.id_at("Domain").as_deref() {
            Some("immobile") => &[],
            Some("air") => &["iAirCombat"],
            _ => &["iCombat", "iCombatDefense"],
        };
        let mut fights = false;
        for tag in strength_tags.iter().filter_map(|tag| unit.child(tag)) {
            match self.left_out.number_within(tag, -1..=STRENGTH)? {
                Some(strength) => fights |= strength > 0,
                None => return Ok(false),
            }
        }
        Ok(fights)
    }

    /// `None` for what never fights, such as a bonus against workers.
    fn named(&self, element: &Element, sort: Sort) -> Checked<Option<String>> {
        let Some(id) = element.id() else { return Ok(None) };
        if self.known.contains(&(sort, id.clone())) {
            return Ok(Some(id));
        }
        let (subject, name) = (sort.subject(), &element.text);
        let infos = subject.map_or(&[][..], |subject| self.game.infos(subject));
        let types = || infos.iter().filter_map(|info| info.tags.child("Type")?.word());
        if sort == Sort::Promotion {
            let fault = element.place.fault(format!("there is no promotion `{name}`"));
            return Err(match closest(name, &Vec::from_iter(types())) {
                Some(meant) => fault.help(format!("did you mean `{meant}`?")),
                None => fault.help("a layer may be missing"),
            }
            .into());
        }
        let is_declared = subject.map_or(id == "immobile", |subject| self.game.info(subject, &id).is_some());
        let is_a_peaceful_class = sort == Sort::UnitClass && self.named_classes.contains(&id);
        if !is_declared && !is_a_peaceful_class {
            self.left_out.warn(
                name,
                element.place.fault(format!("no layer has `{name}`, so this is left out")).suggest(name, types()),
            );
        }
        Ok(None)
    }

    /// A list whose entries are a name and a number. Of two for one name, the later counts.
    fn pairs(&self, info: &Element, (list, sort): (&str, Sort)) -> Checked<Entry> {
        let mut pairs = Entry::new();
        for entry in info.inside(list) {
            let Some(id) = self.named(entry.children.first().unwrap_or(entry), sort)? else { continue };
            let number = match entry.children.get(1) {
                Some(tag) => self.left_out.number_within(tag, -PERCENT..=PERCENT)?.unwrap_or(0),
                None => 1,
            };
            pairs.insert(id, number.into());
        }
        pairs.retain(|_, number| *number != 0);
        Ok(pairs)
    }

    fn list(&self, info: &Element, list: (&str, Sort)) -> Checked<Vec<String>> {
        Ok(self.pairs(info, list)?.into_iter().map(|(id, _)| id).collect())
    }

    fn abilities(&self, info: &Element, usual: &Abilities, entry: &mut Entry) -> Checked<()> {
        let first_of = |names: &[&str]| match names.iter().find_map(|name| info.child(name)) {
            Some(tag) => self.left_out.number_within(tag, -PERCENT..=PERCENT),
            None => Ok(None),
        };
        for &stat in Stat::VARIANTS {
            put(entry, stat.into(), first_of(tags::of_stat(stat))?.filter(|value| *value != usual[stat]));
        }
        for &flag in Flag::VARIANTS {
            put(entry, flag.into(), first_of(tags::of_flag(flag))? > Some(0));
        }
        for &bonus in Bonus::VARIANTS {
            put(entry, bonus.into(), self.pairs(info, tags::of_bonus(bonus))?);
        }
        for &special in Special::VARIANTS {
            put(entry, special.into(), self.list(info, tags::of_special(special))?);
        }
        Ok(())
    }

    pub fn leader_trait(&self, info: &Element) -> Checked<Option<Entry>> {
        let mut entry = Entry::new();
        put(&mut entry, "free_promotions", self.list(info, ("FreePromotions", Sort::Promotion))?);
        put(&mut entry, "combat_classes", self.list(info, ("FreePromotionUnitCombats", Sort::CombatClass))?);
        let speeds_promotions = info.child("iLevelExperienceModifier").is_some_and(Element::says_something);
        Ok((!entry.is_empty() || speeds_promotions).then_some(entry))
    }

    pub fn promotion(&self, info: &Element) -> Checked<Entry> {
        let needs = |fits: fn(&str) -> bool| {
            let named = info.children.iter().filter(|tag| fits(&tag.name)).map(|tag| self.named(tag, Sort::Promotion));
            all(named).map(|ids| ids.into_iter().flatten().collect::<Vec<_>>())
        };
        let mut entry = Entry::new();
        put(&mut entry, "requires", needs(|tag| tag == "PromotionPrereq")?);
        put(&mut entry, "requires_one_of", needs(|tag| tag.starts_with("PromotionPrereqOr"))?);
        put(&mut entry, "combat_classes", self.list(info, ("UnitCombats", Sort::CombatClass))?);
        self.abilities(info, &Abilities::default(), &mut entry)?;
        Ok(entry)
    }

    /// The latest era among the technologies that a unit needs, or else the first.
    fn era(&self, unit: &Element) -> Option<String> {
        let needed = unit.child("PrereqTech").into_iter().chain(unit.inside("TechTypes")).filter_map(Element::id);
        let eras = needed.filter_map(|id| self.game.info(Subject::Technologies, &id)?.tags.id_at("Era"));
        let latest = eras.filter_map(|era| self.game.position(Subject::Eras, &era)).max().unwrap_or(0);
        self.game.infos(Subject::Eras).get(latest).map(|era| era.id.clone())
    }

    /// `None` for a land unit, and for one of a mod's own domain.
    fn domain(&self, unit: &Info) -> Option<String> {
        let tag = unit.tags.child("Domain")?;
        let domain = tag.id()?;
        if DOMAINS.contains(&domain.as_str()) {
            return Some(domain).filter(|domain| domain != "land");
        }
        let cause = format!("`{}` has the unknown domain `{}`, and is taken for a land unit", unit.id, tag.text);
        self.left_out
            .warn(&tag.text, tag.place.fault(cause).help("if it is a ship, give it `domain: sea` in the ruleset"));
        None
    }

    pub fn unit(&self, unit: &Info) -> Checked<Option<Entry>> {
        let tags = &unit.tags;
        if !self.fights(tags)? {
            return Ok(None);
        }
        let (domain, class_id) = (self.domain(unit), tags.id_at("Class"));
        let is_animal = tags.number("bAnimal")? > Some(0);
        let mut entry = Entry::new();
        put(&mut entry, "combat_class", tags.id_at("Combat"));
        put(&mut entry, "domain", domain.clone());
        put(&mut entry, "era", self.era(tags).filter(|_| !is_animal));
        put(&mut entry, "unit_class", class_id.clone().filter(|class| *class != unit.id));
        if domain.as_deref() == Some("air") {
            put(&mut entry, "air_strength", tags.number("iAirCombat")?);
        } else {
            let strength = tags.number("iCombat")?.unwrap_or(0).max(0);
            put(&mut entry, "strength", strength);
            put(
                &mut entry,
                "defence_strength",
                tags.number("iCombatDefense")?.filter(|own| *own > 0 && *own != strength),
            );
        }
        if let Some(tag) = tags.child("iCost") {
            // What cannot be built costs 0 or less.
            put(&mut entry, "cost", self.left_out.number_within(tag, -HAMMERS..=HAMMERS)?.filter(|cost| *cost > 0));
        }
        if let Some(class) = class_id.and_then(|id| self.game.info(Subject::UnitClasses, &id)) {
            put(&mut entry, "unique", class.tags.id_at("DefaultUnit").as_ref() != Some(&unit.id));
            put(&mut entry, Flag::WorldUnit.into(), class.tags.number("iMaxGlobalInstances")? > Some(0));
        }
        put(&mut entry, "free_promotions", self.list(tags, ("FreePromotions", Sort::Promotion))?);
        self.abilities(tags, &Abilities::of_a_plain_unit(), &mut entry)?;
        Ok(Some(entry))
    }
}
