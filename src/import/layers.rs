//! This module finds the folders of an installation, each lying over the ones before it.

use std::path::{Path, PathBuf};

use same_file::is_same_file;

use crate::engine::fault::{Checked, Place, all};

const EXPANSIONS: [&str; 2] = ["Warlords", "Beyond the Sword"];

/// A layer is the folder of the game, of an expansion or of a mod. Its files replace those of the layers below it.
pub(crate) struct Layer {
    /// This is its path as the user knows it.
    pub folder: PathBuf,
    pub(super) xml: Option<PathBuf>,
    pub(super) modules: Option<PathBuf>,
    /// The code that replaces the game's rules, if this is a mod that brings its own.
    pub(super) own_code: Option<PathBuf>,
    /// Modules beside `Assets`, where the game does not look.
    pub(super) stray_modules: Option<PathBuf>,
}

pub(super) fn entries(folder: &Path) -> Vec<PathBuf> {
    let listing = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = listing.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// Compares the last part of a `path` with a `name`. Folder names come in any letter case.
fn is_named(path: &Path, name: &str) -> bool {
    path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
}

fn child(folder: &Path, name: &str) -> Option<PathBuf> {
    entries(folder).into_iter().find(|path| is_named(path, name))
}

fn assets(layer: &Path) -> PathBuf {
    child(layer, "Assets").unwrap_or_else(|| layer.to_owned())
}

fn xml_folder(layer: &Path) -> Option<PathBuf> {
    let is_xml_itself = is_named(layer, "XML") || child(layer, "Units").is_some();
    child(&assets(layer), "XML").or_else(|| is_xml_itself.then(|| layer.to_owned()))
}

/// Returns how many expansions it takes to get to this folder, if it is named after one.
fn expansions_up_to(folder: &Path) -> Option<usize> {
    EXPANSIONS.iter().position(|name| is_named(folder, name)).map(|at| at + 1)
}

/// Returns the base game, and the first `expansions` as far as they are installed.
fn game_layers(base: &Path, expansions: usize) -> Vec<PathBuf> {
    let installed = EXPANSIONS[..expansions].iter().filter_map(|name| child(base, name));
    [base.to_owned()].into_iter().chain(installed).filter(|layer| xml_folder(layer).is_some()).collect()
}

/// Returns the game or expansion whose `Mods` holds this folder, or else the folder itself.
fn game_of(folder: &Path) -> &Path {
    folder.parent().filter(|parent| is_named(parent, "Mods")).and_then(Path::parent).unwrap_or(folder)
}

/// Returns both paths of a folder, since a mod may be linked into `Mods`, or a link may lead there.
fn spellings(folder: &Path) -> impl Iterator<Item = PathBuf> {
    [std::path::absolute(folder), folder.canonicalize()].into_iter().flatten()
}

/// Returns the layers below a mod or an expansion that lies inside an installation.
fn layers_below(folder: &Path) -> Option<Vec<PathBuf>> {
    spellings(folder).find_map(|folder| {
        let game = game_of(&folder);
        let mut layers = match expansions_up_to(game) {
            Some(expansions) => game_layers(game.parent()?, expansions),
            None => game_layers(game, 0),
        };
        layers.retain(|layer| !is_same(layer, &folder));
        (!layers.is_empty()).then_some(layers)
    })
}

fn is_same(one: &Path, other: &Path) -> bool {
    is_same_file(one, other).unwrap_or(false)
}

/// Returns the given folders, with the layers of their installation that they leave out.
fn completed(given: &[PathBuf]) -> Vec<PathBuf> {
    let Some((first, later)) = given.split_first() else { return Vec::new() };
    let mut layers = layers_below(first).unwrap_or_default();
    layers.push(first.clone());
    let base = layers[0].clone();
    let within_installation = |folder: &Path| layers_below(folder).filter(|below| is_same(&below[0], &base));

    let is_game_alone = layers.len() == 1 && !later.iter().any(|folder| within_installation(folder).is_some());
    if is_game_alone {
        // A mod under `My Games` lies apart from the installation, in a folder named after its expansion.
        let meant = later.last().into_iter().flat_map(|last| spellings(last));
        let expansions = meant.filter_map(|last| expansions_up_to(game_of(&last))).next();
        layers.extend(game_layers(&base, expansions.unwrap_or(EXPANSIONS.len())).into_iter().skip(1));
    }
    for folder in later {
        let mut missing = within_installation(folder).unwrap_or_default();
        missing.retain(|layer| !layers.iter().any(|known| is_same(known, layer)));
        layers.extend(missing);
        layers.push(folder.clone());
    }
    layers
}

impl Layer {
    /// Opens the layer at this `position`, where 0 is the lowest.
    fn open(folder: PathBuf, position: usize) -> Checked<Self> {
        let is_mod = position > 0 && expansions_up_to(&folder).is_none();
        let (xml, assets) = (xml_folder(&folder), assets(&folder));
        let modules = child(&assets, "Modules");
        if xml.is_none() && modules.is_none() {
            let cause = match folder.metadata() {
                Ok(found) if found.is_dir() => "this layer has no `Assets/XML`",
                Ok(_) => "this is a file, not a layer",
                Err(_) => "this layer is missing",
            };
            let help = "name the folder of the game, of an expansion or of a mod";
            return Err(Place::file(&folder).fault(cause).help(help).into());
        }
        let own_code = child(&assets, "CvGameCoreDLL.dll").filter(|_| is_mod);
        let stray_modules = child(&folder, "Modules").filter(|_| assets != folder);
        Ok(Self { folder, xml, modules, own_code, stray_modules })
    }

    /// Returns the `given` layers with those that they build on, the lowest first.
    pub fn find_all(given: &[PathBuf]) -> Checked<Vec<Self>> {
        let layer_of = |folder: &PathBuf| match folder.parent() {
            Some(parent) if is_named(folder, "Assets") && parent.is_dir() => parent.to_owned(),
            _ => folder.clone(),
        };
        let folders = completed(&Vec::from_iter(given.iter().map(layer_of)));
        for (at, folder) in folders.iter().enumerate() {
            if folders[..at].iter().any(|lower| is_same(lower, folder)) {
                let fault = Place::file(folder).fault("this layer already lies below one that is named before it");
                return Err(fault.help("name the game first, and the mod last").into());
            }
        }
        all(folders.into_iter().enumerate().map(|(position, folder)| Self::open(folder, position)))
    }

    pub fn name(&self) -> String {
        let name = spellings(&self.folder).find_map(|folder| Some(folder.file_name()?.to_owned()));
        name.unwrap_or_default().to_string_lossy().into_owned()
    }
}
