//! Reads what a page says about itself, at the top of a scenario or in a text's front matter.

use crate::engine::fault::{Checked, Together};
use crate::engine::input::syntax::keys::{Key, Keys, Shape};
use crate::engine::input::syntax::readers::{Custom, FLAG, List, TEXT};
use crate::engine::input::syntax::{Fields, Node};
use crate::engine::table::Text;

const TITLE: Key<Custom<Text>> = Key::optional("title", TEXT, "The page's title");
const DESCRIPTION: Key<Custom<Text>> = Key::optional("description", TEXT, "A sentence on what the page holds");
const WEIGHT: Key<Custom<i64>> = Key::optional(
    "weight",
    Custom(|| Shape::Number, |node| node.decimal(0)),
    "The page's place in the navigation. Lower numbers come first, and pages without one last",
);
const NAVIGATION: Key<Custom<bool>> =
    Key::optional("navigation", FLAG, "Whether the navigation lists the page. It is built either way");
const ALIASES: Key<List<Custom<Node>>> = Key::optional(
    "aliases",
    List(Custom(|| Shape::Word, |node| node.text().map(|_| node.clone()))),
    "The page's earlier addresses, which then lead to it",
);
pub(crate) const PAGE_KEYS: Keys = &[&TITLE, &DESCRIPTION, &WEIGHT, &NAVIGATION, &ALIASES];

/// These settings give a page its title and description, its place in the navigation, and its earlier addresses.
#[derive(Debug, Clone, Default)]
pub(crate) struct PageSettings {
    pub title: Option<Text>,
    pub description: Option<Text>,
    pub weight: Option<i64>,
    pub navigation: Option<bool>,
    /// These are kept as they were written, since only a site can tell where they lie.
    pub aliases: Vec<Node>,
}

impl PageSettings {
    pub fn read(fields: Fields<'_>) -> Checked<Self> {
        let (title, description, weight, navigation, aliases) = (
            TITLE.given(fields),
            DESCRIPTION.given(fields),
            WEIGHT.given(fields),
            NAVIGATION.given(fields),
            ALIASES.given(fields),
        )
            .together()?;
        Ok(Self { title, description, weight, navigation, aliases: aliases.unwrap_or_default() })
    }
}
