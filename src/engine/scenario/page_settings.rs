//! Reads what a page says about itself, at the top of a scenario or in a text's front matter.

use crate::engine::fault::{Checked, Together};
use crate::engine::input::syntax::Fields;
use crate::engine::input::syntax::keys::{Key, Keys, Shape};
use crate::engine::input::syntax::readers::{Custom, FLAG, TEXT};
use crate::engine::table::Text;

const TITLE: Key<Custom<Text>> = Key::optional("title", TEXT, "The page's title");
const DESCRIPTION: Key<Custom<Text>> = Key::optional("description", TEXT, "A sentence on what the page holds");
const WEIGHT: Key<Custom<i64>> = Key::optional(
    "weight",
    Custom(|| Shape::Number, |node| node.decimal(0)),
    "Its place in the navigation: lighter pages come first",
);
const NAVIGATION: Key<Custom<bool>> =
    Key::optional("navigation", FLAG, "Whether the page is listed; it is built either way");
pub(crate) const PAGE_KEYS: Keys = &[&TITLE, &DESCRIPTION, &WEIGHT, &NAVIGATION];

/// These settings give a page its title and description, and its place in the navigation.
#[derive(Debug, Clone, Default)]
pub(crate) struct PageSettings {
    pub title: Option<Text>,
    pub description: Option<Text>,
    pub weight: Option<i64>,
    pub navigation: Option<bool>,
}

impl PageSettings {
    pub fn read(fields: Fields<'_>) -> Checked<Self> {
        let (title, description, weight, navigation) =
            (TITLE.given(fields), DESCRIPTION.given(fields), WEIGHT.given(fields), NAVIGATION.given(fields))
                .together()?;
        Ok(Self { title, description, weight, navigation })
    }
}
