//! The fields of Risk's rules: the edition, house rules, and the rules of a single territory.

use crate::engine::calculator::form::{Choice, Control, Edit, Form, FormValues, label_of};
use crate::engine::fault::Remarks;
use crate::engine::input::settings::risk::rules::{
    self, ATTACKER, BASE, CAP, CHOOSES, DEFENDER, DICE, EACH, EXTRA, HIGHEST, LOWEST, MATCH_DICE, NAME, REROLL, SIDES,
    TIES, USUAL,
};
use crate::engine::input::settings::risk::{RULES, presets};
use crate::engine::input::syntax::keys::{AnyKey, Presence};
use crate::engine::kinds::describe_rules;
use crate::engine::math::risk::{Rules, Side};
use crate::engine::question::risk::NamedRules;
use crate::engine::table::{Text, phrase, word};

/// The entry of a territory with an edition of its own, which says that the house rules hold there too.
const WITH_HOUSE_RULES: &str = "with_house_rules";

/// Returns the name of a field or a group below `rules`.
fn below_rules(name: &str) -> String {
    format!("{}.{name}", RULES.name)
}

fn all_presets() -> &'static [NamedRules] {
    presets().unwrap_or_default()
}

fn preset_choices(form: &Form<'_>) -> Vec<Choice> {
    let names = all_presets().iter().filter_map(|named| named.preset.as_deref());
    names.map(|name| form.choice(name, &word(format!("preset.{name}")))).collect()
}

/// Returns the entries of the house rules, without the `rules.` before their names.
fn house_rules_of(form: &Form<'_>) -> FormValues {
    let mut entries = form.given.under(RULES.name).without(BASE.name).without(NAME.name);
    entries.0.retain(|(_, value)| !value.trim().is_empty());
    entries
}

/// Says which rules the `entries` of an edition and its changes come to, unless they are faulty.
fn describe(entries: &FormValues) -> Option<Text> {
    let named = rules::read(&entries.to_node(), &rules::usual().ok()?, &Remarks::default()).ok()?;
    Some(describe_rules(&named))
}

/// Adds the fields of one side's dice. Each is empty while it follows the preset, and then shows what that has.
fn dice(form: &mut Form<'_>, group: &str, preset: &Side) {
    let sides = preset.sides.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
    let fields: [(&dyn AnyKey, String); 7] = [
        (&DICE, preset.dice.to_string()),
        (&SIDES, sides),
        (&EACH, preset.each.to_string()),
        (&HIGHEST, preset.highest.to_string()),
        (&LOWEST, preset.lowest.to_string()),
        (&EXTRA, preset.extra.to_string()),
        (&REROLL, preset.reroll.to_string()),
    ];
    for (key, usual) in fields {
        let name = format!("{group}.{}", key.name());
        form.number(&name, &label_of(key), key.shape(), Presence::Optional).placeholder = usual;
    }
}

/// Adds a box that is ticked while a rule is in force, by the edition or by the reader's word. Setting it as the edition
/// has it leaves no entry, so that it follows the next edition.
fn switch(form: &mut Form<'_>, group: &str, key: &dyn AnyKey, is_on_in_preset: bool, [on, off]: [&str; 2]) {
    let name = format!("{group}.{}", key.name());
    let label_for = |value: &str| word(format!("field.{}.{value}", key.name()));
    let entry = form.given.get(&name).to_owned();
    let is_set = entry == on || entry == off;
    let held = if is_set { form.say(&label_for(&entry)) } else { String::new() };
    let (when_ticked, when_unticked) = if is_on_in_preset { ("", off) } else { (on, "") };
    let is_chosen = if is_set { entry == on } else { is_on_in_preset };
    let item = form.field(Control::Checkbox, &name, &label_for(on));
    item.choices = vec![Choice { value: when_ticked.to_owned(), is_chosen, ..Choice::default() }];
    (item.when_unticked, item.held) = (when_unticked.to_owned(), held);
}

