//! Risk's calculator for one territory or a path.

mod fields;
mod plan;

use super::answer::{Answer, Finding, facts, figure_of};
use super::{Calculator, Early, PageContext};
use crate::engine::fault::{Checked, Remarks};
use crate::engine::figure::Figure;
use crate::engine::input::settings::risk::{Setup, Territory, path};
use crate::engine::scenario::CheckedTable;
use crate::engine::table::{Heading, Inputs, Plot, Table, Text, phrase, word};

pub(super) const CALCULATOR: Calculator = Calculator { kind: "attack", fields: fields::attack, answer };
pub(super) const PLAN: Calculator = Calculator { kind: "plan", fields: plan::fields, answer: plan::answer };

/// The inputs of the battle for the first territory alone.
fn first_battle(inputs: &Inputs) -> Inputs {
    let territory = inputs.under("path.1");
    let mut battle = inputs.clone().without("path").without("confidence").without("leave");
    if !territory.under("rules").0.is_empty() {
        battle = battle.without("rules");
        battle.nest("rules", territory.under("rules"));
    }
    battle.with("defenders", territory.get("defenders"))
}

fn endings(desk: &PageContext<'_>, inputs: &Inputs) -> Option<Table> {
    const RARE: f64 = 0.0005;
    const MOST_LABELLED: usize = 40;
    let table = desk.aside("battle", &first_battle(inputs))?;
    let is_common = |row: &usize| table.cells.get(*row, 0).is_some_and(|chance| chance.value >= RARE);
    let common = (0..table.rows.len()).find(is_common)?..=(0..table.rows.len()).rfind(is_common)?;
    let is_cut = common.clone().count() < table.rows.len();
    let mut table = table.with_rows(common);
    let is_labelled = table.rows.len() <= MOST_LABELLED;
    for row in table.rows.iter_mut().filter(|_| is_labelled) {
        let (attackers, defenders) = row.key.split_once(':')?;
        // With an early end, both sides have armies left.
        let key = match (row.setback, attackers, defenders) {
            (false, _, "0") => "calculator.wins",
            (false, ..) => "calculator.reaches_goal",
            (true, "0", _) => "calculator.fails",
            (true, ..) => "calculator.gives_up",
        };
        row.label = phrase(key, [attackers, defenders].map(Text::number));
    }
    let has_both = table.rows.first()?.setback != table.rows.last()?.setback;
    let notes = [(has_both && !is_labelled, "calculator.two_colours"), (is_cut, "calculator.rare_endings")];
    let notes = notes.into_iter().filter(|(applies, _)| *applies).map(|(_, key)| word(key)).collect();
    Some(Table { notes, conventions: Vec::new(), ..table })
}

fn advances(desk: &PageContext<'_>, inputs: &Inputs) -> Option<Table> {
    let mut table = desk.aside("campaign", &inputs.clone().without("confidence"))?.transposed();
    for row in &mut table.rows {
        row.label = phrase("field.territory", [row.label.clone()]);
    }
    Some(Table { notes: Vec::new(), conventions: Vec::new(), plot: Plot::Bars, ..table })
}

/// The chance of conquest with 1, 2 and so on as the most dice of a defender who must say so before the throw.
fn by_defending_dice(desk: &PageContext<'_>, battle: &Inputs, most: u32) -> Option<Vec<Figure>> {
    (1..=most)
        .map(|dice| desk.aside("conquest", &battle.clone().with("rules.defender.dice", dice))?.cells.get(0, 0))
        .collect()
}

/// The rows whose keys are confidences.
fn armies_needed(table: &Table) -> [Finding; 2] {
    let needed = |level: &Heading| {
        let label = phrase("calculator.for_percent", [Text::number(&level.key)]);
        (label, figure_of(table, &level.key).unwrap_or_else(|| Text::plain("–")))
    };
    let levels = table.rows.iter().filter(|row| row.position.is_some());
    [
        Finding::Advice { title: word("title.needed"), text: Text::Empty, link: None },
        Finding::Facts(levels.map(needed).collect()),
    ]
}

fn defence(desk: &PageContext<'_>, inputs: &Inputs, first: &Territory) -> Checked<Vec<Finding>> {
    let (battle, rules) = (first_battle(inputs), &first.named.rules);
    let most = first.defenders.min(rules.defender.dice);
    let advice = |text| Finding::Advice { title: word("calculator.defence"), text, link: None };
    if most < 2 {
        return Ok(vec![advice(word("calculator.no_choice"))]);
    }
    if rules.defender_chooses {
        let Some(mut card) = desk.aside("defence", &battle) else { return Ok(Vec::new()) };
        card.notes.retain(|note| !note.is_premise());
        card.conventions.clear();
        return Ok(vec![advice(word("calculator.after_the_throw")), Finding::Html(desk.table(&card, "defence")?)]);
    }
    let Some(chances) = by_defending_dice(desk, &battle, most) else { return Ok(Vec::new()) };
    let best =
        (1..=chances.len()).rev().min_by(|a, b| chances[a - 1].value.total_cmp(&chances[b - 1].value)).unwrap_or(1);
    let key = if best == chances.len() { "calculator.all_dice" } else { "calculator.fewer_dice" };
    let fact = |(dice, chance): (u32, Figure)| {
        let dice = phrase(if dice == 1 { "calculator.one_die" } else { "calculator.up_to_dice" }, [Text::number(dice)]);
        (dice, Text::Figure(chance))
    };
    let is_alone = inputs.rows("path").len() == 1;
    let figures = word(if is_alone { "calculator.chance_of_one" } else { "calculator.chance_of_first" });
    let text = Text::joined([phrase(key, [Text::number(best)]), figures], " ");
    Ok(vec![advice(text), Finding::Facts((1..).zip(chances).map(fact).collect())])
}

fn answer(desk: &PageContext<'_>, planned: &CheckedTable, inputs: &Inputs, _: Early<'_>) -> Checked<Answer> {
    let (setup, path) = desk.read(inputs, &Remarks::default(), |request| {
        let setup = Setup::read(request);
        Ok((setup.clone()?, path(request, &setup)?))
    })?;
    let table = desk.compute(planned)?;
    let counted: u32 = inputs.get("attackers").parse().unwrap_or(0);
    let aim = match path.len() {
        1 if setup.goal > 0 => phrase("calculator.reach_goal", [Text::number(setup.goal)]),
        1 => word("calculator.take_one"),
        2 => word("calculator.take_both"),
        stops => phrase("calculator.take_all", [Text::number(stops)]),
    };
    let reading = phrase("calculator.who_attacks", [setup.fighters(counted), setup.reserve + 1].map(Text::number));
    let mut answer = Answer { reading, ..Answer::of_row(&table, "win", aim) };
    answer.findings.push(facts(&table, &["attacker_losses", "success_losses", "defender_losses"]));
    if let Some(chart) = if path.len() == 1 { endings(desk, inputs) } else { advances(desk, inputs) } {
        answer.findings.push(Finding::Html(desk.chart(&chart, "endings")?));
    }
    answer.findings.extend(armies_needed(&table));
    answer.findings.extend(defence(desk, inputs, &path[0])?);
    answer.findings.push(Finding::Html(desk.table(&table, "table")?));
    Ok(answer)
}
