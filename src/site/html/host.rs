//! This module renders the files that need to know where the site is published: the 404 page and the sitemap.

use super::frame::{Frame, PageView};
use crate::engine::fault::Checked;
use crate::engine::render::templates::Templates;
use crate::export::{HTML, Output};
use crate::site::book::Book;
use crate::site::paths;
use crate::site::printouts::sheet_page_name;
use crate::site::translation::Translation;

fn all_urls(book: &Book, base: &str) -> Vec<String> {
    let mut urls = Vec::new();
    for page in &book.outline.pages {
        let sheet = book.sheet_of(page).map(|_| sheet_page_name(&page.stem));
        for name in [page.html_name()].into_iter().chain(sheet) {
            let url = |language| format!("{base}{}", paths::encoded(&book.path(language, &name)));
            urls.extend((0..book.config.languages.len()).map(url));
        }
    }
    urls
}

/// Renders the 404 page of each language, and the sitemap. Most hosts only know the first language's 404 page, whose
/// script then fetches the right one.
pub(in crate::site) fn host_files(translations: &[Translation<'_>], templates: &Templates) -> Checked<Vec<Output>> {
    let book = translations[0].book;
    let base = book.config.base_url.as_deref().unwrap_or("/");
    let output = |path: String, text: String| Output::new(path, HTML, text.into_bytes(), None);
    let mut outputs = Vec::new();
    for translation in translations {
        let frame = Frame {
            page: None,
            base: Some(paths::path_of(base)),
            ..Frame::new(translation, 0, "index.html".to_owned())
        };
        let title = translation.language.word("site.not_found");
        let mut context =
            frame.context(&PageView { title: &title, language: &translation.language.code, ..PageView::default() });
        outputs.push(output(translation.path("404.html"), templates.render("404.html", &context)?));
        // A sitemap must give whole addresses.
        if translation.index == 0 && !base.starts_with('/') {
            context.insert("urls", &all_urls(book, base));
            outputs.push(output("sitemap.xml".to_owned(), templates.render("sitemap.xml", &context)?));
        }
    }
    Ok(outputs)
}
