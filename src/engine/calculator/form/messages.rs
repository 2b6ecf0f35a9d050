//! Puts each fault and each question beside its field, in the reader's words.

use super::Form;
use super::item::{Control, Item};
use crate::engine::fault::Message;
use crate::engine::limits::STRENGTH;
use crate::engine::render::language::Language;
use crate::engine::table::{Text, phrase, word};

/// What keeps a form from having an answer, as its verdict says it.
pub(in crate::engine::calculator) struct Objection {
    pub text: Text,
    /// Whether nothing is wrong, and the form is only unfinished or the game is over.
    pub is_question: bool,
}

/// Returns a message as a reader may see it. One that names a key or an id, between backticks, is for scenarios only.
pub(in crate::engine::calculator) fn for_the_reader(message: &Message, language: &Language) -> Option<String> {
    language.cause_of(message).filter(|cause| !cause.contains('`'))
}

impl Form<'_> {
    /// Returns the field of this name, or else the first that is set in the group of this name.
    pub fn field_of(&mut self, name: &str) -> Option<&mut Item> {
        let is_field =
            |item: &Item| !matches!(item.control, Control::Button | Control::Fieldset | Control::Fold | Control::Row);
        let is_inside = |item: &Item| {
            item.name.strip_prefix(name).is_some_and(|rest| rest.starts_with('.')) && !item.value.is_empty()
        };
        let position = |fits: &dyn Fn(&Item) -> bool| self.items.iter().position(|item| is_field(item) && fits(item));
        let at = position(&|item| !name.is_empty() && item.name == name).or_else(|| position(&is_inside))?;
        Some(&mut self.items[at])
    }

    fn object(&mut self, name: &str, text: &Text, is_question: bool) {
        let text = self.say(text);
        if let Some(item) = self.field_of(name) {
            (item.fault, item.is_question) = (text, is_question);
        }
    }

    /// Puts a fault that the calculator finds by itself beside a field.
    pub fn refuse(&mut self, name: &str, reason: &Text) {
        self.object(name, reason, false);
    }

    /// Puts a question beside a field. There is no answer until the reader has replied.
    pub fn ask(&mut self, name: &str, question: &Text) {
        self.object(name, question, true);
    }

    /// Makes a field one that has to be filled in, and asks the `question` while it is empty.
    pub fn require(&mut self, name: &str, question: &Text) {
        if let Some(item) = self.field_of(name) {
            item.is_required = true;
        }
        if !self.has(name) {
            self.ask(name, question);
        }
    }

    pub fn remark(&mut self, name: &str, remark: &Text) {
        let remark = self.say(remark);
        if let Some(item) = self.field_of(name) {
            item.remark = remark;
        }
    }

    /// Returns the first reason why the form has no answer, if there is any.
    pub fn objection(&self) -> Option<Objection> {
        if let Some(text) = self.standstill.clone() {
            return Some(Objection { text, is_question: true });
        }
        let Item { label, fault, is_question, .. } = self.items.iter().find(|item| !item.fault.is_empty())?;
        let text = match is_question {
            true => Text::plain(fault),
            false => phrase("field.held", [label, fault].map(Text::plain)),
        };
        Some(Objection { text, is_question: *is_question })
    }

    /// Puts a fault beside its field, and tells whether there is such a field.
    fn place_fault(&mut self, fault: &Message) -> bool {
        let language = self.page.language;
        let Some(item) = self.field_of(&fault.file) else { return false };
        let is_plain_strength = item.control == Control::Strength && !item.value.contains('/');
        item.fault = match for_the_reader(fault, language).filter(|_| !is_plain_strength) {
            Some(cause) => cause,
            None if is_plain_strength => language.say(&phrase("calculator.enter_strength", [Text::number(STRENGTH)])),
            None => language.say(&word("calculator.check_entry")),
        };
        true
    }

    /// Puts the messages of a check beside their fields. While the form has an objection of its own, the check's faults
    /// only follow from that, and are dropped.
    pub fn place_messages(&mut self, faults: &[Message], remarks: &[Message]) {
        let language = self.page.language;
        if self.objection().is_none() {
            let unplaced: Vec<&Message> = faults.iter().filter(|fault| !self.place_fault(fault)).collect();
            if let Some(fault) = unplaced.first().filter(|_| self.objection().is_none()) {
                let cause = for_the_reader(fault, language).map(Text::plain);
                self.standstill = Some(cause.unwrap_or_else(|| word("calculator.check_inputs")));
            }
        }
        for remark in remarks {
            if let Some(text) = for_the_reader(remark, language) {
                self.remark(&remark.file, &Text::plain(text));
            }
        }
        self.open_folds_with_faults();
    }
}
