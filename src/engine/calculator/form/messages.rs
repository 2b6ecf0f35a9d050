//! Puts each fault beside its field.

use super::Form;
use super::item::{Control, Item};
use crate::engine::fault::Message;
use crate::engine::limits::STRENGTH;
use crate::engine::table::{Text, phrase, word};

fn sentence(Message { cause, help, .. }: &Message) -> String {
    let sentence = help.as_ref().map_or_else(|| format!("{cause}."), |help| format!("{cause}: {help}"));
    without_marks(&sentence)
}

/// Replaces the marks with which a message sets names apart as code.
fn without_marks(text: &str) -> String {
    text.replace('`', "\"")
}

impl Form<'_> {
    /// Returns the field of this name, or else the first that is set in the group of this name.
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

    /// Puts a fault that the calculator finds by itself beside a field.
    pub fn refuse(&mut self, name: &str, reason: &Text) {
        let reason = self.say(reason);
        if let Some(item) = self.field_of(name) {
            item.fault = reason;
        }
    }

    pub fn has_faults(&self) -> bool {
        self.items.iter().any(|item| !item.fault.is_empty())
    }

    /// Puts a fault beside its field, and tells whether there is such a field.
    fn place_fault(&mut self, fault: &Message) -> bool {
        let language = self.page.language;
        let Some(item) = self.field_of(&fault.file) else { return false };
        if !item.fault.is_empty() {
            return true;
        }
        if item.control == Control::Strength {
            item.fault = language.say(&phrase("calculator.enter_strength", [Text::number(STRENGTH)]));
        } else if let Some(cause) = language.cause_of(fault) {
            item.fault = without_marks(&cause);
        } else {
            item.fault = language.say(&word("calculator.cannot_be"));
            (item.remark, item.is_remark_english) = (sentence(fault), true);
        }
        true
    }

    fn place_remark(&mut self, remark: &Message) {
        let translated = self.page.language.cause_of(remark);
        if let Some(item) = self.field_of(&remark.file).filter(|item| item.fault.is_empty()) {
            item.is_remark_english = translated.is_none();
            item.remark = without_marks(&translated.unwrap_or_else(|| format!("{}.", remark.cause)));
        }
    }

    /// Puts each message beside its field, and returns the faults that belong to none.
    pub fn place_messages(&mut self, mut faults: Vec<Message>, remarks: Vec<Message>) -> Vec<Message> {
        faults.retain(|fault| !self.place_fault(fault));
        for remark in &remarks {
            self.place_remark(remark);
        }
        self.open_folds_with_faults();
        let for_the_reader = |fault: Message| match self.page.language.cause_of(&fault) {
            Some(cause) => Message { cause: without_marks(&cause), help: None, is_translated: true, ..fault },
            None => fault,
        };
        faults.into_iter().map(for_the_reader).collect()
    }

    fn open_folds_with_faults(&mut self) {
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
