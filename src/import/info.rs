//! This module describes single entries of the game's XML, which calls them infos.

use super::tags::Subject;
use super::xml::Element;

/// An info is one entry of the game's XML, such as a unit or a promotion, with the id that the ruleset will give it.
pub(super) struct Info {
    pub id: String,
    pub tags: Element,
}

/// This names an entry of the XML that is not in the ruleset, so that the report can say why.
#[derive(Clone)]
pub(super) struct AbsentEntry {
    pub subject: Subject,
    /// Its id, or else whatever finds it in the XML.
    pub name: String,
    pub reason: &'static str,
}
