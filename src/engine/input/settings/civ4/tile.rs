//! A Civ4 tile, merged key by key from the file, the table and a defender.

use super::names::entry;
use super::shots;
pub(crate) use super::tile_description::describe;
use crate::engine::fault::{Checked, Remarks, all};
use crate::engine::input::settings::Request;
use crate::engine::input::syntax::keys::{self, AnyKey, Key, Keys, Reader, Shape, Shaped};
use crate::engine::input::syntax::readers::{InContext, Percentage, whole};
use crate::engine::input::syntax::{Entry, Fields, Node, fold};
use crate::engine::limits::PERCENT;
use crate::engine::math::civ4::ruleset::{Building, Constant, Named, Ruleset};
use crate::engine::math::civ4::tile::{ShownDefence, Tile};

/// What a key does to a tile.
enum Effect {
    Flag(fn(&mut Tile) -> &mut bool),
    Value(fn() -> Shape, fn(&mut Tile, &Node, &Ruleset) -> Checked<()>),
    /// The same for what `none` or an empty value takes away again.
    Removable(fn() -> Shape, fn(&mut Tile, Option<&Node>, &Ruleset) -> Checked<()>),
}

impl Shaped for Effect {
    fn shape(&self) -> Shape {
        match self {
            Self::Flag(_) => Shape::Flag,
            Self::Value(shape, _) | Self::Removable(shape, _) => shape(),
        }
    }
}

const fn flag(name: &'static str, field: fn(&mut Tile) -> &mut bool, help: &'static str) -> Key<Effect> {
    Key::optional(name, Effect::Flag(field), help)
}

pub(crate) const USUAL_HANDICAP: &str = "noble";
const SHOWN_DEFENCE: Percentage = Percentage(whole(0..=PERCENT, "a city's defence"));

const FEATURE: Key<Effect> =
    Key::optional("feature", Effect::Removable(|| Shape::Word, set_feature), "forest, jungle and so on, or none");
const FORT: Key<Effect> = flag("fort", |tile| &mut tile.fort, "The tile has a fort");
const CITY: Key<Effect> = flag("city", |tile| &mut tile.city, "The tile has a city");
const CULTURE: Key<Effect> = Key::optional(
    "culture",
    Effect::Value(|| Shape::Word, set_culture),
    "The city's level of culture, or that level's percentage",
);
const BUILDINGS: Key<Effect> = Key::optional(
    "buildings",
    Effect::Value(|| Shape::Word.many(), set_buildings),
    "walls, castle, chichen_itza and so on",
);
const BOMBARDED: Key<Effect> = Key::optional(
    "bombarded",
    Effect::Value(|| Shape::Percentage(0..=100), set_bombarded),
    "The percentage of the city's defence that is shot away",
);
/// They are fired once all layers have built the city.
const SHOTS: Key<Effect> = Key::optional(
    "shots",
    Effect::Removable(|| Shape::Named("unit").many(), |_, _, _| Ok(())),
    "Units that have bombarded or bombed the city, each with a count",
);
const REVOLT: Key<Effect> = flag("revolt", |tile| &mut tile.revolt, "The city is in revolt, and has no defence");
const CITY_DEFENCE: Key<Effect> = Key::optional(
    "city_defence",
    Effect::Removable(|| SHOWN_DEFENCE.shape(), set_city_defence),
    "The figure on the game's screen, in place of culture, buildings and bombardment",
);
const RIVER: Key<Effect> = flag("river", |tile| &mut tile.river, "The attack crosses a river");
const AMPHIBIOUS: Key<Effect> = flag("amphibious", |tile| &mut tile.amphibious, "The attack comes from a ship");

