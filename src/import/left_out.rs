//! What an import cannot take over.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use strum::VariantArray;

use super::bearing::Bearing;
use super::files::Files;
use super::game::{Absent, Game, Info};
use super::layers::Layer;
use super::tags::{self, Subject};
use super::xml::Element;
use crate::engine::fault::{Checked, Fault, Place, Remarks};
use crate::engine::math::civ4::unit::FULL_HEALTH;

/// A tag, a file or the like that is not in the ruleset.
pub(crate) struct Omission {
    /// In the mod's own words.
    pub name: String,
    /// The ids of the entries that have it.
    pub users: Vec<String>,
    pub bearing: Bearing,
    /// Why it is left out, where its name does not tell. Such an omission is reported with all its users.
    pub reason: Option<&'static str>,
}

/// Gathers the omissions of one import.
pub(super) struct LeftOut<'a> {
    by_name: RefCell<BTreeMap<String, Omission>>,
    remarks: &'a Remarks,
}

impl<'a> LeftOut<'a> {
    pub fn new(remarks: &'a Remarks) -> Self {
        Self { by_name: RefCell::default(), remarks }
    }

    fn add(&self, name: &str, user: Option<&str>, bearing: Bearing, reason: Option<&'static str>) {
        let mut by_name = self.by_name.borrow_mut();
        let new = || Omission { name: name.to_owned(), users: Vec::new(), bearing, reason };
        let omission = by_name.entry(name.to_owned()).or_insert_with(new);
        omission.bearing = omission.bearing.min(bearing);
        if omission.users.last().map(String::as_str) != user {
            omission.users.extend(user.map(str::to_owned));
        }
    }

    /// Notes a value of the entry `user` that the import knows, but cannot use there.
    pub fn explain(&self, name: &str, user: &str, bearing: Bearing, reason: &'static str) {
        self.add(name, Some(user), bearing, Some(reason));
    }

    /// For what has a place to show.
    pub fn warn(&self, name: &str, warning: Fault) {
        self.add(name, None, Bearing::Certain, None);
        self.remarks.warn(warning);
    }

    /// The number in a tag, unless no ruleset could hold it.
    pub fn number_within(&self, tag: &Element, range: RangeInclusive<i64>) -> Checked<Option<i64>> {
        let number = tag.value()?;
        if range.contains(&number) {
            return Ok(Some(number));
        }
        let (least, most) = range.into_inner();
        let warning =
            tag.place.fault(format!("{number} is outside the limits of {least} to {most}, so it is left out"));
        self.warn(&format!("{} {number}", tag.name), warning);
        Ok(None)
    }

    /// Notes each value of an imported unit or promotion that could have been used, but was not.
    pub fn add_untaken_tags(&self, info: &Info) {
        let untaken = info.tags.children.iter().filter(|tag| !tag.is_taken() && tag.says_something());
        for tag in untaken.filter(|tag| tags::is_imported(&tag.name)) {
            let is_repeated = info.tags.child(&tag.name).is_some_and(Element::is_taken);
            let reason = match tag.name.as_str() {
                _ if is_repeated => "the tag is repeated, and only its first value is read",
                "iAirCombat" => "a ranged strike is only worked out for aircraft",
                "iCombat" | "iCombatDefense" => "an aircraft fights with `iAirCombat` alone",
                _ => "another tag gives this value, or this sort of entry has none",
            };
            let name = if is_repeated { format!("A second {}", tag.name) } else { tag.name.clone() };
            self.explain(&name, &info.id, Bearing::Certain, reason);
            if name == "iAirCombat" {
                let is_given = |name: &&str| info.tags.child(name).is_some_and(Element::says_something);
                for name in ["iAirCombatLimit", "iAirRange"].into_iter().filter(is_given) {
                    self.explain(name, &info.id, Bearing::None, "it belongs to the ranged strike");
                }
            }
        }
    }

    /// Tags that only a mod's own code can give a meaning. Those of an `absent` unit are part of no fight.
    fn add_unknown_tags(&self, game: &Game, absent: &BTreeSet<&str>) {
        for &subject in Subject::VARIANTS {
            for info in game.infos(subject) {
                let is_absent = subject == Subject::Units && absent.contains(info.id.as_str());
                let given = info.tags.children.iter().filter(|tag| tag.says_something());
                for tag in given.filter(|tag| !tag.is_taken() && !game.known_tags.has(subject, &tag.name)) {
                    let bearing = Bearing::of_name(&tag.name, subject.is_about_combat() && !is_absent);
                    self.add(&tag.name, Some(&info.id), bearing, None);
                }
            }
        }
        for name in game.defines.keys().filter(|name| !game.known_tags.has(Subject::Defines, name)) {
            if Bearing::of_name(name, false) == Bearing::Likely {
                self.add(name, None, Bearing::Likely, None);
            }
        }
    }

    /// A tile has a fort or none, so other improvements' defence is lost.
    fn add_improvements(&self, game: &Game) {
        for info in game.infos(Subject::Improvements) {
            let is_given = |tag| info.tags.child(tag).is_some_and(Element::says_something);
            if info.id != "fort" && is_given("iDefenseModifier") {
                self.add("iDefenseModifier", Some(&info.id), Bearing::Certain, None);
            }
        }
    }

    /// Adds what no conversion comes across, and gives all, the weightiest first.
    pub fn finish(self, game: &Game, files: &Files, layers: &[Layer], absent: &[Absent]) -> Checked<Vec<Omission>> {
        let absent_units = absent.iter().filter(|entry| entry.subject == Subject::Units);
        self.add_unknown_tags(game, &absent_units.map(|unit| unit.name.as_str()).collect());
        for module in &files.switched_off {
            self.explain("Modules that are not read", module, Bearing::None, "the mod does not load them");
        }
        self.add_improvements(game);
        for path in Subject::VARIANTS.iter().flat_map(|&subject| files.unread(subject)) {
            self.add(&path.file_name().unwrap_or_default().to_string_lossy(), None, Bearing::Certain, None);
        }
        for layer in layers.iter().filter(|layer| layer.own_code.is_some()) {
            self.add("CvGameCoreDLL.dll", Some(&layer.name()), Bearing::OnTheRules, None);
        }
        for folder in layers.iter().filter_map(|layer| layer.stray_modules.as_ref()) {
            self.warn(
                "Modules",
                Place::file(folder).fault("these modules are not read").help("move them into `Assets`"),
            );
        }
        if let Some(define) = game.define("MAX_HIT_POINTS")
            && define.value()? != FULL_HEALTH
        {
            let warning = define.place.fault("MAX_HIT_POINTS is not understood: oddsbook always counts 100");
            self.add("MAX_HIT_POINTS", None, Bearing::OnTheRules, None);
            self.remarks.warn(warning.help("the odds will differ from this mod's"));
        }
        let mut omissions: Vec<Omission> = self.by_name.into_inner().into_values().collect();
        omissions.sort_by_key(|omission| (omission.bearing, Reverse(omission.users.len())));
        Ok(omissions)
    }
}
