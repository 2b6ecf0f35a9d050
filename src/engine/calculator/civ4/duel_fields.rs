//! The fields of the calculator for one fight.

use super::ruleset::ruleset_of;
use super::scene::Scene;
use super::tile_fields;
use super::unit_fields::UnitFields;
use super::unit_list::{self, Purpose};
use crate::engine::calculator::form::{Control, Form};
use crate::engine::fault::Checked;
use crate::engine::input::settings::civ4::TILE;
use crate::engine::input::settings::civ4::units::keys::{BARBARIAN, FREE_WINS, HP};
use crate::engine::kinds::civ4::{ATTACKER, DEFENDER};
use crate::engine::question::civ4::Side;
use crate::engine::table::word;

pub(super) const SIDES: [Side; 2] = [Side::Attacker, Side::Defender];
/// The group in which the units and the tile rest while two plain strengths are entered.
pub(super) const RESTING_UNITS: &str = "units";

/// Returns the name of the group of one side's fields.
pub(super) fn group_of(side: Side) -> &'static str {
    match side {
        Side::Attacker => ATTACKER.name,
        Side::Defender => DEFENDER.name,
    }
}

pub(super) fn field_of(side: Side, key: &str) -> String {
    format!("{}.{key}", group_of(side))
}

/// Tells whether any entry is about the tile or about barbarians.
fn has_circumstances(form: &Form<'_>) -> bool {
    let has_a_tile = form.given.under(TILE.name).0.iter().any(|(_, value)| !value.is_empty());
    has_a_tile || SIDES.iter().any(|&side| form.has(&field_of(side, BARBARIAN.name)))
}

/// Adds the fields of one side. Those of a `plain` fight of two strengths are fewer.
fn side_fields(form: &mut Form<'_>, side: Side, [own, other]: [&UnitFields<'_>; 2], is_plain: bool) {
    own.identity(form, &word(format!("ask.{}", group_of(side))));
    if !is_plain || form.has(&own.name(HP.name)) {
        own.wounds(form);
    }
    if side == Side::Defender {
        own.fortification(form);
    }
    own.promotions(form);
    form.group(Control::Fold, &own.name("more"), &word("field.more"), |form| {
        own.made_up_abilities(form, side == Side::Attacker);
        if !is_plain {
            own.owner(form, other.is_barbarian(form));
        }
    });
}

pub(super) fn fields(form: &mut Form<'_>) -> Checked<()> {
    let ruleset = &ruleset_of(&form.given, form.page)?;
    unit_list::add(form, ruleset);
    let [attacker, defender] = SIDES.map(|side| UnitFields::new(form, &field_of(side, ""), Purpose::Fight, ruleset));
    let are_made_up = attacker.is_made_up(form) && defender.is_made_up(form);
    let (action, label) = if are_made_up { ("units", "field.by_units") } else { ("strengths", "field.by_strengths") };
    form.button(action, &word(label), "");
    let is_plain = are_made_up && !has_circumstances(form);
    for (side, units) in [(Side::Attacker, [&attacker, &defender]), (Side::Defender, [&defender, &attacker])] {
        let label = word(format!("axis.{}", group_of(side)));
        form.group(Control::Fieldset, group_of(side), &label, |form| side_fields(form, side, units, is_plain));
    }
    if !is_plain {
        tile_fields::tile(form, Scene { ruleset, attackers: &[attacker], defenders: &[defender] });
        return Ok(());
    }
    form.hint(&word("field.strengths_hint"));
    if SIDES.iter().any(|&side| form.has(&format!("{RESTING_UNITS}.{}", field_of(side, FREE_WINS.name)))) {
        form.hint(&word("field.no_free_wins"));
    }
    form.group(Control::Fold, "arithmetic", &word("field.more"), tile_fields::arithmetic);
    Ok(())
}
