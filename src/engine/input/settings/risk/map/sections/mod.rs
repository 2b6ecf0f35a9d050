//! Reads the map files of Domination and Conquest, which are sections of lines, into the data of our own format.

mod conquest;
mod domination;
mod draft;
mod lines;

use std::sync::Arc;

use self::lines::{Sections, heading_of};
use crate::engine::fault::{Checked, Place, Source};
use crate::engine::input::syntax::Node;

/// Tells whether a text has a section of such a map. No YAML mapping has such a line.
pub(super) fn is_map(text: &str) -> bool {
    let headings = ["continents", domination::TERRITORIES, conquest::TERRITORIES];
    text.lines().filter_map(heading_of).any(|heading| headings.contains(&heading.as_str()))
}

pub(super) fn read(source: &Arc<Source>) -> Checked<Node> {
    let (sections, start) = (Sections::of(source), Place::Span(Arc::clone(source), 0..0));
    let draft = if sections.has(domination::TERRITORIES) {
        domination::read(&sections)?
    } else if sections.has(conquest::TERRITORIES) {
        conquest::read(&sections)?
    } else {
        let fault = start.fault("this map has no territories");
        return fault.refuse("Domination lists them under `[countries]`, and Conquest under `[Territories]`");
    };
    draft.into_node(start)
}
