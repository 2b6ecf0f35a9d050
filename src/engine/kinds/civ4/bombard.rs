//! `bombard`: the shots that a city's defence takes.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::headings::UnitHeadings;
use super::notes::data_note;
use super::{ATTACKERS, CELL_COST};
use crate::engine::fault::{Checked, Together, all};
use crate::engine::figure::{Figure, Refusal, known};
use crate::engine::input::settings::civ4::units::{Combatant, Role};
use crate::engine::input::settings::civ4::{MODEL, RULESET, Setup, TILE, UnitReader, tile};
use crate::engine::input::settings::{Game, Request};
use crate::engine::input::syntax::Node;
use crate::engine::input::syntax::keys::{Key, Keys, Shape};
use crate::engine::input::syntax::readers::{Custom, InContext, TEXT, WORD};
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::math::civ4::bombardment::shots;
use crate::engine::math::civ4::ruleset::Ruleset;
use crate::engine::math::civ4::tile::Tile;
use crate::engine::table::{Heading, Identity, Table, Text, word};

pub(crate) static KIND: Kind = Kind {
    name: "bombard",
    game: Game::Civ4,
    audience: Audience::Everyone,
    question: "How many shots bring a city's defence down?",
    about: "The shots that each unit needs to bring a city's defence to 0",
    keys: &[&ATTACKERS, &TILES, &TILE, &MODEL, &RULESET],
    check,
};

const LABEL: Key<Custom<Text>> = Key::optional("label", TEXT, "The column's heading");
const KEY: Key<Custom<String>> = Key::optional("key", WORD, "The column's key");
const NAMING: Keys = &[&LABEL, &KEY];
const TILES: Key<InContext> = Key::required(
    "tiles",
    InContext(|| Shape::Mapping([&tile::keys(), NAMING].concat()).many()),
    "The cities, one for each column. Each is a tile, and may have a `label` and a `key`",
);

/// One city of a `bombard` table, with its heading.
struct City {
    heading: Heading,
    tile: Tile,
}

/// The checked keys of a `bombard` table: the units that fire, and the cities whose defence they remove.
struct CheckedBombard {
    setup: Setup,
    attackers: Vec<Combatant>,
    cities: Vec<City>,
}

fn city(request: &Request<'_>, ruleset: &Ruleset, number: usize, node: &Node) -> Checked<City> {
    let fields = node.fields()?;
    let tile = UnitReader { request, ruleset }.tile(Tile { city: true, ..Tile::default() }, Some((node, NAMING)));
    let (tile, label, key) = (tile, LABEL.given(fields), KEY.given(fields)).together()?;
    if !tile.city || tile.city_defence.is_some() {
        let fault = node.fault("only a city is bombarded, and how fast depends on its culture and buildings");
        return fault.refuse("give `culture` and `buildings`, without `city: false` or `city_defence`");
    }
    let description = Text::joined(tile::describe(&tile, None), ", ");
    let (state, shifts) = (format!("{description:?} {label:?}"), key.is_none());
    let key = key.unwrap_or(number.to_string());
    let identity = Some(Arc::new(Identity { state, origin: key.clone(), shared_marks: Vec::new() }));
    Ok(City { heading: Heading { shifts, identity, ..Heading::new(key, label.unwrap_or(description)) }, tile })
}

fn cities(request: &Request<'_>, ruleset: &Ruleset) -> Checked<Vec<City>> {
    let list = TILES.needed_node(request.table)?;
    let cities = all((1..).zip(list.items()).map(|(number, node)| city(request, ruleset, number, node)))?;
    if cities.is_empty() {
        return list.fault("`tiles` is empty").refuse("list at least one city, such as `{culture: 40}`");
    }
    let keys: BTreeSet<&String> = cities.iter().map(|city| &city.heading.key).collect();
    if keys.len() < cities.len() {
        return list.fault("two cities have the same key").refuse("give each its own");
    }
    Ok(cities)
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let setup = Setup::read(request)?;
    let attackers = UnitReader { request, ruleset: &setup.ruleset }.many(&ATTACKERS, Role::Any);
    let (attackers, cities) = (attackers, cities(request, &setup.ruleset)).together()?;
    request.note_whole_numbers();
    request.note_idle(&MODEL, "bombardment is always worked out as in the game");
    Ok(Box::new(CheckedBombard { setup, attackers, cities }))
}

impl TableBuilder for CheckedBombard {
    fn size(&self) -> (usize, usize) {
        (self.attackers.len(), self.cities.len())
    }

    fn cost(&self, _: bool) -> f64 {
        (self.attackers.len() * self.cities.len()) as f64 * CELL_COST
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let Self { setup, attackers, cities } = self;
        let count = |row: usize, column: usize| {
            shots(&attackers[row].unit, &cities[column].tile, &setup.ruleset).map(|shots| Figure::fixed(shots, 0))
        };
        let cells = known(attackers.len(), cities.len(), options.style, count);
        let rows = UnitHeadings::of_attackers(attackers, &setup.ruleset);
        let notes = [
            Some(word("note.bombard")),
            rows.shared,
            cells.has_gaps().then(|| word("note.bombard_never").of_gaps()),
            Some(data_note(setup)),
        ];
        Ok(Table {
            title: word("title.bombard"),
            measure: word("measure.shots"),
            row_axis: word("axis.attacker"),
            column_axis: word("axis.city"),
            rows: rows.headings,
            columns: cities.iter().map(|city| city.heading.clone()).collect(),
            cells,
            notes: notes.into_iter().flatten().collect(),
            ..Table::default()
        })
    }
}
