//! The form of the calculator for a turn on the map. It decides which of the territories on the board count.

use super::entries::{ADD, ADD_OWN, HOLD, Mode, QUESTION, Role, home_army, map_of, number};
use super::{aim_fields, board, rows};
use crate::engine::calculator::form::{Control, Form};
use crate::engine::calculator::prompt::Prompt;
use crate::engine::calculator::risk::{fields, roll, rules_fields};
use crate::engine::fault::Checked;
use crate::engine::input::settings::civ4::names::name_of;
use crate::engine::input::settings::risk::forces::{ENEMY_REINFORCE, REINFORCE};
use crate::engine::input::settings::risk::map::{MAP, Map};
use crate::engine::input::settings::risk::objective::{FROM, TAKE};
use crate::engine::input::settings::risk::{LEAVE, ONE_NUMBER};
use crate::engine::input::syntax::keys::{AnyKey, Shaped};
use crate::engine::kinds::risk::ONE_ATTACKER;
use crate::engine::limits::FORCES;
use crate::engine::table::{Text, phrase, word};

/// The entry that names the territory which the last step has taken.
pub(super) const TAKEN: &str = "step.taken";
/// The entry with the fewest armies that may move in, if the last step has ended the plan and any number will do.
pub(super) const FEWEST: &str = "step.fewest";
/// The entry that says that the last step has taken the reserve off the armies of some forces.
pub(super) const RESERVE_WAS_TAKEN_OFF: &str = "step.reserve";

/// The territories on the board, as positions on its map.
struct Sides<'a> {
    map: &'a Map,
    mode: Mode,
    forces: Vec<usize>,
    targets: Vec<usize>,
}

impl Sides<'_> {
    fn id(&self, territory: usize) -> &str {
        &self.map.territories.all()[territory].id
    }

    fn names(&self, territories: &[usize]) -> Text {
        Text::joined(territories.iter().map(|at| name_of(&self.map.territories.all()[*at])), ", ")
    }

    fn entry(&self, form: &Form<'_>, role: Role, territory: usize) -> String {
        self.mode.armies(&form.given, role, self.id(territory))
    }

    /// Returns the forces that can attack. One without fighters counts only if it can be reinforced, or if nobody else
    /// could get to some target.
    fn counting_forces(&self, form: &Form<'_>) -> Vec<usize> {
        let reinforce = if self.mode == Mode::Attack { REINFORCE.name } else { ENEMY_REINFORCE.name };
        let can_be_reinforced = number(&form.given, reinforce) > Some(0);
        let has_fighters =
            |force: &usize| number(&form.given, &self.entry(form, Role::Force, *force)) > Some(home_army(&form.given));
        let bordering = self.forces.iter().copied().filter(|force| self.map.borders_any(*force, &self.targets));
        let (mut counting, without_fighters): (Vec<usize>, Vec<usize>) = bordering.partition(has_fighters);
        for force in without_fighters {
            let cut_off = self.map.cut_off(&counting, &self.targets);
            if can_be_reinforced || (counting.len() < FORCES && self.map.borders_any(force, &cut_off)) {
                counting.push(force);
            }
        }
        // The armies that are to end strong count even when they have nothing left to attack.
        let finish = aim_fields::finish_territory(form, self.map).filter(|_| self.mode == Mode::Attack);
        counting.extend(finish.filter(|territory| self.forces.contains(territory)));
        counting.sort_unstable();
        counting.dedup();
        counting
    }
}

/// Says what the last step has taken.
fn tell_of_the_last_step(form: &mut Form<'_>, map: &Map) {
    let (taken, moved) = (map.territories.get(form.given.get(TAKEN)), number(&form.given, &roll::moved_entry()));
    let (Some(taken), Some(moved)) = (taken, moved) else { return };
    let text = if form.has(RESERVE_WAS_TAKEN_OFF) { word("next.reserve_taken_off") } else { Text::Empty };
    let advice = match number(&form.given, FEWEST) {
        Some(fewest) => phrase("next.taken_last", [name_of(taken), Text::number(moved), Text::number(fewest)]),
        None => phrase("next.taken_by_name", [name_of(taken), Text::number(moved)]),
    };
    form.prompts.push(Prompt { text, ..Prompt::advice(advice) });
}

fn question_and_board(form: &mut Form<'_>, sides: &Sides<'_>) {
    form.given.set(QUESTION, if sides.mode == Mode::Hold { HOLD } else { "" });
    let choices =
        vec![form.choice("", &word("field.question.attack")), form.choice(HOLD, &word("field.question.hold"))];
    form.one_of(Control::Radios, QUESTION, &word("field.question"), choices);
    // Where they go is told above the board, so their field stands there too.
    reinforcements(form, &REINFORCE);
    board::draw(form, sides.mode, sides.map);
    form.hint(&word(match sides.mode {
        Mode::Attack if sides.forces.is_empty() => "field.tap_start",
        Mode::Attack => "field.tap_a_target",
        Mode::Hold if sides.targets.is_empty() => "field.tap_own",
        Mode::Hold => "field.tap_an_enemy",
    }));
    form.button("clear", &word("field.clear_board"), "");
}

