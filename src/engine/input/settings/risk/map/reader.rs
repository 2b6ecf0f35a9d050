//! Checks the data of a map, in our own format.

use std::sync::Arc;

use super::board::position;
use super::{Land, Map, layout};
use crate::engine::fault::{Checked, Together, all};
use crate::engine::input::settings::civ4::names::look_up;
use crate::engine::input::syntax::{Entry, FieldReader, Node, texts};
use crate::engine::limits::{MAP_TERRITORIES, OUTLINE_POINTS};
use crate::engine::math::civ4::ruleset::{Catalogue, Named};
use crate::engine::table::{Spot, Text};

fn spot(node: &Node) -> Checked<Spot> {
    let coordinate = |number: &Node| Ok(number.decimal(3)?.clamp(-1_000_000_000, 1_000_000_000) as f32 / 1000.0);
    match node.items() {
        [x, y] => (coordinate(x), coordinate(y)).together(),
        _ => node.fault("a point has two numbers").refuse("write it as in `[12, 30]`, from the left and from the top"),
    }
}

fn outline(node: &Node) -> Checked<Vec<Spot>> {
    if !(3..=OUTLINE_POINTS).contains(&node.items().len()) {
        let fault = node.fault(format!("an outline has from 3 to {OUTLINE_POINTS} points"));
        return fault.refuse("write it as in `[[0, 0], [12, 0], [6, 8]]`");
    }
    all(node.items().iter().map(spot))
}

/// The ids and names of a section, which its entries may then refer to.
fn named<T: Default>(entries: &[Entry]) -> Checked<Catalogue<T>> {
    let mut catalogue = Catalogue::default();
    all(entries.iter().map(|Entry { name, place, value, .. }| {
        let id = texts::id_of(name, place)?;
        if catalogue.position(&id).is_some() {
            return place.fault(format!("`{id}` is on the map twice")).refuse("give each its own id");
        }
        let given = if value.is_null() { None } else { value.fields()?.get("name") };
        catalogue.entry(&id).names = given.map_or(Ok(vec![(String::new(), name.clone())]), texts::names)?.into();
        Ok(())
    }))?;
    Ok(catalogue)
}

fn land(node: &Node, territories: &Catalogue<Land>, continents: &Catalogue<()>) -> Checked<Land> {
    let (mut keys, mut land) = (FieldReader::new(node.fields()?), Land::default());
    keys.read("name", |_| Ok(()));
    land.continent = keys.read("continent", |name| position(continents, name, "continent"));
    let neighbours = |list: &Node| all(list.items().iter().map(|name| position(territories, name, "territory")));
    keys.set("borders", &mut land.borders, neighbours);
    keys.set("one_way", &mut land.one_way, neighbours);
    land.at = keys.read("at", spot);
    keys.set("outline", &mut land.outline, outline);
    keys.finish().map(|()| land)
}

/// Checks that both sides of each border of the territory at the position `own` say the same of it.
fn check_borders(entry: &Entry, own: usize, territories: &[Named<Land>]) -> Checked<()> {
    let (Named { id, data: land, .. }, fields) = (&territories[own], entry.value.fields()?);
    let listed = |key: &str| fields.get(key).map_or(&[][..], Node::items).iter();
    let check = |node: &Node, position: usize, is_one_way: bool| {
        let Named { id: other, data: other_land, .. } = &territories[position];
        if position == own {
            return node.fault(format!("`{id}` cannot border itself")).refuse("remove it");
        }
        if is_one_way && other_land.can_attack().any(|neighbour| neighbour == own) {
            let fault = node.fault(format!("this border is not one-way, since `{other}` can attack `{id}`"));
            return fault.refuse(format!("list it under `borders` on both sides, or remove `{id}` from `{other}`"));
        }
        if !is_one_way && !other_land.can_attack().any(|neighbour| neighbour == own) {
            let fault = node.fault(format!("`{id}` borders `{other}`, but `{other}` does not border `{id}`"));
            return fault.refuse(format!("add `{id}` to the `borders` of `{other}`, or move this to `one_way`"));
        }
        Ok(())
    };
    let two_way = listed("borders").zip(&land.borders).map(|(node, &position)| check(node, position, false));
    let one_way = listed("one_way").zip(&land.one_way).map(|(node, &position)| check(node, position, true));
    all(two_way.chain(one_way)).map(drop)
}

fn check_territories(entries: &[Entry], territories: &[Named<Land>], continents: &Catalogue<()>) -> Checked<()> {
    let check = |(own, (entry, territory)): (usize, (&Entry, &Named<Land>))| {
        let (Named { id, data: land, .. }, first) = (territory, &territories[0]);
        if look_up(continents, id).is_some() {
            return entry
                .place
                .fault(format!("`{id}` is both a territory and a continent"))
                .refuse("rename one of them");
        }
        if (land.at.is_some(), land.outline.is_empty()) != (first.data.at.is_some(), first.data.outline.is_empty()) {
            let fault = entry.place.fault(format!("`{id}` is not placed in the same way as `{}`", first.id));
            return fault.refuse("give `at` and `outline` to every territory, or to none");
        }
        check_borders(entry, own, territories)
    };
    all(entries.iter().zip(territories).enumerate().map(check)).map(drop)
}

/// Reads the `root` of a map file. A map without a name goes by `file_name`.
pub(super) fn read(root: &Node, file_name: &str) -> Checked<Map> {
    let mut file = FieldReader::new(root.fields()?);
    let name = file.read("name", texts::text);
    let wraps = file.read("wraps", Node::flag).unwrap_or(false);
    let [continents, entries] =
        ["continents", "territories"].map(|key| file.read(key, |node| Ok(node.fields()?.entries)).unwrap_or_default());
    file.finish()?;
    if !(2..=MAP_TERRITORIES).contains(&entries.len()) {
        let fault = root.fault(format!("a map has from 2 to {MAP_TERRITORIES} `territories`"));
        return fault.refuse("write each as in `north: {borders: [south]}`");
    }
    let mut described = continents.iter().filter(|continent| !continent.value.is_null());
    let only_names = described.try_for_each(|continent| continent.value.fields()?.only(["name"]));
    let ((), continents, mut territories) = (only_names, named(continents), named::<Land>(entries)).together()?;

    let lands = all(entries.iter().map(|entry| land(&entry.value, &territories, &continents)))?;
    for (position, land) in lands.into_iter().enumerate() {
        let id = territories.all()[position].id.clone();
        territories.entry(&id).data = land;
    }
    check_territories(entries, territories.all(), &continents)?;
    let board = Arc::new(layout::board(territories.all(), wraps));
    Ok(Map { name: name.unwrap_or_else(|| Text::plain(file_name)), continents, territories, board })
}
