//! What a reader's edits do to the board.

use super::entries::{ADD, ADD_OWN, HOLD, Mode, QUESTION, Role, home_army, list_start_as_force, map_of};
use super::{aim_fields, record};
use crate::engine::calculator::PageContext;
use crate::engine::calculator::form::{Edit, FormValues};
use crate::engine::calculator::risk::rules_fields;
use crate::engine::input::settings::risk::finish::FINISH;
use crate::engine::input::settings::risk::map::Map;
use crate::engine::input::settings::risk::objective::{FROM, TAKE};
use crate::engine::kinds::risk::ONE_ATTACKER;

/// The group of the entries that rest, such as the armies on a territory that was dropped or on an earlier start.
const ASIDE: &str = "aside";
const FIRST_DEFENDERS: u32 = 2;

/// Lets the entries `name` and those below it rest.
fn set_aside(values: &mut FormValues, name: &str) {
    let entries = values.take(name);
    values.extend(entries.below(ASIDE));
}

/// Brings back what [`set_aside`] has put away.
fn bring_back(values: &mut FormValues, name: &str) {
    let earlier = values.take(&format!("{ASIDE}.{name}"));
    values.extend(earlier.under(ASIDE));
}

/// Puts a territory on the board, with the armies that it had when it last had this role.
fn add(values: &mut FormValues, mode: Mode, role: Role, id: &str) {
    if mode.role(values, id).is_some() {
        return;
    }
    if (mode, role) == (Mode::Attack, Role::Force) {
        list_start_as_force(values);
    }
    let armies = mode.armies(values, role, id);
    values.set(&armies, if role == Role::Target { FIRST_DEFENDERS.to_string() } else { String::new() });
    bring_back(values, &mode.group(role, id));
}

/// Adds the territory or the whole continent with this id.
fn add_all(values: &mut FormValues, mode: Mode, role: Role, id: &str, map: &Map) {
    let of_continent = map.continents.position(id).into_iter().flat_map(|continent| map.territories_of(continent));
    for territory in of_continent.chain(map.territories.position(id)) {
        add(values, mode, role, &map.territories.all()[territory].id);
    }
}

fn remove(values: &mut FormValues, mode: Mode, id: &str) {
    for role in [Role::Force, Role::Target] {
        set_aside(values, &mode.group(role, id));
    }
}

/// Gives a territory to the other player.
fn change_owner(values: &mut FormValues, mode: Mode, id: &str) {
    let Some(role) = mode.role(values, id) else { return };
    if mode == Mode::Attack {
        list_start_as_force(values);
    }
    remove(values, mode, id);
    add(values, mode, role.opposite(), id);
}

/// Moves the start. The armies stay with their territory, so the reader is asked for those on a new one.
fn move_start(values: &mut FormValues, id: &str) {
    let armies_on = |start: &str| format!("{ASIDE}.{}.{start}", ONE_ATTACKER.name);
    let (old_start, armies) = (values.get(FROM.name).to_owned(), values.get(ONE_ATTACKER.name).to_owned());
    if !old_start.is_empty() {
        values.replace(&armies_on(&old_start), &armies);
        let earlier = values.take(&armies_on(id));
        values.set(ONE_ATTACKER.name, earlier.get(&armies_on(id)));
    }
    values.set(FROM.name, id);
    remove(values, Mode::Attack, id);
}

/// Follows a tap on a territory that is not on the board. The first is the reader's, and all others the opponent's.
fn tap(values: &mut FormValues, mode: Mode, id: &str, map: &Map) {
    let has_own = !mode.territories(values, mode.own_role(), map).is_empty();
    match mode {
        _ if has_own => add(values, mode, mode.own_role().opposite(), id),
        Mode::Attack => move_start(values, id),
        Mode::Hold => add(values, mode, Role::Target, id),
    }
}

/// Asks the other question of the same board. Those who attacked now defend, so where the army at home is not counted
/// among attackers, their numbers change by that one.
fn change_mode(values: &mut FormValues, old: Mode, new: Mode, map: &Map) {
    list_start_as_force(values);
    let uncounted = 1 - i64::from(home_army(values));
    for territory in map.territories.all() {
        let Some(role) = old.role(values, &territory.id) else { continue };
        let entry = values.get(&old.armies(values, role, &territory.id)).trim().to_owned();
        let change = if role == Role::Force { uncounted } else { -uncounted };
        let armies = entry.parse::<u32>().map_or(entry, |armies| (i64::from(armies) + change).max(0).to_string());
        values.take(&old.armies(values, role, &territory.id));
        remove(values, old, &territory.id);
        bring_back(values, &new.group(role.opposite(), &territory.id));
        values.set(&new.armies(values, role.opposite(), &territory.id), armies);
    }
    for key in [old.keys().forces, old.keys().targets] {
        set_aside(values, key.name);
    }
    // Each question has its own aim.
    let (aim, resting_aim) = (values.get(TAKE.name).to_owned(), format!("{ASIDE}.{}", TAKE.name));
    let other_aim = values.get(&resting_aim).to_owned();
    values.replace(TAKE.name, &other_aim);
    values.replace(&resting_aim, &aim);
    values.set(QUESTION, if new == Mode::Hold { HOLD } else { "" });
}

fn clear(values: &mut FormValues, mode: Mode) {
    let keys = mode.keys();
    for name in [FROM.name, ONE_ATTACKER.name, keys.forces.name, keys.targets.name, FINISH.name, ASIDE] {
        values.take(name);
    }
}

pub(super) fn edit(values: &mut FormValues, edit: &Edit, page: &PageContext<'_>) {
    let Ok(map) = map_of(values, page) else { return };
    let mode = Mode::of(values);
    if mode == Mode::Hold {
        values.set(QUESTION, HOLD);
    }
    let territory_of = |verb: &str| edit.arguments_of(verb).filter(|id| map.territories.get(id).is_some());
    if let Some(question) = edit.value_of(QUESTION) {
        let wanted = if question == HOLD { Mode::Hold } else { Mode::Attack };
        if wanted != mode {
            change_mode(values, mode, wanted, &map);
        }
    } else if let Some(id) = edit.value_of(FROM.name).or(territory_of("start")) {
        move_start(values, id);
    } else if let Some(id) = edit.value_of(ADD) {
        add_all(values, mode, mode.own_role().opposite(), id, &map);
    } else if let Some(id) = edit.value_of(ADD_OWN) {
        add_all(values, mode, mode.own_role(), id, &map);
    } else if let Some(id) = territory_of("tap") {
        tap(values, mode, id, &map);
    } else if let Some(id) = territory_of("swap") {
        change_owner(values, mode, id);
    } else if let Some(id) = territory_of("drop") {
        remove(values, mode, id);
    } else if edit.arguments_of("clear").is_some() {
        clear(values, mode);
    } else {
        record::follow_edit(values, edit, page);
        rules_fields::follow_edit(values, edit);
        aim_fields::follow_edit(values, edit);
        edit.apply_to_field(values);
    }
}
