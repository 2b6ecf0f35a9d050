//! The fields of the calculators for two stacks and for the cheapest army.

use super::ruleset::ruleset_of;
use super::unit_fields::UnitFields;
use super::{tile_fields, typed};
use crate::engine::calculator::form::{Control, Form, FormValues};
use crate::engine::fault::Checked;
use crate::engine::input::settings::CONFIDENCE;
use crate::engine::input::settings::civ4::units::Combatant;
use crate::engine::input::settings::civ4::units::keys::{ATTACKS, BARBARIAN, COUNT, FORTIFY, HP, PROMOTIONS, UNIT};
use crate::engine::input::syntax::keys::{Presence, Shape};
use crate::engine::kinds::civ4::army::MOST;
use crate::engine::kinds::civ4::{ATTACKERS, DEFENDERS};
use crate::engine::kinds::options::ORDER;
use crate::engine::limits::{ARMY_KINDS, STACK_UNITS};
use crate::engine::math::civ4::ruleset::{Domain, Ruleset};
use crate::engine::math::civ4::unit::Unit;
use crate::engine::table::{Text, phrase, word};

/// What the attackers' rows of a form stand for: units with their counts, or kinds whose counts are sought.
#[derive(Clone, Copy, PartialEq)]
enum Attackers {
    Units,
    Kinds,
}

fn rows<'r>(form: &mut Form<'_>, list: &str, most: usize, ruleset: &'r Ruleset) -> Vec<UnitFields<'r>> {
    let like_the_last = |last: Option<&FormValues>| {
        let first = || FormValues::default().with(UNIT.name, ruleset.units.all().first().map_or("", |kind| &kind.id));
        last.map_or_else(first, |last| last.clone().without(PROMOTIONS.name).without(HP.name)).with(COUNT.name, 1)
    };
    let rows = form.list(list, most, like_the_last);
    rows.iter().for_each(|row| typed::understand(form, row, ruleset));
    let mut units: Vec<_> = rows.iter().map(|row| UnitFields::new(form, row, ruleset)).collect();
    units.iter_mut().for_each(|unit| unit.attacks_in_a_stack = list == ATTACKERS.name);
    units
}

