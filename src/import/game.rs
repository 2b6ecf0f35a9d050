//! The game's entries as the layers leave them: read from all of their files, and merged by type.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use rayon::prelude::*;
use strum::VariantArray;

use super::files::Files;
use super::left_out::LeftOut;
use super::names::Names;
use super::tags::Subject;
use super::xml::{self, Element};
use crate::engine::fault::{Checked, Place, Together, all};
use crate::engine::syntax::fold;

/// A unit, a promotion or the like.
pub(super) struct Info {
    pub id: String,
    pub tags: Element,
}

/// The entries on one subject, in the game's order.
#[derive(Default)]
struct Infos {
    entries: Vec<Info>,
    /// By folded id, which is how a ruleset tells its entries apart.
    positions: BTreeMap<String, usize>,
}

pub(super) struct Game {
    infos: BTreeMap<Subject, Infos>,
    pub defines: BTreeMap<String, Element>,
    pub names: Names,
}

/// A later entry adds to an earlier one. One that is written out in full replaces it, as in the unmodded game.
fn merge(earlier: &mut Element, later: Element) {
    let has_every_tag = earlier.children.iter().all(|tag| later.child(&tag.name).is_some());
    if has_every_tag && later.child("Description").is_some() {
        *earlier = later;
        return;
    }
    for tag in later.children.into_iter().filter(Element::says_something) {
        match earlier.children.iter_mut().find(|known| known.name == tag.name) {
            Some(list) if !tag.children.is_empty() => list.children.extend(tag.children),
            Some(known) => *known = tag,
            None => earlier.children.push(tag),
        }
    }
}

impl Infos {
    fn add(&mut self, tags: Element, left_out: &LeftOut<'_>) {
        let Some(kind) = tags.child("Type") else { return };
        let Some(id) = kind.id() else { return };
        if fold(&id).is_empty() {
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
                    merge(&mut earlier.tags, tags);
                } else {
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
    all(paths.into_par_iter().map(xml::open).collect::<Vec<_>>())
}

impl Game {
    pub fn read(files: &Files, lowest_layer: &Place, left_out: &LeftOut<'_>) -> Checked<Self> {
        let read = |&subject: &Subject| Ok((subject, read_subject(files, subject, lowest_layer)?));
        let subjects = all(Subject::VARIANTS.par_iter().map(read).collect::<Vec<_>>());
        let (subjects, names) = (subjects, Names::read(&files.texts())).together()?;

        let mut game = Self { infos: BTreeMap::new(), defines: BTreeMap::new(), names };
        for (subject, roots) in subjects {
            let below_roots = roots.into_iter().flat_map(|root| root.children);
            if subject == Subject::Defines {
                let named = |define: Element| Some((define.child("DefineName")?.text.clone(), define));
                game.defines.extend(below_roots.filter_map(named));
                continue;
            }
            let infos = game.infos.entry(subject).or_default();
            for tags in below_roots.flat_map(|list| list.children) {
                infos.add(tags, left_out);
            }
        }
        Ok(game)
    }

    pub fn infos(&self, subject: Subject) -> &[Info] {
        self.infos.get(&subject).map_or(&[], |infos| &infos.entries)
    }

    /// Its place in the game's order.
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