static EFFECTS: &[Key<Effect>] = &[
    Key::optional(
        "terrain",
        Effect::Value(|| Shape::Word, set_terrain),
        "grass, plains, desert, tundra, snow, coast or ocean",
    ),
    FEATURE,
    flag("hills", |tile| &mut tile.hills, "The tile has hills"),
    FORT,
    flag(
        "foreign_land",
        |tile| &mut tile.foreign_land,
        "The land is not friendly to the defender, so a fort does nothing",
    ),
    CITY,
    CULTURE,
    BUILDINGS,
    BOMBARDED,
    SHOTS,
    REVOLT,
    CITY_DEFENCE,
    RIVER,
    AMPHIBIOUS,
    Key::with_default(
        "handicap",
        Effect::Value(|| Shape::Word, set_handicap),
        USUAL_HANDICAP,
        "The game's difficulty, which matters against barbarians",
    ),
];

pub(crate) fn keys() -> Vec<&'static dyn AnyKey> {
    EFFECTS.iter().map(|key| key as &dyn AnyKey).collect()
}

pub(crate) const TILE: Key<InContext> =
    Key::optional("tile", InContext(|| Shape::Mapping(keys())), "Where the defender stands");

fn set_terrain(tile: &mut Tile, node: &Node, ruleset: &Ruleset) -> Checked<()> {
    let name = fold(node.text()?);
    if ["hills", "hill"].contains(&name.as_str()) {
        return node.fault("hills are not a terrain").refuse("write `hills: true`");
    }
    // The game calls both a terrain and a feature Ice.
    if ruleset.features.get(&name).is_some() && name != "ice" {
        return node.fault(format!("`{name}` is not a terrain")).refuse(format!("write `feature: {name}`"));
    }
    tile.terrain = Some(entry(&ruleset.terrains, node, "terrain")?.clone());
    Ok(())
}

fn set_feature(tile: &mut Tile, node: Option<&Node>, ruleset: &Ruleset) -> Checked<()> {
    tile.feature = node.map(|node| entry(&ruleset.features, node, "feature").cloned()).transpose()?;
    Ok(())
}

fn set_culture(tile: &mut Tile, node: &Node, ruleset: &Ruleset) -> Checked<()> {
    if !node.text()?.starts_with(|c: char| c.is_ascii_digit()) {
        tile.culture = entry(&ruleset.culture_levels, node, "level of culture")?.data.defence;
        return Ok(());
    }
    let percent = node.without_percent().decimal(0)?;
    let mut levels: Vec<i64> = ruleset.culture_levels.all().iter().map(|level| level.data.defence).collect();
    if !levels.contains(&percent) {
        levels.dedup();
        let levels = levels.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
        let help =
            format!("the levels give {levels}; for the figure on the game's screen write `city_defence: {percent}`");
        return node.fault(format!("no level of culture gives {percent} %")).refuse(help);
    }
    tile.culture = percent;
    Ok(())
}

fn set_buildings(tile: &mut Tile, node: &Node, ruleset: &Ruleset) -> Checked<()> {
    let buildings = all(node.items().iter().map(|item| entry(&ruleset.buildings, item, "building").cloned()))?;
    for (at, building) in buildings.iter().enumerate() {
        if buildings[..at].contains(building) {
            return node.fault(format!("`{}` is listed twice", building.id)).refuse("a city has each building once");
        }
        let class = &building.data.building_class;
        if let Some(other) = buildings[..at].iter().find(|other| class.is_some() && other.data.building_class == *class)
        {
            let (one, other) = (&other.id, &building.id);
            let fault = node.fault(format!("a city has `{one}` or `{other}`, since one replaces the other"));
            return fault.refuse(format!("keep `{one}`, or keep `{other}`"));
        }
    }
    let weight = |building: &Named<Building>| building.data.defence.abs() + building.data.all_city_defence.abs();
    if buildings.iter().map(weight).sum::<i64>() > PERCENT {
        return node.fault(format!("together these buildings are past the limit of {PERCENT} %")).refuse("list fewer");
    }
    tile.buildings = buildings;
    Ok(())
}

fn set_bombarded(tile: &mut Tile, node: &Node, ruleset: &Ruleset) -> Checked<()> {
    tile.bombarded = node.without_percent().whole(0..=ruleset[Constant::MaxCityDefenceDamage], "bombardment")?;
    Ok(())
}

