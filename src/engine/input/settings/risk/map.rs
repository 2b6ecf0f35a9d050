//! Risk's boards: the classic one, or a YAML file of one's own.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use crate::engine::fault::{Checked, Source, Together, all};
use crate::engine::input::settings::Files;
use crate::engine::input::settings::civ4::names::{entry, look_up, name_of};
use crate::engine::input::syntax::keys::{Key, Shape};
use crate::engine::input::syntax::readers::InContext;
use crate::engine::input::syntax::{Entry, FieldReader, Node, fold, texts, yaml};
use crate::engine::limits::{MAP_TERRITORIES, OUTLINE_POINTS, SCENARIO_BYTES};
use crate::engine::math::civ4::ruleset::{Catalogue, Named};
use crate::engine::table::{Board, Region, Spot, Text};

pub(crate) const CLASSIC: &str = "classic";
pub(crate) const MAP: Key<InContext> =
    Key::with_default("map", InContext(|| Shape::Word), CLASSIC, "The board: classic, or the path of a map file");

/// Where a map gives no outlines, territories are boxes that stand at least this far apart.
const SPACING: f32 = 17.0;

/// What a Risk map says of one territory: its continent, its neighbours, and where it is drawn.
#[derive(Debug, Clone, Default)]
pub(crate) struct Land {
    pub continent: Option<usize>,
    pub borders: Vec<usize>,
    at: Option<Spot>,
    outline: Vec<Spot>,
}

/// A Risk board, either the classic one or one from a file: its continents, its territories and their drawing.
#[derive(Debug)]
pub(crate) struct Map {
    pub name: Text,
    pub continents: Catalogue<()>,
    pub territories: Catalogue<Land>,
    pub board: Arc<Board>,
}

pub(crate) fn classic() -> Checked<Arc<Map>> {
    static MAP: OnceLock<Checked<Arc<Map>>> = OnceLock::new();
    MAP.get_or_init(|| {
        parse(&Source::new("classic-map.yaml", include_str!("../../../../../rulesets/classic-map.yaml")))
    })
    .clone()
}

/// `name` is `classic` or a path from `folder`.
pub(crate) fn open(name: &Node, folder: &Path, files: &Files<'_>) -> Checked<Arc<Map>> {
    if fold(name.text()?) == CLASSIC {
        return classic();
    }
    let path = folder.join(name.text()?.replace('\\', "/"));
    if files.sources.identify(&path).is_none() {
        let fault = name.fault(format!("there is no map at {}", path.display()));
        return fault.refuse("write `classic`, or the path of a map file from this file's folder");
    }
    parse(&files.read(&path, SCENARIO_BYTES)?)
}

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

fn position<T: Default>(catalogue: &Catalogue<T>, node: &Node, what: &str) -> Checked<usize> {
    Ok(catalogue.position(&entry(catalogue, node, what)?.id).unwrap_or_default())
}

fn land(node: &Node, territories: &Catalogue<Land>, continents: &Catalogue<()>) -> Checked<Land> {
    let (mut keys, mut land) = (FieldReader::new(node.fields()?), Land::default());
    keys.read("name", |_| Ok(()));
    land.continent = keys.read("continent", |name| position(continents, name, "continent"));
    keys.set("borders", &mut land.borders, |list| {
        all(list.items().iter().map(|name| position(territories, name, "territory")))
    });
    land.at = keys.read("at", spot);
    keys.set("outline", &mut land.outline, outline);
    keys.finish().map(|()| land)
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
        let listed = entry.value.fields()?.get("borders").map_or(&[][..], Node::items);
        let two_sided = |(node, &other): (&Node, &usize)| match &territories[other] {
            _ if other == own => node.fault(format!("`{id}` cannot border itself")).refuse("remove it"),
            Named { id: other, data, .. } if !data.borders.contains(&own) => node
                .fault(format!("`{id}` borders `{other}`, but `{other}` does not border `{id}`"))
                .refuse(format!("add `{id}` to the `borders` of `{other}`, or remove this")),
            _ => Ok(()),
        };
        all(listed.iter().zip(&land.borders).map(two_sided)).map(drop)
    };
    all(entries.iter().zip(territories).enumerate().map(check)).map(drop)
}

