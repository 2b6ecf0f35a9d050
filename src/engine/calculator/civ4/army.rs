//! The calculator for the cheapest army.

use super::stack::{Attack, both_sides};
use crate::engine::calculator::answer::{Answer, Finding};
use crate::engine::calculator::form::{Control, Form};
use crate::engine::calculator::{Early, PageContext};
use crate::engine::fault::Checked;
use crate::engine::kinds::MOST;
use crate::engine::scenario::CheckedTable;
use crate::engine::table::{Inputs, Table, Text, phrase, word};

const LEVELS: [&str; 5] = ["50", "75", "90", "95", "99"];

pub(super) fn fields(form: &mut Form<'_>) -> Checked<()> {
    both_sides(form, Attack::Kinds)?;
    // The verdict is about the last confidence, and the table shows those before it too.
    let up_to = |count: usize| LEVELS[..count].iter().map(|level| format!("{level}%")).collect::<Vec<_>>().join(",");
    if !form.has("confidence") {
        form.given.set("confidence", up_to(4));
    }
    let choice = |count: usize| form.choice(&up_to(count), &phrase("percent", [Text::number(LEVELS[count - 1])]));
    let choices = (1..=LEVELS.len()).map(choice).collect();
    form.group(Control::Fieldset, "aim", &word("field.aim"), |form| {
        form.one_of(Control::Select, "confidence", &word("axis.confidence"), choices);
        form.key("", &MOST);
    });
    Ok(())
}

fn figure(table: &Table, row: usize, column: usize) -> Text {
    let figures = table.cells.get(row, column).into_iter().chain(table.cells.margin(row, column));
    Text::joined(figures.map(Text::Figure), "\u{a0}±\u{a0}")
}

pub(super) fn answer(desk: &PageContext<'_>, planned: &CheckedTable, inputs: &Inputs, _: Early<'_>) -> Checked<Answer> {
    let table = desk.compute(planned)?;
    let (row, kinds) = (table.rows.len() - 1, inputs.rows("attackers").len());
    let [cost, cleared, lost] = [0, 1, 2].map(|total| figure(&table, row, kinds + total));
    let mut answer = if table.cells.get(row, kinds).is_some() {
        let used = (0..kinds).filter(|kind| table.cells.get(row, *kind).is_some_and(|count| count.digits > 0));
        let batches = used.map(|kind| phrase("times", [figure(&table, row, kind), table.columns[kind].label.clone()]));
        let facts = vec![(word("calculator.clears"), cleared), (word("calculator.fact.attacker_cost"), lost)];
        Answer {
            figure: cost,
            rating: Text::joined(batches, ", "),
            meaning: phrase("calculator.hammers_for", [table.rows[row].label.clone()]),
            findings: vec![Finding::Facts(facts)],
            ..Answer::default()
        }
    } else {
        Answer::new(None, None, word("calculator.no_army"))
    };
    answer.findings.push(Finding::Html(desk.table(&table, "table")?));
    Ok(answer)
}
