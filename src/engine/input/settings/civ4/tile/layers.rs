//! A tile, merged key by key from the file, the table and a defender.

use super::declaration::is_removal;
use super::keys::{
    ALL, AMPHIBIOUS, BOMBARDED, BUILDINGS, CITY, CITY_DEFENCE, CULTURE, FEATURE, FORT, HILLS, REVOLT, RIVER, SHOTS,
    TILE, USUAL_HANDICAP,
};
use crate::engine::fault::{Checked, Remarks, all};
use crate::engine::input::settings::Request;
use crate::engine::input::syntax::keys::{Keys, names};
use crate::engine::input::syntax::{Entry, Fields, Node};
use crate::engine::math::civ4::ruleset::Ruleset;
use crate::engine::math::civ4::tile::Tile;

/// Returns the first setting of a layer that only a city can have. One that takes something away says nothing.
fn setting_of_a_city<'a>(layer: Fields<'a>) -> Option<&'a Node> {
    let says_something = |node: &&Node| {
        let is_nothing = node.without_percent().flag().is_ok_and(|holds| !holds);
        !is_removal(node) && !is_nothing && !node.items().is_empty()
    };
    let others =
        [BUILDINGS, BOMBARDED, SHOTS, REVOLT].iter().filter_map(|own| own.key.node(layer)).find(says_something);
    CULTURE.key.node(layer).or(shown_defence(layer)).or(others)
}

fn shown_defence<'a>(layer: Fields<'a>) -> Option<&'a Node> {
    CITY_DEFENCE.key.node(layer).filter(|node| !is_removal(node))
}

/// Keeps one of two accounts of a city's defence.
///
/// The screen's figure and the settings behind it say the same thing twice. Within a layer that is refused, and
/// otherwise the later layer's word counts.
fn reconcile_city_defence(layer: Fields<'_>, tile: &mut Tile) -> Checked<()> {
    let Some(shown) = &mut tile.city_defence else { return Ok(()) };
    let percent = shown.percent;
    if CITY_DEFENCE.key.node(layer).is_none() {
        if CULTURE.key.node(layer).or(BUILDINGS.key.node(layer)).is_some() {
            tile.city_defence = None;
        } else if BOMBARDED.key.node(layer).is_some() {
            shown.bombarded = tile.bombarded;
        }
        return Ok(());
    }
    if let Some(node) = BOMBARDED.key.node(layer).filter(|_| tile.bombarded > 0) {
        let left = percent * (100 - tile.bombarded).max(0) / 100;
        let fault = node
            .fault(format!("`city_defence: {percent}` may be the figure after this bombardment, or before it"))
            .worded("fault.defence_twice", &[]);
        return fault.refuse(format!("remove `bombarded`, and write `city_defence: {percent}` if it is the one after, or `city_defence: {left}` if it is the one before"));
    }
    for (key, counts) in [(CULTURE.key, tile.culture > 0), (BUILDINGS.key, !tile.buildings.is_empty())] {
        if let Some(node) = key.node(layer).filter(|_| counts) {
            let fault = node
                .fault(format!("both `{}` and `city_defence` say what the city's defence is", key.name))
                .worded("fault.defence_twice", &[]);
            return fault.refuse(format!("keep `city_defence: {percent}` for the figure on the game's screen, or remove it to have that worked out"));
        }
    }
    Ok(())
}

/// Refuses cover that a layer puts on the city of an earlier one. It may be meant to take that city's place.
fn refuse_cover_on_a_city(layer: Fields<'_>, tile: &Tile) -> Checked<()> {
    let has_cover = tile.feature.as_ref().is_some_and(|feature| feature.data.defence != 0);
    let cover = FEATURE.key.node(layer).filter(|_| has_cover).or(FORT.key.node(layer).filter(|_| tile.fort));
    let speaks_of_the_city = CITY.key.node(layer).or(setting_of_a_city(layer)).is_some();
    match cover.filter(|_| tile.city && !speaks_of_the_city) {
        Some(cover) => cover
            .fault(
                "this may be meant in place of the city that an earlier `tile` gives, or under it, where it is cleared",
            )
            .refuse("add `city: false` beside it for the tile without a city, or `city: true` for the city"),
        None => Ok(()),
    }
}

