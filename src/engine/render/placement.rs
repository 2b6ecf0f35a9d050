//! What a page adds to a table or a chart that it shows: an anchor, a caption and links.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::engine::table::{Table, Text};

/// A link that templates show, such as one that downloads a table.
#[derive(Debug, Clone, Default, Serialize)]
pub(crate) struct Link {
    pub title: String,
    pub url: String,
    /// The name that a download is saved under.
    pub name: String,
}

/// What a page adds to one table or chart that it shows: its anchor, caption and links. Templates see it as
/// `placement`.
#[derive(Debug, Clone, Default, Serialize)]
pub(crate) struct Placement {
    pub anchor: String,
    /// A text that replaces the table's title.
    pub caption: Option<String>,
    pub downloads: Vec<Link>,
    /// The address of the script with its cell details.
    pub details: Option<String>,
    /// The address that opens it in the playground.
    pub playground: Option<String>,
    /// Where headings lead, by their keys.
    #[serde(skip)]
    pub links: BTreeMap<String, String>,
    /// The conventions that the page has given already.
    #[serde(skip)]
    pub told: Vec<Text>,
}

impl Placement {
    /// Returns the placement of a table that stands on its own, with its id as the anchor.
    pub fn of(table: &Table) -> Self {
        Self { anchor: table.id.clone(), ..Self::default() }
    }
}

/// The notes on conventions that a page has shown so far, so that it shows each under its first table only.
#[derive(Default)]
pub(crate) struct Conventions(Vec<Text>);

impl Conventions {
    /// Returns those of a table's conventions that have been shown already, and counts the others as shown from here
    /// on.
    pub fn tell(&mut self, table: &Table) -> Vec<Text> {
        let (shown, new): (Vec<Text>, Vec<Text>) =
            table.conventions.iter().cloned().partition(|note| self.0.contains(note));
        // A table with short notes shows none of them in full.
        if !table.has_short_notes() {
            self.0.extend(new);
        }
        shown
    }
}
