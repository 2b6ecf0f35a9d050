//! Lists what a ruleset changes against Beyond the Sword, in a reader's words and in no language yet.

mod comparison;

use self::comparison::Comparison;
use crate::engine::fault::Checked;
use crate::engine::input::settings::civ4::names::name_of;
use crate::engine::input::settings::civ4::ruleset;
use crate::engine::kinds::civ4::reservations;
use crate::engine::math::civ4::ruleset::{Catalogue, Named, Ruleset};
use crate::engine::table::{Text, phrase, word};

pub(crate) use self::comparison::Difference;

/// This is one unit, promotion or other entry, with the values in which the two rulesets differ.
pub(crate) struct ChangedEntry {
    pub name: Text,
    pub differences: Vec<Difference>,
}

/// A section has the changes to one sort of entry, such as units.
pub(crate) struct Section {
    pub title: Text,
    /// This heads the names of its entries. It is empty for the constants, which belong to none.
    pub entry_heading: Text,
    pub changed: Vec<ChangedEntry>,
    /// These sentences tell of the entries that only one of the rulesets has.
    pub added_and_removed: Vec<Text>,
}

/// These are all differences between a ruleset and Beyond the Sword.
pub(crate) struct Changes {
    pub title: Text,
    /// The names of the two rulesets head their values.
    pub old_name: Text,
    pub new_name: Text,
    /// Only sections with a change are here.
    pub sections: Vec<Section>,
    pub notes: Vec<Text>,
}

/// Compares the data of one entry, and adds what differs to the comparison.
type Compare<T> = fn(&mut Comparison<'_>, &T, &T);

/// Returns the sentence on an entry that only the new ruleset has, with all that sets it apart from a blank one.
fn addition<T: Default>(entry: &Named<T>, mut comparison: Comparison<'_>, compare: Compare<T>) -> Text {
    compare(&mut comparison, &T::default(), &entry.data);
    let value = |difference: Difference| phrase("labelled", [difference.label, difference.new]);
    let values: Vec<Text> = comparison.differences.into_iter().map(value).collect();
    match values.is_empty() {
        true => phrase("changes.added", [name_of(entry)]),
        false => phrase("changes.added_with", [name_of(entry), Text::joined(values, "; ")]),
    }
}

/// Returns the section that the words under `changes.KEY` head, for the entries that `catalogue` picks from a ruleset.
fn section<T: Default>(
    key: &str,
    (old, new): (&Ruleset, &Ruleset),
    catalogue: fn(&Ruleset) -> &Catalogue<T>,
    compare: Compare<T>,
) -> Section {
    let (mut changed, mut added_and_removed) = (Vec::new(), Vec::new());
    for entry in catalogue(new).all() {
        let mut comparison = Comparison::new(old, new);
        let Some(original) = catalogue(old).get(&entry.id) else {
            added_and_removed.push(addition(entry, comparison, compare));
            continue;
        };
        comparison.names(original, entry);
        compare(&mut comparison, &original.data, &entry.data);
        if !comparison.differences.is_empty() {
            changed.push(ChangedEntry { name: name_of(entry), differences: comparison.differences });
        }
    }
    let removed = catalogue(old).all().iter().filter(|entry| catalogue(new).get(&entry.id).is_none());
    let removed = Text::listed(removed.map(name_of).collect());
    added_and_removed.extend(removed.map(|names| phrase("changes.removed", [names])));
    Section { title: word(format!("changes.{key}")), entry_heading: word("changes.name"), changed, added_and_removed }
}

fn constants(old: &Ruleset, new: &Ruleset) -> Section {
    let mut comparison = Comparison::new(old, new);
    comparison.constants();
    let entry = ChangedEntry { name: Text::Empty, differences: comparison.differences };
    let changed = if entry.differences.is_empty() { Vec::new() } else { vec![entry] };
    Section { title: word("changes.constants"), entry_heading: Text::Empty, changed, added_and_removed: Vec::new() }
}

impl Changes {
    pub fn of(new: &Ruleset) -> Checked<Self> {
        let old = &*ruleset::bts()?;
        let both = (old, new);
        let mut sections = vec![
            section("units", both, |ruleset| &ruleset.units, comparison::units),
            section("promotions", both, |ruleset| &ruleset.promotions, comparison::promotions),
            section("classes", both, |ruleset| &ruleset.combat_classes, |_, (), ()| {}),
            section("terrains", both, |ruleset| &ruleset.terrains, comparison::grounds),
            section("features", both, |ruleset| &ruleset.features, comparison::grounds),
            section("culture", both, |ruleset| &ruleset.culture_levels, comparison::grounds),
            section("buildings", both, |ruleset| &ruleset.buildings, comparison::buildings),
            section("traits", both, |ruleset| &ruleset.traits, comparison::traits),
            section("handicaps", both, |ruleset| &ruleset.handicaps, comparison::handicaps),
            constants(old, new),
        ];
        sections.retain(|section| !(section.changed.is_empty() && section.added_and_removed.is_empty()));
        let (old_name, new_name) = (Text::Translated(old.names.clone()), Text::Translated(new.names.clone()));
        let scope = phrase(if sections.is_empty() { "changes.nothing" } else { "changes.scope" }, [old_name.clone()]);
        let notes = [scope].into_iter().chain(reservations(new)).collect();
        Ok(Self { title: phrase("changes.title", [new_name.clone()]), old_name, new_name, sections, notes })
    }
}