/// Notes the settings of a layer that the tile, as far as it is built, leaves without effect.
fn note_idle_settings(layer: Fields<'_>, tile: &Tile, remarks: &Remarks) {
    let without_city = "add `city: false` for the tile without a city";
    if let Some(feature) = FEATURE.key.node(layer).filter(|_| tile.city && tile.feature.is_some()) {
        let note = feature.fault("a city clears the tile's feature").worded("fault.feature_in_city", &[]);
        remarks.note(note.help(without_city));
    }
    if let Some(fort) = FORT.key.node(layer).filter(|_| tile.city && tile.fort) {
        remarks.note(fort.fault("a city has no fort").worded("fault.fort_in_city", &[]).help(without_city));
    }
    if let Some(setting) = setting_of_a_city(layer).filter(|_| !tile.city) {
        remarks.note(setting.fault("this has no effect beside `city: false`").help("keep one of the two"));
    }
    let crossing = RIVER.key.node(layer).or(AMPHIBIOUS.key.node(layer));
    if let Some(crossing) = crossing.filter(|_| tile.river && tile.amphibious) {
        let note = crossing.fault("`river` has no effect on an attack from a ship");
        remarks.note(note.worded("fault.river_from_ship", &[]).help("keep one of the two"));
    }
}

/// Leaves only what the game has there: no feature or fort in a city, and nothing of a city outside one.
pub(crate) fn as_in_the_game(tile: Tile) -> Tile {
    if tile.city {
        return Tile { feature: None, fort: false, ..tile };
    }
    let Tile { culture, buildings, bombarded, shots, defence_after_shots, revolt, city_defence, .. } = Tile::default();
    Tile { culture, buildings, bombarded, shots, defence_after_shots, revolt, city_defence, ..tile }
}

/// A tile with all of its layers applied, and the `shots` that are still to be fired at it.
pub(crate) struct Layered<'a> {
    pub tile: Tile,
    pub shots: Option<&'a Node>,
}

impl<'a> Layered<'a> {
    fn apply(&mut self, layer: &'a Node, further_keys: Keys, ruleset: &Ruleset) -> Checked<Fields<'a>> {
        let flags = [CITY.key.name, FORT.key.name, RIVER.key.name, HILLS.key.name];
        if let Some(flag) = layer.as_word().filter(|word| flags.contains(word)) {
            return layer.fault("a tile is a mapping").refuse(format!("write `{{{flag}: true}}`"));
        }
        let layer = layer.fields()?;
        // The layer's own `city` is applied after this, and so has the last word.
        self.tile.city |= setting_of_a_city(layer).is_some();
        let known = layer.only(ALL.iter().map(|own| own.key.name).chain(names(further_keys)));
        all(ALL.iter().map(|key| key.apply(layer, &mut self.tile, ruleset)).chain([known]))?;
        reconcile_city_defence(layer, &mut self.tile)?;
        if let Some(shots) = layer.written(SHOTS.key.name) {
            self.shots = Some(shots).filter(|shots| !is_removal(shots));
        } else if shown_defence(layer).is_some() {
            self.shots = None;
        }
        Ok(layer)
    }

    /// Reads the file's and the table's tile with `own` over them, which may have some further keys.
    /// `start` is what holds where all are silent.
    pub fn read(request: &Request<'a>, ruleset: &Ruleset, start: Tile, own: Option<(&'a Node, Keys)>) -> Checked<Self> {
        let usual = ruleset.handicaps.get(USUAL_HANDICAP).or(ruleset.handicaps.all().first());
        let is_always_a_city = start.city;
        let mut layered = Self { tile: Tile { handicap: usual.cloned().unwrap_or_default(), ..start }, shots: None };
        let layers = request.layers(&TILE).map(|layer| (layer, Keys::default())).chain(own);
        all(layers.map(|(layer, further_keys)| {
            let layer = layered.apply(layer, further_keys, ruleset)?;
            if !is_always_a_city {
                refuse_cover_on_a_city(layer, &layered.tile)?;
            }
            note_idle_settings(layer, &layered.tile, request.remarks);
            Ok(())
        }))?;
        Ok(layered)
    }
}

/// Returns one layer that says what `upper` over `lower` would.
pub(crate) fn merged(lower: Fields<'_>, upper: Fields<'_>) -> Node {
    let mut replaced = Vec::new();
    if setting_of_a_city(upper).is_some() {
        replaced.push(CITY.key.name);
    }
    if shown_defence(upper).is_some() {
        replaced.extend([CULTURE.key.name, BUILDINGS.key.name, BOMBARDED.key.name, SHOTS.key.name]);
    } else if CULTURE.key.node(upper).or(BUILDINGS.key.node(upper)).is_some() {
        replaced.push(CITY_DEFENCE.key.name);
    }
    let kept: Vec<Entry> = lower.entries.iter().filter(|entry| !entry.is_any(&replaced)).cloned().collect();
    Fields { place: upper.place, entries: &kept }.changed(upper.entries)
}