fn reinforcements(form: &mut Form<'_>, key: &dyn AnyKey) {
    form.number(key.name(), &word(format!("field.{}", key.name())), ONE_NUMBER.shape(), key.presence());
}

fn attack_fields(form: &mut Form<'_>, sides: &Sides<'_>) {
    form.group(Control::Fieldset, "attacker", &word("field.own_armies"), |form| {
        rows::side(form, sides.mode, Role::Force, &sides.forces, sides.map);
        fields::counting(form, &word("field.count.territory"));
    });
    form.group(Control::Fieldset, "targets", &word("field.targets"), |form| {
        rows::side(form, sides.mode, Role::Target, &sides.targets, sides.map);
        rows::rules_of_targets(form, sides.mode, &sides.targets, sides.map);
    });
}

fn hold_fields(form: &mut Form<'_>, sides: &Sides<'_>) {
    form.group(Control::Fieldset, "territories", &word("field.own_armies"), |form| {
        rows::side(form, sides.mode, Role::Target, &sides.targets, sides.map);
        rows::rules_of_targets(form, sides.mode, &sides.targets, sides.map);
    });
    form.group(Control::Fieldset, "enemies", &word("field.enemy_armies"), |form| {
        rows::side(form, sides.mode, Role::Force, &sides.forces, sides.map);
        reinforcements(form, &ENEMY_REINFORCE);
        fields::counting(form, &word("field.count.enemy_territory"));
    });
}

/// Lets only the `forces` count that can attack, all under the same key. The others rest.
fn count_forces(form: &mut Form<'_>, sides: &Sides<'_>, forces: &[usize]) {
    let armies = |force: &usize| form.counted.get(&sides.entry(form, Role::Force, *force)).to_owned();
    let armies: Vec<String> = forces.iter().map(armies).collect();
    for name in [FROM.name, ONE_ATTACKER.name, sides.mode.keys().forces.name] {
        form.counted.take(name);
    }
    for (force, armies) in forces.iter().zip(armies) {
        form.counted.set(&sides.mode.group(Role::Force, sides.id(*force)), armies);
    }
    if forces.len() > FORCES {
        let question = phrase("ask.fewer_forces", [sides.names(forces), Text::number(FORCES)]);
        form.ask(&sides.entry(form, Role::Force, forces[FORCES]), &question);
    }
}

/// Asks for what an attack by these `forces` still lacks.
fn complete_attack(form: &mut Form<'_>, sides: &Sides<'_>, forces: &[usize]) {
    if sides.targets.is_empty() {
        return form.ask(ADD, &word(if form.has(TAKEN) { "ask.further_targets" } else { "ask.targets" }));
    }
    if let Some(&cut_off) = sides.map.cut_off(forces, &sides.targets).first().filter(|_| !sides.forces.is_empty()) {
        form.ask(&sides.entry(form, Role::Target, cut_off), &phrase("calculator.cut_off", [sides.names(&[cut_off])]));
    }
}

/// Asks for what a defence against these `enemies` still lacks. Territories out of their reach are safe, and so rest.
fn complete_defence(form: &mut Form<'_>, sides: &Sides<'_>, enemies: &[usize]) {
    let safe = sides.map.cut_off(enemies, &sides.targets);
    if sides.targets.is_empty() {
        form.ask(ADD_OWN, &word("ask.territories"));
    } else if enemies.is_empty() {
        form.ask(ADD, &word(if sides.forces.is_empty() { "ask.enemies" } else { "ask.nearer_enemies" }));
    } else if !safe.is_empty() && form.has(TAKE.name) {
        form.ask(ADD, &phrase("ask.enemy_for", [sides.names(&safe)]));
    } else if !safe.is_empty() {
        safe.iter().for_each(|own| _ = form.counted.take(&sides.mode.group(Role::Target, sides.id(*own))));
        form.prompts.push(Prompt::with_buttons(phrase("next.out_of_reach", [sides.names(&safe)]), Vec::new()));
    }
}

pub(super) fn fields(form: &mut Form<'_>) -> Checked<()> {
    form.carry(MAP.name);
    let (map, mode) = (&map_of(&form.given, form.page)?, Mode::of(&form.given));
    let [forces, targets] = [Role::Force, Role::Target].map(|role| mode.territories(&form.given, role, map));
    let sides = &Sides { map, mode, forces, targets };
    let forces = &sides.counting_forces(form);

    tell_of_the_last_step(form, map);
    question_and_board(form, sides);
    match mode {
        Mode::Attack => attack_fields(form, sides),
        Mode::Hold => hold_fields(form, sides),
    }
    rules_fields::rules(form);
    aim_fields::fields(form, mode, &sides.forces, &sides.targets, map);
    count_forces(form, sides, forces);
    match mode {
        Mode::Attack => {
            fields::stopping(form, &LEAVE);
            complete_attack(form, sides, forces);
        }
        Mode::Hold => complete_defence(form, sides, forces),
    }
    Ok(())
}
