//! This module describes the book in one language: where its files lie, and what its pages are called.

use super::book::Book;
use super::embeds;
use super::page::{Listing, Page};
use super::tools::Tools;
use crate::engine::fault::Remarks;
use crate::engine::limits::NAVIGATION_SIBLINGS;
use crate::engine::render::language::Language;
use crate::engine::scenario::PageSettings;
use crate::engine::scenario::names::{reading_order, title_from};
use crate::engine::table::Text;

/// A translation is the book in one language. Rendering asks it where that language's files lie, and what its pages are
/// called.
pub(super) struct Translation<'a> {
    pub book: &'a Book,
    pub language: &'a Language,
    /// The language's position in the configuration.
    pub index: usize,
    /// These are the titles of all pages, which every page's navigation needs.
    pub titles: Vec<String>,
    /// What each of the book's languages calls itself.
    pub language_names: &'a [String],
    pub tools: Tools,
}

impl<'a> Translation<'a> {
    pub fn new(book: &'a Book, language: &'a Language, index: usize, language_names: &'a [String]) -> Self {
        let mut translation =
            Self { book, language, index, titles: Vec::new(), language_names, tools: Tools::find(book, index) };
        translation.titles = book.outline.pages.iter().map(|page| translation.title(page)).collect();
        translation
    }

    pub fn path(&self, name: &str) -> String {
        self.book.path(self.index, name)
    }

    pub fn markdown_path(&self, name: &str) -> String {
        self.book.markdown_path(self.index, name)
    }

    pub fn book_title(&self) -> String {
        self.language.say(&self.book.config.title)
    }

    fn said_by_text(&self, page: &Page, field: fn(&PageSettings) -> &Option<Text>) -> Option<String> {
        let (prose, _) = page.prose_in(self.index)?;
        field(&prose.settings).as_ref().map(|text| self.language.say(text))
    }

    fn said_by_scenario(&self, page: &Page, field: fn(&PageSettings) -> &Option<Text>) -> Option<String> {
        field(&self.book.scenario_of(page)?.scenario.settings).as_ref().map(|text| self.language.say(text))
    }

    /// Returns the title that a page's first heading gives. A faulty figure is left out here, and reported where the
    /// page is rendered.
    fn title_in_text(&self, page: &Page) -> Option<String> {
        let (prose, _) = page.prose_in(self.index)?;
        prose.title(|embed| {
            let figure = embeds::figure(&self.book.scenarios, &prose.name, embed, &Remarks::default());
            figure.map(|figure| self.language.say(&figure)).unwrap_or_default()
        })
    }

    fn title(&self, page: &Page) -> String {
        let given = (self.said_by_text(page, |settings| &settings.title))
            .or_else(|| self.title_in_text(page))
            .or_else(|| self.said_by_scenario(page, |settings| &settings.title));
        match given {
            Some(title) if !title.is_empty() => title,
            _ if page.stem == "index" => self.book_title(),
            _ => title_from(&page.stem),
        }
    }

    /// Returns the title of the page's scenario, which its downloads carry.
    pub fn scenario_title(&self, page: &Page) -> String {
        self.said_by_scenario(page, |settings| &settings.title).unwrap_or_else(|| self.title(page))
    }

    pub fn description(&self, page: &Page) -> String {
        let own = self.said_by_text(page, |settings| &settings.description);
        own.or_else(|| self.said_by_scenario(page, |settings| &settings.description)).unwrap_or_default()
    }

    /// Returns the pages that an index page lists below its text. The home page does so only if nothing else would.
    pub fn listed(&self, index: usize) -> Vec<usize> {
        let (outline, page) = (&self.book.outline, &self.book.outline.pages[index]);
        let is_written_home = index == 0 && page.prose_in(self.index).is_some();
        let is_listed = |child: &usize| match outline.pages[*child].listing {
            Listing::InNavigation => !is_written_home || outline.has_many_children(index),
            Listing::InItsIndex => true,
            Listing::Nowhere => false,
        };
        let mut listed: Vec<usize> = page.children.iter().copied().filter(is_listed).collect();
        // Among very many generated pages a reader looks for a name.
        let are_generated = listed.iter().all(|child| outline.pages[*child].listing == Listing::InItsIndex);
        if are_generated && listed.len() > NAVIGATION_SIBLINGS {
            listed.sort_by_cached_key(|child| reading_order(&self.titles[*child]));
        }
        listed
    }
}
