//! The calculator for two stacks.

use super::unit_fields::UnitFields;
use super::{ruleset_of, tile_fields, typed};
use crate::engine::calculator::answer::{Answer, Finding, facts, figure_of};
use crate::engine::calculator::form::{Control, Form};
use crate::engine::calculator::{Early, PageContext};
use crate::engine::fault::{Checked, Remarks};
use crate::engine::input::settings::civ4::inputs::counted;
use crate::engine::input::syntax::keys::{Presence, Shape};
use crate::engine::limits::{ARMY_KINDS, STACK_UNITS};
use crate::engine::math::civ4::ruleset::{Domain, Ruleset};
use crate::engine::math::civ4::unit::Unit;
use crate::engine::scenario::CheckedTable;
use crate::engine::table::{Heading, Inputs, Plot, Table, Text, phrase, word};

/// The rows of a `stack` table before those of single units.
const TOTALS: usize = 3;

/// What the attackers' rows are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Attack {
    /// Each with its count.
    Units,
    /// The counts are sought.
    Kinds,
}

fn rows<'r>(form: &mut Form<'_>, list: &str, most: usize, ruleset: &'r Ruleset) -> Vec<UnitFields<'r>> {
    let like_the_last = |last: Option<&Inputs>| {
        let first = || Inputs::default().with("unit", ruleset.units.all().first().map_or("", |kind| &kind.id));
        last.map_or_else(first, |last| last.clone().without("promotions").without("hp")).with("count", 1)
    };
    let rows = form.list(list, most, like_the_last);
    rows.iter().for_each(|row| typed::understand(form, row, ruleset));
    let mut units: Vec<_> = rows.iter().map(|row| UnitFields::new(form, row, ruleset)).collect();
    units.iter_mut().for_each(|unit| unit.attacks_in_a_stack = list == "attackers");
    units
}

fn row(form: &mut Form<'_>, unit: &UnitFields<'_>, defends: bool, meets_barbarians: bool) {
    let mut summary = Vec::new();
    let fold = form.group(Control::Fold, &format!("{}more", unit.prefix), &word("field.unit_details"), |form| {
        unit.hit_points(form);
        if defends {
            unit.fortification(form);
        }
        summary = unit.promotions(form);
        if !defends {
            unit.attacks(form);
        }
        unit.owner(form, meets_barbarians);
    });
    // Its summary says what is set, so it can stay closed.
    fold.is_open = false;
    let given = |key: &str| Some(form.kept.get(&format!("{}{key}", unit.prefix))).filter(|value| !value.is_empty());
    summary.extend(given("hp").map(|hp| phrase("unit.hp", [Text::plain(hp)])));
    summary.extend(given("fortify").map(|_| word("field.fortify")));
    let attacks = |count: &str| phrase(if count == "1" { "unit.attack" } else { "unit.attacks" }, [Text::plain(count)]);
    summary.extend(given("attacks").map(attacks));
    summary.extend(given("barbarian").map(|_| word("unit.barbarian")));
    form.summarise(&format!("{}more", unit.prefix), &Text::joined(summary, ", "));
}

fn side(form: &mut Form<'_>, list: &str, units: &[UnitFields<'_>], meets_barbarians: bool, attack: Attack) {
    let defends = list == "defenders";
    let is_counted = defends || attack == Attack::Units;
    form.group(Control::Fieldset, list, &word(format!("field.{list}")), |form| {
        for (position, unit) in units.iter().enumerate() {
            form.group(Control::Row, &unit.prefix, &Text::Empty, |form| {
                unit.identity(form);
                let count = Shape::Whole(0..=STACK_UNITS as i64);
                if is_counted {
                    form.number(
                        &format!("{}count", unit.prefix),
                        &word("field.how_many"),
                        count,
                        Presence::Default("1"),
                    );
                }
                form.row_buttons(&unit.prefix, position, units.len(), !defends);
                row(form, unit, defends, meets_barbarians);
            });
        }
        if is_counted || units.len() < ARMY_KINDS {
            form.button(&format!("{list}.add"), &word("field.add_unit"), "");
        }
    });
    let count = |unit: &UnitFields<'_>| form.kept.get(&format!("{}count", unit.prefix)).parse::<u32>().unwrap_or(1);
    if !(1..=STACK_UNITS as u64).contains(&units.iter().map(|unit| u64::from(count(unit))).sum()) {
        let last = format!("{}count", units[units.len() - 1].prefix);
        form.refuse(&last, &phrase("calculator.stack_size", [Text::number(STACK_UNITS)]));
    }
}

pub(super) fn fields(form: &mut Form<'_>) -> Checked<()> {
    both_sides(form, Attack::Units)
}

