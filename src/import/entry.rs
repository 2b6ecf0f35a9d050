//! This module builds the maps that a ruleset file is put together from.

use serde_json::{Map, Value, json};

/// An entry is a map in the ruleset that is being built: a unit, a whole section, or the file itself.
pub(super) type Entry = Map<String, Value>;

/// Adds a key unless its value is an empty one.
pub(super) fn put(entry: &mut Entry, key: &str, value: impl Into<Value>) {
    let value = value.into();
    if ![json!(null), json!(false), json!([]), json!({})].contains(&value) {
        entry.insert(key.to_owned(), value);
    }
}
