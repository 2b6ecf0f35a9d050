//! This module records what an import cannot take over.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::info::Info;
use super::relevance::Relevance;
use super::tags;
use super::xml::Element;
use crate::engine::fault::{Checked, Fault, Remarks};

/// An omission is a tag, a file or the like that is not in the ruleset. Each gets a line in the import's report.
pub(crate) struct Omission {
    /// This is what the mod calls it.
    pub name: String,
    /// The ids of the entries that have it.
    pub users: Vec<String>,
    pub relevance: Relevance,
    /// Why it is left out, where its name does not tell. Such an omission is reported with all its users.
    pub reason: Option<&'static str>,
}

/// This log gathers the omissions of one import, while the XML is read and converted.
pub(super) struct OmissionLog<'a> {
    by_name: RefCell<BTreeMap<String, Omission>>,
    remarks: &'a Remarks,
}

impl<'a> OmissionLog<'a> {
    pub fn new(remarks: &'a Remarks) -> Self {
        Self { by_name: RefCell::default(), remarks }
    }

    pub fn add(&self, name: &str, user: Option<&str>, relevance: Relevance, reason: Option<&'static str>) {
        let mut by_name = self.by_name.borrow_mut();
        let new = || Omission { name: name.to_owned(), users: Vec::new(), relevance, reason };
        let omission = by_name.entry(name.to_owned()).or_insert_with(new);
        omission.relevance = omission.relevance.min(relevance);
        if omission.users.last().map(String::as_str) != user {
            omission.users.extend(user.map(str::to_owned));
        }
    }

    /// Notes a value of the entry `user` that the import knows, but cannot use there.
    pub fn explain(&self, name: &str, user: &str, relevance: Relevance, reason: &'static str) {
        self.add(name, Some(user), relevance, Some(reason));
    }

    /// Records an omission that has a place to show, and gives the `warning` about it.
    pub fn warn(&self, name: &str, warning: Fault) {
        self.add(name, None, Relevance::Certain, None);
        self.remarks.warn(warning);
    }

    /// Returns the number in a tag, unless no ruleset could hold it.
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
        let untaken = info.tags.children.iter().filter(|tag| !tag.is_taken() && tag.has_value());
        for tag in untaken.filter(|tag| tags::is_imported(&tag.name)) {
            let is_repeated = info.tags.child(&tag.name).is_some_and(Element::is_taken);
            let reason = match tag.name.as_str() {
                _ if is_repeated => "the tag is repeated, and only its first value is read",
                "iAirCombat" => "a ranged strike is only worked out for aircraft",
                "iCombat" | "iCombatDefense" => "an aircraft fights with `iAirCombat` alone",
                _ => "another tag gives this value, or this sort of entry has none",
            };
            let name = if is_repeated { format!("A second {}", tag.name) } else { tag.name.clone() };
            self.explain(&name, &info.id, Relevance::Certain, reason);
            if name == "iAirCombat" {
                let is_given = |name: &&str| info.tags.child(name).is_some_and(Element::has_value);
                for name in ["iAirCombatLimit", "iAirRange"].into_iter().filter(is_given) {
                    self.explain(name, &info.id, Relevance::None, "it belongs to the ranged strike");
                }
            }
        }
    }

    /// Returns all omissions, with those first that matter most to a fight.
    pub fn finish(self) -> Vec<Omission> {
        let mut omissions: Vec<Omission> = self.by_name.into_inner().into_values().collect();
        omissions.sort_by_key(|omission| (omission.relevance, Reverse(omission.users.len())));
        omissions
    }
}
