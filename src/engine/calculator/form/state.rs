//! A form while it is built, and what comes of it: the entries that count, and the state for the address.

use super::FormValues;
use super::item::{Control, Item};
use crate::engine::calculator::PageContext;
use crate::engine::calculator::prompt::Prompt;
use crate::engine::fault::{Checked, Remarks};
use crate::engine::input::settings::Request;
use crate::engine::input::settings::civ4::RULESET;
use crate::engine::table::Text;

/// A calculator's form while it is built. Each field that is added takes its text from the reader's entries.
pub(in crate::engine::calculator) struct Form<'a> {
    pub page: &'a PageContext<'a>,
    /// All of the reader's entries, those that rest included.
    pub given: FormValues,
    /// What the fields so far come to, as the keys of a table.
    pub counted: FormValues,
    /// The ruleset whose list of units the page has already, so that it need not be sent again.
    pub listed_ruleset: Option<&'a str>,
    /// What stands beside the chance because of the entries alone, such as the result of the last step.
    pub prompts: Vec<Prompt>,
    /// Why there is nothing to work out, where no field is to blame. The game may be over, for example.
    pub standstill: Option<Text>,
    pub(super) items: Vec<Item>,
}

impl<'a> Form<'a> {
    pub fn new(given: FormValues, page: &'a PageContext<'a>) -> Self {
        let mut counted = FormValues::default();
        counted.set_unless_empty(RULESET.name, given.get(RULESET.name));
        Self { page, given, counted, listed_ruleset: None, prompts: Vec::new(), standstill: None, items: Vec::new() }
    }

    pub fn say(&self, text: &Text) -> String {
        self.page.language.say(text)
    }

    pub fn has(&self, name: &str) -> bool {
        !self.given.get(name).trim().is_empty()
    }

    /// Tells whether `item` is among the values of a field that holds several.
    pub fn lists(&self, name: &str, item: &str) -> bool {
        self.given.get(name).split(',').any(|own| own == item)
    }

    /// Lets an entry count that no field shows, together with those below it.
    pub fn carry(&mut self, name: &str) {
        self.counted.set_unless_empty(name, self.given.get(name));
        for (rest, value) in self.given.under(name).0 {
            self.counted.set_unless_empty(&format!("{name}.{rest}"), &value);
        }
    }

    /// Adds a field with the entry of this name, which then counts.
    pub fn field(&mut self, control: Control, name: &str, label: &Text) -> &mut Item {
        let value = self.given.get(name).trim().to_owned();
        self.counted.set_unless_empty(name, &value);
        self.push(Item { control, name: name.to_owned(), label: self.say(label), value, ..Item::default() })
    }

    pub fn push(&mut self, item: Item) -> &mut Item {
        let at = self.items.len();
        self.items.push(item);
        &mut self.items[at]
    }

    /// Hands `read` the entries that count so far, as the keys of a table.
    pub fn read<T>(&self, remarks: &Remarks, read: impl FnOnce(&Request<'_>) -> Checked<T>) -> Checked<T> {
        Request::read_alone(&self.counted.to_node(), self.page.files, remarks, read)
    }

    /// Returns the case that some `values` stand for, if the form with these `fields` is finished and sound.
    pub fn case_of<T>(
        values: &FormValues,
        page: &PageContext<'_>,
        fields: fn(&mut Form<'_>) -> Checked<()>,
        read: fn(&Request<'_>) -> Checked<T>,
    ) -> Option<T> {
        let mut form = Form { listed_ruleset: Some(values.get(RULESET.name)), ..Form::new(values.clone(), page) };
        fields(&mut form).ok()?;
        form.read(&Remarks::default(), read).ok().filter(|_| form.objection().is_none())
    }

    /// Returns the reader's entries for the address, in the order of the fields and then those that rest. An empty one
    /// only stays where it holds the place of a field.
    pub fn state(&self) -> FormValues {
        let mut state = FormValues::default();
        for Item { name, is_required, .. } in &self.items {
            if *is_required || self.has(name) {
                state.set(name, self.given.get(name));
            }
        }
        for (name, value) in &self.given.0 {
            state.set_unless_empty(name, value);
        }
        state
    }

    pub fn html(&self) -> Checked<String> {
        self.page.render("calculator/form.html", "items", &self.items)
    }
}
