//! The fields that a form is built from.

use super::Form;
use super::item::{self, Choice, Control, Item};
use crate::engine::input::syntax::keys::{AnyKey, Presence, Shape};
use crate::engine::table::{Text, phrase, word};

pub(in crate::engine::calculator) fn label_of(key: &dyn AnyKey) -> Text {
    word(format!("field.{}", key.name()))
}

impl Form<'_> {
    /// Adds a field for a whole number within the bounds of its `shape`.
    pub fn number(&mut self, name: &str, label: &Text, shape: Shape, presence: Presence) -> &mut Item {
        let (bounds, is_list) = (shape.bounds().unwrap_or(0..=0), matches!(shape, Shape::Many(_)));
        let entry = self.given.get(name).trim().trim_end_matches('%').trim_end().replace('−', "-");
        // The keys take ranges too, which would make several cases of one.
        let fits = |number: &str| number.trim().parse().is_ok_and(|number| bounds.contains(&number));
        let is_sound = entry.is_empty() || if is_list { entry.split(',').all(fits) } else { fits(&entry) };
        let advice = phrase("calculator.enter_number", [bounds.start(), bounds.end()].map(Text::number));
        let fault = if is_sound { String::new() } else { self.say(&advice) };
        let held = if entry.is_empty() { String::new() } else { self.said_with(label, &entry) };

        let control = if *bounds.start() >= 0 && !is_list { Control::Stepper } else { Control::Entry };
        self.field(control, name, label);
        self.counted.replace(name, &entry);
        let item = self.last_item();
        (item.least, item.most, item.fault, item.held) = (*bounds.start(), *bounds.end(), fault, held);
        if let Presence::Default(default) = presence {
            item.placeholder = default.to_owned();
        }
        item
    }

    /// Adds a field for a strength, whose decimals may follow a comma.
    pub fn strength(&mut self, name: &str, label: &Text) -> &mut Item {
        let with_point = self.given.get(name).trim().replace(',', ".");
        let shown = with_point.replace('.', &self.page.language.point.to_string());
        self.field(Control::Strength, name, label);
        self.counted.replace(name, &with_point);
        let item = self.last_item();
        item.value = shown;
        item
    }

    pub fn last_item(&mut self) -> &mut Item {
        self.items.last_mut().expect("a field has just been added")
    }

    fn said_with(&self, label: &Text, value: &str) -> String {
        self.say(&phrase("field.held", [label.clone(), Text::plain(value)]))
    }

    pub fn choice(&self, value: &str, label: &Text) -> Choice {
        Choice { value: value.to_owned(), label: self.say(label), ..Choice::default() }
    }

    /// Adds a field for one of `choices`. If the address gives a value that is none of them, the reader is asked.
    pub fn one_of(&mut self, control: Control, name: &str, label: &Text, mut choices: Vec<Choice>) -> &mut Item {
        let value = self.given.get(name).trim().to_owned();
        choices.iter_mut().for_each(|choice| choice.is_chosen = choice.value == value);
        let shown = choices.iter().find(|choice| choice.is_chosen).map(|choice| choice.label.clone());
        let held = shown.as_ref().filter(|_| !value.is_empty()).map(|shown| self.said_with(label, shown));
        let is_unknown = shown.is_none() && !value.is_empty();
        if is_unknown && control == Control::Select {
            choices.insert(0, Choice { value, label: "…".to_owned(), is_chosen: true, ..Choice::default() });
        }
        let item = self.field(control, name, label);
        (item.shown, item.held) = (shown.unwrap_or_default(), held.unwrap_or_default());
        match control {
            Control::Select | Control::Picker => item.options = item::options(&choices, control),
            _ => item.choices = choices,
        }
        if is_unknown {
            self.ask(name, &phrase("ask.choice", [label.clone()]));
        }
        self.last_item()
    }

    /// Adds a field as [`Self::one_of`] does, but shows it without its entry, which rests.
    pub fn resting_select(&mut self, name: &str, label: &Text, choices: Vec<Choice>) {
        let entry = self.given.get(name).to_owned();
        self.given.set(name, "");
        self.one_of(Control::Select, name, label, choices);
        self.given.set(name, entry);
    }

    /// Adds a field for any of `choices`. Those count that are chosen, and neither fixed nor resting.
    pub fn any_of(&mut self, name: &str, label: &Text, choices: Vec<Choice>) {
        if choices.is_empty() {
            return;
        }
        let counting = || choices.iter().filter(|choice| choice.is_chosen && !choice.is_fixed && !choice.is_resting);
        let value = Vec::from_iter(counting().map(|choice| choice.value.as_str())).join(",");
        let held = Vec::from_iter(counting().map(|choice| choice.label.as_str())).join(", ");
        let item = self.field(Control::Chips, name, label);
        (item.choices, item.held) = (choices, held);
        self.counted.replace(name, &value);
    }

    /// Adds a box whose entry is `when_ticked` while it is ticked. Any other entry rests.
    pub fn checkbox(&mut self, name: &str, label: &Text, when_ticked: &str) -> &mut Item {
        let is_chosen = self.given.get(name) == when_ticked;
        let held = if is_chosen { self.say(label) } else { String::new() };
        let item = self.field(Control::Checkbox, name, label);
        item.choices = vec![Choice { value: when_ticked.to_owned(), is_chosen, ..Choice::default() }];
        item.held = held;
        self.counted.replace(name, if is_chosen { when_ticked } else { "" });
        self.last_item()
    }

    /// Adds the field that follows from a key, below the group `prefix`, which ends with its dot.
    pub fn key(&mut self, prefix: &str, key: &dyn AnyKey) {
        let (name, label) = (format!("{prefix}{}", key.name()), label_of(key));
        match key.shape() {
            Shape::Flag => _ = self.checkbox(&name, &label, "true"),
            Shape::Choice(values) => {
                let is_default = |value: &str| matches!(key.presence(), Presence::Default(own) if own == value);
                let choice = |value: &str| {
                    let label = word(format!("field.{}.{value}", key.name()));
                    self.choice(if is_default(value) { "" } else { value }, &label)
                };
                let choices = values.into_iter().map(choice).collect();
                if is_default(self.given.get(&name)) {
                    self.given.set(&name, "");
                }
                self.one_of(Control::Select, &name, &label, choices);
            }
            shape => _ = self.number(&name, &label, shape, key.presence()),
        }
    }

    /// Adds a button. `sign` is what it shows in place of its label, if anything.
    pub fn button(&mut self, action: &str, label: &Text, sign: &str) {
        let (name, value) = (action.to_owned(), sign.to_owned());
        self.push(Item { control: Control::Button, name, label: self.say(label), value, ..Item::default() });
    }

    pub fn hint(&mut self, text: &Text) {
        self.push(Item { control: Control::Hint, label: self.say(text), ..Item::default() });
    }
}
