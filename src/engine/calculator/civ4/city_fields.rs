//! The fields of a city's defence: the figure on the game's screen, or the parts that it comes from.

use super::scene::{Scene, field_name, is_set, select};
use super::unit_fields::UnitFields;
use super::unit_list::Purpose;
use crate::engine::calculator::form::{Choice, Control, Edit, Form, FormValues, List, label_of};
use crate::engine::fault::Remarks;
use crate::engine::input::settings::civ4::UnitReader;
use crate::engine::input::settings::civ4::names::name_of;
use crate::engine::input::settings::civ4::tile::keys::{BOMBARDED, BUILDINGS, CITY_DEFENCE, CULTURE};
use crate::engine::input::settings::civ4::units::keys::{COUNT, UNIT};
use crate::engine::input::syntax::keys::{AnyKey, Presence};
use crate::engine::limits::STACK_UNITS;
use crate::engine::math::civ4::abilities::Flag;
use crate::engine::math::civ4::ruleset::{Building, Constant, Domain, Named, Ruleset};
use crate::engine::math::civ4::tile::Tile;
use crate::engine::table::{Text, phrase, word};

const SHOTS: List<'static> = List { name: "tile.shots", most: STACK_UNITS, may_be_empty: true, is_ordered: false };

/// The entry that says what the screen's figure is made of. While it is empty, all of the figure counts.
const MADE_OF: &str = "tile.made_of";
const WITH_WALLS: &str = "walls";
const UNANSWERED: &str = "unknown";
/// The actions that put its parts in place of the screen's figure, for a city with Walls and for one without.
pub(super) const HAS_WALLS: &str = "has_walls";
pub(super) const NO_WALLS: &str = "no_walls";

fn culture(form: &mut Form<'_>, ruleset: &Ruleset) {
    let mut levels: Vec<i64> = ruleset.culture_levels.all().iter().map(|level| level.data.defence).collect();
    levels.dedup();
    let choice = |percent: i64| {
        let value = if percent == 0 { String::new() } else { percent.to_string() };
        form.choice(&value, &phrase("percent", [Text::number(percent)]))
    };
    let choices = levels.into_iter().map(choice).collect();
    select(form, &CULTURE, choices);
}

fn buildings(form: &mut Form<'_>, Scene { ruleset, defenders, .. }: Scene<'_>) {
    let name = field_name(BUILDINGS.key.name);
    let choice = |building: &Named<Building>| Choice {
        is_chosen: form.lists(&name, &building.id),
        ..form.choice(&building.id, &name_of(building))
    };
    let matters =
        |building: &&Named<Building>| building.data.defends() || (defenders[0].heals && building.data.heal_rate != 0);
    let choices = ruleset.buildings.all().iter().filter(matters).map(choice).collect();
    form.any_of(&name, &label_of(&BUILDINGS.key), choices);
}

fn shots(form: &mut Form<'_>, ruleset: &Ruleset) {
    let rows = SHOTS.rows(form);
    for (position, row) in rows.iter().enumerate() {
        let gunner = UnitFields::new(form, row, Purpose::Bombard, ruleset);
        form.group(Control::Row, row, &Text::Empty, |form| {
            gunner.identity(form, &word("ask.gunner"));
            form.number(&gunner.name(COUNT.name), &word("field.shots"), COUNT.shape(), Presence::Default("1"));
            SHOTS.row_controls(form, position, rows.len());
            form.group(Control::Fold, &gunner.name("more"), &word("field.unit_details"), |form| {
                gunner.promotions(form);
                // A wounded aircraft drops fewer bombs.
                if gunner.unit.as_ref().is_some_and(|unit| unit.flies()) {
                    gunner.wounds(form);
                }
            });
        });
    }
    SHOTS.add_button(form, rows.len(), &word("field.add_shots"));
}

/// Returns the tile that the entries so far come to, unless they are faulty.
fn tile_so_far(form: &Form<'_>, ruleset: &Ruleset) -> Option<Tile> {
    form.read(&Remarks::default(), |request| UnitReader { request, ruleset }.tile(Tile::default(), None)).ok()
}

/// Returns the least share of a city's defence that must be shot away for the screen to show at most this `figure`.
fn damage_for(figure: i64, tile: &Tile, ruleset: &Ruleset) -> i64 {
    let most = ruleset[Constant::MaxCityDefenceDamage];
    (tile.bombarded..most).find(|&damage| tile.with_damage(damage).shown_defence(ruleset) <= figure).unwrap_or(most)
}

/// Asks for the culture and the buildings behind the screen's `figure`, and takes any shortfall as shot away.
fn parts_of_figure(form: &mut Form<'_>, figure: i64, scene: Scene<'_>) {
    let ruleset = scene.ruleset;
    form.counted.take(&field_name(CITY_DEFENCE.key.name));
    culture(form, ruleset);
    buildings(form, scene);
    let Some(tile) = tile_so_far(form, ruleset) else { return };
    let intact = tile.shown_defence(ruleset);
    let numbers = [figure, intact].map(Text::number);
    if intact < figure || tile.buildings_give(|building| building.defence) == 0 {
        return form.ask(&field_name(BUILDINGS.key.name), &phrase("ask.parts_of_defence", numbers));
    }
    let damage = damage_for(figure, &tile, ruleset);
    if damage > 0 {
        form.counted.set(&field_name(BOMBARDED.key.name), damage);
        form.hint(&phrase("field.rest_is_shot_away", numbers));
    }
}