fn row(form: &mut Form<'_>, unit: &UnitFields<'_>, defends: bool, meets_barbarians: bool) {
    let mut summary = Vec::new();
    let fold = form.group(Control::Fold, &unit.name("more"), &word("field.unit_details"), |form| {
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
    let given = |key: &str| Some(form.kept.get(&unit.name(key))).filter(|value| !value.is_empty());
    summary.extend(given(HP.name).map(|hp| phrase("unit.hp", [Text::plain(hp)])));
    summary.extend(given(FORTIFY.name).map(|_| word("field.fortify")));
    let attacks = |count: &str| phrase(if count == "1" { "unit.attack" } else { "unit.attacks" }, [Text::plain(count)]);
    summary.extend(given(ATTACKS.name).map(attacks));
    summary.extend(given(BARBARIAN.name).map(|_| word("unit.barbarian")));
    form.summarise(&unit.name("more"), &Text::joined(summary, ", "));
}

fn side(form: &mut Form<'_>, list: &str, units: &[UnitFields<'_>], meets_barbarians: bool, attack: Attackers) {
    let defends = list == DEFENDERS.name;
    let is_counted = defends || attack == Attackers::Units;
    form.group(Control::Fieldset, list, &word(format!("field.{list}")), |form| {
        for (position, unit) in units.iter().enumerate() {
            form.group(Control::Row, &unit.prefix, &Text::Empty, |form| {
                unit.identity(form);
                let count = Shape::Whole(0..=STACK_UNITS as i64);
                if is_counted {
                    form.number(&unit.name(COUNT.name), &word("field.how_many"), count, Presence::Default("1"));
                }
                form.row_buttons(&unit.prefix, position, units.len(), !defends);
                row(form, unit, defends, meets_barbarians);
            });
        }
        if is_counted || units.len() < ARMY_KINDS {
            form.button(&format!("{list}.add"), &word("field.add_unit"), "");
        }
    });
    let count = |unit: &UnitFields<'_>| form.kept.get(&unit.name(COUNT.name)).parse::<u32>().unwrap_or(1);
    if !(1..=STACK_UNITS as u64).contains(&units.iter().map(|unit| u64::from(count(unit))).sum()) {
        let last = units[units.len() - 1].name(COUNT.name);
        form.refuse(&last, &phrase("calculator.stack_size", [Text::number(STACK_UNITS)]));
    }
}

fn both_sides(form: &mut Form<'_>, attack: Attackers) -> Checked<()> {
    let ruleset = &ruleset_of(form)?;
    let attackers =
        rows(form, ATTACKERS.name, if attack == Attackers::Kinds { ARMY_KINDS } else { STACK_UNITS }, ruleset);
    let defenders = rows(form, DEFENDERS.name, STACK_UNITS, ruleset);
    let [barbarians_attack, barbarians_defend] =
        [&attackers, &defenders].map(|units| units.iter().any(|unit| unit.is_barbarian(form)));
    side(form, ATTACKERS.name, &attackers, barbarians_defend, attack);
    if form.has(ORDER.name) && attack == Attackers::Units {
        form.checkbox(ORDER.name, &word("field.order.best"), "best");
    }
    side(form, DEFENDERS.name, &defenders, barbarians_attack, attack);
    let is_ship = |unit: &UnitFields<'_>| unit.unit.as_ref().is_some_and(|unit| unit.data().domain == Domain::Sea);
    let flies = |unit: &UnitFields<'_>| unit.unit.as_ref().is_some_and(Unit::flies);
    for stranger in
        attackers.iter().chain(&defenders).filter(|unit| !flies(unit) && is_ship(unit) != is_ship(&defenders[0]))
    {
        form.refuse(&stranger.name(UNIT.name), &word("calculator.one_domain"));
    }
    for unit in attackers.iter().chain(&defenders) {
        if unit.unit.is_none() && !unit.is_made_up(form) {
            form.refuse(&unit.name(UNIT.name), &word("calculator.choose_unit"));
        }
    }
    tile_fields::tile(form, ruleset, is_ship(&defenders[0]), barbarians_attack || barbarians_defend);
    Ok(())
}

pub(super) fn stack(form: &mut Form<'_>) -> Checked<()> {
    both_sides(form, Attackers::Units)
}

pub(super) fn army(form: &mut Form<'_>) -> Checked<()> {
    const LEVELS: [&str; 5] = ["50", "75", "90", "95", "99"];
    const USUAL_LEVELS: usize = 4;
    both_sides(form, Attackers::Kinds)?;
    // The verdict is about the last confidence, and the table shows those before it too.
    let up_to = |count: usize| LEVELS[..count].iter().map(|level| format!("{level}%")).collect::<Vec<_>>().join(",");
    if !form.has(CONFIDENCE.name) {
        form.given.set(CONFIDENCE.name, up_to(USUAL_LEVELS));
    }
    let choice = |count: usize| form.choice(&up_to(count), &phrase("percent", [Text::number(LEVELS[count - 1])]));
    let choices = (1..=LEVELS.len()).map(choice).collect();
    form.group(Control::Fieldset, "aim", &word("field.aim"), |form| {
        form.one_of(Control::Select, CONFIDENCE.name, &word("axis.confidence"), choices);
        form.key("", &MOST);
    });
    Ok(())
}

/// Returns the query that opens the form's `entries` with these `attackers`, each of which comes from one of its rows.
pub(super) fn query_with_attackers(entries: &FormValues, attackers: &[&Combatant]) -> String {
    let rows = entries.rows(ATTACKERS.name);
    let row_of = |attacker: &&Combatant| rows[attacker.entry].clone().without(COUNT.name);
    let singles: Vec<FormValues> = attackers.iter().map(row_of).collect();
    let counted = singles.chunk_by(PartialEq::eq).map(|alike| alike[0].clone().with(COUNT.name, alike.len()));
    entries.clone().with_rows(ATTACKERS.name, counted).query()
}
