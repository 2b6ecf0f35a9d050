//! Which XML files of the layers the game would load, and in which order.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::layers::{Layer, entries};
use super::tags::Subject;
use super::xml;
use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::limits::{FILES, SCENARIO_BYTES};
use crate::engine::syntax::fold;
use crate::project::text;

/// Where a file lies in its layer. Names are in lower case, and modules come after `XML/`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Location {
    in_modules: bool,
    folder: String,
    name: String,
}

/// Every copy of every XML file, lowest layer first.
pub(super) struct Files(BTreeMap<Location, Vec<(usize, PathBuf)>>);

/// A mod's settings say whether the game loads its modules.
fn modules_are_off(layer: &Layer) -> Checked<Option<PathBuf>> {
    let is_settings = |path: &PathBuf| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ini"));
    for path in entries(&layer.folder).into_iter().filter(is_settings) {
        if text::open(&path, SCENARIO_BYTES)?.text.lines().any(|line| fold(line) == "modularloading=0") {
            return Ok(Some(path));
        }
    }
    Ok(None)
}

/// The modules that a folder's loading controls switch off.
fn switched_off(controls: &Path) -> Checked<Vec<String>> {
    let root = xml::open(controls)?;
    let chosen = root.child("DefaultConfiguration").map(|name| &name.text);
    let configurations = root.infos().filter(|info| info.child("Type").map(|name| &name.text) == chosen);
    let mut names = Vec::new();
    for module in configurations.flat_map(|configuration| configuration.inside("Modules")) {
        if module.number("bLoad")? == Some(0) {
            names.extend(module.child("Directory").map(|name| name.text.to_lowercase()));
        }
    }
    Ok(names)
}

fn xml_below(root: &Path, in_modules: bool) -> Checked<Vec<(Location, PathBuf)>> {
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name();
    let (mut found, mut unloaded) = (Vec::new(), Vec::new());
    for entry in walk.into_iter().take(FILES * 10).flatten() {
        let path = entry.path().strip_prefix(root).unwrap_or(entry.path());
        let path = path.to_string_lossy().to_lowercase().replace('\\', "/");
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", &path));
        // macOS leaves `._name` beside each file on foreign disks.
        if !name.ends_with(".xml") || name.starts_with('.') || !entry.file_type().is_file() {
            continue;
        }
        let folder = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        if name == "mlf_civ4modularloadingcontrols.xml" {
            unloaded.extend(switched_off(entry.path())?.iter().map(|module| format!("{folder}{module}/")));
        }
        found.push((Location { in_modules, folder, name: name.to_owned() }, entry.into_path()));
    }
    found.retain(|(location, _)| !unloaded.iter().any(|module| location.folder.starts_with(module)));
    Ok(found)
}

impl Location {
    fn is_main_file(&self, subject: Subject) -> bool {
        !self.in_modules && format!("{}{}", self.folder, self.name).eq_ignore_ascii_case(&subject.path())
    }

    /// As in `Rome_CIV4UnitInfos.xml`. Only in a module can it do without a prefix.
    fn is_further_file(&self, subject: Subject) -> bool {
        let usual = format!("{}.xml", subject.file_stem().to_lowercase());
        let prefix = self.name.strip_suffix(&usual);
        prefix.is_some_and(|prefix| prefix.ends_with('_') || (prefix.is_empty() && self.in_modules))
    }
}

impl Files {
    pub fn find(layers: &[Layer], remarks: &Remarks) -> Checked<Self> {
        let mut copies: BTreeMap<Location, Vec<(usize, PathBuf)>> = BTreeMap::new();
        for (number, layer) in layers.iter().enumerate() {
            let mut found = layer.xml.as_ref().map_or(Ok(Vec::new()), |xml| xml_below(xml, false))?;
            let modules = layer.modules.as_ref().map_or(Ok(Vec::new()), |modules| xml_below(modules, true))?;
            match modules_are_off(layer)? {
                Some(settings) if !modules.is_empty() => {
                    let note =
                        Place::file(&settings).fault("this mod's modules are switched off, so they are not read");
                    remarks.note(note.help("`ModularLoading = 1` switches them on, in the game too"));
                }
                _ => found.extend(modules),
            }
            for (location, path) in found {
                copies.entry(location).or_default().push((number, path));
            }
        }
        Ok(Self(copies))
    }

    /// Files are layered whole, so the topmost copy is all that counts.
    fn topmost(&self, wanted: impl Fn(&Location) -> bool) -> impl Iterator<Item = &Path> {
        let chosen = self.0.iter().filter(move |(location, _)| wanted(location));
        chosen.filter_map(|(_, copies)| copies.last()).map(|(_, path)| path.as_path())
    }

    /// For files that override each other entry by entry.
    fn every_copy(&self, wanted: impl Fn(&Location) -> bool) -> Vec<&Path> {
        let chosen = self.0.iter().filter(|(location, _)| wanted(location));
        let mut copies: Vec<&(usize, PathBuf)> = chosen.flat_map(|(_, copies)| copies).collect();
        copies.sort_by_key(|(layer, _)| *layer);
        copies.into_iter().map(|(_, path)| path.as_path()).collect()
    }

    /// Later files add to earlier ones.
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

    /// Those that are named after a subject, but not in a way that the game is known to load.
    pub fn unread(&self, subject: Subject) -> impl Iterator<Item = &Path> {
        let stem = subject.file_stem().trim_end_matches('s').to_lowercase();
        self.topmost(move |location| {
            let is_read = location.is_main_file(subject) || location.is_further_file(subject);
            location.name.contains(&stem) && !is_read && subject != Subject::Defines
        })
    }
}