/// Asks what the screen's `figure` is made of, since the attacker with this `name` ignores walls.
fn made_of(form: &mut Form<'_>, figure: i64, name: Text, scene: Scene<'_>) {
    let choices =
        vec![form.choice("", &word("field.made_of.culture")), form.choice(WITH_WALLS, &word("field.made_of.walls"))];
    let question = phrase("ask.made_of", [name, Text::number(figure)]);
    form.one_of(Control::Radios, MADE_OF, &word("field.made_of"), choices);
    let answer = form.counted.take(MADE_OF);
    match answer.get(MADE_OF) {
        "" => {}
        WITH_WALLS => parts_of_figure(form, figure, scene),
        _ => form.ask(MADE_OF, &question),
    }
}

/// Adds the field of the screen's figure. That includes the parts, so those rest while it is filled in.
pub(super) fn defence(form: &mut Form<'_>, scene: Scene<'_>) {
    let Scene { ruleset, attackers, .. } = scene;
    form.key(&field_name(""), &CITY_DEFENCE.key);
    if !is_set(form, &CITY_DEFENCE) {
        form.hint(&word("field.by_its_parts"));
        culture(form, ruleset);
        buildings(form, scene);
        return shots(form, ruleset);
    }
    let figure = form.counted.get(&field_name(CITY_DEFENCE.key.name)).parse().unwrap_or(0);
    let mut units = attackers.iter().filter_map(|attacker| attacker.unit.as_ref());
    if let Some(attacker) = units.find(|unit| figure > 0 && unit.has(Flag::IgnoreBuildingDefence)) {
        made_of(form, figure, name_of(&attacker.kind), scene);
    }
}

/// Shows the defence that the parts come to in the empty field of the screen's figure, which then starts from it.
pub(super) fn show_present_defence(form: &mut Form<'_>, ruleset: &Ruleset) {
    let name = field_name(CITY_DEFENCE.key.name);
    if form.field_of(&name).is_none() || is_set(form, &CITY_DEFENCE) {
        return;
    }
    let present = tile_so_far(form, ruleset).map(|tile| tile.shown_defence(ruleset));
    if let (Some(present), Some(item)) = (present, form.field_of(&name)) {
        item.placeholder = present.to_string();
    }
}

/// Puts its parts in place of the screen's figure: the lowest culture that gives as much, with the rest of it shot
/// away.
fn take_figure_apart(values: &mut FormValues, has_walls: bool, ruleset: &Ruleset) -> Option<()> {
    let figure: i64 =
        values.get(&field_name(CITY_DEFENCE.key.name)).trim().trim_end_matches('%').trim().parse().ok()?;
    let walls = ruleset.buildings.get(WITH_WALLS).filter(|_| has_walls);
    let city =
        |culture: i64| Tile { city: true, culture, buildings: Vec::from_iter(walls.cloned()), ..Tile::default() };
    let levels = ruleset.culture_levels.all().iter().map(|level| level.data.defence);
    let is_enough = |culture: &i64| city(*culture).shown_defence(ruleset) >= figure;
    let culture = levels.filter(is_enough).min()?;
    let damage = damage_for(figure, &city(culture), ruleset);
    for name in [&field_name(CITY_DEFENCE.key.name), &field_name(BUILDINGS.key.name), MADE_OF, SHOTS.name] {
        values.take(name);
    }
    let unless_zero = |percent: i64| if percent > 0 { percent.to_string() } else { String::new() };
    values.replace(&field_name(CULTURE.key.name), &unless_zero(culture));
    values.set_unless_empty(&field_name(BUILDINGS.key.name), walls.map_or("", |walls| &walls.id));
    values.replace(&field_name(BOMBARDED.key.name), &unless_zero(damage));
    Some(())
}

/// Follows an edit of the shots or of the screen's figure, before the field itself has changed.
pub(super) fn edit(values: &mut FormValues, edit: &Edit, ruleset: &Ruleset) {
    if let Some(action) = [HAS_WALLS, NO_WALLS].into_iter().find(|action| edit.arguments_of(action).is_some()) {
        take_figure_apart(values, action == HAS_WALLS, ruleset);
    }
    let figure = field_name(CITY_DEFENCE.key.name);
    if edit.value_of(&figure).is_some() && values.get(&figure).is_empty() && values.get(MADE_OF) != WITH_WALLS {
        values.set(MADE_OF, UNANSWERED);
    }
    let is_gunner = |kind: &&Named<_>| Purpose::Bombard.suits(&kind.data);
    let mut gunners = ruleset.units.all().iter().filter(is_gunner);
    let usual = gunners.find(|kind| kind.data.domain == Domain::Land).map_or("", |kind| &kind.id);
    SHOTS.edit(values, edit, |_| FormValues::default().with(UNIT.name, usual).with(COUNT.name, 1));
}
