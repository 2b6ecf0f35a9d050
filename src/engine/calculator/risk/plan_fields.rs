//! The fields of the calculator for a plan on the map.

use std::path::Path;

use super::fields;
use crate::engine::calculator::form::{Choice, Control, Form, FormValues};
use crate::engine::fault::Checked;
use crate::engine::input::settings::civ4::names::name_of;
use crate::engine::input::settings::risk::map::{self, CLASSIC, MAP, Map};
use crate::engine::input::settings::risk::objective::{FROM, TARGETS};
use crate::engine::input::settings::risk::path::DEFENDERS;
use crate::engine::input::settings::risk::rules::BASE;
use crate::engine::input::settings::risk::{LEAVE, ONE_NUMBER, RESERVE, RULES, STOP_AT, presets};
use crate::engine::input::syntax::Node;
use crate::engine::input::syntax::keys::{Presence, Shaped};
use crate::engine::render::chart::{ChartSize, map as board};
use crate::engine::render::measure::EstimatedWidths;
use crate::engine::render::svg;
use crate::engine::table::{Advance, Text, phrase, word};

const FIRST_DEFENDERS: u32 = 2;
const BOARD_ROOM: ChartSize = ChartSize { width: 900.0, height: 0.0, type_size: 14.0 };

/// The field that adds a target or a whole continent.
const ADD: &str = "add";

/// Returns the name of the group of one target's fields.
fn target(id: &str) -> String {
    format!("{}.{id}", TARGETS.name)
}

fn defenders_of(id: &str) -> String {
    format!("{}.{}", target(id), DEFENDERS.name)
}

fn is_target(values: &FormValues, id: &str) -> bool {
    !values.under(&target(id)).0.is_empty()
}

fn set_target(values: &mut FormValues, id: &str, is_wanted: bool) {
    if !is_wanted {
        *values = std::mem::take(values).without(&target(id));
    } else if !is_target(values, id) {
        values.set(&defenders_of(id), FIRST_DEFENDERS);
    }
}

/// Does what a tap, a button or the list of further targets says.
fn follow_reader(form: &mut Form<'_>, map: &Map) {
    let (start, added) = (form.given.get(FROM.name).to_owned(), form.given.get(ADD).to_owned());
    match form.pressed_for("tap") {
        Some(id) if id == start => form.given.set(FROM.name, ""),
        Some(id) if start.is_empty() => form.given.set(FROM.name, id),
        Some(id) => {
            let is_wanted = !is_target(&form.given, id);
            set_target(&mut form.given, id, is_wanted);
        }
        None if form.is_pressed("clear") => form.given = form.given.clone().without(TARGETS.name).without(FROM.name),
        None => {}
    }
    let of_continent = map.continents.position(&added).into_iter().flat_map(|continent| map.territories_of(continent));
    for territory in of_continent.chain(map.territories.position(&added)) {
        set_target(&mut form.given, &map.territories.all()[territory].id, true);
    }
    form.given.set(ADD, "");
    let start = form.given.get(FROM.name).to_owned();
    set_target(&mut form.given, &start, false);
}

/// Returns the territories that are `wanted`, under their continents.
fn territory_choices(form: &Form<'_>, map: &Map, wanted: impl Fn(&str) -> bool) -> Vec<Choice> {
    let mut territories: Vec<_> = map.territories.all().iter().filter(|territory| wanted(&territory.id)).collect();
    territories.sort_by_cached_key(|territory| (territory.data.continent, form.say(&name_of(territory))));
    let heading = |continent: Option<usize>| continent.map(|at| form.say(&name_of(&map.continents.all()[at])));
    let choices = territories.into_iter();
    choices
        .map(|own| Choice {
            about: heading(own.data.continent).unwrap_or_default(),
            ..form.choice(&own.id, &name_of(own))
        })
        .collect()
}