fn set_city_defence(tile: &mut Tile, node: Option<&Node>, _: &Ruleset) -> Checked<()> {
    let percent = node.map(|node| SHOWN_DEFENCE.read(node)).transpose()?;
    tile.city_defence = percent.map(|percent| ShownDefence { percent, bombarded: 0 });
    Ok(())
}

fn set_handicap(tile: &mut Tile, node: &Node, ruleset: &Ruleset) -> Checked<()> {
    tile.handicap = entry(&ruleset.handicaps, node, "handicap")?.clone();
    Ok(())
}

fn is_removal(node: &Node) -> bool {
    node.is_null() || node.text().is_ok_and(|text| fold(text) == "none")
}

fn apply(key: &Key<Effect>, layer: Fields<'_>, tile: &mut Tile, ruleset: &Ruleset) -> Checked<()> {
    if matches!(key.reader, Effect::Flag(_)) {
        layer.refuse_empty_flag(key.name)?;
    }
    let Some(node) = layer.written(key.name) else { return Ok(()) };
    match key.reader {
        Effect::Removable(_, set) => set(tile, Some(node).filter(|node| !is_removal(node)), ruleset),
        _ if node.is_null() => Ok(()),
        Effect::Flag(field) => node.flag().map(|value| *field(tile) = value),
        Effect::Value(_, set) => set(tile, node, ruleset),
    }
}

/// The first setting of a layer that only a city can have. One that takes something away says nothing.
fn setting_of_a_city<'a>(layer: Fields<'a>) -> Option<&'a Node> {
    let says_something = |node: &&Node| {
        let is_nothing = node.without_percent().flag().is_ok_and(|holds| !holds);
        !is_removal(node) && !is_nothing && !node.items().is_empty()
    };
    let others = [BUILDINGS, BOMBARDED, SHOTS, REVOLT].iter().filter_map(|key| key.node(layer)).find(says_something);
    CULTURE.node(layer).or(shown_defence(layer)).or(others)
}

fn shown_defence<'a>(layer: Fields<'a>) -> Option<&'a Node> {
    CITY_DEFENCE.node(layer).filter(|node| !is_removal(node))
}

/// The screen's figure and the settings behind it say the same thing twice. Within a layer that is refused, and
/// otherwise the later layer's word counts.
fn reconcile_city_defence(layer: Fields<'_>, tile: &mut Tile) -> Checked<()> {
    let Some(shown) = &mut tile.city_defence else { return Ok(()) };
    let percent = shown.percent;
    if CITY_DEFENCE.node(layer).is_none() {
        if CULTURE.node(layer).or(BUILDINGS.node(layer)).is_some() {
            tile.city_defence = None;
        } else if BOMBARDED.node(layer).is_some() {
            shown.bombarded = tile.bombarded;
        }
        return Ok(());
    }
    if let Some(node) = BOMBARDED.node(layer).filter(|_| tile.bombarded > 0) {
        let left = percent * (100 - tile.bombarded).max(0) / 100;
        let fault =
            node.fault(format!("`city_defence: {percent}` may be the figure after this bombardment, or before it"));
        return fault.refuse(format!("remove `bombarded`, and write `city_defence: {percent}` if it is the one after, or `city_defence: {left}` if it is the one before"));
    }
    for (key, counts) in [(CULTURE, tile.culture > 0), (BUILDINGS, !tile.buildings.is_empty())] {
        if let Some(node) = key.node(layer).filter(|_| counts) {
            let fault = node.fault(format!("both `{}` and `city_defence` say what the city's defence is", key.name));
            return fault.refuse(format!("keep `city_defence: {percent}` for the figure on the game's screen, or remove it to have that worked out"));
        }
    }
    Ok(())
}

