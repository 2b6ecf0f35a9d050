//! This module renders the HTML edition.

mod content;
mod frame;
mod host;
mod playground_help;
mod redirects;
mod sheet;
mod sheet_text;
mod tools;

use self::content::Content;
use self::frame::{Frame, PageLink, PageView};
pub(super) use self::host::host_files;
pub(super) use self::redirects::redirects;
pub(super) use self::sheet::{Sheet, sheet_page};
use super::page::Listing;
use super::printouts::Printout;
use super::search::Passage;
use super::translation::Translation;
use crate::engine::fault::{Checked, Remarks};
use crate::export::{HTML, Output, ThemeParts};

/// Renders the page with its scripts, and what search can find in it.
pub(super) fn page(
    index: usize,
    translation: &Translation<'_>,
    theme: &dyn ThemeParts,
    remarks: &Remarks,
) -> Checked<(Vec<Output>, Vec<Passage>)> {
    let (book, pages) = (translation.book, &translation.book.outline.pages);
    let page = &pages[index];
    let frame = Frame::new(translation, index, page.html_name());
    let mut content = Content::new(&frame, page, theme, remarks);
    let prose = page.prose_in(translation.index);
    let listed = |other: usize| PageLink {
        title: translation.titles[other].clone(),
        url: frame.url(&pages[other].html_name()),
        description: translation.description(&pages[other]),
    };
    let [previous, next] = book.outline.neighbours(index);
    let view = PageView {
        title: &translation.titles[index],
        description: translation.description(page),
        language: &book.config.languages[prose.map_or(translation.index, |(_, language)| language)],
        has_heading: prose.is_some_and(|(prose, _)| prose.opening.is_some()),
        content: match prose {
            Some((prose, _)) => content.prose(prose)?,
            None => content.automatic()?,
        },
        headings: content.headings,
        sheet: frame.links(Printout::Sheet.downloads(page, translation)),
        booklet: frame.links(Printout::Booklet.downloads(page, translation)),
        children: translation.listed(index).into_iter().map(listed).collect(),
        previous: previous.map(listed),
        next: next.map(listed),
    };
    let html = theme.templates()?.render("page.html", &frame.context(&view))?;
    content.scripts.push(Output::new(frame.path.clone(), HTML, html.into_bytes(), page.origin.clone()));
    // Many generated pages say much the same, so each is found by its title and its description alone.
    if page.listing == Listing::InItsIndex {
        content.passages = vec![Passage { text: view.description, ..Passage::default() }];
    }
    Ok((content.scripts, content.passages))
}
