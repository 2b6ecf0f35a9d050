//! `split`: how a defender best spreads armies along the attacker's path.

use super::{ONE_ATTACKER, chance_of_path, notes, terms, without_goal};
use crate::fault::{Checked, Together};
use crate::kinds::{Kind, Plan, word};
use crate::limits::STOPS;
use crate::risk::campaign::{March, Stop};
use crate::risk::{Battle, search};
use crate::scenario::keys::{Shape, key};
use crate::scenario::risk::{COUNT, LEAVE, RESERVE, RULES, STOP_AT, armies};
use crate::scenario::{Game, Request};
use crate::table::{Figure, Heading, Plot, Table, Text, known, phrase};

pub(crate) static KIND: Kind = Kind {
    name: "split",
    game: Game::Risk,
    about: "The spread of a defender's armies that makes a path hardest to take",
    keys: &[
        ONE_ATTACKER,
        key("armies", Shape::Number, "The defender's armies in all"),
        key("territories", Shape::Number, "The territories on the path"),
        LEAVE,
        RULES,
        COUNT,
        STOP_AT,
        RESERVE,
    ],
    check,
};

fn check(request: &Request<'_>) -> Checked<Plan> {
    let one = |name| request.table.need(name).and_then(armies);
    let territories =
        request.table.need("territories").and_then(|node| node.whole(1..=STOPS as u32, "stops on a path"));
    let (setup, attackers, defenders, territories) =
        (without_goal(request), one("attackers"), one("armies"), territories).together()?;
    if defenders < territories {
        let fault =
            request.table.need("armies")?.fault(format!("{defenders} armies cannot hold {territories} territories"));
        return Err(fault.help("each territory needs at least one").into());
    }
    request.note_whole_numbers();
    Ok(Box::new(move |job| {
        let march = March { attackers: setup.fighters(attackers), leave: setup.leave };
        let battle = Battle::new(&terms(&setup, &setup.edition.rules)?, march.attackers, defenders)?;
        let found = search::best_split(march, &battle, defenders, territories)?;
        let split = &found.plans[0];
        let stops: Vec<Stop<'_>> = split.iter().map(|&defenders| Stop { defenders, battle: &battle }).collect();
        let own_notes = vec![
            phrase("note.split", [Text::number(attackers), chance_of_path(march, &stops)?, Text::number(setup.leave)]),
            word(if found.exhaustive { "note.split_best" } else { "note.split_searched" }),
        ];
        Ok(Table {
            title: phrase("title.split", [Text::number(defenders), Text::number(attackers)]),
            row_axis: word("axis.territory"),
            rows: (1..=territories).map(Heading::number).collect(),
            columns: vec![Heading::worded("column", "armies")],
            cells: known(split.len(), 1, job.style, |row, _| Some(Figure::fixed(split[row].into(), 0))),
            notes: [own_notes, notes(&setup)].concat(),
            plot: Plot::Bars,
            ..Table::default()
        })
    }))
}
