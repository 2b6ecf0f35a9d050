//! A tile in words.

use super::keys::ALL;
use crate::engine::input::settings::civ4::names::name_of;
use crate::engine::math::civ4::ruleset::{Domain, Names};
use crate::engine::math::civ4::tile::Tile;
use crate::engine::table::{Text, phrase, word};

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

/// Returns what matters about a tile, piece by piece. `domain` is that of its defenders, if they share one.
pub(crate) fn describe(tile: &Tile, domain: Option<Domain>) -> Vec<Text> {
    let mut parts = Vec::from_iter(tile.terrain.as_ref().map(name_of));
    if tile.city {
        parts.extend(describe_city(tile));
    }
    parts.extend(tile.hills.then(|| word("tile.hills")));
    parts.extend(tile.feature.as_ref().map(name_of));
    parts.extend(ALL.iter().filter_map(|key| key.describe(tile)));
    if parts.is_empty() {
        parts.push(word(match domain {
            Some(Domain::Land) => "tile.open_land",
            Some(Domain::Sea) => "tile.open_sea",
            _ => "tile.open",
        }));
    }
    parts
}
