//! This module provides the variables of `base.html`: all that surrounds a page's own content.

use std::borrow::Cow;

use serde::Serialize;
use tera::Context;

use crate::engine::render::html::Link;
use crate::project::theme::LOGO;
use crate::site::downloads::Download;
use crate::site::outline::NavigationLine;
use crate::site::translation::Translation;
use crate::site::{paths, search};

/// Templates get each line of the navigation in this form, in `site.navigation`.
#[derive(Serialize)]
struct NavigationEntry<'a> {
    title: Cow<'a, str>,
    url: String,
    depth: usize,
    current: bool,
    section: bool,
    /// For a section, whether its pages start unfolded.
    open: bool,
}

/// Templates get a link to the same page in each language in this form, in `site.translations`.
#[derive(Serialize)]
struct LanguageLink<'a> {
    code: &'a str,
    name: &'a str,
    url: String,
    current: bool,
}

/// Templates get this as the variable `site`: the book's title, addresses and navigation, as seen from one page.
#[derive(Serialize)]
struct SiteView<'a> {
    title: String,
    language: &'a str,
    base_url: Option<&'a str>,
    root: String,
    home: String,
    logo: Option<String>,
    search: String,
    navigation: Vec<NavigationEntry<'a>>,
    translations: Vec<LanguageLink<'a>>,
}

/// Templates get a link to another page in this form: to a child, or to the previous or the next page.
#[derive(Serialize)]
pub(super) struct PageLink {
    pub title: String,
    pub url: String,
    pub description: String,
}

/// Templates get this as the variable `page`: the title, the rendered content and the links of the page itself.
#[derive(Serialize, Default)]
pub(super) struct PageView<'a> {
    pub title: &'a str,
    pub description: String,
    /// This is the language of its text, which may be the book's first one.
    pub language: &'a str,
    /// Whether the content brings its own `<h1>`.
    pub has_heading: bool,
    pub content: String,
    pub headings: Vec<Link>,
    pub sheet: Vec<Link>,
    pub booklet: Vec<Link>,
    pub children: Vec<PageLink>,
    pub previous: Option<PageLink>,
    pub next: Option<PageLink>,
}

/// A frame knows where one HTML file lies in the site. It makes the URLs in that file, and the variables for what
/// surrounds its content.
pub(super) struct Frame<'a> {
    pub translation: &'a Translation<'a>,
    /// The page that it belongs to.
    pub page: Option<usize>,
    /// This is its path below the language's folder.
    pub name: String,
    pub path: String,
    /// What its addresses start from, unless they are relative.
    pub base: Option<&'a str>,
}

impl<'a> Frame<'a> {
    pub fn new(translation: &'a Translation<'a>, page: usize, name: String) -> Self {
        Self { translation, page: Some(page), path: translation.path(&name), name, base: None }
    }

    pub fn url_of_path(&self, path: &str) -> String {
        match self.base {
            Some(base) => format!("{base}{}", paths::encoded(path)),
            None => paths::url(&self.path, path),
        }
    }

    /// Returns the URL of a file in the same language.
    pub fn url(&self, name: &str) -> String {
        self.url_of_path(&self.translation.path(name))
    }

    /// Returns links to those of `files` that are built.
    pub fn links(&self, files: impl IntoIterator<Item = Download>) -> Vec<Link> {
        let built = files.into_iter().filter(|file| self.translation.book.builds(file.format));
        let saved_as = |file: &Download| self.translation.path(&file.name).replace('/', "-");
        built.map(|file| Link { url: self.url(&file.name), name: saved_as(&file), title: file.title }).collect()
    }

    fn entry(
        &self,
        NavigationLine { page: index, depth, is_the_rest, is_on_trail }: NavigationLine,
    ) -> NavigationEntry<'a> {
        let Translation { book, language, titles, .. } = self.translation;
        let page = &book.outline.pages[index];
        NavigationEntry {
            title: if is_the_rest { language.word("site.all_pages") } else { titles[index].as_str().into() },
            url: self.url(&page.html_name()),
            depth,
            current: !is_the_rest && self.page == Some(index),
            section: !is_the_rest && !page.navigable.is_empty(),
            open: is_on_trail || book.outline.is_short,
        }
    }

    pub fn context(&self, page: &PageView<'_>) -> Context {
        let Translation { book, language, language_names, .. } = *self.translation;
        let link = |index: usize| LanguageLink {
            code: &book.config.languages[index],
            name: &language_names[index],
            url: self.url_of_path(&book.path(index, &self.name)),
            current: index == self.translation.index,
        };
        let site = SiteView {
            title: self.translation.book_title(),
            language: &language.code,
            base_url: book.config.base_url.as_deref(),
            root: self.url_of_path(""),
            home: self.url("index.html"),
            logo: book.config.branding.logo.as_ref().map(|_| self.url_of_path(&format!("theme/{LOGO}"))),
            search: self.url(search::INDEX),
            navigation: book
                .outline
                .navigation(self.page.unwrap_or(0))
                .into_iter()
                .map(|line| self.entry(line))
                .collect(),
            translations: (0..language_names.len()).map(link).collect(),
        };
        let mut context = Context::new();
        context.insert("site", &site);
        context.insert_value("words", language.site_words());
        context.insert("page", page);
        context
    }
}
