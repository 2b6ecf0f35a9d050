//! `campaign`: how far along a path an army gets.

use std::collections::BTreeMap;

use super::{ATTACKERS, Route, check_fractions, headings, most, path_notes, territory_name, without_goal};
use crate::fault::{Checked, Together};
use crate::kinds::{Kind, ORDER, Order, Plan, order, word};
use crate::number::{Number, TooMuchWork};
use crate::risk::campaign::{March, Stop};
use crate::risk::search;
use crate::scenario::risk::{COUNT, LEAVE, PATH, RESERVE, RULES, STOP_AT, armies_axis, path};
use crate::scenario::{Game, Request};
use crate::table::{Answer, Answers, Heading, Question, Table, Text, phrase, settle};

pub(crate) static KIND: Kind = Kind {
    name: "campaign",
    game: Game::Risk,
    about: "The chance of getting to each stop of a path",
    keys: &[ATTACKERS, PATH, ORDER, LEAVE, RULES, COUNT, STOP_AT, RESERVE],
    check,
};

struct Campaign<'a> {
    stops: &'a [Stop<'a>],
    fighters: &'a [u32],
    /// For each row, the order of the stops.
    plans: &'a [Vec<u32>],
    leave: u32,
}

impl Question for Campaign<'_> {
    fn answer<N: Number>(&self, answers: &mut Answers) -> Result<(), TooMuchWork> {
        // Rows whose orders start alike share the work for that start.
        let mut starts: BTreeMap<&[u32], Vec<usize>> = BTreeMap::new();
        for row in answers.rows() {
            for taken in (1..=self.stops.len()).filter(|taken| answers.wants(row, taken - 1)) {
                starts.entry(&self.plans[row][..taken]).or_default().push(row);
            }
        }
        let march = |rows: &[usize]| March { attackers: most(self.fighters, rows), leave: self.leave };
        let path = |start: &[u32]| start.iter().map(|&stop| self.stops[stop as usize]).collect::<Vec<_>>();
        let steps: f64 = starts.iter().map(|(start, rows)| march(rows).steps(&path(start))).sum();
        let largest = march(&answers.rows());
        largest.afford::<N>(self.stops, steps / largest.steps(self.stops))?;
        for (start, rows) in starts {
            let chances = march(&rows).through::<N>(&path(start))?;
            rows.into_iter().for_each(|row| {
                answers.put(row, start.len() - 1, Answer::Chance(chances[self.fighters[row] as usize].clone()))
            });
        }
        Ok(())
    }
}

fn check(request: &Request<'_>) -> Checked<Plan> {
    let setup = without_goal(request);
    let (path, setup, attackers, order) =
        (path(request, &setup), setup, armies_axis(request, "attackers"), order(request)).together()?;
    request.check_size(attackers.len(), path.len())?;
    Ok(Box::new(move |job| {
        check_fractions(job, attackers.iter().copied().chain([path.iter().map(|stop| stop.defenders).sum()]))?;
        let fighters: Vec<u32> = attackers.iter().map(|&armies| setup.fighters(armies)).collect();
        let march = March { attackers: fighters.iter().copied().max().unwrap_or(0), leave: setup.leave };
        let route = Route::new(&setup, &path, march.attackers)?;
        let stops = route.stops();
        let (mut plans, mut notes) = (vec![(0..path.len() as u32).collect::<Vec<_>>(); attackers.len()], Vec::new());
        if order == Order::Best {
            let found = search::best_order(march, &stops, &fighters)?;
            plans = found.plans.into_iter().map(|plan| told_apart(&plan, &stops)).collect();
            notes.push(word(if found.exhaustive { "note.order_best" } else { "note.order_searched" }));
            notes.push(word("note.order_borders"));
        }
        let in_order = |plan: &[u32]| plan.iter().map(|&stop| path[stop as usize].clone()).collect::<Vec<_>>();
        let (mut rows, mut columns) = (headings(&attackers), (1..=path.len()).map(Heading::number).collect::<Vec<_>>());
        let shown = if plans.iter().all(|plan| *plan == plans[0]) {
            let shown = in_order(&plans[0]);
            for (column, stop) in columns.iter_mut().zip(&shown) {
                column.aside = Some(
                    stop.name.clone().unwrap_or_else(|| phrase("campaign.against", [Text::number(stop.defenders)])),
                );
            }
            shown
        } else {
            for (row, plan) in rows.iter_mut().zip(&plans) {
                row.aside = Some(Text::joined(in_order(plan).iter().map(territory_name), ", "));
            }
            notes.insert(1, word("note.order_by_row"));
            path.clone()
        };
        Ok(Table {
            title: word("title.campaign"),
            measure: word("measure.chance"),
            row_axis: word("axis.attackers"),
            column_axis: word("axis.stops"),
            cells: settle(
                &Campaign { stops: &stops, fighters: &fighters, plans: &plans, leave: setup.leave },
                rows.len(),
                columns.len(),
                job.style,
            )?,
            rows,
            columns,
            notes: [notes, path_notes(&setup, &shown)].concat(),
            shaded: true,
            ..Table::default()
        })
    }))
}

/// The search names stops that are alike by the first of them. This hands them out in their given order.
fn told_apart(plan: &[u32], stops: &[Stop<'_>]) -> Vec<u32> {
    let mut left: Vec<u32> = (0..stops.len() as u32).collect();
    let next = |&first: &u32| {
        left.iter().position(|&stop| stops[stop as usize] == stops[first as usize]).map(|at| left.remove(at))
    };
    plan.iter().filter_map(next).collect()
}
