//! The fields of Risk's calculators.

use crate::engine::calculator::form::{Choice, Control, Form, FormValues, label_of};
use crate::engine::fault::Checked;
use crate::engine::input::settings::CONFIDENCE;
use crate::engine::input::settings::risk::path::{DEFENDERS, NAME};
use crate::engine::input::settings::risk::rules::{
    ATTACKER, BASE, CAP, CHOOSES, DEFENDER, DICE, EACH, EXTRA, HIGHEST, MATCH_DICE, SIDES, TIES, USUAL,
};
use crate::engine::input::settings::risk::{COUNT, GOAL, LEAVE, ONE_NUMBER, PATH, RESERVE, RULES, STOP_AT, presets};
use crate::engine::input::syntax::keys::{AnyKey, Presence, Shaped};
use crate::engine::kinds::describe_rules;
use crate::engine::kinds::risk::ONE_ATTACKER;
use crate::engine::limits::STOPS;
use crate::engine::math::risk::{Rules, Side};
use crate::engine::question::risk::NamedRules;
use crate::engine::table::{Text, phrase, word};

pub(super) fn preset_choices(form: &Form<'_>, presets: &[NamedRules]) -> Vec<Choice> {
    let names = presets.iter().filter_map(|named| named.preset.as_deref());
    names.map(|name| form.choice(name, &word(format!("preset.{name}")))).collect()
}

/// Adds the fields of one side's dice. Each is empty while it follows the preset, and then shows what that has.
fn dice(form: &mut Form<'_>, group: &str, preset: &Side) {
    let sides = preset.sides.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
    let fields: [(&dyn AnyKey, String); 5] = [
        (&DICE, preset.dice.to_string()),
        (&SIDES, sides),
        (&EACH, preset.each.to_string()),
        (&HIGHEST, preset.highest.to_string()),
        (&EXTRA, preset.extra.to_string()),
    ];
    for (key, usual) in fields {
        form.number(&format!("{group}.{}", key.name()), &label_of(key), key.shape(), Presence::Optional).placeholder =
            usual;
    }
}

/// Returns the name of a field or a group below `rules`.
fn below_rules(name: &str) -> String {
    format!("{}.{name}", RULES.name)
}

fn house_rules(form: &mut Form<'_>, preset: &Rules) {
    let (attacker, defender) = (below_rules(ATTACKER.name), below_rules(DEFENDER.name));
    form.group(Control::Fieldset, &attacker, &word("field.attacker_dice"), |form| {
        dice(form, &attacker, &preset.attacker)
    });
    form.group(Control::Fieldset, &defender, &word("field.defender_dice"), |form| {
        dice(form, &defender, &preset.defender)
    });
    // A box is ticked for a change, so it says the opposite of what the preset does.
    let switches: [(&str, &dyn AnyKey, bool, [&str; 2]); 4] = [
        (RULES.name, &TIES, preset.attacker_wins_ties, ["attacker", "defender"]),
        (&defender, &CHOOSES, preset.defender_chooses, ["true", "false"]),
        (RULES.name, &CAP, preset.cap, ["true", "false"]),
        (RULES.name, &MATCH_DICE, preset.match_dice, ["true", "false"]),
    ];
    for (group, key, is_on, values) in switches {
        let value = values[usize::from(is_on)];
        form.checkbox(&format!("{group}.{}", key.name()), &word(format!("field.{}.{value}", key.name())), value);
    }
}

pub(super) fn armies(form: &mut Form<'_>) {
    form.number(ONE_ATTACKER.name, &word("field.armies"), ONE_NUMBER.shape(), Presence::Required);
    if form.given.get(COUNT.name) == "fighting" {
        form.given.set(COUNT.name, "");
    }
    let ways =
        vec![form.choice("territory", &word("field.count.territory")), form.choice("", &word("field.count.fighting"))];
    form.one_of(Control::Radios, COUNT.name, &word("field.counting"), ways);
}

pub(super) fn rules(form: &mut Form<'_>) -> Checked<()> {
    let (presets, base) = (presets()?, &below_rules(BASE.name));
    if !form.has(base) {
        form.given.set(base, USUAL);
    }
    let chosen = presets.iter().find(|named| named.preset.as_deref() == Some(form.given.get(base)));
    let preset = chosen.map(|named| named.rules.clone()).unwrap_or_default();
    form.group(Control::Fieldset, RULES.name, &word("field.rules"), |form| {
        form.one_of(Control::Select, base, &word("field.preset"), preset_choices(form, presets));
        chosen.iter().for_each(|named| form.hint(&describe_rules(named)));
        form.group(Control::Fold, "house", &word("preset.house"), |form| house_rules(form, &preset));
    });
    Ok(())
}

fn territory(form: &mut Form<'_>, row: &str, position: usize, count: usize, presets: &[NamedRules]) {
    let label = if count > 1 { phrase("field.territory", [Text::number(position + 1)]) } else { word("field.armies") };
    form.number(&format!("{row}{}", DEFENDERS.name), &label, ONE_NUMBER.shape(), Presence::Required);
    let own_rules = format!("{row}{}", below_rules(BASE.name));
    if count > 1 || form.has(&own_rules) {
        let choices = [vec![form.choice("", &word("field.same_rules"))], preset_choices(form, presets)].concat();
        form.one_of(Control::Select, &own_rules, &word("field.rules_here"), choices);
    }
    form.carry(&format!("{row}{}", RULES.name));
    form.carry(&format!("{row}{}", NAME.name));
    form.row_buttons(row, position, count, true);
}

pub(super) fn attack(form: &mut Form<'_>) -> Checked<()> {
    let presets = presets()?;
    let rows = form.list(PATH.name, STOPS, |_| FormValues::default().with(DEFENDERS.name, 1));
    form.group(Control::Fieldset, "attacker", &word("axis.attacker"), armies);
    form.group(Control::Fieldset, PATH.name, &word("axis.defender"), |form| {
        for (position, row) in rows.iter().enumerate() {
            form.group(Control::Row, row, &Text::Empty, |form| territory(form, row, position, rows.len(), presets));
        }
        if rows.len() < STOPS {
            form.button(&format!("{}.add", PATH.name), &word("field.add_territory"), "");
        }
    });
    rules(form)?;
    form.group(Control::Fold, "stopping", &word("field.stopping"), |form| {
        let last: &dyn AnyKey = if rows.len() > 1 { &LEAVE } else { &GOAL };
        [&STOP_AT, &RESERVE, last].into_iter().for_each(|key| form.key("", key));
    });
    form.carry(CONFIDENCE.name);
    Ok(())
}
