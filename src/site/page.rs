//! This module describes one page of the book, wherever its text and its tables come from.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::prose::Prose;
use crate::engine::fault::Place;

/// A page is one page of the book in all its languages: its texts, its scenario, and its place among the other pages.
#[derive(Debug, Default)]
pub(super) struct Page {
    /// Its name below the site's root, without an ending.
    pub stem: String,
    /// This is the name of its scenario among the book's computed ones.
    pub scenario: Option<String>,
    /// The texts are kept by their language's position in the configuration.
    pub prose: BTreeMap<usize, Arc<Prose>>,
    /// One of its texts could not be read, so its anchors are unknown.
    pub is_faulty: bool,
    /// What to blame for its output. A folder's automatic index has nothing.
    pub origin: Option<Place>,
    /// What an author would write to link to it.
    pub link_names: Vec<String>,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// These are the children that the navigation shows.
    pub navigable: Vec<usize>,
    pub depth: usize,
    pub listing: Listing,
    /// Its scenario is faulty, so the pages that it may give are unknown.
    pub is_in_doubt: bool,
}

/// The listing says where readers find a link to a page: in the navigation, only on its folder's index page, or
/// nowhere.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(super) enum Listing {
    #[default]
    InNavigation,
    /// One of many generated pages.
    InItsIndex,
    Nowhere,
}

impl Page {
    /// Returns the text for a language and the language that it is in, or `None` for an automatic page.
    pub fn prose_in(&self, language: usize) -> Option<(&Prose, usize)> {
        let has_nothing_else = self.scenario.is_none() && self.children.is_empty();
        let any = self.prose.first_key_value().filter(|_| has_nothing_else);
        let (language, prose) = self.prose.get_key_value(&language).or(self.prose.get_key_value(&0)).or(any)?;
        Some((prose, *language))
    }

    pub fn html_name(&self) -> String {
        format!("{}.html", self.stem)
    }

    /// Returns the name of its Markdown file, without `#`, `?` and `%`. mdBook writes a chapter's name into its links
    /// as it is, where these signs would mean something else.
    pub fn markdown_name(&self) -> String {
        format!("{}.md", self.stem.replace(['#', '?', '%'], "-"))
    }
}
