//! Keys as they stand in a calculator's address, such as `attackers=10&path.1.defenders=7`.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::engine::input::syntax::{Node, WrittenKeys};

const RESERVED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b',').remove(b'/').remove(b':');

/// Adds the parameters of `node`, which has this `name`. Names go down a mapping by its keys, and down a list of
/// mappings by numbers from 1. A list of words is one value with commas.
fn add_parameters(name: &str, node: &Node, parameters: &mut Vec<(String, String)>) {
    let below = |part: &str| if name.is_empty() { part.to_owned() } else { [name, ".", part].concat() };
    if let Some(Ok(fields)) = node.is_map().then(|| node.fields()) {
        for entry in fields.entries {
            add_parameters(&below(&entry.name), &entry.value, parameters);
        }
    } else if let Some(words) = node.items().iter().map(Node::as_word).collect::<Option<Vec<_>>>() {
        parameters.push((name.to_owned(), words.join(",")));
    } else {
        for (index, item) in node.items().iter().enumerate() {
            add_parameters(&below(&(index + 1).to_string()), item, parameters);
        }
    }
}

/// Returns the names and values that stand for `keys` in an address and in a form.
pub(crate) fn parameters(keys: WrittenKeys) -> Vec<(String, String)> {
    let mut parameters = Vec::new();
    add_parameters("", &keys.into_node(), &mut parameters);
    parameters
}

/// Returns the part of an address that follows its `?`.
pub(crate) fn query(parameters: &[(String, String)]) -> String {
    let mut query = String::with_capacity(parameters.iter().map(|(name, value)| name.len() + value.len() + 2).sum());
    for (name, value) in parameters {
        if !query.is_empty() {
            query.push('&');
        }
        query.extend(utf8_percent_encode(name, RESERVED));
        query.push('=');
        query.extend(utf8_percent_encode(value, RESERVED));
    }
    query
}

/// Returns the part of an address that stands for `keys`.
pub(crate) fn query_of(keys: WrittenKeys) -> String {
    query(&parameters(keys))
}
