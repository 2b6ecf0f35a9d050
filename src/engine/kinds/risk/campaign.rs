//! `campaign`: how far along a path an army gets.

use std::collections::BTreeMap;

use super::notes::{path_name, path_notes};
use super::{ATTACKERS, headings, largest, largest_at, without_goal};
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{CellWriter, Computation, Refusal, Unrounded, settle};
use crate::engine::input::settings::risk::{
    COUNT, LEAVE, NamedTerritory, PATH, RESERVE, RULES, STOP_AT, read_path, unnamed,
};
use crate::engine::input::settings::{Game, Request};
use crate::engine::kinds::options::{ORDER, Order};
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::math::number::{Number, TooMuchWork};
use crate::engine::math::risk::campaign::{March, Stop};
use crate::engine::math::risk::search;
use crate::engine::question::risk::{PathBattles, Setup, all_defenders, check_fractions, path_cost};
use crate::engine::table::{Heading, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "campaign",
    game: Game::Risk,
    audience: Audience::Everyone,
    question: "How far will my army get?",
    about: "The chance to take the first, second and each further territory in a row",
    keys: &[&ATTACKERS, &PATH, &ORDER, &LEAVE, &RULES, &COUNT, &STOP_AT, &RESERVE],
    check,
};

/// The checked keys of a `campaign` table: the armies to try, and the path of Risk territories that they attack.
pub(crate) struct CheckedCampaign {
    setup: Setup,
    attackers: Vec<u32>,
    path: Vec<NamedTerritory>,
    order: Order,
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let setup = without_goal(request);
    let (path, setup, attackers, order) =
        (read_path(request, &setup), setup, ATTACKERS.value(request.table), ORDER.value(request.table)).together()?;
    Ok(Box::new(CheckedCampaign { setup, attackers, path, order }))
}

impl CheckedCampaign {
    /// Returns the campaign of one army along the path as it is given.
    pub fn of_one_army(setup: Setup, attackers: u32, path: Vec<NamedTerritory>) -> Self {
        Self { setup, attackers: vec![attackers], path, order: Order::Given }
    }
}

impl TableBuilder for CheckedCampaign {
    fn axis_keys(&self) -> [Option<&'static str>; 2] {
        [Some(ATTACKERS.name), None]
    }

    fn size(&self) -> (usize, usize) {
        (self.attackers.len(), self.path.len())
    }

    fn cost(&self, exact: bool) -> f64 {
        let (most, stops) = (largest(&self.attackers), self.path.len());
        let orders = if self.order == Order::Best { (1..=stops).map(|stop| stop as f64).product() } else { 0.0 };
        let path = unnamed(&self.path);
        let searching = search::cost(orders, path_cost(&path, most, false));
        searching + path_cost(&path, most, exact) * (stops + 1) as f64 / 2.0
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let Self { setup, attackers, path, order } = self;
        check_fractions(options.style, largest(attackers).max(all_defenders(&unnamed(path))))?;
        let fighters: Vec<u32> = attackers.iter().map(|&armies| setup.fighters(armies)).collect();
        let march = March { attackers: largest(&fighters), leave: setup.leave };
        let battles = PathBattles::new(setup, &unnamed(path), march.attackers)?;
        let stops = battles.stops();
        let found = (*order == Order::Best).then(|| search::best_order(march, &stops, &fighters)).transpose()?;
        let orders: Vec<Vec<u32>> = match &found {
            Some(found) => found.plans.iter().map(|order| told_apart(order, &stops)).collect(),
            None => vec![(0..path.len() as u32).collect(); attackers.len()],
        };
        let computation = CampaignCells { stops: &stops, fighters: &fighters, orders: &orders, leave: setup.leave };
        let cells = settle(&computation, attackers.len(), path.len(), options.style)?;

        let in_order = |order: &[u32]| order.iter().map(|&stop| path[stop as usize].clone()).collect::<Vec<_>>();
        let common_path = orders.iter().all(|order| *order == orders[0]).then(|| in_order(&orders[0]));
        let mut rows = headings(attackers);
        let mut columns: Vec<Heading> = (1..=path.len()).map(Heading::number).collect();
        match &common_path {
            Some(path) => columns.iter_mut().zip(path).for_each(|(column, stop)| column.aside = Some(stop_name(stop))),
            None => rows.iter_mut().zip(&orders).for_each(|(row, order)| row.aside = Some(path_name(&in_order(order)))),
        }
        let own_notes = [
            found.as_ref().map(|found| word(if found.exhaustive { "note.order_best" } else { "note.order_searched" })),
            common_path.is_none().then(|| word("note.order_by_row")),
            found.is_some().then(|| word("note.order_borders")),
        ];
        Ok(Table {
            title: word("title.campaign"),
            measure: word("measure.chance"),
            row_axis: word("axis.attackers"),
            column_axis: word("axis.stops"),
            rows,
            columns,
            cells,
            notes: path_notes(own_notes, setup, common_path.as_ref().unwrap_or(path)),
            shaded: true,
            ..Table::default()
        })
    }
}

fn stop_name(stop: &NamedTerritory) -> Text {
    stop.name.clone().unwrap_or_else(|| phrase("campaign.against", [Text::number(stop.defenders)]))
}

/// The search names stops that are alike by the first of them. This hands them out in their given order.
fn told_apart(order: &[u32], stops: &[Stop<'_>]) -> Vec<u32> {
    let mut left: Vec<u32> = (0..stops.len() as u32).collect();
    let next = |&first: &u32| {
        let alike = left.iter().position(|&stop| stops[stop as usize] == stops[first as usize])?;
        Some(left.remove(alike))
    };
    order.iter().filter_map(next).collect()
}

/// Computes, for each army of a `campaign` table, the chance that it gets to each territory of the path.
struct CampaignCells<'a> {
    stops: &'a [Stop<'a>],
    fighters: &'a [u32],
    /// For each row, the order of the stops.
    orders: &'a [Vec<u32>],
    leave: u32,
}

impl Computation for CampaignCells<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        // Rows whose orders start alike share the work for that start.
        let mut starts: BTreeMap<&[u32], Vec<usize>> = BTreeMap::new();
        for row in writer.rows() {
            for taken in (1..=self.stops.len()).filter(|taken| writer.wants(row, taken - 1)) {
                starts.entry(&self.orders[row][..taken]).or_default().push(row);
            }
        }
        let march = |rows: &[usize]| March { attackers: largest_at(self.fighters, rows), leave: self.leave };
        let path = |start: &[u32]| start.iter().map(|&stop| self.stops[stop as usize]).collect::<Vec<_>>();
        let steps: f64 = starts.iter().map(|(start, rows)| march(rows).steps(&path(start))).sum();
        let longest = march(&writer.rows());
        longest.afford::<N>(self.stops, steps / longest.steps(self.stops))?;
        for (start, rows) in starts {
            let by_fighters = march(&rows).through::<N>(&path(start))?;
            for row in rows {
                writer.put(row, start.len() - 1, Unrounded::Chance(by_fighters[self.fighters[row] as usize].clone()));
            }
        }
        Ok(())
    }
}
