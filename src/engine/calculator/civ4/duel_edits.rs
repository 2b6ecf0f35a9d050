//! What a reader's edits do in the calculator for one fight.

use super::duel_fields::{self, RESTING_UNITS, SIDES, field_of, group_of};
use super::ruleset::ruleset_of;
use super::{city_fields, wounds};
use crate::engine::calculator::PageContext;
use crate::engine::calculator::form::{Edit, Form, FormValues};
use crate::engine::figure::trimmed;
use crate::engine::input::settings::civ4::TILE;
use crate::engine::input::settings::civ4::units::keys::{
    CHANCE_FIRST_STRIKES, COMBAT_LIMIT, FIRST_STRIKES, HP, PROMOTIONS, STRENGTH, UNIT, WITHDRAWAL,
};
use crate::engine::kinds::civ4::CheckedFight;
use crate::engine::math::civ4::fight::{Fight, Fighter};
use crate::engine::math::civ4::ruleset::{Domain, Ruleset};
use crate::engine::math::civ4::unit::FULL_HEALTH;
use crate::engine::question::civ4::Side;

/// Returns the action that gives one side the promotion with this `id`.
pub(super) fn promote(side: Side, id: &str) -> String {
    format!("promote.{}.{id}", group_of(side))
}

fn set_unless_zero(entries: &mut FormValues, name: &str, number: i64) {
    if number != 0 {
        entries.set(name, number);
    }
}

/// Returns the entries of a made-up unit that has the strength, the wounds and the first strikes of a `fighter`.
fn made_up(fighter: &Fighter) -> FormValues {
    let full = fighter.full_strength.round().to_integer();
    let mut entries = FormValues::default().with(STRENGTH.name, trimmed(full, 2));
    if fighter.hp < FULL_HEALTH {
        match wounds::as_shown(full, fighter.hp) {
            Some(shown) => entries.set(STRENGTH.name, shown),
            None => entries.set(HP.name, fighter.hp),
        }
    }
    let (fewest, most) = fighter.first_strikes;
    set_unless_zero(&mut entries, FIRST_STRIKES.name, fewest);
    set_unless_zero(&mut entries, CHANCE_FIRST_STRIKES.name, most - fewest);
    entries
}

/// Returns the entries of two made-up units that have the same `fight`.
fn same_fight(fight: &Fight) -> [FormValues; 2] {
    let mut attacker = made_up(&fight.attacker);
    set_unless_zero(&mut attacker, WITHDRAWAL.name, fight.withdrawal as i64);
    if fight.limit_hp > 0 {
        attacker.set(COMBAT_LIMIT.name, FULL_HEALTH - fight.limit_hp);
    }
    [attacker, made_up(&fight.defender)]
}

/// Removes the entries of both sides and of the tile, and returns them.
fn take_the_fight(values: &mut FormValues) -> FormValues {
    let mut taken = values.take(TILE.name);
    SIDES.into_iter().for_each(|side| taken.extend(values.take(group_of(side))));
    taken
}

/// Lets the units rest, and puts two plain strengths in their place. Without a fight so far, the reader is asked.
fn switch_to_strengths(values: &mut FormValues, page: &PageContext<'_>) {
    let checked = Form::case_of(values, page, duel_fields::fields, CheckedFight::read);
    let fight = checked.and_then(|checked| checked.question().fight().ok());
    let unknown = || SIDES.map(|_| FormValues::default().with(STRENGTH.name, ""));
    let sides = fight.map_or_else(unknown, |fight| same_fight(&fight));
    let units = take_the_fight(values);
    values.take(RESTING_UNITS);
    values.extend(units.below(RESTING_UNITS));
    for (side, entries) in SIDES.into_iter().zip(sides) {
        values.extend(entries.below(group_of(side)));
    }
}

/// Brings the resting units back. Without any, it takes an Axeman and an Archer, or the ruleset's first land unit.
fn switch_to_units(values: &mut FormValues, ruleset: &Ruleset) {
    take_the_fight(values);
    let mut units = ruleset.units.all().iter();
    let on_land = units.find(|kind| kind.data.domain == Domain::Land && !kind.data.combat_class.is_empty());
    let resting = values.take_under(RESTING_UNITS);
    if resting.0.is_empty() {
        for (side, usual) in SIDES.into_iter().zip(["axeman", "archer"]) {
            let id = ruleset.units.get(usual).or(on_land).map_or("", |kind| &kind.id);
            values.set(&field_of(side, UNIT.name), id);
        }
    }
    values.extend(resting);
}

pub(super) fn edit(values: &mut FormValues, edit: &Edit, page: &PageContext<'_>) {
    let Ok(ruleset) = ruleset_of(values, page) else { return };
    let are_made_up = SIDES.iter().all(|&side| {
        values.get(&field_of(side, UNIT.name)).is_empty() && values.contains(&field_of(side, STRENGTH.name))
    });
    if edit.arguments_of("strengths").is_some() && !are_made_up {
        switch_to_strengths(values, page);
    } else if edit.arguments_of("units").is_some() && are_made_up {
        switch_to_units(values, &ruleset);
    } else if let Some((side, id)) = edit.arguments_of("promote").and_then(|arguments| arguments.split_once('.')) {
        let name = format!("{side}.{}", PROMOTIONS.name);
        Edit::Tick { name, item: id.to_owned(), is_ticked: true }.apply_to_field(values);
    } else {
        city_fields::edit(values, edit, &ruleset);
        edit.apply_to_field(values);
        wounds::read_as_strength(values, edit, &ruleset);
    }
}
