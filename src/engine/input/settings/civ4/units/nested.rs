//! Lists of units within lists, and keys that several units share.

use super::keys::{PROMOTIONS, UNIT};
use crate::engine::fault::Checked;
use crate::engine::input::syntax::{Entry, Fields, Node};
use crate::engine::limits::UNITS;

/// A unit's own keys win over the `shared` ones, but promotions add up.
fn sharing(unit: Node, shared: Fields<'_>) -> Checked<Node> {
    let place = unit.place.clone();
    let unit = if unit.is_map() { unit } else { Node::map([(UNIT.name, unit)]) };
    let mut own = unit.fields()?.entries.to_vec();
    for entry in own.iter_mut().filter(|entry| entry.is(PROMOTIONS.name)) {
        let both = [Some(&entry.value), PROMOTIONS.node(shared)].into_iter().flatten().flat_map(Node::items);
        *entry = Entry::new(PROMOTIONS.name, entry.place.clone(), Node::list(both.cloned()));
    }
    Ok(shared.changed(&own).at(place))
}

/// One node for each unit or selection.
pub(super) fn flattened(node: &Node) -> Checked<Vec<Node>> {
    let mut items = Vec::new();
    for item in node.flat_items() {
        let inner = item.fields().ok().and_then(|fields| UNIT.node(fields));
        let Some(inner) = inner.filter(|inner| inner.is_list() || inner.is_map()) else {
            items.push(item.clone());
            continue;
        };
        let (shared, units) = (item.fields()?.without(&[UNIT.name]), flattened(inner)?);
        if units.len().saturating_mul(shared.size()) > 100 * UNITS {
            return item
                .fault(format!("more units than the limit of {UNITS}"))
                .refuse("list fewer, or split the table");
        }
        for unit in units {
            items.push(sharing(unit, shared.fields()?)?);
        }
    }
    Ok(items)
}
