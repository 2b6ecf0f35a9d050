//! `collateral` and `bombard`: what siege does besides fighting.

use std::collections::BTreeSet;

use super::{ATTACKERS, DEFENDERS, data_note, forbidden_note, headings, sides};
use crate::civ4::abilities::{Bonus, Stat};
use crate::civ4::fight::{Forbidden, forbidden};
use crate::civ4::siege::{collateral, shots};
use crate::civ4::tile::Tile;
use crate::fault::{Checked, Together, all};
use crate::kinds::{Kind, Plan, word};
use crate::read::Node;
use crate::scenario::civ4::{MODEL, RULESET, Setup, TILE};
use crate::scenario::keys::{Shape, key};
use crate::scenario::units::{Entrant, Muster, Role};
use crate::scenario::{Game, Request, tile, values};
use crate::table::{Figure, Heading, Table, Text, known, phrase};

pub(crate) static COLLATERAL: Kind = Kind {
    name: "collateral",
    game: Game::Civ4,
    about: "The hit points that an attack takes from each bystander",
    keys: &[ATTACKERS, DEFENDERS, TILE, MODEL, RULESET],
    check: check_collateral,
};

pub(crate) static BOMBARD: Kind = Kind {
    name: "bombard",
    game: Game::Civ4,
    about: "The shots that it takes to bring a city's defence to nothing",
    keys: &[
        ATTACKERS,
        key("tiles", Shape::Many(&Shape::Mapping(&tile::NAMED_KEYS)), "The cities"),
        TILE,
        MODEL,
        RULESET,
    ],
    check: check_bombard,
};

fn check_collateral(request: &Request<'_>) -> Checked<Plan> {
    let (setup, attackers, victims) = sides(request)?;
    request.note_whole_numbers();
    request.note_idle("model", "collateral damage is always worked out as in the game");
    let flanks = |attacker: &&Entrant| {
        let abilities = &attacker.unit.abilities;
        victims.iter().any(|victim| abilities.bonus(Bonus::Flanking, &victim.unit.data().unit_class) > 0)
    };
    let flanker = attackers.iter().find(flanks);
    if let Some(flanker) = flanker {
        let note = flanker.node.fault(format!("`{}` flanks these units, which this table does not show", flanker.key));
        request.remarks.note(note.help("flanking depends on the fight, so a `stack` shows it"));
    }
    let flanking = flanker.map(|_| word("note.flanking"));
    Ok(Box::new(move |job| {
        // A bystander past the siege limit is simply not hurt: some other unit defends.
        let refused = |row: usize, column: usize| {
            forbidden(&attackers[row].unit, &victims[column].unit, &victims[column].tile)
                .filter(|reason| *reason != Forbidden::AtLimit)
        };
        let damage = |row: usize, column: usize| {
            let victim = &victims[column].unit;
            refused(row, column).is_none().then(|| {
                Figure::fixed(victim.hp - collateral(&attackers[row].unit, victim, &setup.ruleset).on(victim.hp), 0)
            })
        };
        let (mut rows, shared_by_attackers) = headings(&attackers, "attacker", &setup.ruleset);
        for (row, attacker) in
            rows.iter_mut().zip(&attackers).filter(|(_, attacker)| attacker.unit.stat(Stat::Collateral) > 0)
        {
            let reach = phrase("collateral.reach", [Text::number(attacker.unit.stat(Stat::CollateralMaxUnits))]);
            row.aside = Some(Text::joined(row.aside.take().into_iter().chain([reach]), ", "));
        }
        let (columns, shared_by_victims) = headings(&victims, "defender", &setup.ruleset);
        let reasons = (0..rows.len()).flat_map(|row| (0..columns.len()).filter_map(move |column| refused(row, column)));
        let notes = [
            Some(word("note.collateral")),
            flanking.clone(),
            shared_by_attackers,
            shared_by_victims,
            forbidden_note(reasons),
            Some(data_note(&setup)),
        ];
        Ok(Table {
            title: word("title.collateral"),
            measure: word("measure.hp_lost"),
            row_axis: word("axis.attacker"),
            column_axis: word("axis.victim"),
            cells: known(rows.len(), columns.len(), job.style, damage),
            rows,
            columns,
            notes: notes.into_iter().flatten().collect(),
            ..Table::default()
        })
    }))
}

fn city(request: &Request<'_>, setup: &Setup, number: usize, node: &Node) -> Checked<(Heading, Tile)> {
    let fields = node.fields()?;
    let tile =
        tile::read(request, &setup.ruleset, Tile { city: true, ..Tile::default() }, Some((node, &tile::NAMED_KEYS)));
    let (tile, label, key) = (tile, fields.read("label", values::text), fields.read("key", Node::text)).together()?;
    if !tile.city || tile.city_defence.is_some() {
        let fault = node.fault("only a city is bombarded, and how fast depends on its culture and buildings");
        return Err(fault.help("give `culture` and `buildings`, without `city: false` or `city_defence`").into());
    }
    let label = label.unwrap_or_else(|| Text::joined(tile::describe(&tile, None), ", "));
    let heading = Heading::new(key.map_or(number.to_string(), str::to_owned), label);
    Ok((Heading { shifts: key.is_none(), ..heading }, tile))
}

fn check_bombard(request: &Request<'_>) -> Checked<Plan> {
    let setup = Setup::read(request)?;
    let attackers = Muster { request, ruleset: &setup.ruleset }.many("attackers", Role::Attacker);
    let cities = request.table.need("tiles").and_then(|list| {
        let cities = all((1..).zip(list.items()).map(|(number, node)| city(request, &setup, number, node)))?;
        match cities.iter().map(|city| &city.0.key).collect::<BTreeSet<_>>().len() {
            0 => Err(list.fault("`tiles` is empty").help("list at least one city, such as `{culture: 40}`").into()),
            keys if keys < cities.len() => {
                Err(list.fault("two cities have the same key").help("give each its own").into())
            }
            _ => Ok(cities),
        }
    });
    let (attackers, cities) = (attackers, cities).together()?;
    request.check_size(attackers.len(), cities.len())?;
    request.note_whole_numbers();
    request.note_idle("model", "bombardment is always worked out as in the game");
    Ok(Box::new(move |job| {
        let count = |row: usize, column: usize| {
            shots(&attackers[row].unit, &cities[column].1, &setup.ruleset).map(|shots| Figure::fixed(shots, 0))
        };
        let cells = known(attackers.len(), cities.len(), job.style, count);
        let (rows, shared) = headings(&attackers, "attacker", &setup.ruleset);
        let notes = [
            Some(word("note.bombard")),
            shared,
            cells.has_gaps().then(|| word("note.bombard_never")),
            Some(data_note(&setup)),
        ];
        Ok(Table {
            title: word("title.bombard"),
            measure: word("measure.shots"),
            row_axis: word("axis.attacker"),
            column_axis: word("axis.city"),
            rows,
            columns: cities.iter().map(|city| city.0.clone()).collect(),
            cells,
            notes: notes.into_iter().flatten().collect(),
            ..Table::default()
        })
    }))
}