pub(super) fn both_sides(form: &mut Form<'_>, attack: Attack) -> Checked<()> {
    let ruleset = &ruleset_of(form)?;
    let attackers = rows(form, "attackers", if attack == Attack::Kinds { ARMY_KINDS } else { STACK_UNITS }, ruleset);
    let defenders = rows(form, "defenders", STACK_UNITS, ruleset);
    let [barbarians_attack, barbarians_defend] =
        [&attackers, &defenders].map(|units| units.iter().any(|unit| unit.is_barbarian(form)));
    side(form, "attackers", &attackers, barbarians_defend, attack);
    if form.has("order") && attack == Attack::Units {
        form.checkbox("order", &word("field.order.best"), "best");
    }
    side(form, "defenders", &defenders, barbarians_attack, attack);
    let is_ship = |unit: &UnitFields<'_>| unit.unit.as_ref().is_some_and(|unit| unit.data().domain == Domain::Sea);
    let flies = |unit: &UnitFields<'_>| unit.unit.as_ref().is_some_and(Unit::flies);
    for stranger in
        attackers.iter().chain(&defenders).filter(|unit| !flies(unit) && is_ship(unit) != is_ship(&defenders[0]))
    {
        form.refuse(&format!("{}unit", stranger.prefix), &word("calculator.one_domain"));
    }
    for unit in attackers.iter().chain(&defenders) {
        if unit.unit.is_none() && !unit.is_made_up(form) {
            form.refuse(&format!("{}unit", unit.prefix), &word("calculator.choose_unit"));
        }
    }
    tile_fields::tile(form, ruleset, is_ship(&defenders[0]), barbarians_attack || barbarians_defend);
    Ok(())
}

/// One for each attacker.
fn single_attackers(inputs: &Inputs) -> Vec<Inputs> {
    let each = |row: Inputs| std::iter::repeat_n(row.clone().without("count"), row.get("count").parse().unwrap_or(1));
    inputs.rows("attackers").into_iter().flat_map(each).collect()
}

fn fates(table: &Table, attackers: usize) -> Table {
    let mut fates = table.clone().with_rows(TOTALS..table.rows.len());
    for (at, row) in fates.rows.iter_mut().enumerate() {
        let (key, number) = if at < attackers {
            ("calculator.attacker_no", at + 1)
        } else {
            ("calculator.defender_no", at + 1 - attackers)
        };
        let label = phrase(key, [Text::number(number), row.aside.take().unwrap_or_default()]);
        *row = Heading { label, setback: at < attackers, ..row.clone() };
    }
    let (title, measure) = (word("calculator.fates"), word("measure.chance"));
    let notes = Vec::from_iter(fates.cells.is_sampled().then(|| word("calculator.fates_sampled")));
    Table { title, measure, notes, conventions: Vec::new(), plot: Plot::Bars, ..fates }
}

fn order_advice(given: &Table, best: &Table, inputs: &Inputs) -> Option<Finding> {
    let (title, singles) = (word("calculator.best_order"), single_attackers(inputs));
    let turns = &best.rows[TOTALS..TOTALS + singles.len()];
    let order: Vec<Inputs> =
        turns.iter().map(|turn| Some(singles[given.row(&turn.key)? - TOTALS].clone())).collect::<Option<_>>()?;
    let only_searched = best.notes.contains(&word("note.stack_searched")).then(|| word("calculator.only_searched"));
    if order == singles {
        let text = if only_searched.is_some() { "calculator.none_better" } else { "calculator.order_is_best" };
        return Some(Finding::Advice { title, text: word(text), link: None });
    }
    let batch =
        |alike: &[Heading]| phrase("times", [Text::number(alike.len()), alike[0].aside.clone().unwrap_or_default()]);
    let listed = Text::joined(turns.chunk_by(|a, b| a.aside == b.aside).map(batch), ", ");
    let figures = [figure_of(best, "cleared")?, figure_of(best, "attacker_losses")?];
    let text = phrase("calculator.better_order", [listed].into_iter().chain(figures));
    let link = (word("calculator.use_order"), inputs.clone().with_rows("attackers", counted(&order)).query());
    Some(Finding::Advice { title, text: Text::joined([text].into_iter().chain(only_searched), " "), link: Some(link) })
}

pub(super) fn answer(
    desk: &PageContext<'_>,
    planned: &CheckedTable,
    inputs: &Inputs,
    early: Early<'_>,
) -> Checked<Answer> {
    const ORDER_FINDING: usize = 1;
    let (table, attackers) = (desk.compute(planned)?, single_attackers(inputs).len());
    let mut answer = Answer::of_row(&table, "cleared", word("calculator.clears"));
    answer.findings = vec![
        facts(&table, &["attacker_losses", "defender_losses"]),
        Finding::Html(desk.chart(&fates(&table, attackers), "fates")?),
        Finding::Html(desk.table(&table, "table")?),
    ];
    let cleared = table.row("cleared").and_then(|row| table.cells.get(row, 0));
    if cleared.is_some_and(|chance| chance.value == 0.0 && !chance.marked) {
        answer.reading = word("calculator.too_few_killers");
    }
    if let Some(costs) = desk.aside("stack", &inputs.clone().with("show", "cost")) {
        answer.findings[0] = facts(&costs, &["attacker_losses", "defender_losses", "attacker_cost", "defender_cost"]);
    }
    if answer.reading == Text::Empty && inputs.get("order").is_empty() && attackers > 1 {
        let searching =
            Finding::Advice { title: word("calculator.best_order"), text: word("calculator.searching"), link: None };
        answer.findings.insert(ORDER_FINDING, searching);
        early(&answer);
        let best = desk.plan("stack", &inputs.clone().with("order", "best").without("exact"), &Remarks::default());
        let advice =
            best.and_then(|best| desk.compute(&best)).ok().and_then(|best| order_advice(&table, &best, inputs));
        answer.findings.splice(ORDER_FINDING..=ORDER_FINDING, advice);
    }
    Ok(answer)
}
