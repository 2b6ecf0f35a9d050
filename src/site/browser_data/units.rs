//! This module takes a mod's new units out of its ruleset where no reader needs them.
//!
//! A unit is either taken out of all files or left in all, and the game's own always stay. So no figure changes.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::input::settings::Files;
use crate::engine::input::settings::civ4::names::look_up;
use crate::engine::input::settings::civ4::ruleset;
use crate::engine::input::syntax::{Entry, Node, fold};
use crate::engine::math::civ4::abilities::{Bonus, Special};
use crate::engine::math::civ4::ruleset::{Named, Names, Ruleset, UnitType};
use crate::engine::table::{Heading, Table, Text};

/// This is one file of a ruleset on its way to the browser, from which the units that no reader needs are taken out.
pub(super) struct RulesetFile {
    pub name: String,
    pub root: Node,
    /// What it gives together with the files that it extends.
    pub ruleset: Arc<Ruleset>,
}

fn entries(node: Option<&Node>) -> &[Entry] {
    node.and_then(|node| node.fields().ok()).map_or(&[], |fields| fields.entries)
}

/// Returns the unit classes that the entry of a unit or a promotion refers to, in their folded form.
fn classes_named_by(entry: &Entry) -> Vec<String> {
    let bonuses = [Bonus::AttackVsUnitClass, Bonus::DefenceVsUnitClass, Bonus::Flanking].map(<&str>::from);
    let lists = [Special::TargetsUnitClass, Special::DefendsFirstVsUnitClass].map(<&str>::from);
    let mut classes = Vec::new();
    for ability in entries(Some(&entry.value)) {
        if ability.is_any(&bonuses) {
            classes.extend(entries(Some(&ability.value)).iter().map(|bonus| fold(&bonus.name)));
        } else if ability.is_any(&lists) {
            classes.extend(ability.value.items().iter().filter_map(Node::as_word).map(fold));
        }
    }
    classes
}

impl RulesetFile {
    fn section(&self, name: &str) -> &[Entry] {
        entries(self.root.fields().ok().and_then(|file| file.get(name)))
    }

    fn unit_of(&self, entry: &Entry) -> Option<&Named<UnitType>> {
        look_up(&self.ruleset.units, &entry.name).map(|position| &self.ruleset.units.all()[position])
    }

    fn kept_entries(&self, kept: &BTreeSet<String>) -> Vec<Entry> {
        let is_kept = |entry: &&Entry| self.unit_of(entry).is_none_or(|unit| kept.contains(&unit.id));
        self.section("units").iter().filter(is_kept).cloned().collect()
    }

    /// Returns a unit that this file could not be read without.
    fn missing_unit(&self, kept: &BTreeSet<String>) -> Option<String> {
        let (present, absent): (Vec<_>, Vec<_>) =
            self.ruleset.units.all().iter().partition(|unit| kept.contains(&unit.id));
        let present_classes: BTreeSet<String> = present.iter().map(|unit| fold(&unit.data.unit_class)).collect();
        let units = self.kept_entries(kept);
        let named: BTreeSet<String> =
            units.iter().chain(self.section("promotions")).flat_map(classes_named_by).collect();
        let is_missed = |unit: &&&Named<UnitType>| {
            let class = fold(&unit.data.unit_class);
            present.is_empty() || (named.contains(&class) && !present_classes.contains(&class))
        };
        absent.iter().find(is_missed).map(|unit| unit.id.clone())
    }

    /// Returns the file's data with only the `kept` units.
    pub fn with_only(&self, kept: &BTreeSet<String>) -> Checked<Node> {
        let units = Node::of_entries(self.kept_entries(kept), Place::Nowhere);
        Ok(self.root.fields()?.changed(&[Entry::new("units", Place::Nowhere, units)]))
    }
}

/// Returns the ruleset in a file, or `None` if the file is a map.
pub(super) fn ruleset_at(path: &Path, files: &Files<'_>) -> Option<Arc<Ruleset>> {
    ruleset::open(&Node::word(path.display()), Path::new(""), files, &Remarks::default()).ok()
}

/// Returns the ids of the game's own units, and of all in the rulesets that have been read through `files`.
pub(super) fn of_rulesets(files: &Files<'_>) -> Checked<BTreeSet<String>> {
    let mut rulesets = vec![ruleset::bts()?];
    rulesets.extend(files.named().keys().filter_map(|path| ruleset_at(path, files)));
    Ok(rulesets.iter().flat_map(|ruleset| ruleset.units.all()).map(|unit| unit.id.clone()).collect())
}

/// Returns whether a table tells its readers of the unit with this `id` and these `names`.
pub(super) fn is_shown(id: &str, names: Names, table: &Table) -> bool {
    let name = Text::Translated(names);
    let is_about_it =
        |heading: &Heading| heading.subject.as_deref() == Some(id) || heading.full_label().mentions(&name);
    table.rows.iter().chain(&table.columns).any(is_about_it)
        || table.title.mentions(&name)
        || table.all_notes().any(|note| note.mentions(&name))
}

/// Returns the ids of the units that have to stay: the `shown` ones, and those whose classes they refer to.
pub(super) fn needed(files: &[RulesetFile], shown: BTreeSet<String>) -> BTreeSet<String> {
    let mut kept = shown;
    while let Some(id) = files.iter().find_map(|file| file.missing_unit(&kept)) {
        kept.insert(id);
    }
    kept
}
