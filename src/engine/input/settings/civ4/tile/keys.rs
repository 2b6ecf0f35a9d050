//! The keys of a tile, each declared once.

use super::declaration::{Access, Mention, Section, TileKey};
use super::values::{
    SHOWN_DEFENCE, set_bombarded, set_buildings, set_city_defence, set_culture, set_feature, set_handicap, set_terrain,
};
use crate::engine::input::syntax::keys::{AnyKey, Key, Shape, Shaped};
use crate::engine::input::syntax::readers::InContext;
use crate::engine::input::syntax::{Node, WrittenKeys};
use crate::engine::math::civ4::ruleset::Ruleset;
use crate::engine::math::civ4::tile::Tile;
use crate::engine::table::word;

pub(crate) const USUAL_HANDICAP: &str = "noble";

const NAME: InContext = InContext(|| Shape::Word);

/// Writes a part of a city's defence, unless it is nothing, or the game's own figure stands in its place.
fn part_of_defence(tile: &Tile, percent: i64) -> Option<Node> {
    (percent != 0 && tile.city_defence.is_none()).then(|| Node::word(percent))
}

fn write_buildings(tile: &Tile, _: &Ruleset) -> Option<Node> {
    let ids = tile.buildings.iter().map(|building| Node::word(&building.id));
    (!tile.buildings.is_empty() && tile.city_defence.is_none()).then(|| Node::list(ids))
}

fn write_handicap(tile: &Tile, _: &Ruleset) -> Option<Node> {
    let id = &tile.handicap.id;
    (!id.is_empty() && id != USUAL_HANDICAP).then(|| Node::word(id))
}

pub(crate) const TERRAIN: TileKey = TileKey::new(
    Key::optional("terrain", NAME, "The ground: `grass`, `plains`, `desert`, `tundra`, `snow`, `coast` or `ocean`"),
    Access::Value { read: set_terrain, write: |tile, _| Some(Node::word(&tile.terrain.as_ref()?.id)) },
    Mention::WithOthers,
)
.field(Section::More, 0);

pub(crate) const FEATURE: TileKey = TileKey::new(
    Key::optional("feature", NAME, "What grows or lies there, such as `forest` or `jungle`, or `none`"),
    Access::Removable { read: set_feature, write: |tile, _| Some(Node::word(&tile.feature.as_ref()?.id)) },
    Mention::WithOthers,
)
.field(Section::Land, 3);

pub(crate) const HILLS: TileKey =
    TileKey::flag("hills", "The tile has hills", |tile| tile.hills, |tile, on| tile.hills = on)
        .field(Section::Land, 1)
        .mention(Mention::WithOthers);

pub(crate) const FORT: TileKey =
    TileKey::flag("fort", "The tile has a fort", |tile| tile.fort, |tile, on| tile.fort = on)
        .field(Section::More, 2)
        .mention(Mention::By(|tile| tile.has_working_fort().then(|| word("tile.fort"))));

pub(crate) const FOREIGN_LAND: TileKey = TileKey::flag(
    "foreign_land",
    "The land is not friendly to the defender, so a fort does nothing",
    |tile| tile.foreign_land,
    |tile, on| tile.foreign_land = on,
)
.field(Section::More, 3)
.field_needs(&FORT)
.mention(Mention::By(|tile| (tile.fort && tile.foreign_land).then(|| word("tile.foreign_fort"))));

pub(crate) const CITY: TileKey =
    TileKey::flag("city", "The tile has a city", |tile| tile.city, |tile, on| tile.city = on)
        .field(Section::Land, 0)
        .mention(Mention::WithOthers);

pub(crate) const CULTURE: TileKey = TileKey::new(
    Key::optional(
        "culture",
        NAME,
        "The city's defence from culture, as a percentage such as `40` or a level such as `developing`",
    ),
    Access::Value { read: set_culture, write: |tile, _| part_of_defence(tile, tile.culture) },
    Mention::WithOthers,
)
.field(Section::CityParts, 0);

