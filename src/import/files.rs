//! This module works out which XML files of the layers the game would load, and in which order.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use strum::VariantArray;
use walkdir::WalkDir;

use super::layers::Layer;
use super::modules::{self, ModuleLoading};
use super::tags::Subject;
use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::limits::IMPORT_FILES;

/// A location says where a file lies in its layer, and sorts in the order of loading. Names are in lower case, and
/// modules come after `XML/`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Location {
    in_modules: bool,
    /// Its place in the loading controls above it.
    order: Vec<usize>,
    folder: String,
    name: String,
}

/// This is an index of the XML files of all layers. It tells which of them to read for a subject.
pub(super) struct Files {
    /// Every copy of every file that is loaded, with the number of its layer, the lowest first.
    copies: BTreeMap<Location, Vec<(usize, PathBuf)>>,
    /// The folders of the modules that are not loaded.
    pub switched_off: BTreeSet<String>,
}

fn xml_below(root: &Path, in_modules: bool) -> Checked<Vec<(Location, PathBuf)>> {
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name();
    let mut found = Vec::new();
    for (seen, entry) in walk.into_iter().enumerate() {
        if seen == IMPORT_FILES {
            let cause = format!("this folder holds more than the limit of {IMPORT_FILES} files");
            return Place::file(root).fault(cause).refuse("name the folder of the game or of one mod");
        }
        let Ok(entry) = entry else { continue };
        let path = entry.path().strip_prefix(root).unwrap_or(entry.path());
        let path = path.to_string_lossy().to_lowercase().replace('\\', "/");
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", &path));
        // macOS leaves `._name` beside each file on foreign disks.
        if !name.ends_with(".xml") || name.starts_with('.') || !entry.file_type().is_file() {
            continue;
        }
        let folder = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        found.push((Location { in_modules, order: Vec::new(), folder, name: name.to_owned() }, entry.into_path()));
    }
    Ok(found)
}

impl Location {
    fn is_main_file(&self, subject: Subject) -> bool {
        !self.in_modules && format!("{}{}", self.folder, self.name).eq_ignore_ascii_case(&subject.path())
    }

    /// Returns whether this file adds to the main one, as `Rome_CIV4UnitInfos.xml` does. Only in a module, or as a list
    /// of classes that a mod has moved to another folder, can it do without a prefix.
    fn is_further_file(&self, subject: Subject) -> bool {
        let usual = format!("{}.xml", subject.file_stem().to_lowercase());
        let prefix = self.name.strip_suffix(&usual);
        let is_moved = subject.only_declares() && self.folder.matches('/').count() <= 1 && !self.is_main_file(subject);
        prefix.is_some_and(|prefix| prefix.ends_with('_') || (prefix.is_empty() && (self.in_modules || is_moved)))
    }
}

impl Files {
    pub fn find(layers: &[Layer], remarks: &Remarks) -> Checked<Self> {
        let mut files = Self { copies: BTreeMap::new(), switched_off: BTreeSet::new() };
        for (number, layer) in layers.iter().enumerate() {
            let mut found = layer.xml.as_ref().map(|xml| xml_below(xml, false)).transpose()?.unwrap_or_default();
            found.extend(files.loaded_modules(layer, remarks)?);
            for (location, path) in found {
                files.copies.entry(location).or_default().push((number, path));
            }
        }
        if let Some(game) = (0..layers.len()).find(|layer| files.is_a_whole_game(*layer)).filter(|layer| *layer > 0) {
            let cause =
                format!("this is a whole game, so its files would replace those of {}", layers[0].folder.display());
            return Place::file(&layers[game].folder).fault(cause).refuse("name the game first, and the mod last");
        }
        Ok(files)
    }

    /// Returns whether the layer with this number has every file that an import cannot do without.
    fn is_a_whole_game(&self, layer: usize) -> bool {
        Subject::VARIANTS.iter().filter(|subject| subject.is_required()).all(|subject| {
            let main_files = self.copies.iter().filter(|(location, _)| location.is_main_file(*subject));
            main_files.flat_map(|(_, copies)| copies).any(|(own_layer, _)| *own_layer == layer)
        })
    }

    /// Returns the files of the modules that a layer loads, and keeps the folders of the others.
    fn loaded_modules(&mut self, layer: &Layer, remarks: &Remarks) -> Checked<Vec<(Location, PathBuf)>> {
        let found = layer.modules.as_ref().map(|modules| xml_below(modules, true)).transpose()?.unwrap_or_default();
        let mut loading = ModuleLoading::of(layer)?;
        for (location, path) in found.iter().filter(|(location, _)| location.name == modules::CONTROLS) {
            loading.add_controls(&location.folder, path)?;
        }
        if let Some(settings) =
            loading.switched_off_by.as_ref().filter(|_| !found.is_empty() && !loading.has_controls())
        {
            let note = Place::file(settings).fault("this mod's modules are switched off, so they are not read");
            remarks.note(note.help("`ModularLoading = 1` switches them on, in the game too"));
        }
        let mut loaded = Vec::new();
        for (location, path) in found {
            match loading.order_of(&location.folder) {
                Some(order) => loaded.push((Location { order, ..location }, path)),
                None => _ = self.switched_off.insert(format!("modules/{}", location.folder)),
            }
        }
        Ok(loaded)
    }

    /// Returns the topmost copy of each `wanted` file. Files are layered whole, so that copy is all that counts.
    fn topmost(&self, wanted: impl Fn(&Location) -> bool) -> impl Iterator<Item = &Path> {
        let chosen = self.copies.iter().filter(move |(location, _)| wanted(location));
        chosen.filter_map(|(_, copies)| copies.last()).map(|(_, path)| path.as_path())
    }

    /// Returns every copy of the `wanted` files, the lowest first. This is for files that override each other entry by
    /// entry.
    fn every_copy(&self, wanted: impl Fn(&Location) -> bool) -> Vec<&Path> {
        let chosen = self.copies.iter().filter(|(location, _)| wanted(location));
        let mut copies: Vec<&(usize, PathBuf)> = chosen.flat_map(|(_, copies)| copies).collect();
        copies.sort_by_key(|(layer, _)| *layer);
        copies.into_iter().map(|(_, path)| path.as_path()).collect()
    }

    /// Returns the files to read for a `subject`. Later files add to earlier ones.
    pub fn about(&self, subject: Subject) -> Vec<&Path> {
        let mut paths: Vec<&Path> = self.topmost(|location| location.is_main_file(subject)).collect();
        if subject == Subject::Defines {
            paths.extend(self.every_copy(|location| location.name.ends_with("globaldefinesalt.xml")));
        }
        paths.extend(self.topmost(|location| location.is_further_file(subject)));
        paths
    }

    pub fn texts(&self) -> Vec<&Path> {
        self.every_copy(|location| match location.in_modules {
            true => location.name.contains("gametext"),
            false => location.folder.starts_with("text/"),
        })
    }

    /// Returns the files that are named after a `subject`, but not in a way that the game is known to load.
    pub fn unread(&self, subject: Subject) -> impl Iterator<Item = &Path> {
        let stem = subject.file_stem().trim_end_matches('s').to_lowercase();
        self.topmost(move |location| {
            let is_read = location.is_main_file(subject) || location.is_further_file(subject);
            location.name.contains(&stem) && !is_read && subject != Subject::Defines
        })
    }
}
