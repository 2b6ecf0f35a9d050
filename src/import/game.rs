//! This module holds the game's entries as the layers leave them: read from all of their files, and merged by type.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::Path;

use strum::VariantArray;

use super::files::Files;
use super::info::{AbsentEntry, Info};
use super::left_out::OmissionLog;
use super::names::Names;
use super::tags::{KnownTags, Subject};
use super::xml::{self, Element};
use crate::engine::fault::{Checked, Place, Together, all};
use crate::engine::input::syntax::fold;
use crate::engine::parallel;

/// The report accounts for every entry on a subject by these counts of what its files hold.
#[derive(Clone, Copy, Default)]
pub(super) struct Count {
    /// This counts all of them, whatever became of them.
    pub read: usize,
    /// This many add to an earlier one of their type, or replace it.
    pub repeats: usize,
}

/// These are the merged entries on one subject, in the game's order and with an index by id.
#[derive(Default)]
struct Infos {
    entries: Vec<Info>,
    /// The entries' positions are kept by folded id, which is how a ruleset tells its entries apart.
    positions: BTreeMap<String, usize>,
    count: Count,
    /// These entries cannot be given an id.
    nameless: Vec<AbsentEntry>,
}

/// The game is all that an import has read from the XML of its layers, merged by type. A ruleset is converted from it.
pub(super) struct Game {
    infos: BTreeMap<Subject, Infos>,
    pub defines: BTreeMap<String, Element>,
    pub names: Names,
    /// The tags of the unmodded game, which tell a mod's own apart.
    pub known_tags: KnownTags,
}

/// Adds a `later` entry to an `earlier` one. One that is written out in full replaces it, as in the unmodded game.
fn merge(earlier: &mut Element, later: Element) {
    let has_every_tag = earlier.children.iter().all(|tag| later.child(&tag.name).is_some());
    if has_every_tag && later.child("Description").is_some() {
        *earlier = later;
        return;
    }
    for tag in later.children.into_iter().filter(Element::has_value) {
        match earlier.children.iter_mut().find(|known| known.name == tag.name) {
            Some(list) if !tag.children.is_empty() => list.children.extend(tag.children),
            Some(known) => *known = tag,
            None => earlier.children.push(tag),
        }
    }
}

impl Infos {
    fn add(&mut self, subject: Subject, tags: Element, left_out: &OmissionLog<'_>) {
        self.count.read += 1;
        let mut leave_out =
            |name: &str, reason| self.nameless.push(AbsentEntry { subject, name: name.to_owned(), reason });
        let Some((kind, id)) = tags.child("Type").and_then(|kind| Some((kind, kind.id()?))) else {
            let file_name = Path::new(tags.place.file_name()).file_name().unwrap_or_default().to_string_lossy();
            let name = format!("<{}> in {file_name}", tags.name);
            leave_out(&name, "no `Type`");
            if tags.has_value() && subject.is_about_combat() {
                left_out.warn(&name, tags.place.fault("this entry has no `Type`, so it is left out"));
            }
            return;
        };
        if fold(&id).is_empty() {
            leave_out(&kind.text, "a `Type` that gives no id");
            return left_out
                .warn(&kind.text, kind.place.fault(format!("`{}` gives no id, so it is left out", kind.text)));
        }
        match self.positions.entry(fold(&id)) {
            Entry::Vacant(new) => {
                new.insert(self.entries.len());
                self.entries.push(Info { id, tags });
            }
            Entry::Occupied(known) => {
                let earlier = &mut self.entries[*known.get()];
                if earlier.tags.child("Type").is_some_and(|other| other.text == kind.text) {
                    self.count.repeats += 1;
                    merge(&mut earlier.tags, tags);
                } else {
                    leave_out(&kind.text, "the same id as another `Type`");
                    let cause = format!("`{}` cannot be told from `{}`, so it is left out", kind.text, earlier.id);
                    left_out.warn(&kind.text, kind.place.fault(cause).help("give one of them another type"));
                }
            }
        }
    }
}

fn read_subject(files: &Files, subject: Subject, lowest_layer: &Place) -> Checked<Vec<Element>> {
    let paths = files.about(subject);
    if paths.is_empty() && subject.is_required() {
        let fault = lowest_layer.fault(format!("no layer has `Assets/XML/{}`", subject.path()));
        let help = "a layer is missing: name the game's folder before the mod's, or each layer in its order";
        return Err(fault.help(help).into());
    }
    all(parallel::map(paths, xml::open))
}

impl Game {
    pub fn read(files: &Files, lowest_layer: &Place, left_out: &OmissionLog<'_>) -> Checked<Self> {
        let read = |&subject: &Subject| Ok((subject, read_subject(files, subject, lowest_layer)?));
        let subjects = all(parallel::map(Subject::VARIANTS, read));
        let (subjects, names) = (subjects, Names::read(&files.texts())).together()?;

        let mut game = Self { infos: BTreeMap::new(), defines: BTreeMap::new(), names, known_tags: KnownTags::read()? };
        for (subject, roots) in subjects {
            let below_roots = roots.into_iter().flat_map(|root| root.children);
            if subject == Subject::Defines {
                let named = |define: Element| Some((define.child("DefineName")?.text.clone(), define));
                game.defines.extend(below_roots.filter_map(named));
                continue;
            }
            let infos = game.infos.entry(subject).or_default();
            // Entries usually stand in a list, but may also stand right below the root.
            let entries_of = |list: Element| if list.child("Type").is_some() { vec![list] } else { list.children };
            for tags in below_roots.flat_map(entries_of) {
                infos.add(subject, tags, left_out);
            }
        }
        Ok(game)
    }

    pub fn infos(&self, subject: Subject) -> &[Info] {
        self.infos.get(&subject).map_or(&[], |infos| &infos.entries)
    }

    pub fn count(&self, subject: Subject) -> Count {
        self.infos.get(&subject).map(|infos| infos.count).unwrap_or_default()
    }

    /// Returns the entries that could not be given an id.
    pub fn nameless(&self) -> impl Iterator<Item = &AbsentEntry> {
        self.infos.values().flat_map(|infos| &infos.nameless)
    }

    /// Returns whether this is the first game or Warlords, which have neither combat limits nor these rules of air
    /// combat.
    pub fn is_before_bts(&self) -> bool {
        let has_limits = self.infos(Subject::Units).iter().any(|unit| unit.tags.child("iCombatLimit").is_some());
        !has_limits && self.define("MAX_INTERCEPTION_DAMAGE").is_none()
    }

    /// Returns the place of an entry in the game's order.
    pub fn position(&self, subject: Subject, id: &str) -> Option<usize> {
        self.infos.get(&subject)?.positions.get(&fold(id)).copied()
    }

    pub fn info(&self, subject: Subject, id: &str) -> Option<&Info> {
        self.position(subject, id).map(|at| &self.infos(subject)[at])
    }

    pub fn define(&self, name: &str) -> Option<&Element> {
        self.defines.get(name)?.child("iDefineIntVal")
    }
}
