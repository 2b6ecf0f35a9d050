//! The fields that a form is built from.

use super::item::{self, Choice, Control, Item};
use super::{FormRequest, FormValues};
use crate::engine::calculator::PageContext;
use crate::engine::fault::Checked;
use crate::engine::input::settings::civ4::RULESET;
use crate::engine::input::syntax::keys::{AnyKey, Presence, Shape};
use crate::engine::table::{Text, phrase, word};

/// A calculator's form while it is built. Each field that is added takes its text from the entries that were sent.
pub(in crate::engine::calculator) struct Form<'a> {
    pub page: &'a PageContext<'a>,
    /// The entries that the page has sent, as far as buttons and corrections have changed them.
    pub given: FormValues,
    /// The entries of the fields so far that are not empty.
    pub kept: FormValues,
    ruleset: &'a str,
    action: &'a str,
    pub(super) items: Vec<Item>,
}

pub(in crate::engine::calculator) fn label_of(key: &dyn AnyKey) -> Text {
    word(format!("field.{}", key.name()))
}

impl<'a> Form<'a> {
    pub fn new(request: &'a FormRequest, page: &'a PageContext<'a>) -> Self {
        let (ruleset, action) = (&request.ruleset, &request.action);
        Self { page, given: request.inputs.clone(), kept: FormValues::default(), ruleset, action, items: Vec::new() }
    }

    pub fn say(&self, text: &Text) -> String {
        self.page.language.say(text)
    }

    pub fn has(&self, name: &str) -> bool {
        !self.given.get(name).is_empty()
    }

    pub fn is_pressed(&self, action: &str) -> bool {
        self.action == action
    }

    /// Returns the ruleset that the entries name, or else the calculator's own. Only another one goes into the address.
    pub fn ruleset(&mut self) -> String {
        if self.has(RULESET.name) && self.given.get(RULESET.name) != self.ruleset {
            self.carry(RULESET.name);
        }
        self.entries().get(RULESET.name).to_owned()
    }

    /// Returns the entries that count: those of its fields, and the ruleset.
    pub fn entries(&self) -> FormValues {
        let lacks_ruleset = self.kept.get(RULESET.name).is_empty() && !self.ruleset.is_empty();
        if lacks_ruleset { self.kept.clone().with(RULESET.name, self.ruleset) } else { self.kept.clone() }
    }

    fn push(&mut self, item: Item) -> &mut Item {
        let at = self.items.len();
        self.items.push(item);
        &mut self.items[at]
    }

    fn field(&mut self, control: Control, name: &str, label: &Text) -> &mut Item {
        let value = self.given.get(name).trim().to_owned();
        self.kept.set_unless_empty(name, &value);
        self.push(Item { control, name: name.to_owned(), label: self.say(label), value, ..Item::default() })
    }

    /// Keeps an input, and those below it, that no field shows.
    pub fn carry(&mut self, name: &str) {
        let below = self.given.under(name).0.into_iter().map(|(rest, _)| format!("{name}.{rest}"));
        for name in [name.to_owned()].into_iter().chain(below) {
            if self.has(&name) && self.kept.get(&name).is_empty() {
                self.field(Control::Hidden, &name, &Text::Empty);
            }
        }
    }

    /// Adds a field for a whole number within the bounds of its `shape`. A required one counts even while it is empty.
    pub fn number(&mut self, name: &str, label: &Text, shape: Shape, presence: Presence) -> &mut Item {
        let (bounds, is_list) = (shape.bounds().unwrap_or(0..=0), matches!(shape, Shape::Many(_)));
        let entry = self.given.get(name).trim().trim_end_matches('%').trim_end().replace('−', "-");
        self.given.set(name, &entry);
        if presence == Presence::Required {
            self.kept.set(name, &entry);
        }
        // The keys take ranges too, which would make several cases of one.
        let fits = |number: &str| number.trim().parse().is_ok_and(|number| bounds.contains(&number));
        let is_sound = match entry.as_str() {
            "" => presence != Presence::Required,
            _ if is_list => entry.split(',').all(fits),
            _ => fits(&entry),
        };
        let advice = phrase("calculator.enter_number", [bounds.start(), bounds.end()].map(Text::number));
        let fault = if is_sound { String::new() } else { self.say(&advice) };
        let item =
            self.field(if *bounds.start() >= 0 && !is_list { Control::Stepper } else { Control::Entry }, name, label);
        (item.least, item.most, item.fault) = (*bounds.start(), *bounds.end(), fault);
        if let Presence::Default(default) = presence {
            item.placeholder = default.to_owned();
        }
        item
    }

    /// Adds a field for a strength, whose decimals may follow a comma.
    pub fn strength(&mut self, name: &str, label: &Text) -> &mut Item {
        let (with_point, point) = (self.given.get(name).trim().replace(',', "."), self.page.language.point);
        self.given.set(name, &with_point);
        self.kept.set(name, &with_point);
        let item = self.field(Control::Strength, name, label);
        item.value = with_point.replace('.', &point.to_string());
        item
    }

    pub fn choice(&self, value: &str, label: &Text) -> Choice {
        Choice { value: value.to_owned(), label: self.say(label), ..Choice::default() }
    }

