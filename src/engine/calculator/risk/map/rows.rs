//! The fields of one side of the board: a row for each of its territories, and a list to add more from.

use super::entries::{ADD, ADD_OWN, Mode, Role};
use crate::engine::calculator::form::{Choice, Control, Form};
use crate::engine::calculator::risk::{fields, rules_fields};
use crate::engine::input::settings::civ4::names::name_of;
use crate::engine::input::settings::risk::forces::FORCES;
use crate::engine::input::settings::risk::map::{Land, Map};
use crate::engine::input::settings::risk::objective::FROM;
use crate::engine::kinds::risk::ONE_ATTACKER;
use crate::engine::math::civ4::ruleset::Named;
use crate::engine::table::{Text, phrase, word};

/// Returns the territories that are `wanted`, under their continents.
fn territory_choices(form: &Form<'_>, map: &Map, wanted: impl Fn(&str) -> bool) -> Vec<Choice> {
    let mut territories: Vec<_> = map.territories.all().iter().filter(|territory| wanted(&territory.id)).collect();
    territories.sort_by_cached_key(|territory| (territory.data.continent, form.say(&name_of(territory))));
    let choice = |territory: &Named<Land>| {
        let continent = territory.data.continent.map(|at| form.say(&name_of(&map.continents.all()[at])));
        Choice { about: continent.unwrap_or_default(), ..form.choice(&territory.id, &name_of(territory)) }
    };
    territories.into_iter().map(choice).collect()
}

/// Adds the row of the lone army that `from` names, which asks for it while there is none.
fn start_row(form: &mut Form<'_>, map: &Map) {
    let start = map.territories.get(form.given.get(FROM.name));
    let row = form.group(Control::Row, FROM.name, &Text::Empty, |form| {
        form.one_of(Control::Picker, FROM.name, &word("axis.from"), territory_choices(form, map, |_| true));
        if start.is_none() {
            form.ask(FROM.name, &word("ask.start"));
        }
        let question = start.map_or_else(|| word("ask.attackers"), |start| phrase("ask.armies_in", [name_of(start)]));
        fields::armies(form, ONE_ATTACKER.name, &word("field.armies"), &question);
    });
    row.place = start.map(|start| start.id.clone()).unwrap_or_default();
}

/// Tells whether the reader attacks with a lone army that is not listed among `forces`.
fn has_only_a_start(form: &Form<'_>, mode: Mode) -> bool {
    mode == Mode::Attack && form.given.under(FORCES.name).0.is_empty()
}

fn row(form: &mut Form<'_>, mode: Mode, role: Role, territory: &Named<Land>) {
    let (id, name, is_own) = (&territory.id, name_of(territory), role == mode.own_role());
    let question = match role {
        _ if is_own => "ask.armies_in",
        Role::Target => "ask.defenders_of",
        Role::Force => "ask.enemy_armies_in",
    };
    let row = form.group(Control::Row, &mode.group(role, id), &Text::Empty, |form| {
        fields::armies(form, &mode.armies(&form.given, role, id), &name, &phrase(question, [name.clone()]));
        form.button(&format!("drop.{id}"), &phrase("field.remove_target", [name.clone()]), "×");
        if has_only_a_start(form, mode) {
            form.button(&format!("start.{id}"), &word("field.start_here"), "");
        }
        form.button(&format!("swap.{id}"), &word(if is_own { "field.is_theirs" } else { "field.is_mine" }), "");
    });
    row.place = id.clone();
}

/// Adds the list of the territories that are not on the board. A side that is attacked can take whole continents.
fn adding_field(form: &mut Form<'_>, mode: Mode, role: Role, map: &Map) {
    let (name, label) = match (mode, role) {
        _ if role == mode.own_role() => (ADD_OWN, "field.add_own"),
        (Mode::Attack, _) => (ADD, "field.add_target"),
        (Mode::Hold, _) => (ADD, "field.add_enemy"),
    };
    let continents = map.continents.all().iter().filter(|_| role == Role::Target);
    let mut choices =
        Vec::from_iter(continents.map(|own| form.choice(&own.id, &phrase("field.all_of", [name_of(own)]))));
    choices.extend(territory_choices(form, map, |id| mode.role(&form.given, id).is_none()));
    form.given.take(name);
    form.one_of(Control::Picker, name, &word(label), choices);
}

/// Adds the rows of the `territories` in a role, which are positions on the `map`, and the list that adds another.
pub(super) fn side(form: &mut Form<'_>, mode: Mode, role: Role, territories: &[usize], map: &Map) {
    if (mode, role) == (Mode::Attack, Role::Force) && (form.has(FROM.name) || territories.is_empty()) {
        start_row(form, map);
    }
    for territory in territories.iter().map(|at| &map.territories.all()[*at]) {
        if !mode.is_start(&form.given, &territory.id) {
            row(form, mode, role, territory);
        }
    }
    adding_field(form, mode, role, map);
}

/// Adds the fold with the rules of each of the `targets`.
pub(super) fn rules_of_targets(form: &mut Form<'_>, mode: Mode, targets: &[usize], map: &Map) {
    let label = word(if mode == Mode::Attack { "field.each_target" } else { "field.each_territory" });
    form.group(Control::Fold, &format!("{}.each", mode.keys().targets.name), &label, |form| {
        for territory in targets.iter().map(|at| &map.territories.all()[*at]) {
            let row = format!("{}.", mode.group(Role::Target, &territory.id));
            form.group(Control::Row, &row, &Text::Empty, |form| {
                rules_fields::rules_of_territory(form, &row, &name_of(territory));
            });
        }
    });
}
