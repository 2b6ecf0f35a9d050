//! The fields that say what counts as success: all targets or any one, and how strong a plan has to end.

use super::entries::Mode;
use crate::engine::calculator::form::{Control, Edit, Form, FormValues};
use crate::engine::calculator::prompt::Prompt;
use crate::engine::input::settings::civ4::names::name_of;
use crate::engine::input::settings::risk::LEAVE;
use crate::engine::input::settings::risk::finish::{AGAINST, ARMIES, FINISH, IN};
use crate::engine::input::settings::risk::map::Map;
use crate::engine::input::settings::risk::objective::TAKE;
use crate::engine::input::syntax::keys::{AnyKey, Presence};
use crate::engine::kinds::risk::turn::ENEMY_TAKES;
use crate::engine::table::{phrase, word};

fn below_finish(key: &dyn AnyKey) -> String {
    format!("{}.{}", FINISH.name, key.name())
}

/// Returns the position on the `map` of the territory to finish on, once the entries say how strong.
pub(super) fn finish_territory(form: &Form<'_>, map: &Map) -> Option<usize> {
    let is_complete = form.has(&below_finish(&ARMIES)) || form.has(&below_finish(&AGAINST));
    map.territories.position(form.given.get(&below_finish(&IN))).filter(|_| is_complete)
}

/// Adds the fields of a finish. It counts if it is complete, and on one of the territories that are `possible`.
fn finish(form: &mut Form<'_>, possible: &[usize], map: &Map) {
    let name = below_finish(&IN);
    let chosen = map.territories.position(form.given.get(&name));
    let offered = (0..map.territories.all().len()).filter(|at| possible.contains(at) || chosen == Some(*at));
    let mut choices = vec![form.choice("", &word("field.finish.nowhere"))];
    choices.extend(offered.map(|at| &map.territories.all()[at]).map(|own| form.choice(&own.id, &name_of(own))));
    form.one_of(Control::Select, &name, &word("field.finish.in"), choices);
    let Some(chosen) = chosen else { return };

    for key in [&ARMIES, &AGAINST] {
        form.number(&below_finish(key), &word(format!("field.finish.{}", key.name)), key.shape(), Presence::Optional);
    }
    if finish_territory(form, map).is_none() {
        form.counted.take(FINISH.name);
    } else if !possible.contains(&chosen) {
        form.counted.take(FINISH.name);
        let text = phrase("next.finish_rests", [name_of(&map.territories.all()[chosen])]);
        form.prompts.push(Prompt::with_buttons(text, Vec::new()));
    }
}

/// Adds the fold on the aim. `forces` and `targets` are the positions on the `map` of all on the board.
pub(super) fn fields(form: &mut Form<'_>, mode: Mode, forces: &[usize], targets: &[usize], map: &Map) {
    let label = word(if mode == Mode::Attack { "field.aim" } else { "field.enemy_aim" });
    form.group(Control::Fold, "aim", &label, |form| {
        if mode == Mode::Hold {
            form.key("", &ENEMY_TAKES);
            form.key("", &LEAVE);
            return;
        }
        form.key("", &TAKE);
        let can_finish = !form.has(TAKE.name);
        let possible = if can_finish { [forces, targets].concat() } else { Vec::new() };
        if can_finish || form.has(&below_finish(&IN)) {
            finish(form, &possible, map);
        }
    });
}

/// A finish asks for armies or for an attack to outlast, so entering one clears the other.
pub(super) fn follow_edit(values: &mut FormValues, edit: &Edit) {
    for [entered, other] in [[&ARMIES, &AGAINST], [&AGAINST, &ARMIES]] {
        if edit.value_of(&below_finish(entered)).is_some_and(|value| !value.is_empty()) {
            values.take(&below_finish(other));
        }
    }
}