    /// Adds a field for one of `choices`. A value from the address that is none of them stays, so that its fault can be told.
    pub fn one_of(&mut self, control: Control, name: &str, label: &Text, mut choices: Vec<Choice>) -> &mut Item {
        let item = self.field(control, name, label);
        if choices.iter().all(|choice| choice.value != item.value) {
            choices.push(Choice { value: item.value.clone(), label: item.value.clone(), ..Choice::default() });
        }
        choices.iter_mut().for_each(|choice| choice.is_chosen = choice.value == item.value);
        match control {
            Control::Select => item.options = item::options(&choices),
            _ => item.choices = choices,
        }
        item
    }

    /// Adds a field for any of `choices`. Those that are chosen and not fixed become its value.
    pub fn any_of(&mut self, name: &str, label: &Text, choices: Vec<Choice>) {
        let chosen = choices.iter().filter(|choice| choice.is_chosen && !choice.is_fixed);
        self.given.set(name, chosen.map(|choice| choice.value.as_str()).collect::<Vec<_>>().join(","));
        if !choices.is_empty() {
            self.field(Control::Chips, name, label).choices = choices;
        }
    }

    pub fn lists(&self, name: &str, value: &str) -> bool {
        self.given.get(name).split(',').any(|item| item == value)
    }

    /// Adds a box that has the value `when_ticked` while it is ticked.
    pub fn checkbox(&mut self, name: &str, label: &Text, when_ticked: &str) {
        let is_chosen = self.given.get(name) == when_ticked;
        if !is_chosen {
            self.given.set(name, "");
        }
        self.field(Control::Checkbox, name, label).choices =
            vec![Choice { value: when_ticked.to_owned(), is_chosen, ..Choice::default() }];
    }

    /// Adds the field that follows from a key, below the group `prefix`, which ends with its dot.
    pub fn key(&mut self, prefix: &str, key: &dyn AnyKey) {
        let (name, label) = (format!("{prefix}{}", key.name()), label_of(key));
        match key.shape() {
            Shape::Flag => self.checkbox(&name, &label, "true"),
            Shape::Choice(values) => {
                let is_default = |value| key.presence() == Presence::Default(value);
                let choice = |value| {
                    self.choice(
                        if is_default(value) { "" } else { value },
                        &word(format!("field.{}.{value}", key.name())),
                    )
                };
                let choices = values.into_iter().map(choice).collect();
                if matches!(key.presence(), Presence::Default(default) if default == self.given.get(&name)) {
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

    pub fn board(&mut self, svg: String) {
        self.push(Item { control: Control::Board, name: "board".to_owned(), value: svg, ..Item::default() });
    }

    /// Returns what follows `verb` and a dot in the action of the button that was pressed.
    pub fn pressed_for(&self, verb: &str) -> Option<&'a str> {
        self.action.strip_prefix(verb)?.strip_prefix('.')
    }

    /// Adds a group with the fields that `fill` adds. A fold starts open if anything in it is set.
    pub fn group(&mut self, control: Control, name: &str, label: &Text, fill: impl FnOnce(&mut Self)) -> &mut Item {
        let (start, kept_before) = (self.items.len(), self.kept.0.len());
        self.push(Item { control, name: name.to_owned(), label: self.say(label), ..Item::default() });
        fill(self);
        self.push(Item { control: Control::End, closes: control, ..Item::default() });
        self.items[start].is_open = self.kept.0.len() > kept_before;
        &mut self.items[start]
    }

    pub fn summarise(&mut self, fold: &str, summary: &Text) {
        let summary = self.say(summary);
        self.items.iter_mut().filter(|item| item.name == fold).for_each(|item| item.summary.clone_from(&summary));
    }

    /// Does what a list's button says, and gives the names of its rows, each with a closing dot.
    pub fn list(
        &mut self,
        list: &str,
        most: usize,
        new_row: impl Fn(Option<&FormValues>) -> FormValues,
    ) -> Vec<String> {
        let mut rows = self.given.rows(list);
        let pressed = |verb: &str| (1..=rows.len()).find(|number| self.is_pressed(&format!("{list}.{number}.{verb}")));
        match (pressed("remove"), pressed("earlier")) {
            (Some(number), _) => _ = rows.remove(number - 1),
            (_, Some(number @ 2..)) => rows.swap(number - 2, number - 1),
            _ => {}
        }
        if rows.is_empty() || self.is_pressed(&format!("{list}.add")) {
            rows.push(new_row(rows.last()));
        }
        rows.truncate(most);
        let names = (1..=rows.len()).map(|number| format!("{list}.{number}.")).collect();
        self.given = std::mem::take(&mut self.given).with_rows(list, rows);
        names
    }

    /// Adds the buttons of the row at this `position` among `count`.
    pub fn row_buttons(&mut self, row: &str, position: usize, count: usize, can_move: bool) {
        let number = [Text::number(position + 1)];
        if can_move && position > 0 {
            self.button(&format!("{row}earlier"), &phrase("field.earlier", number.clone()), "↑");
        }
        if count > 1 {
            self.button(&format!("{row}remove"), &phrase("field.remove", number), "×");
        }
    }

    pub fn html(&self) -> Checked<String> {
        self.page.render("calculator/form.html", "items", &self.items)
    }
}
