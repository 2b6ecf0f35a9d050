//! The folders of an installation, each lying over the ones before it.

use std::path::{Path, PathBuf};

use crate::fault::{Checked, Place, Warnings, all};

/// Folder names come in any letter case.
fn child(folder: &Path, name: &str) -> Option<PathBuf> {
    entries(folder).into_iter().find(|path| is_named(path, name))
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn is_named(path: &Path, name: &str) -> bool {
    path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
}

fn xml_folder(layer: &Path) -> Option<PathBuf> {
    let assets = child(layer, "Assets").unwrap_or_else(|| layer.to_owned());
    child(&assets, "XML")
        .or_else(|| (is_named(layer, "XML") || child(layer, "Units").is_some()).then(|| layer.to_owned()))
}

const EXPANSIONS: [&str; 2] = ["Warlords", "Beyond the Sword"];

/// The layers of a real installation, found from a mod's folder, an expansion's or the game's own.
fn installation(given: &Path) -> Option<Vec<PathBuf>> {
    let given = given.canonicalize().ok()?;
    let mods = given.parent().filter(|parent| is_named(parent, "Mods"));
    let game = mods.and_then(Path::parent).unwrap_or(&given);
    let (base, expansions) = match EXPANSIONS.iter().position(|name| is_named(game, name)) {
        Some(last) => (game.parent()?, &EXPANSIONS[..=last]),
        None => (game, if mods.is_some() { &[][..] } else { &EXPANSIONS }),
    };
    let layers = [base.to_owned()].into_iter().chain(expansions.iter().filter_map(|name| child(base, name)));
    Some(layers.filter(|layer| xml_folder(layer).is_some()).chain(mods.map(|_| given.clone())).collect())
        .filter(|layers: &Vec<_>| layers.len() > 1)
}

pub(crate) struct Layers {
    /// As the user knows them, lowest first.
    pub folders: Vec<PathBuf>,
    xml: Vec<PathBuf>,
}

impl Layers {
    pub fn find(given: &[PathBuf], warnings: &Warnings) -> Checked<Self> {
        let folders = if let [only] = given { installation(only) } else { None }.unwrap_or_else(|| given.to_vec());
        let xml = all(folders.iter().map(|layer| {
            if let Some(modules) = child(layer, "Assets")
                .and_then(|assets| child(&assets, "Modules"))
                .filter(|modules| !entries(modules).is_empty())
            {
                warnings.add(
                    Place::file(&modules)
                        .fault("modular XML is not imported")
                        .help("add its units to the ruleset yourself"),
                );
            }
            let cause = if layer.is_dir() { "this layer has no `Assets/XML`" } else { "this layer is missing" };
            Ok(xml_folder(layer).ok_or_else(|| {
                Place::file(layer).fault(cause).help("name the folder of the game, of an expansion or of a mod")
            })?)
        }))?;
        Ok(Self { folders, xml })
    }

    /// Each layer's copy of a file, lowest first.
    pub fn copies(&self, name: &str) -> impl Iterator<Item = PathBuf> {
        self.xml
            .iter()
            .filter_map(move |folder| name.split('/').try_fold(folder.clone(), |folder, part| child(&folder, part)))
    }

    /// Files are layered whole, so the topmost copy is all that counts.
    pub fn top(&self, name: &str) -> Option<PathBuf> {
        self.copies(name).last()
    }

    pub fn need(&self, name: &str) -> Checked<PathBuf> {
        let help = "a layer is missing: give the base game, Warlords, Beyond the Sword and the mod, in that order";
        let place = self.folders.first().map_or(Place::Nowhere, |folder| Place::file(folder));
        Ok(self.top(name).ok_or_else(|| place.fault(format!("no layer has `Assets/XML/{name}`")).help(help))?)
    }

    /// The files of texts, which override each other entry by entry.
    pub fn texts(&self) -> Vec<PathBuf> {
        let mut files: Vec<PathBuf> = self.copies("Text").flat_map(|folder| entries(&folder)).collect();
        files.retain(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("xml")));
        files
    }
}
