//! A calculator's inputs as the nodes of a table.

use super::Node;
use crate::engine::fault::Place;
use crate::engine::table::Inputs;

/// The keys whose values have commas between their items.
const LISTS: [&str; 5] = ["promotions", "traits", "buildings", "sides", "confidence"];

fn leaf(key: &str, value: &str, place: &Place) -> Node {
    let word = |text: &str| Node::word(text.trim()).at(place.clone());
    if LISTS.contains(&key) { Node::list(value.split(',').map(word)) } else { word(value) }
}

/// `path` is the name of the group that `inputs` are under, with its closing dot. `place_of` is given a field's whole name.
pub(crate) fn tree(inputs: &Inputs, path: &str, place_of: &dyn Fn(String) -> Place) -> Node {
    let mut entries: Vec<(&str, Node)> = Vec::new();
    for (name, value) in &inputs.0 {
        let key = name.split('.').next().unwrap_or(name);
        if entries.iter().any(|(known, _)| *known == key) {
            continue;
        }
        let place = place_of(format!("{path}{key}"));
        let node = if key == name {
            leaf(key, value, &place)
        } else {
            tree(&inputs.under(key), &format!("{path}{key}."), place_of)
        };
        entries.push((key, node.at(place)));
    }
    let is_list = entries.first().is_some_and(|(key, _)| key.parse::<usize>().is_ok());
    if is_list { Node::list(entries.into_iter().map(|(_, node)| node)) } else { Node::map(entries) }
}
