//! A Civ4 tile, merged key by key from the file, the table and a defender.

use super::names::{entry, name_of};
use super::shots;
use crate::engine::civ4::ruleset::{Building, Constant, Domain, Named, Names, Ruleset};
use crate::engine::civ4::tile::{ShownDefence, Tile};
use crate::engine::fault::{Checked, Remarks, all};
use crate::engine::limits::PERCENT;
use crate::engine::settings::Request;
use crate::engine::syntax::keys::{self, AnyKey, Key, Keys, Reader, Shape, Shaped};
use crate::engine::syntax::readers::{InContext, Percentage, whole};
use crate::engine::syntax::{Fields, Node, fold};
use crate::engine::table::{Text, phrase, word};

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
    let Some(node) = layer.written(key.name) else { return Ok(()) };
    match key.reader {
        Effect::Removable(_, set) => set(tile, Some(node).filter(|node| !is_removal(node)), ruleset),
        _ if node.is_null() => Ok(()),
        Effect::Flag(field) => node.flag().map(|value| *field(tile) = value),
        Effect::Value(_, set) => set(tile, node, ruleset),
    }
}

/// The screen's figure and the settings behind it say the same thing twice, so the later layer's word counts.
fn reconcile_city_defence(layer: Fields<'_>, tile: &mut Tile, remarks: &Remarks) {
    let Some(shown) = &mut tile.city_defence else { return };
    if CITY_DEFENCE.node(layer).is_some() {
        for key in [CULTURE, BUILDINGS, BOMBARDED] {
            let Some(setting) = key.node(layer) else { continue };
            let note = setting.fault(format!("`{}` has no effect beside `city_defence`", key.name));
            remarks.note(note.help("the figure on the game's screen includes it, so keep one of the two"));
        }
    } else if CULTURE.node(layer).or(BUILDINGS.node(layer)).is_some() {
        tile.city_defence = None;
    } else if BOMBARDED.node(layer).is_some() {
        shown.bombarded = tile.bombarded;
    }
}

/// Notes what this layer has put together, and the game never does.
fn note_impossible_ground(layer: Fields<'_>, tile: &Tile, remarks: &Remarks) {
    let note = |holds: bool, [one, other]: [Key<Effect>; 2], cause: &str, help: &str| {
        if let Some(setting) = one.node(layer).or(other.node(layer)).filter(|_| holds) {
            remarks.note(setting.fault(cause).help(help));
        }
    };
    let has_cover = tile.feature.as_ref().is_some_and(|feature| feature.data.defence != 0);
    let help = "it counts all the same; `feature: none` takes it away";
    note(tile.city && has_cover, [FEATURE, CITY], "in the game a city clears the tile's feature", help);
    let help = "it counts all the same; `fort: false` takes it away";
    note(tile.city && tile.fort, [FORT, CITY], "in the game a city has no fort", help);
    let cause = "`river` has no effect on an attack from a ship";
    note(tile.river && tile.amphibious, [RIVER, AMPHIBIOUS], cause, "keep one of the two");
}

/// The file's and the table's tile with `own` over them, which may have some further keys.
/// `start` is what holds where all are silent.
pub(crate) fn read(request: &Request<'_>, ruleset: &Ruleset, start: Tile, own: Option<(&Node, Keys)>) -> Checked<Tile> {
    let usual = ruleset.handicaps.get(USUAL_HANDICAP).or(ruleset.handicaps.all().first());
    let mut tile = Tile { handicap: usual.cloned().unwrap_or_default(), ..start };
    let (mut meant_for_a_city, mut fired) = (None, None);
    let layers = request.layers(&TILE).map(|layer| (layer, Keys::default())).chain(own);
    all(layers.map(|(layer, further_keys)| {
        let layer = layer.fields()?;
        let known = layer.only(EFFECTS.iter().map(|key| key.name).chain(keys::names(further_keys)));
        all(EFFECTS.iter().map(|key| apply(key, layer, &mut tile, ruleset)).chain([known]))?;
        reconcile_city_defence(layer, &mut tile, request.remarks);
        note_impossible_ground(layer, &tile, request.remarks);
        if let Some(shots) = layer.written(SHOTS.name) {
            fired = Some(shots).filter(|shots| !is_removal(shots));
        } else if CITY_DEFENCE.node(layer).is_some() && tile.city_defence.is_some() {
            fired = None;
        }
        // A layer that takes the city away knows what it is doing.
        if CITY.node(layer).is_some() {
            meant_for_a_city = None;
        }
        let setting =
            [CULTURE, BUILDINGS, BOMBARDED, SHOTS, REVOLT, CITY_DEFENCE].iter().find_map(|key| key.node(layer));
        meant_for_a_city = setting.or(meant_for_a_city);
        Ok(())
    }))?;
    if let Some(units) = fired {
        shots::fire(units, &mut tile, request, ruleset)?;
    }
    let has_defence = tile.culture > 0 || !tile.buildings.is_empty() || tile.city_defence.is_some();
    let needs_a_city = has_defence || tile.bombarded > 0 || tile.revolt || fired.is_some();
    if let Some(setting) = meant_for_a_city.filter(|_| needs_a_city && !tile.city) {
        request.remarks.warn(setting.fault("this has no effect without a city").help("add `city: true` to the tile"));
    }
    Ok(tile)
}

fn describe_city(tile: &Tile) -> Vec<Text> {
    let percent = |key: &'static str, percent: i64| phrase(key, [Text::number(percent)]);
    let mut parts = vec![word("tile.city")];
    let bombarded = match tile.city_defence {
        Some(shown) => {
            parts.push(percent("tile.city_defence", shown.percent));
            shown.bombarded
        }
        None => {
            parts.extend((tile.culture > 0).then(|| percent("tile.culture", tile.culture)));
            parts.extend(tile.buildings.iter().map(name_of));
            tile.bombarded
        }
    };
    let volley =
        |(names, count): &(Names, usize)| phrase("times", [Text::number(count), Text::Translated(names.clone())]);
    match Text::listed(tile.shots.iter().map(volley).collect()) {
        Some(volleys) => parts.push(phrase("tile.shots", [Text::number(tile.defence_after_shots), volleys])),
        None => parts.extend((bombarded > 0).then(|| percent("tile.bombarded", bombarded))),
    }
    parts.extend(tile.revolt.then(|| word("tile.revolt")));
    parts
}

/// What matters about a tile, piece by piece. `domain` is that of its defenders, if they share one.
pub(crate) fn describe(tile: &Tile, domain: Option<Domain>) -> Vec<Text> {
    let said = |holds: bool, key: &'static str| holds.then(|| word(key));
    let mut parts = Vec::from_iter(tile.terrain.as_ref().map(name_of));
    if tile.city {
        parts.extend(describe_city(tile));
    }
    parts.extend(said(tile.hills, "tile.hills"));
    parts.extend(tile.feature.as_ref().map(name_of));
    parts.extend(said(tile.has_working_fort(), "tile.fort"));
    parts.extend(said(tile.fort && tile.foreign_land, "tile.foreign_fort"));
    parts.extend(said(tile.river && !tile.amphibious, "tile.river"));
    parts.extend(said(tile.amphibious, "tile.amphibious"));
    if parts.is_empty() {
        parts.push(word(match domain {
            Some(Domain::Land) => "tile.open_land",
            Some(Domain::Sea) => "tile.open_sea",
            _ => "tile.open",
        }));
    }
    parts
}
