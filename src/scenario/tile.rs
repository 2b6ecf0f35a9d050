//! A Civ4 tile, merged key by key from the file, the table and a defender.

use super::Request;
use super::civ4::{entry, name_of};
use super::keys::{self, Key, Shape, key};
use crate::civ4::ruleset::{Building, Constant, Domain, Named, Ruleset};
use crate::civ4::tile::{ShownDefence, Tile};
use crate::fault::{Checked, Remarks, all};
use crate::limits::PERCENT;
use crate::read::{Fields, Node, fold};
use crate::table::{Text, phrase};

/// The keys of a tile, then the two that name it when it heads a column.
pub(crate) const NAMED_KEYS: [Key; 16] = [
    key("terrain", Shape::Word, "grass, plains, desert, tundra, snow, coast or ocean"),
    key("feature", Shape::Word, "forest, jungle and so on, or none"),
    key("hills", Shape::Flag, "The tile has hills"),
    key("fort", Shape::Flag, "The tile has a fort"),
    key("foreign_land", Shape::Flag, "The land is not friendly to the defender, so a fort does nothing"),
    key("city", Shape::Flag, "The tile has a city"),
    key("culture", Shape::Word, "The city's level of culture, or that level's percentage"),
    key("buildings", Shape::Words, "walls, castle, chichen_itza and so on"),
    key("bombarded", Shape::Number, "The percentage of the city's defence that is shot away"),
    key("revolt", Shape::Flag, "The city is in revolt, and has no defence"),
    key(
        "city_defence",
        Shape::Number,
        "The figure on the game's screen, in place of culture, buildings and bombardment",
    ),
    key("river", Shape::Flag, "The attack crosses a river"),
    key("amphibious", Shape::Flag, "The attack comes from a ship"),
    key("handicap", Shape::Word, "The game's difficulty, which matters against barbarians"),
    key("label", Shape::Text, "The column's heading"),
    key("key", Shape::Word, "The column's key"),
];
pub(crate) const KEYS: &[Key] = NAMED_KEYS.split_at(14).0;

/// The file's and the table's tile with `own` over them. `start` is what holds where all are silent.
pub(crate) fn read(
    request: &Request<'_>,
    ruleset: &Ruleset,
    start: Tile,
    own: Option<(&Node, &[Key])>,
) -> Checked<Tile> {
    let usual = ruleset.handicaps.get("noble").or(ruleset.handicaps.all().first());
    let mut tile = Tile { handicap: usual.cloned().unwrap_or_default(), ..start };
    let mut for_a_city = None;
    all(request.layers("tile").map(|layer| (layer, KEYS)).chain(own).map(|(layer, known)| {
        let fields = layer.fields()?;
        all([fields.only(keys::names(known)), merge(fields, ruleset, &mut tile)])?;
        reconcile_city_defence(fields, &mut tile, request.remarks);
        note_impossible_ground(fields, &tile, request.remarks);
        let setting = ["culture", "buildings", "bombarded", "revolt", "city_defence"]
            .into_iter()
            .find_map(|name| fields.get(name));
        // A layer that takes the city away knows what it is doing.
        for_a_city = setting.or(for_a_city.filter(|_| fields.get("city").is_none()));
        Ok(())
    }))?;
    let has_effect = tile.culture > 0
        || !tile.buildings.is_empty()
        || tile.bombarded > 0
        || tile.revolt
        || tile.city_defence.is_some();
    if let Some(setting) = for_a_city.filter(|_| has_effect && !tile.city) {
        request.remarks.warn(setting.fault("this has no effect without a city").help("add `city: true` to the tile"));
    }
    Ok(tile)
}

/// The screen's figure and the settings behind it say the same thing twice, so the later layer's word counts.
fn reconcile_city_defence(layer: Fields<'_>, tile: &mut Tile, remarks: &Remarks) {
    let Some(shown) = &mut tile.city_defence else { return };
    if layer.get("city_defence").is_some() {
        for name in ["culture", "buildings", "bombarded"] {
            let Some(setting) = layer.get(name) else { continue };
            let note = setting.fault(format!("`{name}` has no effect beside `city_defence`"));
            remarks.note(note.help("the figure on the game's screen includes it, so keep one of the two"));
        }
    } else if layer.get("culture").or(layer.get("buildings")).is_some() {
        tile.city_defence = None;
    } else if layer.get("bombarded").is_some() {
        shown.bombarded = tile.bombarded;
    }
}

/// Notes what this layer has put together, and the game never does.
fn note_impossible_ground(layer: Fields<'_>, tile: &Tile, remarks: &Remarks) {
    let note = |holds: bool, [one, other]: [&str; 2], cause: &str, help: &str| {
        if let Some(setting) = layer.get(one).or(layer.get(other)).filter(|_| holds) {
            remarks.note(setting.fault(cause).help(help));
        }
    };
    let has_cover = tile.feature.as_ref().is_some_and(|feature| feature.data.defence != 0);
    let help = "it counts all the same; `feature: none` takes it away";
    note(tile.city && has_cover, ["feature", "city"], "in the game a city clears the tile's feature", help);
    let help = "it counts all the same; `fort: false` takes it away";
    note(tile.city && tile.fort, ["fort", "city"], "in the game a city has no fort", help);
    let cause = "`river` has no effect on an attack from a ship";
    note(tile.river && tile.amphibious, ["river", "amphibious"], cause, "keep one of the two");
}

