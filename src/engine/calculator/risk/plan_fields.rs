//! The fields of the calculator for a plan on the map.

use std::path::Path;
use std::sync::Arc;

use super::{fields, roll, rules_fields};
use crate::engine::calculator::PageContext;
use crate::engine::calculator::form::{Choice, Control, Form, FormValues, Item};
use crate::engine::calculator::prompt::{Button, Prompt};
use crate::engine::fault::Checked;
use crate::engine::input::settings::civ4::names::name_of;
use crate::engine::input::settings::risk::LEAVE;
use crate::engine::input::settings::risk::map::{self, CLASSIC, Land, MAP, Map};
use crate::engine::input::settings::risk::objective::{FROM, TARGETS};
use crate::engine::input::settings::risk::path::DEFENDERS;
use crate::engine::input::syntax::Node;
use crate::engine::kinds::risk::ONE_ATTACKER;
use crate::engine::math::civ4::ruleset::Named;
use crate::engine::render::chart::{ChartSize, map as board};
use crate::engine::render::measure::EstimatedWidths;
use crate::engine::render::svg;
use crate::engine::table::{Advance, Text, phrase, word};

pub(super) const BOARD_ROOM: ChartSize = ChartSize { width: 900.0, height: 0.0, type_size: 14.0 };

/// The field that adds a target or a whole continent.
pub(super) const ADD: &str = "add";
/// The entry that names the territory which the last step has taken.
pub(super) const TAKEN: &str = "step.taken";
/// The list of the armies that stayed behind when the plan divided the attackers, each with its start and its targets.
pub(super) const WAITING: &str = "waiting";

/// Returns the name of the group of one target's fields.
pub(super) fn target(id: &str) -> String {
    format!("{}.{id}", TARGETS.name)
}

pub(super) fn defenders_of(id: &str) -> String {
    format!("{}.{}", target(id), DEFENDERS.name)
}

pub(super) fn is_target(values: &FormValues, id: &str) -> bool {
    values.contains(&defenders_of(id)) && values.get(FROM.name) != id
}

pub(super) fn map_of(values: &FormValues, page: &PageContext<'_>) -> Checked<Arc<Map>> {
    let name = Some(values.get(MAP.name)).filter(|name| !name.is_empty()).unwrap_or(CLASSIC);
    map::open(&Node::word(name), Path::new(""), page.files)
}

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

/// Says what the last step has taken, and which army waits.
fn tell_of_the_turn(form: &mut Form<'_>, map: &Map) {
    let moved = form.given.get(&roll::moved_entry()).parse::<u32>();
    if let (Some(taken), Ok(moved)) = (map.territories.get(form.given.get(TAKEN)), moved) {
        form.prompts.push(Prompt::advice(phrase("next.taken_by_name", [name_of(taken), Text::number(moved)])));
    }
    let Some(army) = form.given.rows(WAITING).pop() else { return };
    let Some(start) = map.territories.get(army.get(FROM.name)) else { return };
    let targets = map.territories.all().iter().filter(|territory| is_target(&army, &territory.id));
    let text = phrase("next.waiting", [name_of(start), Text::joined(targets.map(name_of), ", ")]);
    let button = Button { label: phrase("next.resume", [name_of(start)]), action: "resume".to_owned() };
    form.prompts.push(Prompt::with_buttons(text, vec![button]));
}

fn draw_board(form: &mut Form<'_>, map: &Map, targets: &[usize]) {
    let armies = |name: &str| form.given.get(name).trim().parse::<u32>().ok();
    let defenders = |&at: &usize| (at, armies(&defenders_of(&map.territories.all()[at].id)).unwrap_or(0));
    let advance = Advance {
        board: map.board.clone(),
        start: map.territories.position(form.given.get(FROM.name)),
        armies: armies(ONE_ATTACKER.name),
        targets: targets.iter().map(defenders).collect(),
        attacks: Vec::new(),
        orders: Vec::new(),
        caption: Text::Empty,
    };
    let drawing = board::whole(&advance, form.page.language, BOARD_ROOM, &EstimatedWidths);
    let value = svg::inline(&drawing, &form.say(&map.name));
    form.push(Item { control: Control::Board, name: "board".to_owned(), value, ..Item::default() });
    form.hint(&word(if advance.start.is_some() { "field.tap_a_target" } else { "field.tap_start" }));
}

fn start_fields(form: &mut Form<'_>, map: &Map) {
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
    fields::counting(form);
}

fn target_row(form: &mut Form<'_>, territory: &Named<Land>) {
    let (id, name) = (&territory.id, name_of(territory));
    let row = form.group(Control::Row, &target(id), &Text::Empty, |form| {
        fields::armies(form, &defenders_of(id), &name, &phrase("ask.defenders_of", [name.clone()]));
        form.button(&format!("start.{id}"), &word("field.start_here"), "");
        form.button(&format!("drop.{id}"), &phrase("field.remove_target", [name.clone()]), "×");
    });
    row.place = id.clone();
}

fn target_fields(form: &mut Form<'_>, map: &Map, targets: &[usize]) {
    let territories = || targets.iter().map(|at| &map.territories.all()[*at]);
    territories().for_each(|territory| target_row(form, territory));

    let continents = map.continents.all().iter();
    let mut choices =
        Vec::from_iter(continents.map(|own| form.choice(&own.id, &phrase("field.all_of", [name_of(own)]))));
    choices.extend(territory_choices(form, map, |id| !is_target(&form.given, id) && id != form.given.get(FROM.name)));
    form.given.take(ADD);
    form.one_of(Control::Picker, ADD, &word("field.add_target"), choices);
    form.button("clear", &word("field.clear_board"), "");
    form.group(Control::Fold, "targets.each", &word("field.each_target"), |form| {
        for territory in territories() {
            let row = format!("{}.", target(&territory.id));
            form.group(Control::Row, &row, &Text::Empty, |form| {
                rules_fields::rules_of_territory(form, &row, &name_of(territory));
            });
        }
    });
}

pub(super) fn fields(form: &mut Form<'_>) -> Checked<()> {
    form.carry(MAP.name);
    let map = &map_of(&form.given, form.page)?;
    let territories = map.territories.all();
    let targets = Vec::from_iter((0..territories.len()).filter(|at| is_target(&form.given, &territories[*at].id)));

    tell_of_the_turn(form, map);
    draw_board(form, map, &targets);
    form.group(Control::Fieldset, "attacker", &word("axis.attacker"), |form| start_fields(form, map));
    form.group(Control::Fieldset, TARGETS.name, &word("field.targets"), |form| target_fields(form, map, &targets));
    rules_fields::rules(form);
    fields::stopping(form, &LEAVE);
    if targets.is_empty() {
        form.ask(ADD, &word(if form.has(TAKEN) { "ask.further_targets" } else { "ask.targets" }));
    } else if let Some(cut_off) = map.cut_off(map.territories.position(form.given.get(FROM.name)), &targets) {
        let territory = &territories[cut_off];
        form.ask(&defenders_of(&territory.id), &phrase("calculator.cut_off", [name_of(territory)]));
    }
    Ok(())
}
