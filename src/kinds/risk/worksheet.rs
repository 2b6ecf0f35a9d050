//! `worksheet`: planning a path by hand, and how often that plan really works.

use super::{Route, chance_of_path, note_early_end, path_notes, to_the_end, without_choosing};
use crate::fault::{Checked, Together, all};
use crate::kinds::{Kind, Plan, word};
use crate::limits::ARMIES;
use crate::number::{Number, TooMuchWork};
use crate::risk::campaign::{March, Stop};
use crate::risk::losses;
use crate::scenario::risk::{COUNT, LEAVE, PATH, RULES, Setup, path};
use crate::scenario::{Game, Request};
use crate::table::{Answer, Answers, Figure, Heading, Plot, Question, Style, Table, Text, known, phrase, settle};

pub(crate) static KIND: Kind = Kind {
    name: "worksheet",
    game: Game::Risk,
    about: "The armies that a path takes on average, added up as by hand",
    keys: &[PATH, LEAVE, RULES, COUNT],
    check,
};

struct LossesAt<'a>(&'a [Stop<'a>]);

impl Question for LossesAt<'_> {
    fn answer<N: Number>(&self, answers: &mut Answers) -> Result<(), TooMuchWork> {
        for row in answers.rows() {
            let Stop { defenders, battle } = self.0[row];
            let loss = losses::expected::<N>(&battle.terms.dice, defenders).pop().flatten();
            answers.put(row, 0, loss.map_or(Answer::Empty, Answer::Amount));
        }
        Ok(())
    }
}

fn check(request: &Request<'_>) -> Checked<Plan> {
    let setup = Setup::read(request).map(to_the_end);
    let (path, setup) = (path(request, &setup), setup).together()?;
    all(path.iter().map(|stop| without_choosing(request, &stop.edition, KIND.name)))?;
    note_early_end(request, KIND.name);
    Ok(Box::new(move |job| {
        let route = Route::new(&setup, &path, 0)?;
        let stops = route.stops();
        let printed = settle(&LossesAt(&stops), stops.len(), 1, Style { exact: false, ..job.style })?;

        // The sum is of the losses as printed, so that a reader with a pencil gets the same.
        let decimals = job.style.amount_decimals();
        let army = 10_i64.pow(decimals.into());
        let losses = (!printed.has_gaps()).then(|| printed.figures().map(|figure| figure.digits).sum::<i64>());
        let last_attack = path.last().map_or(0, |stop| stop.edition.rules.attacker.dice);
        let mut lines = vec![
            ("losses", losses),
            ("garrisons", Some(army * i64::from(setup.leave) * (path.len() as i64 - 1))),
            ("final", Some(army * i64::from(last_attack))),
        ];
        lines.extend((setup.home() > 0).then_some(("home", Some(army))));
        let total: Option<i64> = lines.iter().map(|line| line.1).sum();
        lines.push(("total", total));

        let verdict = match total.map(|total| total / army) {
            Some(armies) if armies <= ARMIES.into() => {
                let march = March { attackers: setup.fighters(armies as u32), leave: setup.leave };
                phrase("note.worksheet", [Text::number(armies), chance_of_path(march, &stops)?])
            }
            Some(_) => phrase("note.worksheet_large", [Text::number(ARMIES)]),
            None => word("note.unwinnable"),
        };
        let mut rows: Vec<Heading> = lines.iter().map(|line| Heading::worded("worksheet", line.0)).collect();
        rows[0].aside = (losses.is_some() && path.len() > 1)
            .then(|| Text::joined(printed.figures().copied().map(Text::Figure), " + "));
        let figure = |row: usize, _| lines[row].1.map(|digits| Figure::fixed(digits, decimals));
        Ok(Table {
            title: word("title.worksheet"),
            row_axis: word("axis.item"),
            cells: known(lines.len(), 1, job.style, figure),
            rows,
            columns: vec![Heading::worded("column", "armies")],
            notes: [vec![verdict], path_notes(&setup, &path)].concat(),
            plot: Plot::None,
            ..Table::default()
        })
    }))
}
