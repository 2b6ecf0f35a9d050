//! The defenders that come to a city while a stack bombards it: their fields, and what those come to.

use super::scene::{Scene, is_set};
use super::unit_fields::UnitFields;
use super::unit_list::Purpose;
use crate::engine::calculator::form::{Control, Edit, Form, FormValues, List};
use crate::engine::fault::{Checked, Together, all};
use crate::engine::input::settings::civ4::UnitReader;
use crate::engine::input::settings::civ4::tile::keys::CITY;
use crate::engine::input::settings::civ4::units::keys::{COUNT, UNIT};
use crate::engine::input::settings::civ4::units::{Combatant, Role};
use crate::engine::input::syntax::Node;
use crate::engine::input::syntax::keys::{AnyKey, Key, Presence};
use crate::engine::input::syntax::readers::{Whole, whole};
use crate::engine::kinds::civ4::{DEFENDER, DEFENDERS, full_name};
use crate::engine::limits::STACK_UNITS;
use crate::engine::table::{Text, phrase, word};

/// The most turns of bombardment that are compared with attacking at once.
pub(super) const LONGEST_DELAY: usize = 5;

const ROWS: List<'static> = List { name: "reinforcements", most: STACK_UNITS, may_be_empty: true, is_ordered: false };
const AFTER: Key<Whole<usize>> =
    Key::with_default("after", whole(1..=LONGEST_DELAY, "turns"), "1", "The turns until it is there");

/// A defender that is not in the city yet, in the calculator for two stacks.
pub(super) struct Reinforcement {
    /// The turns of bombardment after which it is there.
    pub after: usize,
    pub defender: Combatant,
}

fn row(form: &mut Form<'_>, prefix: &str, [position, count]: [usize; 2], scene: Scene<'_>) {
    let unit =
        UnitFields::new(form, &format!("{prefix}{}.", DEFENDER.name), Purpose::Fight, scene.ruleset).with_healing(true);
    unit.identity(form, &word("ask.reinforcement"));
    if unit.is_ship() {
        form.refuse(&unit.name(UNIT.name), &word("calculator.one_domain"));
    }
    form.number(&unit.name(COUNT.name), &word("field.how_many"), COUNT.shape(), Presence::Default("1"));
    ROWS.row_controls(form, position, count);
    form.key(prefix, &AFTER);
    form.group(Control::Fold, &unit.name("more"), &word("field.unit_details"), |form| {
        unit.wounds(form);
        unit.promotions(form);
        unit.owner(form, false);
    });
}

/// Adds their fields, if there is a city and an attacker that could bombard it. Otherwise their entries rest.
pub(super) fn fields(form: &mut Form<'_>, scene: Scene<'_>) {
    let has_gunner = scene.attackers.iter().any(|own| own.unit.as_ref().is_some_and(|unit| unit.can_bombard()));
    if !has_gunner || !is_set(form, &CITY) || scene.defenders[0].is_ship() {
        return;
    }
    form.group(Control::Fieldset, ROWS.name, &word("field.reinforcements"), |form| {
        let rows = ROWS.rows(form);
        for (position, prefix) in rows.iter().enumerate() {
            form.group(Control::Row, prefix, &Text::Empty, |form| row(form, prefix, [position, rows.len()], scene));
        }
        ROWS.add_button(form, rows.len(), &word("field.add_reinforcement"));
    });
}

/// Follows an edit of their list. A new row comes a turn after the last one, and the first is like the first defender.
pub(super) fn edit(values: &mut FormValues, edit: &Edit) {
    let usual = values.get(&format!("{}.1.{}", DEFENDERS.name, UNIT.name)).to_owned();
    ROWS.edit(values, edit, |last| match last {
        Some(last) => {
            let after: usize = last.get(AFTER.name).parse().unwrap_or(1);
            last.clone().with(AFTER.name, after.saturating_add(1).min(LONGEST_DELAY))
        }
        None => FormValues::default().with(UNIT.name, usual).below(DEFENDER.name).with(AFTER.name, 1),
    });
}

fn read_row(reader: &UnitReader<'_>, row: &Node) -> Checked<Vec<(usize, Combatant)>> {
    let fields = row.fields()?;
    let defenders = reader.any(DEFENDER.needed_node(fields)?, Role::StackDefender);
    let (after, defenders) = (AFTER.value(fields), defenders).together()?;
    Ok(defenders.into_iter().map(|defender| (after, defender)).collect())
}

/// Reads the reinforcements for a garrison of so many `defenders`, the earliest first.
pub(super) fn read(reader: &UnitReader<'_>, defenders: usize) -> Checked<Vec<Reinforcement>> {
    let Some(rows) = reader.request.table.get(ROWS.name) else { return Ok(Vec::new()) };
    let mut arriving = all(rows.items().iter().map(|row| read_row(reader, row)))?.concat();
    if defenders + arriving.len() > STACK_UNITS {
        let fault = rows.fault(format!("with these the defenders are past the limit of {STACK_UNITS}"));
        return fault.worded("calculator.stack_size", &[&STACK_UNITS]).refuse("list fewer");
    }
    arriving.sort_by_key(|(after, _)| *after);
    Ok(arriving.into_iter().map(|(after, defender)| Reinforcement { after, defender }).collect())
}

/// Returns the note that names the `reinforcements`, or says that there are none.
pub(super) fn note(reinforcements: &[Reinforcement]) -> Text {
    let are_alike = |one: &Reinforcement, other: &Reinforcement| {
        one.after == other.after && one.defender.unit == other.defender.unit
    };
    let run = |alike: &[Reinforcement]| {
        let units = phrase("times", [Text::number(alike.len()), full_name(&alike[0].defender)]);
        phrase("calculator.reinforcement", [units, Text::number(alike[0].after)])
    };
    match Text::listed(reinforcements.chunk_by(are_alike).map(run).collect()) {
        Some(list) => phrase("calculator.reinforcements", [list]),
        None => word("calculator.no_reinforcements"),
    }
}
