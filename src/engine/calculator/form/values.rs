//! The text in a form's fields.

use serde::Deserialize;

use crate::engine::fault::Place;
use crate::engine::input::address;
use crate::engine::input::settings::CONFIDENCE;
use crate::engine::input::settings::civ4::{tile, units};
use crate::engine::input::settings::risk::rules::DEFENDER_KEYS;
use crate::engine::input::syntax::Node;
use crate::engine::input::syntax::keys::{AnyKey, Shape};

/// The unchecked text of a calculator's fields as the reader typed it, by names such as `tile.city` or `path.1.defenders`.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
pub(in crate::engine::calculator) struct FormValues(pub Vec<(String, String)>);

/// Returns the names of the keys whose values have commas between their items in a form.
fn list_keys() -> Vec<&'static str> {
    let is_list = |key: &&dyn AnyKey| match key.shape() {
        Shape::Many(item) => matches!(*item, Shape::Word | Shape::Whole(_)),
        _ => false,
    };
    let nested_keys = tile::keys().into_iter().chain([units::keys::ALL, DEFENDER_KEYS].concat());
    nested_keys.filter(is_list).map(AnyKey::name).chain([CONFIDENCE.name]).collect()
}

impl FormValues {
    /// Returns a field's text, which is empty if there is no such field.
    pub fn get(&self, name: &str) -> &str {
        self.0.iter().find(|(known, _)| known == name).map_or("", |(_, value)| value)
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        match self.0.iter_mut().find(|(known, _)| known == name) {
            Some((_, old)) => *old = value.to_string(),
            None => self.0.push((name.to_owned(), value.to_string())),
        }
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.set(name, value);
        self
    }

    pub fn set_unless_empty(&mut self, name: &str, value: &str) {
        if !value.is_empty() {
            self.set(name, value);
        }
    }

    /// Sets a field, or removes it if the `value` is empty.
    pub fn replace(&mut self, name: &str, value: &str) {
        if value.is_empty() { self.0.retain(|(own, _)| own != name) } else { self.set(name, value) }
    }

    /// Tells whether there is such a field, even an empty one.
    pub fn contains(&self, name: &str) -> bool {
        self.0.iter().any(|(own, _)| own == name)
    }

    /// Removes the field `name` and those below it, and returns them.
    pub fn take(&mut self, name: &str) -> Self {
        let is_meant = |own: &str| own.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
        Self(self.0.extract_if(.., |(own, _)| is_meant(own)).collect())
    }

    /// Sets all of these `fields`.
    pub fn extend(&mut self, fields: Self) {
        fields.0.into_iter().for_each(|(name, value)| self.set(&name, value));
    }

    /// Returns the same fields below `prefix`.
    pub fn below(self, prefix: &str) -> Self {
        Self(self.0.into_iter().map(|(name, value)| (format!("{prefix}.{name}"), value)).collect())
    }

    /// Removes the fields below `prefix`, and returns them without it.
    pub fn take_under(&mut self, prefix: &str) -> Self {
        self.take(prefix).under(prefix)
    }

    /// Returns the fields below `prefix`, without it.
    pub fn under(&self, prefix: &str) -> Self {
        let inner = |(name, value): &(String, String)| {
            Some((name.strip_prefix(prefix)?.strip_prefix('.')?.to_owned(), value.clone()))
        };
        Self(self.0.iter().filter_map(inner).collect())
    }

    /// Returns all fields but `name` and those below it.
    pub fn without(mut self, name: &str) -> Self {
        self.take(name);
        self
    }

    /// Returns the rows of a list, which are numbered from 1.
    pub fn rows(&self, list: &str) -> Vec<Self> {
        let all = self.under(list);
        (1..).map(|number: usize| all.under(&number.to_string())).take_while(|row| !row.0.is_empty()).collect()
    }

    /// Replaces the rows of a list.
    pub fn set_rows(&mut self, list: &str, rows: impl IntoIterator<Item = Self>) {
        self.take(list);
        for (index, row) in rows.into_iter().enumerate() {
            self.extend(row.below(&format!("{list}.{}", index + 1)));
        }
    }

    /// Returns the fields as an address has them, as in `attackers=10&path.1.defenders=7`.
    pub fn query(&self) -> String {
        address::query(&self.0)
    }

    /// Returns the fields as the keys of a table. Each node's place is its field's name, so that a fault finds its way back.
    pub fn to_node(&self) -> Node {
        self.node_below("", &list_keys())
    }

    /// Does the same for the fields of a group, whose name is `path` with a closing dot.
    fn node_below(&self, path: &str, list_keys: &[&str]) -> Node {
        let mut entries: Vec<(&str, Node)> = Vec::new();
        for (name, value) in &self.0 {
            let key = name.split('.').next().unwrap_or(name);
            if entries.iter().any(|(known, _)| *known == key) {
                continue;
            }
            let place = Place::File(format!("{path}{key}"));
            let word = |text: &str| Node::word(text.trim()).at(place.clone());
            let node = if key != name {
                self.under(key).node_below(&format!("{path}{key}."), list_keys)
            } else if list_keys.contains(&key) {
                Node::list(value.split(',').map(word))
            } else {
                word(value)
            };
            entries.push((key, node.at(place)));
        }
        let is_list = entries.first().is_some_and(|(key, _)| key.parse::<usize>().is_ok());
        if is_list { Node::list(entries.into_iter().map(|(_, node)| node)) } else { Node::map(entries) }
    }
}
