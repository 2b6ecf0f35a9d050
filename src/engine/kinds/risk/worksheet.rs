//! `worksheet`: planning a path by hand, and how often that plan really works.

use super::notes::{chance_in_a_note, path_notes};
use super::{note_early_end, without_choosing};
use crate::engine::fault::{Checked, Together, all};
use crate::engine::figure::{CellWriter, Computation, Figure, Refusal, Style, Unrounded, known, settle};
use crate::engine::input::settings::risk::{COUNT, LEAVE, NamedTerritory, PATH, RULES, read_path, read_setup, unnamed};
use crate::engine::input::settings::{Game, Request};
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::limits::ARMIES;
use crate::engine::math::number::{Number, TooMuchWork};
use crate::engine::math::risk::campaign::{March, Stop};
use crate::engine::math::risk::losses;
use crate::engine::question::risk::{PathBattles, Setup, all_defenders, fewest, path_cost};
use crate::engine::table::{Heading, Plot, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "worksheet",
    game: Game::Risk,
    audience: Audience::Specialists,
    question: "How do I add up the armies for a path by hand?",
    about: "The armies that a path takes on average, as a sum on paper",
    keys: &[&PATH, &LEAVE, &RULES, &COUNT],
    check,
};

/// The checked keys of a `worksheet` table: the path of Risk territories whose cost it adds up.
struct CheckedWorksheet {
    setup: Setup,
    path: Vec<NamedTerritory>,
    early_end_note: Option<Text>,
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let setup = read_setup(request).map(Setup::fought_to_the_end);
    let (path, setup) = (read_path(request, &setup), setup).together()?;
    all(path.iter().map(|stop| without_choosing(request, &stop.named.rules, &KIND)))?;
    Ok(Box::new(CheckedWorksheet { setup, path, early_end_note: note_early_end(request, &KIND) }))
}

impl CheckedWorksheet {
    /// The lines between the losses and the total, in whole armies.
    fn fixed_lines(&self) -> Vec<(&'static str, u32)> {
        let garrisons = self.setup.leave * (self.path.len() as u32 - 1);
        let last_attack = self.path.last().map_or(0, |stop| stop.named.rules.attacker.dice);
        let home = (self.setup.home() > 0).then_some(("home", 1));
        [("garrisons", garrisons), ("final", last_attack)].into_iter().chain(home).collect()
    }

    /// How often so many `armies` really take the path.
    fn verdict(&self, armies: Option<i64>, stops: &[Stop<'_>]) -> Result<Text, Refusal> {
        Ok(match armies {
            Some(armies) if armies <= ARMIES.into() => {
                let march = March { attackers: self.setup.fighters(armies as u32), leave: self.setup.leave };
                phrase("note.worksheet", [Text::number(armies), chance_in_a_note(march, stops)?])
            }
            Some(_) => phrase("note.worksheet_large", [Text::number(ARMIES)]),
            None => word("note.unwinnable"),
        })
    }
}

impl TableBuilder for CheckedWorksheet {
    fn size(&self) -> (usize, usize) {
        (self.fixed_lines().len() + 2, 1)
    }

    fn cost(&self, _: bool) -> f64 {
        let path = unnamed(&self.path);
        path_cost(&path, fewest::likely_bound(all_defenders(&path)), false)
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let battles = PathBattles::new(&self.setup, &unnamed(&self.path), 0)?;
        let stops = battles.stops();
        let printed = settle(&WorksheetCells(&stops), stops.len(), 1, Style { exact: false, ..options.style })?;

        // The sum is of the losses as printed, so that a reader with a pencil gets the same.
        let decimals = options.style.amount_decimals();
        let one_army = 10_i64.pow(decimals.into());
        let losses = (!printed.has_gaps()).then(|| printed.figures().map(|figure| figure.digits).sum::<i64>());
        let mut lines = vec![("losses", losses)];
        lines.extend(self.fixed_lines().into_iter().map(|(key, armies)| (key, Some(one_army * i64::from(armies)))));
        let total: Option<i64> = lines.iter().map(|(_, digits)| *digits).sum();
        lines.push(("total", total));

        let mut rows: Vec<Heading> = lines.iter().map(|(key, _)| Heading::worded("worksheet", key)).collect();
        if losses.is_some() && stops.len() > 1 {
            rows[0].aside = Some(Text::joined(printed.figures().copied().map(Text::Figure), " + "));
        }
        let verdict = self.verdict(total.map(|total| total / one_army), &stops)?;
        let figure = |row: usize, _| lines[row].1.map(|digits| Figure::fixed(digits, decimals));
        Ok(Table {
            title: word("title.worksheet"),
            is_title_idle: true,
            row_axis: word("axis.item"),
            cells: known(lines.len(), 1, options.style, figure),
            rows,
            columns: vec![Heading::worded("column", "armies")],
            notes: path_notes([Some(verdict), self.early_end_note.clone()], &self.setup, &self.path),
            plot: Plot::None,
            ..Table::default()
        })
    }
}

/// Computes the attacker's losses at each territory of a `worksheet` table's path.
struct WorksheetCells<'a>(&'a [Stop<'a>]);

impl Computation for WorksheetCells<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        for row in writer.rows() {
            let Stop { defenders, battle } = self.0[row];
            let loss = losses::expected::<N>(&battle.terms.dice, defenders).pop().flatten();
            writer.put(row, 0, loss.map_or(Unrounded::Empty, Unrounded::Amount));
        }
        Ok(())
    }
}
