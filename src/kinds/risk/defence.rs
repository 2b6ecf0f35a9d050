//! `defence`: how many dice to take after seeing the attacker's throw.

use std::collections::{BTreeMap, BTreeSet};

use super::{ONE_ATTACKER, ONE_DEFENDER, notes, terms};
use crate::fault::{Checked, Together};
use crate::kinds::{Kind, Plan, word};
use crate::risk::Battle;
use crate::scenario::risk::{COUNT, GOAL, RESERVE, RULES, STOP_AT, Setup, armies};
use crate::scenario::{Game, Request};
use crate::table::{Figure, Heading, Plot, Table, Text, known, phrase};

pub(crate) static KIND: Kind = Kind {
    name: "defence",
    game: Game::Risk,
    about: "The dice that a defender who chooses should take against each throw",
    keys: &[ONE_ATTACKER, ONE_DEFENDER, RULES, COUNT, STOP_AT, RESERVE, GOAL],
    check,
};

fn check(request: &Request<'_>) -> Checked<Plan> {
    let one = |name| request.table.need(name).and_then(armies);
    let (mut setup, attackers, defenders) = (Setup::read(request), one("attackers"), one("defenders")).together()?;
    // The card is only of use to a defender who may choose, whatever the rest of the file plays.
    setup.edition.rules.defender_chooses = true;
    let (rules, fighters) = (&setup.edition.rules, setup.fighters(attackers));
    let (n, m) = (fighters.min(rules.attacker.dice), defenders.min(rules.defender.dice));
    if n < 2 || m < 2 {
        let fault = request
            .table
            .place
            .fault(format!("the `defence` card needs two dice or more on each side, but here it is {n} against {m}"));
        return Err(fault.help("give both sides more armies or more dice").into());
    }
    if attackers <= setup.stop_at || defenders <= setup.goal || (rules.match_dice && n < m) {
        return Err(request
            .table
            .place
            .fault("this battle is over before the first roll")
            .help("check `stop_at`, `goal` and `match_dice`")
            .into());
    }
    request.note_whole_numbers();
    Ok(Box::new(move |job| {
        let battle = Battle::new(&terms(&setup, &setup.edition.rules)?, fighters, defenders)?;
        let mut card: BTreeMap<(i8, i8), BTreeSet<u8>> = BTreeMap::new();
        for (throw, taken) in battle.defence(fighters, defenders) {
            card.entry((throw[0], throw[1])).or_default().insert(taken);
        }
        let values =
            |die: fn(&(i8, i8)) -> i8| card.keys().map(die).collect::<BTreeSet<i8>>().into_iter().collect::<Vec<_>>();
        let (highest, second) = (values(|throw| throw.0), values(|throw| throw.1));
        let choice = |row: usize, column: usize| {
            let taken = card.get(&(highest[row], second[column])).filter(|taken| taken.len() == 1)?.first()?;
            Some(Figure::fixed((*taken).into(), 0))
        };
        let undecided = card.values().any(|taken| taken.len() > 1).then(|| word("note.defence_third"));
        Ok(Table {
            title: phrase("title.defence", [Text::number(attackers), Text::number(defenders)]),
            measure: word("measure.defence"),
            row_axis: word("axis.highest_die"),
            column_axis: word("axis.second_die"),
            rows: highest.iter().map(Heading::number).collect(),
            columns: second.iter().map(Heading::number).collect(),
            cells: known(highest.len(), second.len(), job.style, choice),
            notes: [word("note.defence")].into_iter().chain(undecided).chain(notes(&setup)).collect(),
            plot: Plot::None,
            ..Table::default()
        })
    }))
}
