//! This module names the files that a site has for a scenario's sheet and its booklet.

use super::book::Book;
use super::downloads::Download;
use super::embeds;
use super::page::Page;
use super::prose::{Embed, Form};
use super::translation::Translation;
use crate::engine::fault::Checked;
use crate::engine::scenario::sheet::Toner;
use crate::export::{HTML, PDF};
use crate::print::Paper;

/// A scenario can be printed in these two ways, each of which has PDFs and a preview.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Printout {
    Sheet,
    Booklet,
}

impl Printout {
    pub const ALL: [Self; 2] = [Self::Sheet, Self::Booklet];

    pub fn name(self) -> &'static str {
        if self == Self::Sheet { "sheet" } else { "booklet" }
    }

    /// Returns the inks that a `page` has it in, the usual one first. There are none if the page does not have it.
    pub fn inks<'b>(self, page: &Page, book: &'b Book) -> &'b [Toner] {
        let own_inks = match self {
            Self::Sheet => book.sheet_of(page).map(|sheet| &sheet.inks),
            Self::Booklet => book.booklet_of(page).map(|booklet| &booklet.inks),
        };
        own_inks.map_or(&[], |inks| book.config.inks_for(inks.as_deref()))
    }

    pub fn exists_on(self, page: &Page, book: &Book) -> bool {
        !self.inks(page, book).is_empty()
    }

    /// Returns the name of a PDF. The second of two inks has a name of its own, and so has a booklet beside a sheet.
    pub fn pdf_name(self, page: &Page, book: &Book, paper: Paper, is_second_ink: bool) -> String {
        let kind = if self == Self::Booklet && book.sheet_of(page).is_some() { ".booklet" } else { "" };
        format!("{}{kind}.{}{}.pdf", page.stem, <&str>::from(paper), if is_second_ink { ".black" } else { "" })
    }

    /// Returns the name of the picture of its first side.
    pub fn preview_name(self, page: &Page) -> String {
        format!("{}.{}.svg", page.stem, self.name())
    }

    pub fn title(self, page: &Page, translation: &Translation<'_>) -> String {
        let own_title = match self {
            Self::Sheet => translation.book.sheet_of(page).and_then(|sheet| sheet.title.as_ref()),
            Self::Booklet => translation.book.booklet_of(page).and_then(|booklet| booklet.title.as_ref()),
        };
        own_title.map_or_else(|| translation.scenario_title(page), |title| translation.language.say(title))
    }

    /// Returns the files that a `page` offers it as: a PDF for each ink and paper, and then a sheet's own page.
    pub fn downloads(self, page: &Page, Translation { book, language, .. }: &Translation<'_>) -> Vec<Download> {
        let mut downloads = Vec::new();
        for ink in 0..self.inks(page, book).len() {
            let is_second_ink = ink > 0;
            for &paper in &book.config.paper {
                let size = language.word(&format!("paper.{}", <&str>::from(paper))).into_owned();
                let title = match is_second_ink {
                    true => format!("{size}, {}", language.word("site.black_ink")),
                    false => format!("{} {size}", PDF.title),
                };
                downloads.push(Download { name: self.pdf_name(page, book, paper, is_second_ink), format: PDF, title });
            }
        }
        if self == Self::Sheet && !downloads.is_empty() {
            let title = language.word("site.view_sheet").into_owned();
            downloads.push(Download { name: sheet_page_name(&page.stem), format: HTML, title });
        }
        downloads
    }
}

/// Returns the page and the printout whose preview an `embed` in the file `from` asks for.
pub(super) fn embedded<'b>(book: &'b Book, from: &str, embed: &Embed) -> Checked<(&'b Page, Printout)> {
    let printout = if embed.form == Form::Booklet { Printout::Booklet } else { Printout::Sheet };
    let (name, _) = book.scenarios.file(from, &embed.reference)?;
    match embeds::page(book, from, embed) {
        Some(page) if printout.exists_on(page, book) => Ok((page, printout)),
        _ => {
            let fault = embed.reference.place.fault(format!("`{name}` gives no {}", printout.name()));
            fault.refuse(format!("add a `{}` to it; its name must not start with `_`", printout.name()))
        }
    }
}

pub(super) fn sheet_page_name(stem: &str) -> String {
    format!("{stem}.sheet.html")
}

/// Returns the files of a page's sheet and of its booklet.
pub(super) fn downloads(page: &Page, translation: &Translation<'_>) -> Vec<Download> {
    Printout::ALL.into_iter().flat_map(|printout| printout.downloads(page, translation)).collect()
}
