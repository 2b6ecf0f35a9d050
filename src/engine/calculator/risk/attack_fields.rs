//! The fields of Risk's calculator for one territory or a path.

use super::{fields, luck, roll, rules_fields};
use crate::engine::calculator::form::{Control, Form, List};
use crate::engine::calculator::prompt::Prompt;
use crate::engine::fault::Checked;
use crate::engine::input::settings::CONFIDENCE;
use crate::engine::input::settings::risk::path::{DEFENDERS, NAME};
use crate::engine::input::settings::risk::{GOAL, LEAVE, PATH};
use crate::engine::kinds::risk::ONE_ATTACKER;
use crate::engine::limits::STOPS;
use crate::engine::table::{Text, phrase, word};

pub(super) const TERRITORIES: List<'static> =
    List { name: PATH.name, most: STOPS, may_be_empty: false, is_ordered: true };

fn territory(form: &mut Form<'_>, row: &str, position: usize, count: usize) {
    let label = if count > 1 { phrase("field.territory", [Text::number(position + 1)]) } else { word("field.armies") };
    let question = if count > 1 { phrase("ask.defenders_of", [label.clone()]) } else { word("ask.defenders") };
    fields::armies(form, &format!("{row}{}", DEFENDERS.name), &label, &question);
    TERRITORIES.row_controls(form, position, count);
    if count > 1 || rules_fields::has_own_edition(form, row) {
        rules_fields::rules_of_territory(form, row, &word("field.rules_here"));
    }
    form.carry(&format!("{row}{}", NAME.name));
}

pub(super) fn fields(form: &mut Form<'_>) -> Checked<()> {
    if let Ok(moved) = form.given.get(&roll::moved_entry()).parse::<u32>() {
        form.prompts.push(Prompt::advice(phrase("next.taken", [Text::number(moved)])));
    }
    luck::tell(form);
    form.group(Control::Fieldset, "attacker", &word("axis.attacker"), |form| {
        fields::armies(form, ONE_ATTACKER.name, &word("field.armies"), &word("ask.attackers"));
        fields::counting(form, &word("field.count.territory"));
    });
    let rows = TERRITORIES.rows(form);
    form.group(Control::Fieldset, PATH.name, &word("axis.defender"), |form| {
        for (position, row) in rows.iter().enumerate() {
            form.group(Control::Row, row, &Text::Empty, |form| territory(form, row, position, rows.len()));
        }
        TERRITORIES.add_button(form, rows.len(), &word("field.add_territory"));
    });
    rules_fields::rules(form);
    fields::stopping(form, if rows.len() > 1 { &LEAVE } else { &GOAL });
    form.carry(CONFIDENCE.name);
    Ok(())
}