pub(crate) const BUILDINGS: TileKey = TileKey::new(
    Key::optional(
        "buildings",
        InContext(|| Shape::Word.many()),
        "The city's buildings, such as `walls`, `castle`, `chichen_itza`, `hospital` or `bunker`",
    ),
    Access::Value { read: set_buildings, write: write_buildings },
    Mention::WithOthers,
)
.field(Section::CityParts, 2);

pub(crate) const BOMBARDED: TileKey = TileKey::new(
    Key::optional(
        "bombarded",
        InContext(|| Shape::Percentage(0..=100)),
        "The share of the city's defence that is shot away, in percent. With `50`, a defence of 40 % is down to 20 %",
    ),
    Access::Value { read: set_bombarded, write: |tile, _| part_of_defence(tile, tile.bombarded) },
    Mention::WithOthers,
)
.field(Section::More, 5)
.field_needs(&CITY);

/// The shots are fired once all layers have built the city. From then on they are part of `bombarded`.
pub(crate) const SHOTS: TileKey = TileKey::new(
    Key::optional(
        "shots",
        InContext(|| Shape::Named("unit").many()),
        "The units that have bombarded or bombed the city, each with a `count`, or `none`",
    ),
    Access::Removable { read: |_, _, _| Ok(()), write: |_, _| None },
    Mention::WithOthers,
)
.field(Section::CityParts, 3);

pub(crate) const REVOLT: TileKey = TileKey::flag(
    "revolt",
    "The city is in revolt, and has no defence",
    |tile| tile.revolt,
    |tile, on| tile.revolt = on,
)
.field(Section::More, 4)
.field_needs(&CITY)
.mention(Mention::WithOthers);

pub(crate) const CITY_DEFENCE: TileKey = TileKey::new(
    Key::optional(
        "city_defence",
        InContext(|| SHOWN_DEFENCE.shape()),
        "The city's defence as the game's screen shows it, in place of `culture`, `buildings` and `bombarded`",
    ),
    Access::Removable {
        read: set_city_defence,
        write: |tile, ruleset| tile.city_defence.map(|_| Node::word(tile.shown_defence(ruleset))),
    },
    Mention::WithOthers,
)
.field(Section::Land, 4)
.field_needs(&CITY);

pub(crate) const RIVER: TileKey =
    TileKey::flag("river", "The attack crosses a river", |tile| tile.river, |tile, on| tile.river = on)
        .field(Section::Land, 2)
        .mention(Mention::By(|tile| (tile.river && !tile.amphibious).then(|| word("tile.river"))));

pub(crate) const AMPHIBIOUS: TileKey = TileKey::flag(
    "amphibious",
    "The attack comes from a ship",
    |tile| tile.amphibious,
    |tile, on| tile.amphibious = on,
)
.field(Section::More, 1);

pub(crate) const HANDICAP: TileKey = TileKey::new(
    Key::with_default("handicap", NAME, USUAL_HANDICAP, "The game's difficulty, which matters against barbarians"),
    Access::Value { read: set_handicap, write: write_handicap },
    Mention::WithOthers,
)
.field(Section::Barbarians, 0);

#[rustfmt::skip]
pub(crate) static ALL: &[TileKey] = &[
    TERRAIN, FEATURE, HILLS, FORT, FOREIGN_LAND, CITY, CULTURE, BUILDINGS, BOMBARDED, SHOTS, REVOLT, CITY_DEFENCE, RIVER,
    AMPHIBIOUS, HANDICAP,
];

/// Returns the keys as the schema and the flags take them.
pub(crate) fn keys() -> Vec<&'static dyn AnyKey> {
    ALL.iter().map(|own| &own.key as &dyn AnyKey).collect()
}

pub(crate) const TILE: Key<InContext> = Key::optional(
    "tile",
    InContext(|| Shape::Mapping(keys())),
    "Where the defender stands; by default flat grassland, or ocean for ships",
);

/// Writes all that is unusual about a tile.
pub(crate) fn write(tile: &Tile, ruleset: &Ruleset) -> WrittenKeys {
    let mut written = WrittenKeys::default();
    for own in ALL {
        if let Some(value) = own.write(tile, ruleset) {
            written.set_node(&own.key, value);
        }
    }
    written
}
