//! What rendering needs besides the book: templates, fonts, and the frame around each HTML page.

use std::borrow::Cow;
use std::sync::OnceLock;

use serde::Serialize;
use tera::Context;

use super::book::Edition;
use super::outline::Signpost;
use super::paths;
use crate::fault::{Checked, Remarks};
use crate::render::chart::Chart;
use crate::render::drawing::Drawing;
use crate::render::language::Language;
use crate::render::theme::{Templates, Theme};
use crate::render::typeset::{Fonts, Typesetter};

/// The width, height and type size of a chart on a wide screen and on a phone.
const CHART_SIZES: [(f32, f32, f32); 2] = [(680.0, 380.0, 14.0), (328.0, 300.0, 12.0)];

pub(super) struct Press<'a> {
    pub theme: &'a Theme,
    pub templates: Templates,
    pub languages: &'a [Language],
    /// Each page's title, by language.
    pub titles: Vec<Vec<String>>,
    pub remarks: &'a Remarks,
    pub fonts: OnceLock<Checked<Fonts>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    title: Cow<'a, str>,
    url: String,
    depth: usize,
    current: bool,
    section: bool,
}

#[derive(Serialize)]
struct Translation<'a> {
    code: &'a str,
    name: Cow<'a, str>,
    url: String,
    current: bool,
}

#[derive(Serialize)]
struct Site<'a> {
    title: String,
    language: &'a str,
    base_url: Option<&'a str>,
    root: String,
    home: String,
    search: String,
    navigation: Vec<Entry<'a>>,
    translations: Vec<Translation<'a>>,
}

pub(super) const SEARCH_INDEX: &str = "search-index.js";

impl Press<'_> {
    pub fn fonts(&self) -> Checked<&Fonts> {
        self.fonts.get_or_init(|| self.theme.fonts()).as_ref().map_err(Clone::clone)
    }

    pub fn drawings(&self, chart: &Chart<'_>) -> Checked<[Drawing; 2]> {
        let typesetter = Typesetter::new(self.fonts()?);
        Ok(CHART_SIZES.map(|(width, height, size)| chart.draw((width, height), size, &typesetter)))
    }

    /// The variables of `base.html` for the file `name`, which belongs to the page `current`.
    /// `url` gives the address of a path in the site.
    pub fn frame(
        &self,
        edition: Edition<'_>,
        current: Option<usize>,
        name: &str,
        url: impl Fn(&str) -> String,
    ) -> Context {
        let (book, outline) = (edition.book, &edition.book.outline);
        let entry = |post: Signpost| Entry {
            title: if post.rest {
                edition.language.word("site.all_pages")
            } else {
                self.titles[edition.index][post.page].as_str().into()
            },
            url: url(&edition.path(&format!("{}.html", outline.pages[post.page].stem))),
            depth: post.depth,
            current: Some(post.page) == current && !post.rest,
            section: !post.rest && !outline.pages[post.page].children.is_empty(),
        };
        let translations = self.languages.iter().enumerate().map(|(index, language)| Translation {
            code: &language.code,
            name: if self.theme.has_words(&language.code) {
                language.word("language_name")
            } else {
                language.code.as_str().into()
            },
            url: url(&book.in_language(index, name)),
            current: index == edition.index,
        });
        let site = Site {
            title: edition.book_title(),
            language: &edition.language.code,
            base_url: book.config.base_url.as_deref(),
            root: url(""),
            home: url(&edition.path("index.html")),
            search: url(&edition.path(SEARCH_INDEX)),
            navigation: outline.signposts(current.unwrap_or(0)).into_iter().map(entry).collect(),
            translations: translations.collect(),
        };
        let mut context = Context::new();
        context.insert("site", &site);
        context.insert("words", &edition.language.group("site"));
        context
    }

    /// The frame of a page's own file, with relative addresses.
    pub fn page_frame(&self, edition: Edition<'_>, page: usize, name: &str) -> Context {
        let path = edition.path(name);
        self.frame(edition, Some(page), name, |to| paths::url(&path, to))
    }
}
