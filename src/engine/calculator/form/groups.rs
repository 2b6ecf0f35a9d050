//! Groups of fields. A fold says what it holds, so that nothing counts unseen.

use super::Form;
use super::item::{Control, Item};
use crate::engine::table::Text;

/// Returns what is set in the `items` of a fold. What stands in a group with a heading is told after that heading.
fn summary(items: &[Item]) -> String {
    let (mut parts, mut heading) = (Vec::new(), "");
    for item in items {
        match item.control {
            Control::Fieldset => heading = &item.label,
            Control::End if item.closes == Control::Fieldset => heading = "",
            _ if item.held.is_empty() => {}
            _ if heading.is_empty() => parts.push(item.held.clone()),
            _ => parts.push(format!("{heading}, {}", item.held)),
        }
    }
    parts.join(" · ")
}

impl Form<'_> {
    /// Adds a group with the fields that `fill` adds.
    pub fn group(&mut self, control: Control, name: &str, label: &Text, fill: impl FnOnce(&mut Self)) -> &mut Item {
        let start = self.items.len();
        self.push(Item { control, name: name.to_owned(), label: self.say(label), ..Item::default() });
        fill(self);
        if control == Control::Fold {
            self.items[start].summary = summary(&self.items[start..]);
        }
        self.push(Item { control: Control::End, closes: control, ..Item::default() });
        &mut self.items[start]
    }

    pub(super) fn open_folds_with_faults(&mut self) {
        let mut groups = Vec::new();
        for at in 0..self.items.len() {
            match self.items[at].control {
                Control::Fieldset | Control::Fold | Control::Row => groups.push(at),
                Control::End => _ = groups.pop(),
                _ if self.items[at].fault.is_empty() => {}
                _ => groups.iter().for_each(|&group| self.items[group].is_open = true),
            }
        }
    }
}
