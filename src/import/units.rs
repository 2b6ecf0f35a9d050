//! This module converts units, promotions and traits, which refer to each other.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::entry::{Entry, put};
use super::era;
use super::game::Game;
use super::info::{AbsentEntry, Info};
use super::left_out::OmissionLog;
use super::relevance::Relevance;
use super::tags::{self, ReferenceKind, Subject, is_terrain};
use super::xml::Element;
use crate::engine::fault::{Checked, all, closest};
use crate::engine::limits::{HAMMERS, PERCENT, STRENGTH};
use crate::engine::math::civ4::abilities::{Abilities, Bonus, Flag, Special, Stat};

const DOMAINS: [&str; 3] = ["land", "sea", "air"];
const STRENGTHS: [&str; 3] = ["iCombat", "iCombatDefense", "iAirCombat"];
const ODD_STRENGTH: &str = "only a strength that their domain does not fight with";

fn is_immobile(unit: &Element) -> bool {
    unit.id_at("Domain").as_deref() == Some("immobile")
}

/// This converts the game's units, promotions and traits into entries of a ruleset. It knows which ids the ruleset will
/// have, so that no entry refers to a missing one.
pub(super) struct UnitConverter<'a> {
    game: &'a Game,
    /// The ids that the ruleset will have.
    known: BTreeSet<(ReferenceKind, String)>,
    /// The classes that units name, whether they fight or not.
    named_classes: BTreeSet<String>,
    /// Whether a unit fights that cannot move. The ruleset has it as a land unit.
    has_immobile_fighters: bool,
    left_out: &'a OmissionLog<'a>,
}

impl<'a> UnitConverter<'a> {
    pub fn new(game: &'a Game, combat_classes: &Entry, left_out: &'a OmissionLog<'a>) -> Checked<Self> {
        let ids = |kind: ReferenceKind, subject| game.infos(subject).iter().map(move |info| (kind, info.id.clone()));
        let mut known: BTreeSet<_> =
            ids(ReferenceKind::Terrain, Subject::Terrains).filter(|(_, id)| is_terrain(id)).collect();
        known.extend(ids(ReferenceKind::Feature, Subject::Features));
        known.extend(ids(ReferenceKind::Promotion, Subject::Promotions));
        known.extend(combat_classes.keys().map(|id| (ReferenceKind::CombatClass, id.clone())));
        known.extend(DOMAINS.map(|id| (ReferenceKind::Domain, id.to_owned())));
        let named_classes = game.infos(Subject::Units).iter().filter_map(|unit| unit.tags.id_at("Class")).collect();
        let mut converter = Self { game, known, named_classes, has_immobile_fighters: false, left_out };
        for unit in game.infos(Subject::Units) {
            if converter.reason_to_leave_out(&unit.tags)?.is_none() {
                converter
                    .known
                    .insert((ReferenceKind::UnitClass, unit.tags.id_at("Class").unwrap_or_else(|| unit.id.clone())));
                converter.has_immobile_fighters |= is_immobile(&unit.tags);
            }
        }
        Ok(converter)
    }

