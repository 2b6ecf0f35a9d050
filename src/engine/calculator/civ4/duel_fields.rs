//! The fields of the calculator for one fight.

use super::ruleset::ruleset_of;
use super::unit_fields::UnitFields;
use super::{tile_fields, typed};
use crate::engine::calculator::form::{Control, Form, FormValues};
use crate::engine::fault::{Checked, Remarks};
use crate::engine::figure::trimmed;
use crate::engine::input::settings::Request;
use crate::engine::input::settings::civ4::units::keys::{BARBARIAN, HP, PROMOTIONS, STRENGTH, UNIT};
use crate::engine::input::settings::civ4::{FIRST_STRIKE_ODDS, MODEL, RULESET, TILE};
use crate::engine::kinds::civ4::{ATTACKER, CheckedFight, DEFENDER};
use crate::engine::math::civ4::ruleset::{Domain, Ruleset};
use crate::engine::question::civ4::Side;
use crate::engine::table::word;

const SIDES: [Side; 2] = [Side::Attacker, Side::Defender];

/// Returns the name of the group of one side's fields.
fn group_of(side: Side) -> &'static str {
    match side {
        Side::Attacker => ATTACKER.name,
        Side::Defender => DEFENDER.name,
    }
}

fn field_of(side: Side, key: &str) -> String {
    format!("{}.{key}", group_of(side))
}

/// Returns the query that opens the form's `entries` with one more promotion on one side.
pub(super) fn query_with_promotion(entries: &FormValues, side: Side, id: &str) -> String {
    let name = field_of(side, PROMOTIONS.name);
    let promotions = format!("{},{id}", entries.get(&name));
    entries.clone().with(&name, promotions.trim_start_matches(',')).query()
}

/// Replaces the units by two plain strengths, which start as those of the fight so far.
fn switch_to_strengths(form: &mut Form<'_>) {
    const USUAL_HUNDREDTHS: i64 = 1000;
    let ruleset = form.ruleset();
    let mut entries = form.given.clone().with(RULESET.name, &ruleset);
    // A form sends its empty fields too.
    entries.0.retain(|(_, value)| !value.is_empty());
    let checked = Request::read_alone(&entries.to_node(), form.page.files, &Remarks::default(), CheckedFight::read);
    let fight = checked.ok().and_then(|checked| checked.question().fight().ok());
    let fighters = fight.map(|fight| [fight.attacker, fight.defender]);
    let strengths = fighters.map_or([USUAL_HUNDREDTHS; 2], |both| both.map(|own| own.strength.to_integer()));
    form.given = FormValues::default().with(RULESET.name, ruleset);
    for (side, strength) in SIDES.into_iter().zip(strengths) {
        form.given.set(&field_of(side, STRENGTH.name), trimmed(strength, 2));
    }
}

/// Replaces the plain strengths by an Axeman and an Archer, or by the ruleset's first land unit where it lacks those.
fn switch_to_units(form: &mut Form<'_>, ruleset: &Ruleset) {
    let mut units = ruleset.units.all().iter();
    let on_land = units.find(|kind| kind.data.domain == Domain::Land && !kind.data.combat_class.is_empty());
    form.given = FormValues::default();
    for (side, usual) in SIDES.into_iter().zip(["axeman", "archer"]) {
        let id = ruleset.units.get(usual).or(on_land).map_or("", |kind| &kind.id);
        form.given.set(&field_of(side, UNIT.name), id);
    }
}

/// Tells whether any entry is about the tile or about barbarians.
fn has_circumstances(form: &Form<'_>) -> bool {
    let is_barbarian = |name: &str| SIDES.iter().any(|&side| name == field_of(side, BARBARIAN.name));
    !form.given.under(TILE.name).0.is_empty() || form.given.0.iter().any(|(name, _)| is_barbarian(name))
}

pub(super) fn fields(form: &mut Form<'_>) -> Checked<()> {
    let ruleset = &ruleset_of(form)?;
    if form.is_pressed("strengths") {
        switch_to_strengths(form);
    } else if form.is_pressed("units") && !form.has(&field_of(Side::Attacker, UNIT.name)) {
        switch_to_units(form, ruleset);
    }
    for side in SIDES {
        typed::understand(form, &field_of(side, ""), ruleset);
    }
    let [attacker, defender] = SIDES.map(|side| UnitFields::new(form, &field_of(side, ""), ruleset));
    let are_made_up = attacker.is_made_up(form) && defender.is_made_up(form);
    let (action, label) = if are_made_up { ("units", "field.by_units") } else { ("strengths", "field.by_strengths") };
    form.button(action, &word(label), "");
    let is_plain = are_made_up && !has_circumstances(form);
    for (side, own, other) in [(Side::Attacker, &attacker, &defender), (Side::Defender, &defender, &attacker)] {
        form.group(Control::Fieldset, group_of(side), &word(format!("axis.{}", <&str>::from(side))), |form| {
            own.identity(form);
            if !is_plain || form.has(&field_of(side, HP.name)) {
                own.hit_points(form);
            }
            if side == Side::Defender {
                own.fortification(form);
            }
            own.promotions(form);
            if !is_plain {
                let owner = |form: &mut Form<'_>| own.owner(form, other.is_barbarian(form));
                form.group(Control::Fold, &field_of(side, "more"), &word("field.more"), owner);
            }
        });
    }
    if is_plain {
        form.carry(MODEL.name);
        form.carry(FIRST_STRIKE_ODDS.name);
        form.hint(&word("field.strengths_hint"));
    } else {
        let is_at_sea = defender.unit.as_ref().is_some_and(|unit| unit.data().domain == Domain::Sea);
        let has_barbarians = attacker.is_barbarian(form) || defender.is_barbarian(form);
        tile_fields::tile(form, ruleset, is_at_sea, has_barbarians);
    }
    Ok(())
}