fn house_rules(form: &mut Form<'_>, preset: &Rules) {
    let (attacker, defender) = (below_rules(ATTACKER.name), below_rules(DEFENDER.name));
    form.group(Control::Fieldset, &attacker, &word("field.attacker_dice"), |form| {
        dice(form, &attacker, &preset.attacker)
    });
    form.group(Control::Fieldset, &defender, &word("field.defender_dice"), |form| {
        dice(form, &defender, &preset.defender)
    });
    switch(form, RULES.name, &TIES, preset.attacker_wins_ties, ["attacker", "defender"]);
    switch(form, &defender, &CHOOSES, preset.defender_chooses, ["true", "false"]);
    switch(form, RULES.name, &CAP, preset.cap, ["true", "false"]);
    switch(form, RULES.name, &MATCH_DICE, preset.match_dice, ["true", "false"]);
}

/// Adds the edition with the rules in force, and the house rules.
pub(super) fn rules(form: &mut Form<'_>) {
    let base = &below_rules(BASE.name);
    if !form.has(base) {
        form.given.set(base, USUAL);
    }
    let chosen = all_presets().iter().find(|named| named.preset.as_deref() == Some(form.given.get(base)));
    let preset = chosen.map(|named| named.rules.clone()).unwrap_or_default();
    form.group(Control::Fieldset, RULES.name, &word("field.rules"), |form| {
        form.one_of(Control::Select, base, &word("field.preset"), preset_choices(form));
        form.group(Control::Fold, "house", &word("preset.house"), |form| house_rules(form, &preset));
    });
    form.carry(&below_rules(NAME.name));
    if let Some(in_force) = describe(&form.counted.under(RULES.name)) {
        form.remark(base, &in_force);
    }
}

/// Tells whether the territory whose entries start with `row` has an edition of its own.
pub(super) fn has_own_edition(form: &Form<'_>, row: &str) -> bool {
    form.has(&format!("{row}{}", below_rules(BASE.name)))
}

/// Adds the edition of the territory whose entries start with `row`, and says which rules hold there.
pub(super) fn rules_of_territory(form: &mut Form<'_>, row: &str, label: &Text) {
    let (group, base) = (format!("{row}{}", RULES.name), format!("{row}{}", below_rules(BASE.name)));
    let choices = [vec![form.choice("", &word("field.same_rules"))], preset_choices(form)].concat();
    form.one_of(Control::Select, &base, label, choices);
    let house_rules = house_rules_of(form);
    if form.has(&base) && !house_rules.0.is_empty() {
        let with_house_rules = format!("{row}{WITH_HOUSE_RULES}");
        form.checkbox(&with_house_rules, &word("field.with_house_rules"), "true");
        if !form.counted.take(&with_house_rules).0.is_empty() {
            form.counted.extend(house_rules.below(&group));
        }
    }
    form.carry(&group);
    if let Some(in_force) = describe(&form.counted.under(&group)).filter(|_| form.has(&base)) {
        form.hint(&phrase("field.rules_there", [in_force]));
    }
}

/// Does what follows from an edit of the rules. Rules that the reader changes lose their author's name.
pub(super) fn follow_edit(values: &mut FormValues, edit: &Edit) {
    let Edit::Set { name, value } = edit else { return };
    if name.starts_with(&below_rules("")) {
        values.take(&below_rules(NAME.name));
    }
    follow_own_edition(values, name, value);
}

/// Follows the choice of an edition for one territory. It replaces all rules there, but the house rules go with it.
fn follow_own_edition(values: &mut FormValues, name: &str, value: &str) {
    let Some(row) = name.strip_suffix(&below_rules(BASE.name)).filter(|row| !row.is_empty()) else { return };
    let is_first_choice = values.take(&format!("{row}{}", RULES.name)).get(name).is_empty();
    let with_house_rules = format!("{row}{WITH_HOUSE_RULES}");
    if value.is_empty() {
        values.take(&with_house_rules);
    } else if is_first_choice {
        values.set(&with_house_rules, true);
    }
}
