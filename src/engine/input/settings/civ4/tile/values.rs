//! Reads the values of those tile keys that are more than a yes or a no.

use crate::engine::fault::{Checked, all};
use crate::engine::input::settings::civ4::names::entry;
use crate::engine::input::syntax::keys::Reader;
use crate::engine::input::syntax::readers::{Percentage, whole};
use crate::engine::input::syntax::{Node, fold};
use crate::engine::limits::PERCENT;
use crate::engine::math::civ4::ruleset::{Building, Constant, Named, Ruleset};
use crate::engine::math::civ4::tile::{ShownDefence, Tile};

pub(super) const SHOWN_DEFENCE: Percentage = Percentage(whole(0..=PERCENT, "a city's defence"));

pub(super) fn set_terrain(tile: &mut Tile, node: &Node, ruleset: &Ruleset) -> Checked<()> {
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

pub(super) fn set_feature(tile: &mut Tile, node: Option<&Node>, ruleset: &Ruleset) -> Checked<()> {
    tile.feature = node.map(|node| entry(&ruleset.features, node, "feature").cloned()).transpose()?;
    Ok(())
}

pub(super) fn set_culture(tile: &mut Tile, node: &Node, ruleset: &Ruleset) -> Checked<()> {
    if !node.text()?.starts_with(|c: char| c.is_ascii_digit()) {
        tile.culture = entry(&ruleset.culture_levels, node, "level of culture")?.data.defence;
        return Ok(());
    }
    let percent = node.without_percent().decimal(0)?;
    let mut levels: Vec<i64> = ruleset.culture_levels.all().iter().map(|level| level.data.defence).collect();
    if !levels.contains(&percent) {
        levels.dedup();
        let levels = levels.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
        let help = format!(
            "the levels give {levels}; add `buildings: walls` for Walls, or write the figure on the game's screen as `city_defence: {percent}`"
        );
        let fault = node.fault(format!("no level of culture gives {percent} %"));
        return fault.worded("fault.no_culture_level", &[&percent, &levels]).refuse(help);
    }
    tile.culture = percent;
    Ok(())
}

pub(super) fn set_buildings(tile: &mut Tile, node: &Node, ruleset: &Ruleset) -> Checked<()> {
    let buildings = all(node.items().iter().map(|item| entry(&ruleset.buildings, item, "building").cloned()))?;
    for (at, building) in buildings.iter().enumerate() {
        if buildings[..at].contains(building) {
            return node
                .fault(format!("`{}` is listed twice", building.id))
                .worded("fault.listed_twice", &[&building.id])
                .refuse("a city has each building once");
        }
        let class = &building.data.building_class;
        if let Some(other) = buildings[..at].iter().find(|other| class.is_some() && other.data.building_class == *class)
        {
            let (one, other) = (&other.id, &building.id);
            let fault = node.fault(format!("a city has `{one}` or `{other}`, since one replaces the other"));
            let fault = fault.worded("fault.building_replaces", &[]);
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

pub(super) fn set_bombarded(tile: &mut Tile, node: &Node, ruleset: &Ruleset) -> Checked<()> {
    tile.bombarded = node.without_percent().whole(0..=ruleset[Constant::MaxCityDefenceDamage], "bombardment")?;
    Ok(())
}

pub(super) fn set_city_defence(tile: &mut Tile, node: Option<&Node>, _: &Ruleset) -> Checked<()> {
    let percent = node.map(|node| SHOWN_DEFENCE.read(node)).transpose()?;
    tile.city_defence = percent.map(|percent| ShownDefence { percent, bombarded: 0 });
    Ok(())
}

pub(super) fn set_handicap(tile: &mut Tile, node: &Node, ruleset: &Ruleset) -> Checked<()> {
    tile.handicap = entry(&ruleset.handicaps, node, "handicap")?.clone();
    Ok(())
}
