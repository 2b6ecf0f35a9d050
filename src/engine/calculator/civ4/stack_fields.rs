//! The fields of two stacks and their tile, which the calculator for what to build has too.

use super::ruleset::ruleset_of;
use super::scene::Scene;
use super::stack_sides::{HEALING_GARRISON, HEALING_STACK, PRESENT, StackSide};
use super::unit_fields::UnitFields;
use super::unit_list::Purpose;
use super::{reinforcements, stack_results, tile_fields, unit_list};
use crate::engine::calculator::form::{Control, Form};
use crate::engine::fault::Checked;
use crate::engine::input::settings::civ4::names::name_of;
use crate::engine::input::settings::civ4::units::keys::{COUNT, FORTIFY, UNIT};
use crate::engine::input::syntax::keys::{AnyKey, Presence};
use crate::engine::kinds::options::ORDER;
use crate::engine::limits::STACK_UNITS;
use crate::engine::math::civ4::abilities::Flag;
use crate::engine::math::civ4::ruleset::Ruleset;
use crate::engine::table::{Text, phrase, word};

impl StackSide {
    fn units<'r>(self, form: &mut Form<'_>, ruleset: &'r Ruleset) -> Vec<UnitFields<'r>> {
        let rows = self.list.rows(form);
        let fields = |row: &String| UnitFields::new(form, row, self.purpose, ruleset).with_healing(self.heals);
        rows.iter().map(fields).collect()
    }

    fn details(self, form: &mut Form<'_>, unit: &UnitFields<'_>, meets_barbarians: bool) {
        unit.wounds(form);
        if self.defends() {
            unit.fortification(form);
        }
        unit.promotions(form);
        unit.made_up_abilities(form, !self.defends());
        if !self.defends() {
            unit.attacks(form);
        }
        unit.owner(form, meets_barbarians);
    }

    fn row(self, form: &mut Form<'_>, units: &[UnitFields<'_>], position: usize, meets_barbarians: bool) {
        let unit = &units[position];
        unit.identity(form, &word(if self.defends() { "ask.defender" } else { "ask.attacker" }));
        if self.is_counted() {
            form.number(&unit.name(COUNT.name), &word("field.how_many"), COUNT.shape(), Presence::Default("1"));
        }
        self.list.row_controls(form, position, units.len());
        form.group(Control::Fold, &unit.name("more"), &word("field.unit_details"), |form| {
            self.details(form, unit, meets_barbarians);
        });
        if let Some(passive) = unit.unit.as_ref().filter(|_| !self.defends() && unit.has(Flag::OnlyDefensive)) {
            form.remark(&unit.name(UNIT.name), &phrase("field.never_attacks", [name_of(&passive.kind)]));
        }
    }

    fn fields(self, form: &mut Form<'_>, units: &[UnitFields<'_>], opponents: &[UnitFields<'_>]) {
        let meets_barbarians = opponents.iter().any(|unit| unit.is_barbarian(form));
        form.group(Control::Fieldset, self.list.name, &word(self.label), |form| {
            for (position, unit) in units.iter().enumerate() {
                let row = |form: &mut Form<'_>| self.row(form, units, position, meets_barbarians);
                form.group(Control::Row, &unit.prefix, &Text::Empty, row);
            }
            self.list.add_button(form, units.len(), &word("field.add_unit"));
            if self.purpose == Purpose::Guard && units.iter().any(|unit| form.has(&unit.name(FORTIFY.name))) {
                form.hint(&word("field.new_is_fortified"));
            }
        });
        let count = |unit: &UnitFields<'_>| form.counted.get(&unit.name(COUNT.name)).parse::<u32>().unwrap_or(1);
        let total: u64 = units.iter().map(|unit| u64::from(count(unit))).sum();
        if total == 0 && !self.list.may_be_empty {
            form.standstill = Some(word(if self.defends() { "next.no_defenders" } else { "next.no_attackers" }));
        } else if total > STACK_UNITS as u64 {
            let last = units[units.len() - 1].name(COUNT.name);
            form.refuse(&last, &phrase("calculator.stack_size", [Text::number(STACK_UNITS)]));
        }
    }
}

pub(super) fn both_sides(form: &mut Form<'_>, [attacking, defending]: [StackSide; 2]) -> Checked<()> {
    let ruleset = &ruleset_of(&form.given, form.page)?;
    unit_list::add(form, ruleset);
    let (attackers, defenders) = (&attacking.units(form, ruleset), &defending.units(form, ruleset));
    attacking.fields(form, attackers, defenders);
    if form.has(ORDER.name) && attacking.is_counted() && defending.is_counted() {
        form.checkbox(ORDER.name, &word("field.order.best"), "best");
    }
    if defending.purpose == Purpose::Guard {
        let present = PRESENT.units(form, ruleset);
        PRESENT.fields(form, &present, attackers);
    }
    defending.fields(form, defenders, attackers);
    let is_stranger = |own: &&UnitFields<'_>| {
        own.unit.as_ref().is_some_and(|unit| !unit.flies()) && own.is_ship() != defenders[0].is_ship()
    };
    for stranger in attackers.iter().chain(defenders).filter(is_stranger) {
        form.refuse(&stranger.name(UNIT.name), &word("calculator.one_domain"));
    }
    let scene = Scene { ruleset, attackers, defenders };
    tile_fields::tile(form, scene);
    if defending.heals {
        reinforcements::fields(form, scene);
    }
    stack_results::ask_who_was_hit(form, defenders);
    Ok(())
}

pub(super) fn stack(form: &mut Form<'_>) -> Checked<()> {
    both_sides(form, [HEALING_STACK, HEALING_GARRISON])
}
