//! One page of the book, wherever its text and its tables come from.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::prose::Prose;
use crate::engine::fault::Place;

#[derive(Debug, Default)]
pub(super) struct Page {
    /// Its name below the site's root, without an ending.
    pub stem: String,
    /// The name of its scenario in the library.
    pub scenario: Option<String>,
    /// By the language's position in the configuration.
    pub prose: BTreeMap<usize, Arc<Prose>>,
    /// One of its texts could not be read, so its anchors are unknown.
    pub is_faulty: bool,
    /// What to blame for its output. A folder's automatic index has nothing.
    pub origin: Option<Place>,
    /// What an author would write to link to it.
    pub link_names: Vec<String>,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// Those of them that the navigation shows.
    pub navigable: Vec<usize>,
    pub depth: usize,
    pub listing: Listing,
    /// Its scenario is faulty, so the pages that it may give are unknown.
    pub is_in_doubt: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(super) enum Listing {
    #[default]
    InNavigation,
    /// One of many generated pages.
    InItsIndex,
    Nowhere,
}

impl Page {
    /// The text for a language, and the language that it is in. `None` for an automatic page.
    pub fn prose_in(&self, language: usize) -> Option<(&Prose, usize)> {
        let has_nothing_else = self.scenario.is_none() && self.children.is_empty();
        let any = self.prose.first_key_value().filter(|_| has_nothing_else);
        let (language, prose) = self.prose.get_key_value(&language).or(self.prose.get_key_value(&0)).or(any)?;
        Some((prose, *language))
    }

    pub fn html_name(&self) -> String {
        format!("{}.html", self.stem)
    }

    /// mdBook writes a chapter's name into its links as it is, where these signs would mean something else.
    pub fn markdown_name(&self) -> String {
        format!("{}.md", self.stem.replace(['#', '?', '%'], "-"))
    }
}
