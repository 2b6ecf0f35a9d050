//! This module renders the small pages that lead from a page's earlier addresses to the page.

use super::frame::{Frame, PageView};
use crate::engine::fault::Checked;
use crate::engine::render::templates::Templates;
use crate::export::{HTML, Output};
use crate::site::paths;
use crate::site::printouts::sheet_page_name;
use crate::site::translation::Translation;

/// Renders a page for each alias in one language, and one for the sheet of a page that has one.
pub(in crate::site) fn redirects(translation: &Translation<'_>, templates: &Templates) -> Checked<Vec<Output>> {
    let book = translation.book;
    let mut outputs = Vec::new();
    for alias in book.aliases.in_language(translation.index) {
        let page = &book.outline.pages[alias.page];
        let mut moves = vec![(format!("{}.html", alias.stem), page.html_name())];
        moves.extend(book.sheet_of(page).map(|_| (sheet_page_name(&alias.stem), sheet_page_name(&page.stem))));
        for (old_name, new_name) in moves {
            let frame = Frame::new(translation, alias.page, old_name);
            let title = &translation.titles[alias.page];
            let view = PageView { title, language: &translation.language.code, ..PageView::default() };
            let mut context = frame.context(&view);
            context.insert("url", &frame.url(&new_name));
            let whole_base = book.config.base_url.as_deref().filter(|base| paths::is_external(base));
            let new_path = paths::encoded(&translation.path(&new_name));
            context.insert("canonical_url", &whole_base.map(|base| format!("{base}{new_path}")));
            let html = templates.render("redirect.html", &context)?;
            outputs.push(Output::new(frame.path, HTML, html.into_bytes(), Some(alias.place.clone())));
        }
    }
    Ok(outputs)
}
