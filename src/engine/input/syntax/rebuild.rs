//! Nodes that are made from other nodes.

use std::fmt::Write;

use super::node::Value;
use super::{Entry, Fields, Node};
use crate::engine::fault::Place;
use crate::engine::table::Text;

impl Node {
    pub fn of_entries(entries: Vec<Entry>, place: Place) -> Self {
        Self::new(place, Value::Map(entries))
    }

    pub fn worded(text: Text, place: Place) -> Self {
        Self::new(place, Value::Worded(text))
    }

    pub fn as_word(&self) -> Option<&str> {
        if let Value::Scalar(text) = &self.value { Some(text) } else { None }
    }

    /// The items of a list, and of the lists in it.
    pub fn flat_items(&self) -> Vec<&Self> {
        self.items().iter().flat_map(|item| if item.is_list() { item.flat_items() } else { vec![item] }).collect()
    }

    /// How many nodes it is made of.
    pub fn size(&self) -> usize {
        1 + match &self.value {
            Value::List(items) => items.iter().map(Self::size).sum(),
            Value::Map(entries) => entries.iter().map(|entry| entry.value.size()).sum(),
            _ => 0,
        }
    }

    /// Returns a copy in which each single value is replaced by the word that `replacement` gives for it, if any.
    fn with_leaves_replaced(&self, replacement: &dyn Fn(&Value) -> Option<String>) -> Self {
        let entry = |entry: &Entry| entry.holding(entry.value.with_leaves_replaced(replacement));
        let value = match &self.value {
            Value::List(items) => {
                Value::List(items.iter().map(|item| item.with_leaves_replaced(replacement)).collect())
            }
            Value::Map(entries) => Value::Map(entries.iter().map(entry).collect()),
            leaf => replacement(leaf).map_or_else(|| leaf.clone(), Value::Scalar),
        };
        Self::new(self.place.clone(), value)
    }

    /// Returns a copy in which this node and all values below it stand at `place`.
    pub fn wholly_at(&self, place: &Place) -> Self {
        let value = match &self.value {
            Value::List(items) => Value::List(items.iter().map(|item| item.wholly_at(place)).collect()),
            Value::Map(entries) => {
                Value::Map(entries.iter().map(|own| own.holding(own.value.wholly_at(place))).collect())
            }
            leaf => leaf.clone(),
        };
        Self::new(place.clone(), value)
    }

    /// Returns a copy with its titles and headings in one language.
    pub fn said(&self, say: &dyn Fn(&Text) -> String) -> Self {
        self.with_leaves_replaced(&|leaf| if let Value::Worded(text) = leaf { Some(say(text)) } else { None })
    }

    /// Returns a copy in which each word for which `replacement` gives another is replaced. Keys stay as they are.
    pub fn with_words_replaced(&self, replacement: &dyn Fn(&str) -> Option<String>) -> Self {
        self.with_leaves_replaced(&|leaf| if let Value::Scalar(word) = leaf { replacement(word) } else { None })
    }

    /// Adds a text that is the same for two nodes only if they say the same, wherever they stand.
    pub fn fingerprint(&self, out: &mut String) {
        match &self.value {
            Value::Null => out.push('~'),
            Value::Scalar(text) => _ = write!(out, "{}:{text}", text.len()),
            Value::Worded(text) => _ = write!(out, "{text:?}"),
            Value::List(items) => {
                out.push('[');
                items.iter().for_each(|item| item.fingerprint(out));
                out.push(']');
            }
            Value::Map(entries) => {
                out.push('{');
                for entry in entries {
                    _ = write!(out, "{}:{}", entry.name.len(), entry.name);
                    entry.value.fingerprint(out);
                }
                out.push('}');
            }
        }
    }
}

impl Entry {
    pub fn holding(&self, value: Node) -> Self {
        Self {
            name: self.name.clone(),
            folded: self.folded.clone(),
            place: self.place.clone(),
            value,
            blank: self.blank,
        }
    }

    pub fn is_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.is(name))
    }
}

impl Fields<'_> {
    pub fn without(&self, names: &[&str]) -> Node {
        let kept = self.entries.iter().filter(|entry| !entry.is_any(names));
        Node::of_entries(kept.cloned().collect(), self.place.clone())
    }

    /// With `changes` in place of its own entries of the same names.
    pub fn changed(&self, changes: &[Entry]) -> Node {
        let change = |own: &Entry| changes.iter().find(|change| change.folded == own.folded);
        let own = self.entries.iter().map(|own| change(own).unwrap_or(own));
        let new = changes.iter().filter(|change| self.entries.iter().all(|own| own.folded != change.folded));
        Node::of_entries(own.chain(new).cloned().collect(), self.place.clone())
    }
}
