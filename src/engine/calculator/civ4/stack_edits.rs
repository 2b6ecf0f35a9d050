//! What a reader's edits do in the calculators for two stacks and for what to build.

use super::ruleset::ruleset_of;
use super::stack_sides::{GARRISON, PRESENT, STACK, StackSide, set_single_rows, single_rows};
use super::{army_fields, city_fields, reinforcements, stack_fields, stack_results, wounds};
use crate::engine::calculator::PageContext;
use crate::engine::calculator::form::{Edit, Form, FormValues};
use crate::engine::input::settings::civ4::units::keys::{COUNT, HP, PROMOTIONS, UNIT};
use crate::engine::kinds::civ4::stack::CheckedStack;
use crate::engine::question::civ4::AttackOrder;

/// Returns the action that puts the attackers into this `order`.
pub(super) fn use_order(order: &AttackOrder) -> String {
    order.positions.iter().fold("order".to_owned(), |action, position| format!("{action}.{position}"))
}

/// Puts the attackers into the order of these `positions`, unless those are for another stack.
fn reorder(values: &mut FormValues, positions: &str, stack: &CheckedStack) {
    let order: Vec<usize> = positions.split('.').filter_map(|position| position.parse().ok()).collect();
    let count = stack.attackers.len();
    if order.len() == count && (0..count).all(|position| order.contains(&position)) {
        let singles = single_rows(values, STACK.list.name, &stack.attackers);
        set_single_rows(values, STACK.list.name, &Vec::from_iter(order.into_iter().map(|at| singles[at].clone())));
    }
}

/// Makes an edit of a field, of a list of units or of the city.
fn edit_form(values: &mut FormValues, edit: &Edit, sides: [StackSide; 2], page: &PageContext<'_>) {
    let Ok(ruleset) = ruleset_of(values, page) else { return };
    city_fields::edit(values, edit, &ruleset);
    edit.apply_to_field(values);
    wounds::read_as_strength(values, edit, &ruleset);
    let like_the_last = |last: Option<&FormValues>| match last {
        Some(last) => last.clone().without(PROMOTIONS.name).without(HP.name).without(COUNT.name),
        None => FormValues::default().with(UNIT.name, ""),
    };
    for side in sides {
        side.list.edit(values, edit, like_the_last);
    }
}

pub(super) fn stack(values: &mut FormValues, edit: &Edit, page: &PageContext<'_>) {
    let checked = |values: &FormValues| Form::case_of(values, page, stack_fields::stack, CheckedStack::read);
    if let Some(positions) = edit.arguments_of("order") {
        if let Some(stack) = checked(values) {
            reorder(values, positions, &stack);
        }
    } else if let Some(result) = edit.arguments_of(stack_results::FOUGHT) {
        if let Some(stack) = checked(values) {
            stack_results::record(values, result, &stack);
        }
    } else if let Some(row) = edit.arguments_of(stack_results::HIT) {
        stack_results::record_hit(values, row);
    } else {
        edit_form(values, edit, [STACK, GARRISON], page);
        reinforcements::edit(values, edit);
    }
}

pub(super) fn army(values: &mut FormValues, edit: &Edit, page: &PageContext<'_>) {
    edit_form(values, edit, army_fields::sides(values), page);
    // A unit that is there already is likely one of the first kind.
    let first_kind = values.rows(GARRISON.list.name).into_iter().next().unwrap_or_default();
    PRESENT.list.edit(values, edit, |_| first_kind.without(COUNT.name));
}
