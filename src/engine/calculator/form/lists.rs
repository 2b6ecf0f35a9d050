//! Lists of rows in a form, such as the territories of a path or the units of a stack.

use super::item::{self, Control, Item};
use super::{Edit, Form, FormValues};
use crate::engine::table::{Text, phrase, word};

/// The name of the field that moves a row to another place in its list.
const PLACE: &str = "place";

/// A list of rows in a calculator's form. Its entries are named as in `path.1.defenders`.
#[derive(Clone, Copy)]
pub(in crate::engine::calculator) struct List<'n> {
    pub name: &'n str,
    pub most: usize,
    /// Whether the reader may remove its last row.
    pub may_be_empty: bool,
    /// Whether the order of its rows matters.
    pub is_ordered: bool,
}

impl List<'_> {
    /// Adds, removes or moves a row, if `edit` says so. `new_row` is given the last row.
    pub fn edit(self, values: &mut FormValues, edit: &Edit, new_row: impl FnOnce(Option<&FormValues>) -> FormValues) {
        let mut rows = values.rows(self.name);
        let name_in_row = |at: usize, name: &str| format!("{}.{}.{name}", self.name, at + 1);
        let removed = (0..rows.len()).find(|&at| edit.arguments_of(&name_in_row(at, "remove")).is_some());
        let moved = (0..rows.len()).find_map(|at| Some((at, edit.value_of(&name_in_row(at, PLACE))?)));
        if let Some(at) = removed.filter(|_| rows.len() > 1 || self.may_be_empty) {
            rows.remove(at);
        } else if let Some((at, place)) = moved {
            let row = rows.remove(at).without(PLACE);
            let place: usize = place.parse().unwrap_or(at + 1);
            rows.insert(place.saturating_sub(1).min(rows.len()), row);
        } else if edit.arguments_of(&format!("{}.add", self.name)).is_some() && rows.len() < self.most {
            rows.push(new_row(rows.last()));
        } else {
            return;
        }
        values.set_rows(self.name, rows);
    }

    /// Returns the names of its rows, each with a closing dot. A list that may not be empty has at least one.
    pub fn rows(self, form: &Form<'_>) -> Vec<String> {
        let count = form.given.rows(self.name).len().clamp(usize::from(!self.may_be_empty), self.most);
        (1..=count).map(|number| format!("{}.{number}.", self.name)).collect()
    }

    /// Adds what moves and removes the row at this `position` among `count`.
    pub fn row_controls(self, form: &mut Form<'_>, position: usize, count: usize) {
        let row = format!("{}.{}", self.name, position + 1);
        if self.is_ordered && count > 1 {
            let places = Vec::from_iter((1..=count).map(|place| form.choice(&place.to_string(), &Text::number(place))));
            let (label, place) = (form.say(&word("field.place")), (position + 1).to_string());
            form.push(Item {
                control: Control::Picker,
                name: format!("{row}.{PLACE}"),
                label,
                shown: place.clone(),
                value: place,
                options: item::options(&places, Control::Picker),
                role: PLACE,
                ..Item::default()
            });
        }
        if count > 1 || self.may_be_empty {
            form.button(&format!("{row}.remove"), &phrase("field.remove", [Text::number(position + 1)]), "×");
        }
    }

    /// Adds the button for a further row, unless its `count` rows are all that it may have.
    pub fn add_button(self, form: &mut Form<'_>, count: usize, label: &Text) {
        if count < self.most {
            form.button(&format!("{}.add", self.name), label, "");
        }
    }
}
