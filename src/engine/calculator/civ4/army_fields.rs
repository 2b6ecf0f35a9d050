//! The fields of the calculator for what to build: the side, the units, and the aim.

use super::stack_fields::both_sides;
use super::stack_sides::{ATTACKING_KINDS, DEFENDING_KINDS, GARRISON, STACK, StackSide};
use crate::engine::calculator::form::{Control, Form, FormValues};
use crate::engine::fault::Checked;
use crate::engine::input::settings::CONFIDENCE;
use crate::engine::input::syntax::keys::{Presence, Shape};
use crate::engine::kinds::civ4::army::{BUDGET, BUY, MOST};
use crate::engine::limits;
use crate::engine::math::civ4::stack::army::Buy;
use crate::engine::table::{Text, phrase, word};

/// Returns the attacking and the defending side of the form with these entries.
pub(super) fn sides(values: &FormValues) -> [StackSide; 2] {
    let is_defence = values.get(BUY.name) == <&str>::from(Buy::Defenders);
    if is_defence { [STACK, DEFENDING_KINDS] } else { [ATTACKING_KINDS, GARRISON] }
}

fn side_to_buy(form: &mut Form<'_>) {
    if form.given.get(BUY.name) == <&str>::from(Buy::Attackers) {
        form.given.set(BUY.name, "");
    }
    let attack = form.choice("", &word("field.question.attack"));
    let defend = form.choice(Buy::Defenders.into(), &word("field.question.defend"));
    form.one_of(Control::Radios, BUY.name, &word("field.question"), vec![attack, defend]);
}

fn confidence(form: &mut Form<'_>) {
    const LEVELS: [&str; 5] = ["50", "75", "90", "95", "99"];
    const USUAL_LEVELS: usize = 4;
    // The verdict is about the last confidence, and the table shows those before it too.
    let up_to = |count: usize| LEVELS[..count].iter().map(|level| format!("{level}%")).collect::<Vec<_>>().join(",");
    if !form.has(CONFIDENCE.name) {
        form.given.set(CONFIDENCE.name, up_to(USUAL_LEVELS));
    }
    let choice = |count: usize| form.choice(&up_to(count), &phrase("percent", [Text::number(LEVELS[count - 1])]));
    let mut choices: Vec<_> = (1..=LEVELS.len()).map(choice).collect();
    // A table or an address may have confidences of its own.
    let given = form.given.get(CONFIDENCE.name);
    if choices.iter().all(|choice| choice.value != given) {
        let last = given.rsplit(',').next().unwrap_or(given).trim_end_matches('%');
        choices.push(form.choice(given, &phrase("percent", [Text::number(last)])));
    }
    form.one_of(Control::Select, CONFIDENCE.name, &word("axis.confidence"), choices);
}

pub(super) fn fields(form: &mut Form<'_>) -> Checked<()> {
    side_to_buy(form);
    both_sides(form, sides(&form.given))?;
    form.group(Control::Fieldset, "aim", &word("field.aim"), |form| {
        // A budget takes the place of the confidence, which rests meanwhile.
        let has_budget = form.has(BUDGET.name);
        if !has_budget {
            confidence(form);
        }
        let label = word(if has_budget { "field.budget" } else { "field.or_budget" });
        form.number(BUDGET.name, &label, Shape::Whole(0..=limits::BUDGET as i64), Presence::Optional);
        form.key("", &MOST);
    });
    Ok(())
}
