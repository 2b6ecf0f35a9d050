//! The territories that are attacked on a map, each with its defenders.

use std::collections::BTreeMap;

use super::map::Map;
use super::path::{self, NamedTerritory};
use crate::engine::fault::{Checked, Place, Remarks, all, closest};
use crate::engine::input::settings::civ4::names::{look_up, name_of};
use crate::engine::input::syntax::keys::Shape;
use crate::engine::input::syntax::{Entry, Node, fold};
use crate::engine::question::risk::NamedRules;
use crate::engine::table::Text;

/// One territory that is attacked, with the place in the scenario that asks for it.
pub(super) struct Target {
    pub territory: NamedTerritory,
    pub place: Place,
    /// Whether it is named itself, and not only through its continent.
    pub is_named: bool,
    /// The position of the entry that gives it, among those of its list.
    pub entry: usize,
}

/// The territories that a scenario lists as attacked.
pub(super) struct TargetList<'a> {
    pub node: &'a Node,
    /// By their positions on the map.
    pub targets: BTreeMap<usize, Target>,
    /// The continents and territories as the list names them.
    pub names: Vec<Text>,
}

pub(super) fn is_word(node: &Node, word: &str) -> bool {
    node.as_word().is_some_and(|text| fold(text) == word)
}

/// Returns the targets by their positions on the map. A territory that is named wins over its continent.
fn targets(entries: &[Entry], map: &Map, usual: &NamedRules, remarks: &Remarks) -> Checked<BTreeMap<usize, Target>> {
    let continent = |entry: &Entry| look_up(&map.continents, &entry.name);
    let (continents, territories): (Vec<_>, Vec<_>) =
        entries.iter().enumerate().partition(|(_, entry)| continent(entry).is_some());
    let (mut targets, mut named) = (BTreeMap::new(), Vec::new());
    all(continents.into_iter().chain(territories).map(|(index, entry)| {
        let positions = match continent(entry) {
            Some(continent) => map.territories_of(continent).collect(),
            None => vec![territory(entry, map)?],
        };
        if named.contains(&positions) {
            return entry.place.fault(format!("`{}` is listed twice", entry.name)).refuse("keep one of the two");
        }
        named.push(positions.clone());
        if is_word(&entry.value, "none") {
            targets.retain(|position, _| !positions.contains(position));
            return Ok(());
        }
        let territory = NamedTerritory::read(&entry.value, usual, remarks)?;
        let is_named = continent(entry).is_none();
        let target = |position| {
            (position, Target { territory: territory.clone(), place: entry.place.clone(), is_named, entry: index })
        };
        targets.extend(positions.into_iter().map(target));
        Ok(())
    }))?;
    Ok(targets)
}

fn territory(entry: &Entry, map: &Map) -> Checked<usize> {
    let continents: Vec<&str> = map.continents.all().iter().map(|continent| continent.id.as_str()).collect();
    map.territory(&entry.key()).map_err(|unknown| match closest(&entry.name, &continents) {
        Some(meant) => {
            let fault = entry.place.fault(format!("unknown territory `{}`", entry.name));
            fault.worded("fault.unknown_name", &[&entry.name]).did_you_mean(meant).into()
        }
        None => unknown,
    })
}

/// Returns the names of the continents among the `entries`, and of the territories that lie in none of those.
fn names_for_the_title(entries: &[Entry], map: &Map) -> Vec<Text> {
    let continent_of = |entry: &Entry| look_up(&map.continents, &entry.name);
    let continents: Vec<usize> = entries.iter().filter_map(continent_of).collect();
    let name = |entry: &Entry| {
        if let Some(continent) = continent_of(entry) {
            return Some(name_of(&map.continents.all()[continent]));
        }
        let territory = &map.territories.all()[look_up(&map.territories, &entry.name)?];
        let is_covered = territory.data.continent.is_some_and(|continent| continents.contains(&continent));
        (!is_covered).then(|| name_of(territory))
    };
    entries.iter().filter(|entry| !is_word(&entry.value, "none")).filter_map(name).collect()
}

impl<'a> TargetList<'a> {
    /// Reads a mapping of territories and continents to their defenders. `usual` are the rules where it names none.
    pub fn read(node: &'a Node, map: &Map, usual: &NamedRules, remarks: &Remarks) -> Checked<Self> {
        if !node.is_map() {
            return node.fault("each territory needs its defenders").refuse("write them as in `{africa: 2, egypt: 5}`");
        }
        let entries = node.fields()?.entries;
        Ok(Self { node, targets: targets(entries, map, usual, remarks)?, names: names_for_the_title(entries, map) })
    }
}

pub(crate) fn target_shape() -> Shape {
    Shape::Short(path::KEYS.into())
}
