//! `split`: how a defender best spreads armies along the attacker's path.

use super::notes::{chance_in_a_note, notes};
use super::{ONE_ATTACKER, without_goal};
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{Figure, Refusal, known};
use crate::engine::input::settings::risk::{COUNT, LEAVE, ONE_NUMBER, RESERVE, RULES, STOP_AT};
use crate::engine::input::settings::{Game, Request};
use crate::engine::input::syntax::keys::Key;
use crate::engine::input::syntax::readers::{Custom, Whole, whole};
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::limits::STOPS;
use crate::engine::math::risk::campaign::{March, Stop};
use crate::engine::math::risk::{Battle, search};
use crate::engine::question::risk::Setup;
use crate::engine::table::{Heading, Plot, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "split",
    game: Game::Risk,
    audience: Audience::Specialists,
    question: "How should I spread my defenders along one path?",
    about: "The spread of your armies that makes a row of territories hardest to take",
    keys: &[&ONE_ATTACKER, &ARMIES, &TERRITORIES, &LEAVE, &RULES, &COUNT, &STOP_AT, &RESERVE],
    check,
};

const ARMIES: Key<Custom<u32>> = Key::required("armies", ONE_NUMBER, "All the armies that you can spread");
const TERRITORIES: Key<Whole<u32>> =
    Key::required("territories", whole(1..=STOPS as u32, "stops on a path"), "The number of territories on the path");

/// The checked keys of a `split` table: the attackers, and the Risk armies to spread over some territories against
/// them.
struct CheckedSplit {
    setup: Setup,
    attackers: u32,
    defenders: u32,
    territories: u32,
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let table = request.table;
    let (setup, attackers, defenders, territories) =
        (without_goal(request), ONE_ATTACKER.value(table), ARMIES.value(table), TERRITORIES.value(table)).together()?;
    if defenders < territories {
        let fault =
            ARMIES.needed_node(table)?.fault(format!("{defenders} armies cannot hold {territories} territories"));
        return fault.refuse("each territory needs at least one");
    }
    request.note_whole_numbers();
    Ok(Box::new(CheckedSplit { setup, attackers, defenders, territories }))
}

impl TableBuilder for CheckedSplit {
    fn size(&self) -> (usize, usize) {
        (self.territories as usize, 1)
    }

    fn cost(&self, _: bool) -> f64 {
        let each = self.setup.named.rules.cost(self.attackers, self.defenders, false);
        each + search::cost(search::splits(self.defenders, self.territories), each)
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let Self { ref setup, attackers, defenders, territories } = *self;
        let march = March { attackers: setup.fighters(attackers), leave: setup.leave };
        let battle = Battle::new(&setup.terms(&setup.named.rules)?, march.attackers, defenders)?;
        let found = search::best_split(march, &battle, defenders, territories)?;
        let split = &found.plans[0];
        let stops: Vec<Stop<'_>> = split.iter().map(|&defenders| Stop { defenders, battle: &battle }).collect();
        let own_notes = [
            phrase(
                "note.split",
                [Text::number(attackers), chance_in_a_note(march, &stops)?, Text::number(setup.leave)],
            ),
            word(if found.exhaustive { "note.split_best" } else { "note.split_searched" }),
        ];
        Ok(Table {
            title: phrase("title.split", [Text::number(defenders), Text::number(attackers)]),
            general_title: Some(word("title.general.split")),
            facts: vec![
                phrase("fact.attackers", [Text::number(attackers)]),
                phrase("fact.defenders", [Text::number(defenders)]),
            ],
            row_axis: word("axis.territory"),
            rows: (1..=territories).map(Heading::number).collect(),
            columns: vec![Heading::worded("column", "armies")],
            cells: known(split.len(), 1, options.style, |row, _| Some(Figure::fixed(split[row].into(), 0))),
            notes: notes(own_notes.map(Some), setup),
            plot: Plot::Bars,
            ..Table::default()
        })
    }
}