/// Where each label stands: as the map says, else in the middle of the outline, else in rows.
fn centres(territories: &[Named<Land>]) -> Vec<Spot> {
    let columns = territories.len().isqrt() + 1;
    let centre = |(at, Named { data: land, .. }): (usize, &Named<Land>)| {
        let share = 1.0 / land.outline.len() as f32;
        let middle = land.outline.iter().map(|(x, y)| (x * share, y * share)).reduce(|a, b| (a.0 + b.0, a.1 + b.1));
        // A row that sags keeps its borders from running through each other.
        let (column, row) = ((at % columns) as f32, (at / columns) as f32);
        land.at.or(middle).unwrap_or((column, row + column * (columns as f32 - 1.0 - column) / columns as f32))
    };
    let centres: Vec<Spot> = territories.iter().enumerate().map(centre).collect();
    if !territories[0].data.outline.is_empty() {
        return centres;
    }
    let gaps = centres.iter().flat_map(|a| centres.iter().map(|b| (a.0 - b.0).abs().max(1.5 * (a.1 - b.1).abs())));
    let scale = SPACING / gaps.filter(|gap| *gap > 0.0).reduce(f32::min).unwrap_or(SPACING);
    centres.into_iter().map(|(x, y)| (x * scale, y * scale)).collect()
}

fn board(territories: &[Named<Land>], wraps: bool) -> Board {
    let region = |(territory, centre @ (x, y)): (&Named<Land>, Spot)| {
        let plain_box = || vec![(x - 6.0, y - 3.5), (x + 6.0, y - 3.5), (x + 6.0, y + 3.5), (x - 6.0, y + 3.5)];
        let Land { continent, outline, .. } = &territory.data;
        let outline = if outline.is_empty() { plain_box() } else { outline.clone() };
        Region { key: territory.id.clone(), label: name_of(territory), group: continent.unwrap_or(0), centre, outline }
    };
    let mut borders = Vec::new();
    for (own, territory) in territories.iter().enumerate() {
        borders.extend(territory.data.borders.iter().filter(|other| **other > own).map(|other| (own, *other)));
    }
    Board { regions: territories.iter().zip(centres(territories)).map(region).collect(), borders, wraps }
}

pub(crate) fn parse(source: &Arc<Source>) -> Checked<Arc<Map>> {
    let root = yaml::parse(source, SCENARIO_BYTES)?;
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
    let file_name = Path::new(&source.name).file_stem().unwrap_or_default().to_string_lossy();
    let board = Arc::new(board(territories.all(), wraps));
    Ok(Arc::new(Map { name: name.unwrap_or_else(|| Text::plain(file_name)), continents, territories, board }))
}

impl Map {
    pub fn territory(&self, name: &Node) -> Checked<usize> {
        if look_up(&self.continents, name.text()?).is_some() {
            return name.fault(format!("`{}` is a continent", name.text()?)).refuse("name one of its territories");
        }
        position(&self.territories, name, "territory")
    }

    /// One of the `targets` that cannot be reached from `start` through the others.
    pub fn cut_off(&self, start: Option<usize>, targets: &[usize]) -> Option<usize> {
        let (mut left, mut reached) = (targets.to_vec(), vec![start?]);
        while let Some(from) = reached.pop() {
            reached.extend(left.extract_if(.., |target| self.territories.all()[from].data.borders.contains(target)));
        }
        left.first().copied()
    }

    pub fn territories_of(&self, continent: usize) -> impl Iterator<Item = usize> {
        let all = self.territories.all().iter().enumerate();
        all.filter(move |(_, territory)| territory.data.continent == Some(continent)).map(|(position, _)| position)
    }
}
