//! Puts each fault beside its field.

use super::{Control, Form, Item};
use crate::engine::fault::Message;
use crate::engine::limits::STRENGTH;
use crate::engine::table::{Text, phrase, word};

fn sentence(Message { cause, help, .. }: &Message) -> String {
    let sentence = help.as_ref().map_or_else(|| format!("{cause}."), |help| format!("{cause}: {help}"));
    without_marks(&sentence)
}

/// A terminal's message marks names as code.
fn without_marks(text: &str) -> String {
    text.replace('`', "\"")
}

impl Form<'_> {
    /// The field of this name, or else the first that is set in the group of this name.
    fn field_of(&mut self, name: &str) -> Option<&mut Item> {
        let is_field = |item: &Item| {
            !matches!(
                item.control,
                Control::Hidden | Control::Button | Control::Fieldset | Control::Fold | Control::Row
            )
        };
        let is_inside = |item: &Item| {
            item.name.strip_prefix(name).is_some_and(|rest| rest.starts_with('.')) && !item.value.is_empty()
        };
        let position = |fits: &dyn Fn(&Item) -> bool| self.items.iter().position(|item| is_field(item) && fits(item));
        let at = position(&|item| !name.is_empty() && item.name == name).or_else(|| position(&is_inside))?;
        Some(&mut self.items[at])
    }

    /// A fault that the calculator finds by itself.
    pub fn refuse(&mut self, name: &str, reason: &Text) {
        let reason = self.say(reason);
        if let Some(item) = self.field_of(name) {
            item.fault = reason;
        }
    }

    pub fn has_faults(&self) -> bool {
        self.items.iter().any(|item| !item.fault.is_empty())
    }

    /// Gives back the faults that belong to no field.
    pub fn place_messages(&mut self, mut faults: Vec<Message>, remarks: Vec<Message>) -> Vec<Message> {
        let language = self.desk.language;
        faults.retain(|fault| {
            let Some(item) = self.field_of(&fault.file) else { return true };
            match item.control {
                _ if !item.fault.is_empty() => {}
                Control::Strength => {
                    item.fault = language.say(&phrase("calculator.enter_strength", [Text::number(STRENGTH)]))
                }
                _ => (item.fault, item.remark) = (language.say(&word("calculator.cannot_be")), sentence(fault)),
            }
            false
        });
        for remark in remarks {
            if let Some(item) = self.field_of(&remark.file).filter(|item| item.fault.is_empty()) {
                item.remark = without_marks(&format!("{}.", remark.cause));
            }
        }
        // A fault must not hide in a closed fold.
        let mut groups = Vec::new();
        for at in 0..self.items.len() {
            match self.items[at].control {
                Control::Fieldset | Control::Fold | Control::Row => groups.push(at),
                Control::End => _ = groups.pop(),
                _ if self.items[at].fault.is_empty() => {}
                _ => groups.iter().for_each(|&group| self.items[group].is_open = true),
            }
        }
        faults
    }
}