    /// Returns why a unit is not in the ruleset, or `None` if it is.
    fn reason_to_leave_out(&self, unit: &Element) -> Checked<Option<&'static str>> {
        let is_aircraft = unit.id_at("Domain").as_deref() == Some("air");
        let strength_tags: &[&str] = if is_aircraft { &["iAirCombat"] } else { &["iCombat", "iCombatDefense"] };
        let mut fights = false;
        for tag in strength_tags.iter().filter_map(|tag| unit.child(tag)) {
            match self.left_out.number_within(tag, -1..=STRENGTH)? {
                Some(strength) => fights |= strength > 0,
                None => return Ok(Some("a strength past the limit")),
            }
        }
        if fights {
            Ok(None)
        } else if unit.number("iNukeRange")? >= Some(0) {
            Ok(Some("nuclear weapons, which no table covers"))
        } else if STRENGTHS.iter().filter_map(|tag| unit.child(tag)).any(Element::has_value) {
            Ok(Some(ODD_STRENGTH))
        } else {
            Ok(Some("no strength, so they never fight"))
        }
    }

    /// Returns the units that are not in the ruleset, each with its reason.
    pub fn absent_units(&self) -> Checked<Vec<AbsentEntry>> {
        let mut absent = Vec::new();
        for unit in self.game.infos(Subject::Units) {
            let Some(reason) = self.reason_to_leave_out(&unit.tags)? else { continue };
            if reason == ODD_STRENGTH {
                self.left_out.explain("Units without a usable strength", &unit.id, Relevance::Certain, reason);
            }
            absent.push(AbsentEntry { subject: Subject::Units, name: unit.id.clone(), reason });
        }
        Ok(absent)
    }

    /// Returns the id that an `element` refers to, or `None` for what is never met in a fight, such as workers. `user`
    /// is the id of the entry that names it.
    fn named(&self, element: &Element, kind: ReferenceKind, user: &str) -> Checked<Option<String>> {
        let Some(id) = element.id() else { return Ok(None) };
        if kind == ReferenceKind::Domain && self.has_immobile_fighters && ["land", "immobile"].contains(&id.as_str()) {
            self.left_out.explain(&element.text, user, Relevance::Certain, "immobile units count as land units");
        }
        if self.known.contains(&(kind, id.clone())) {
            return Ok(Some(id));
        }
        let (subject, name) = (kind.subject(), &element.text);
        let infos = subject.map_or(&[][..], |subject| self.game.infos(subject));
        let types = || infos.iter().filter_map(|info| info.tags.child("Type")?.word());
        if kind == ReferenceKind::Promotion {
            let fault = element.place.fault(format!("there is no promotion `{name}`"));
            return Err(match closest(name, &Vec::from_iter(types())) {
                Some(meant) => fault.did_you_mean(meant),
                None => fault.help("a layer may be missing"),
            }
            .into());
        }
        let is_declared = subject.map_or(id == "immobile", |subject| self.game.info(subject, &id).is_some());
        let is_a_peaceful_class = kind == ReferenceKind::UnitClass && self.named_classes.contains(&id);
        if is_declared || is_a_peaceful_class {
            self.left_out.explain(name, user, Relevance::None, "no fight in the ruleset meets this");
        } else {
            let warning = element.place.fault(format!("no layer has `{name}`, so this is left out"));
            self.left_out.warn(name, warning.suggest(name, types()));
        }
        Ok(None)
    }

    /// Reads a list whose entries are a name and a number. Of two for one name, the later counts.
    fn pairs(&self, info: &Info, (list, kind): (&str, ReferenceKind)) -> Checked<Entry> {
        let mut pairs = Entry::new();
        for entry in info.tags.take(list).into_iter().flat_map(|list| &list.children) {
            let Some(id) = self.named(entry.children.first().unwrap_or(entry), kind, &info.id)? else { continue };
            let number = match entry.children.get(1) {
                Some(tag) => self.left_out.number_within(tag, -PERCENT..=PERCENT)?.unwrap_or(0),
                None => 1,
            };
            for further in entry.children.iter().skip(2).filter(|tag| tag.has_value()) {
                let reason = "an entry of this list is read as a name and one number";
                self.left_out.explain(&format!("{} in {list}", further.name), &info.id, Relevance::Likely, reason);
            }
            pairs.insert(id, number.into());
        }
        pairs.retain(|_, number| *number != 0);
        Ok(pairs)
    }

    fn list(&self, info: &Info, list: (&str, ReferenceKind)) -> Checked<Vec<String>> {
        Ok(self.pairs(info, list)?.into_iter().map(|(id, _)| id).collect())
    }

    fn abilities(&self, info: &Info, usual: &Abilities, entry: &mut Entry) -> Checked<()> {
        let first_of = |names: &[&str]| {
            let has_value = |name: &&&str| info.tags.child(name).is_some_and(Element::has_value);
            let name = names.iter().find(has_value).or(names.first());
            match name.and_then(|name| info.tags.take(name)) {
                Some(tag) => self.left_out.number_within(tag, -PERCENT..=PERCENT),
                None => Ok(None),
            }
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

    pub fn leader_trait(&self, info: &Info) -> Checked<Option<Entry>> {
        let mut entry = Entry::new();
        put(&mut entry, "free_promotions", self.list(info, ("FreePromotions", ReferenceKind::Promotion))?);
        put(&mut entry, "combat_classes", self.list(info, ("FreePromotionUnitCombats", ReferenceKind::CombatClass))?);
        let speeds_promotions = info.tags.child("iLevelExperienceModifier").is_some_and(Element::has_value);
        Ok((!entry.is_empty() || speeds_promotions).then_some(entry))
    }

    pub fn promotion(&self, info: &Info) -> Checked<Entry> {
        let needs = |fits: fn(&str) -> bool| {
            let tags = info.tags.children.iter().filter(|tag| fits(&tag.name));
            let named = tags.map(|tag| self.named(tag, ReferenceKind::Promotion, &info.id));
            all(named).map(|ids| ids.into_iter().flatten().collect::<Vec<_>>())
        };
        let mut entry = Entry::new();
        put(&mut entry, "requires", needs(|tag| tag == "PromotionPrereq")?);
        put(&mut entry, "requires_one_of", needs(|tag| tag.starts_with("PromotionPrereqOr"))?);
        put(&mut entry, "combat_classes", self.list(info, ("UnitCombats", ReferenceKind::CombatClass))?);
        self.abilities(info, &Abilities::default(), &mut entry)?;
        self.left_out.add_untaken_tags(info);
        Ok(entry)
    }

    /// Returns the era of a unit, unless it would have to be guessed.
    fn era(&self, unit: &Info) -> Option<String> {
        match era::of_unit(&unit.tags, self.game) {
            Ok(era) => Some(era),
            Err(_) if self.game.infos(Subject::Eras).is_empty() => None,
            Err(reason) => {
                self.left_out.explain(
                    &format!("The era, where {reason}"),
                    &unit.id,
                    Relevance::None,
                    "add `era` to the ruleset",
                );
                None
            }
        }
    }

    /// Returns `sea` or `air`, or `None` for a land unit, an immobile one, and one of a mod's own domain.
    fn domain(&self, unit: &Info) -> Option<String> {
        let tag = unit.tags.take("Domain")?;
        let domain = tag.id().filter(|_| !is_immobile(&unit.tags))?;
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
        if self.reason_to_leave_out(tags)?.is_some() {
            return Ok(None);
        }
        let number = |name: &str| tags.take(name).map(Element::value).transpose();
        let (domain, class_id) = (self.domain(unit), tags.take("Class").and_then(Element::id));
        let is_animal = tags.number("bAnimal")? > Some(0);
        let mut entry = Entry::new();
        put(&mut entry, "combat_class", tags.take("Combat").and_then(Element::id));
        put(&mut entry, "domain", domain.clone());
        put(&mut entry, "era", if is_animal { None } else { self.era(unit) });
        put(&mut entry, "unit_class", class_id.clone().filter(|class| *class != unit.id));
        if domain.as_deref() == Some("air") {
            put(&mut entry, "air_strength", number("iAirCombat")?);
        } else {
            let strength = number("iCombat")?.unwrap_or(0).max(0);
            put(&mut entry, "strength", strength);
            put(&mut entry, "defence_strength", number("iCombatDefense")?.filter(|own| *own > 0 && *own != strength));
        }
        if let Some(tag) = tags.take("iCost") {
            // What cannot be built costs 0 or less.
            put(&mut entry, "cost", self.left_out.number_within(tag, -HAMMERS..=HAMMERS)?.filter(|cost| *cost > 0));
        }
        if let Some(class) = class_id.and_then(|id| self.game.info(Subject::UnitClasses, &id)) {
            put(&mut entry, "unique", class.tags.id_at("DefaultUnit").as_ref() != Some(&unit.id));
            put(&mut entry, Flag::WorldUnit.into(), class.tags.number("iMaxGlobalInstances")? > Some(0));
        }
        put(&mut entry, "free_promotions", self.list(unit, ("FreePromotions", ReferenceKind::Promotion))?);
        self.abilities(unit, &Abilities::of_a_plain_unit(), &mut entry)?;
        put(&mut entry, Flag::OnlyDefensive.into(), is_immobile(tags));
        self.left_out.add_untaken_tags(unit);
        Ok(Some(entry))
    }
}