/// Refuses cover that a layer puts on the city of an earlier one. It may be meant to take that city's place.
fn refuse_cover_on_a_city(layer: Fields<'_>, tile: &Tile) -> Checked<()> {
    let has_cover = tile.feature.as_ref().is_some_and(|feature| feature.data.defence != 0);
    let cover = FEATURE.node(layer).filter(|_| has_cover).or(FORT.node(layer).filter(|_| tile.fort));
    let speaks_of_the_city = CITY.node(layer).or(setting_of_a_city(layer)).is_some();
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
    let note = |setting: Option<&Node>, holds: bool, cause: &str, help: &str| {
        if let Some(setting) = setting.filter(|_| holds) {
            remarks.note(setting.fault(cause).help(help));
        }
    };
    let help = "add `city: false` for the tile without a city";
    note(FEATURE.node(layer), tile.city && tile.feature.is_some(), "a city clears the tile's feature", help);
    note(FORT.node(layer), tile.city && tile.fort, "a city has no fort", help);
    note(setting_of_a_city(layer), !tile.city, "this has no effect beside `city: false`", "keep one of the two");
    let cause = "`river` has no effect on an attack from a ship";
    note(RIVER.node(layer).or(AMPHIBIOUS.node(layer)), tile.river && tile.amphibious, cause, "keep one of the two");
}

/// Leaves only what the game has there: no feature or fort in a city, and nothing of a city outside one.
fn as_in_the_game(tile: Tile) -> Tile {
    if tile.city {
        return Tile { feature: None, fort: false, ..tile };
    }
    let Tile { terrain, feature, hills, fort, foreign_land, river, amphibious, handicap, .. } = tile;
    Tile { terrain, feature, hills, fort, foreign_land, river, amphibious, handicap, ..Tile::default() }
}

/// The file's and the table's tile with `own` over them, which may have some further keys.
/// `start` is what holds where all are silent.
pub(crate) fn read(request: &Request<'_>, ruleset: &Ruleset, start: Tile, own: Option<(&Node, Keys)>) -> Checked<Tile> {
    let usual = ruleset.handicaps.get(USUAL_HANDICAP).or(ruleset.handicaps.all().first());
    let mut tile = Tile { handicap: usual.cloned().unwrap_or_default(), ..start };
    let (mut fired, is_always_a_city) = (None, tile.city);
    let layers = request.layers(&TILE).map(|layer| (layer, Keys::default())).chain(own);
    all(layers.map(|(layer, further_keys)| {
        if let Some(flag) = layer.as_word().filter(|word| [CITY.name, FORT.name, RIVER.name, "hills"].contains(word)) {
            return layer.fault("a tile is a mapping").refuse(format!("write `{{{flag}: true}}`"));
        }
        let layer = layer.fields()?;
        // The layer's own `city` is applied after this, and so has the last word.
        tile.city |= setting_of_a_city(layer).is_some();
        let known = layer.only(EFFECTS.iter().map(|key| key.name).chain(keys::names(further_keys)));
        all(EFFECTS.iter().map(|key| apply(key, layer, &mut tile, ruleset)).chain([known]))?;
        reconcile_city_defence(layer, &mut tile)?;
        if !is_always_a_city {
            refuse_cover_on_a_city(layer, &tile)?;
        }
        note_idle_settings(layer, &tile, request.remarks);
        if let Some(shots) = layer.written(SHOTS.name) {
            fired = Some(shots).filter(|shots| !is_removal(shots));
        } else if shown_defence(layer).is_some() {
            fired = None;
        }
        Ok(())
    }))?;
    if let Some(units) = fired {
        shots::fire(units, &mut tile, request, ruleset)?;
    }
    Ok(as_in_the_game(tile))
}

/// One layer that says what `upper` over `lower` would.
pub(crate) fn merged(lower: Fields<'_>, upper: Fields<'_>) -> Node {
    let mut replaced = Vec::new();
    if setting_of_a_city(upper).is_some() {
        replaced.push(CITY.name);
    }
    if shown_defence(upper).is_some() {
        replaced.extend([CULTURE.name, BUILDINGS.name, BOMBARDED.name, SHOTS.name]);
    } else if CULTURE.node(upper).or(BUILDINGS.node(upper)).is_some() {
        replaced.push(CITY_DEFENCE.name);
    }
    let kept: Vec<Entry> = lower.entries.iter().filter(|entry| !entry.is_any(&replaced)).cloned().collect();
    Fields { place: upper.place, entries: &kept }.changed(upper.entries)
}