fn draw_board(form: &mut Form<'_>, map: &Map, targets: &[usize]) {
    let defenders =
        |&at: &usize| (at, form.given.get(&defenders_of(&map.territories.all()[at].id)).parse().unwrap_or(0));
    let advance = Advance {
        board: map.board.clone(),
        start: map.territories.position(form.given.get(FROM.name)),
        targets: targets.iter().map(defenders).collect(),
        attacks: Vec::new(),
        orders: Vec::new(),
        caption: Text::Empty,
    };
    let drawing = board::whole(&advance, form.page.language, BOARD_ROOM, &EstimatedWidths);
    form.hint(&word(if advance.start.is_some() { "field.tap_targets" } else { "field.tap_start" }));
    form.board(svg::inline(&drawing, &form.say(&map.name)));
}

fn target_fields(form: &mut Form<'_>, map: &Map, targets: &[usize]) -> Checked<()> {
    let presets = presets()?;
    let territories = || targets.iter().map(|at| &map.territories.all()[*at]);
    for territory in territories() {
        form.number(&defenders_of(&territory.id), &name_of(territory), ONE_NUMBER.shape(), Presence::Required);
    }
    let whole = map
        .continents
        .all()
        .iter()
        .map(|continent| form.choice(&continent.id, &phrase("field.all_of", [name_of(continent)])));
    let mut choices: Vec<Choice> = [form.choice("", &Text::plain("…"))].into_iter().chain(whole).collect();
    choices.extend(territory_choices(form, map, |id| !is_target(&form.given, id) && id != form.given.get(FROM.name)));
    form.one_of(Control::Select, ADD, &word("field.add_target"), choices);
    form.button("clear", &word("field.clear_board"), "");
    form.group(Control::Fold, "targets.each", &word("field.each_target"), |form| {
        for territory in territories() {
            let rules = format!("{}.{}", target(&territory.id), RULES.name);
            form.group(Control::Row, &rules, &Text::Empty, |form| {
                let choices =
                    [vec![form.choice("", &word("field.same_rules"))], fields::preset_choices(form, presets)].concat();
                form.one_of(Control::Select, &format!("{rules}.{}", BASE.name), &name_of(territory), choices);
                form.carry(&rules);
                form.button(
                    &format!("tap.{}", territory.id),
                    &phrase("field.remove_target", [name_of(territory)]),
                    "×",
                );
            });
        }
    });
    Ok(())
}

pub(super) fn fields(form: &mut Form<'_>) -> Checked<()> {
    form.carry(MAP.name);
    let name = Node::word(if form.has(MAP.name) { form.given.get(MAP.name) } else { CLASSIC });
    let map = &map::open(&name, Path::new(""), form.page.files)?;
    follow_reader(form, map);
    let territories = map.territories.all();
    let targets: Vec<usize> =
        (0..territories.len()).filter(|at| is_target(&form.given, &territories[*at].id)).collect();

    draw_board(form, map, &targets);
    form.group(Control::Fieldset, "attacker", &word("axis.attacker"), |form| {
        form.one_of(Control::Select, FROM.name, &word("axis.from"), territory_choices(form, map, |_| true));
        fields::armies(form);
    });
    let mut result = Ok(());
    form.group(Control::Fieldset, TARGETS.name, &word("field.targets"), |form| {
        result = target_fields(form, map, &targets)
    });
    fields::rules(form)?;
    form.group(Control::Fold, "stopping", &word("field.stopping"), |form| {
        [&STOP_AT, &RESERVE, &LEAVE].into_iter().for_each(|key| form.key("", key));
    });
    if !form.has(FROM.name) {
        form.refuse(FROM.name, &word("field.tap_start"));
    } else if targets.is_empty() {
        form.refuse(ADD, &word("field.tap_targets"));
    } else if let Some(cut_off) =
        map.cut_off(territories.iter().position(|own| own.id == form.given.get(FROM.name)), &targets)
    {
        let territory = &territories[cut_off];
        form.refuse(&defenders_of(&territory.id), &phrase("calculator.cut_off", [name_of(territory)]));
    }
    result
}