fn merge(fields: Fields<'_>, ruleset: &Ruleset, tile: &mut Tile) -> Checked<()> {
    let most_damage = ruleset[Constant::MaxCityDefenceDamage];
    // These two can be taken away again, with `none` or an empty value.
    let given = |name: &str| {
        fields.written(name).map(|node| {
            Some(node).filter(|node| !node.is_null() && !node.text().is_ok_and(|text| fold(text) == "none"))
        })
    };
    let feature =
        given("feature").map(|node| node.map(|node| entry(&ruleset.features, node, "feature").cloned()).transpose());
    let screen = given("city_defence")
        .map(|node| node.map(|node| node.without_percent().whole(0..=PERCENT, "a city's defence")).transpose());
    let terrain = |node: &Node| match node.text().map(fold).as_deref() {
        Ok("hills" | "hill") => Err(node.fault("hills are not a terrain").help("write `hills: true`").into()),
        Ok(name) if ruleset.features.get(name).is_some() && name != "ice" => {
            Err(node.fault(format!("`{name}` is not a terrain")).help(format!("write `feature: {name}`")).into())
        }
        _ => entry(&ruleset.terrains, node, "terrain").cloned().map(Some),
    };
    let flags = [
        ("hills", &mut tile.hills),
        ("fort", &mut tile.fort),
        ("foreign_land", &mut tile.foreign_land),
        ("city", &mut tile.city),
        ("revolt", &mut tile.revolt),
        ("river", &mut tile.river),
        ("amphibious", &mut tile.amphibious),
    ];
    all([
        all(flags.map(|(name, flag)| fields.set(name, flag, Node::flag))).map(drop),
        fields.set("terrain", &mut tile.terrain, terrain),
        feature.map_or(Ok(()), |feature| feature.map(|feature| tile.feature = feature)),
        screen.map_or(Ok(()), |screen| {
            screen.map(|screen| tile.city_defence = screen.map(|percent| ShownDefence { percent, bombarded: 0 }))
        }),
        fields.set("culture", &mut tile.culture, |node| culture(node, ruleset)),
        fields.set("buildings", &mut tile.buildings, |node| buildings(node, ruleset)),
        fields
            .set("bombarded", &mut tile.bombarded, |node| node.without_percent().whole(0..=most_damage, "bombardment")),
        fields.set("handicap", &mut tile.handicap, |node| entry(&ruleset.handicaps, node, "handicap").cloned()),
    ])
    .map(drop)
}

fn culture(node: &Node, ruleset: &Ruleset) -> Checked<i64> {
    if !node.text()?.starts_with(|c: char| c.is_ascii_digit()) {
        return Ok(entry(&ruleset.culture_levels, node, "level of culture")?.data.defence);
    }
    let percent = node.without_percent().decimal(0)?;
    let levels = ruleset.culture_levels.all().iter().map(|level| level.data.defence);
    levels.clone().find(|level| *level == percent).ok_or_else(|| {
        let mut levels: Vec<String> = levels.map(|level| level.to_string()).collect();
        levels.dedup();
        let help = format!(
            "the levels give {}; for the figure on the game's screen write `city_defence: {percent}`",
            levels.join(", ")
        );
        node.fault(format!("no level of culture gives {percent} %")).help(help).into()
    })
}

fn buildings(node: &Node, ruleset: &Ruleset) -> Checked<Vec<Named<Building>>> {
    let buildings = all(node.items().iter().map(|item| entry(&ruleset.buildings, item, "building").cloned()))?;
    if let Some((_, twice)) = buildings.iter().enumerate().find(|(at, building)| buildings[..*at].contains(building)) {
        return Err(node.fault(format!("`{}` is listed twice", twice.id)).help("a city has each building once").into());
    }
    if buildings.iter().map(|building| building.data.defence.abs() + building.data.all_city_defence.abs()).sum::<i64>()
        > PERCENT
    {
        return Err(node
            .fault(format!("together these buildings are past the limit of {PERCENT} %"))
            .help("list fewer")
            .into());
    }
    Ok(buildings)
}

/// What matters about a tile, piece by piece. `domain` is that of its defenders, if they share one.
pub(crate) fn describe(tile: &Tile, domain: Option<Domain>) -> Vec<Text> {
    let said = |holds: bool, word: &str| holds.then(|| phrase(format!("tile.{word}"), []));
    let percent = |word: &str, percent: i64| phrase(format!("tile.{word}"), [Text::number(percent)]);
    let mut parts = vec![tile.terrain.as_ref().map(name_of), said(tile.city, "city")];
    match tile.city_defence.filter(|_| tile.city) {
        Some(shown) => {
            parts.push(Some(percent("city_defence", shown.percent)));
            parts.push((shown.bombarded > 0).then(|| percent("bombarded", shown.bombarded)));
        }
        None if tile.city => {
            parts.push((tile.culture > 0).then(|| percent("culture", tile.culture)));
            parts.extend(tile.buildings.iter().map(|building| Some(name_of(building))));
            parts.push((tile.bombarded > 0).then(|| percent("bombarded", tile.bombarded)));
        }
        None => {}
    }
    parts.extend([
        said(tile.city && tile.revolt, "revolt"),
        said(tile.hills, "hills"),
        tile.feature.as_ref().map(name_of),
        said(tile.has_working_fort(), "fort"),
        said(tile.fort && tile.foreign_land, "foreign_fort"),
        said(tile.river && !tile.amphibious, "river"),
        said(tile.amphibious, "amphibious"),
    ]);
    let parts: Vec<Text> = parts.into_iter().flatten().collect();
    let open = match domain {
        Some(Domain::Land) => "tile.open_land",
        Some(Domain::Sea) => "tile.open_sea",
        _ => "tile.open",
    };
    if parts.is_empty() { vec![phrase(open, [])] } else { parts }
}
