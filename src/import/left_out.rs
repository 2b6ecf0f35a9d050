//! What an import cannot take over.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use strum::VariantArray;

use super::files::Files;
use super::game::Game;
use super::layers::Layer;
use super::tags::{self, KnownTags, Subject};
use super::xml::Element;
use crate::engine::civ4::unit::FULL_HEALTH;
use crate::engine::fault::{Checked, Fault, Place, Remarks};

/// Something that is not in the ruleset.
pub(crate) struct Omission {
    /// A tag, a file or the like, in the mod's own words.
    pub name: String,
    /// The ids of the entries that have it.
    pub users: Vec<String>,
    pub may_bear_on_combat: bool,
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

    fn add(&self, name: &str, user: Option<&str>, may_bear_on_combat: bool) {
        let mut by_name = self.by_name.borrow_mut();
        let new = || Omission { name: name.to_owned(), users: Vec::new(), may_bear_on_combat };
        let omission = by_name.entry(name.to_owned()).or_insert_with(new);
        omission.may_bear_on_combat |= may_bear_on_combat;
        omission.users.extend(user.map(str::to_owned));
    }

    /// For what has a place to show.
    pub fn warn(&self, name: &str, warning: Fault) {
        self.add(name, None, true);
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

    /// Tags that only a mod's own code can give a meaning.
    fn add_unknown_tags(&self, game: &Game, known: &KnownTags) {
        for &subject in Subject::VARIANTS {
            for info in game.infos(subject) {
                let given = info.tags.children.iter().filter(|tag| tag.says_something());
                for tag in given.filter(|tag| !known.has(subject, &tag.name)) {
                    self.add(&tag.name, Some(&info.id), subject.is_about_combat() || tags::hints_at_combat(&tag.name));
                }
            }
        }
        for name in game.defines.keys().filter(|name| tags::hints_at_combat(name)) {
            if !known.has(Subject::Defines, name) {
                self.add(name, None, true);
            }
        }
    }

    /// A tile has a fort or none, so other improvements' defence is lost.
    fn add_improvements(&self, game: &Game) {
        for info in game.infos(Subject::Improvements) {
            let is_given = |tag| info.tags.child(tag).is_some_and(Element::says_something);
            if info.id != "fort" && is_given("iDefenseModifier") {
                self.add("iDefenseModifier", Some(&info.id), true);
            }
        }
    }

    /// Adds what no conversion comes across, and gives all.
    pub fn finish(self, game: &Game, files: &Files, layers: &[Layer]) -> Checked<Vec<Omission>> {
        self.add_unknown_tags(game, &KnownTags::read()?);
        self.add_improvements(game);
        for path in Subject::VARIANTS.iter().flat_map(|&subject| files.unread(subject)) {
            self.add(&path.file_name().unwrap_or_default().to_string_lossy(), None, true);
        }
        for layer in layers.iter().filter(|layer| layer.own_code.is_some()) {
            self.add("CvGameCoreDLL.dll", Some(&layer.name()), true);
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
            self.warn("MAX_HIT_POINTS", warning.help("the odds will differ from this mod's"));
        }
        Ok(self.by_name.into_inner().into_values().collect())
    }
}
