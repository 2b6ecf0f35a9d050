//! This module names and writes the files that a page's scenario gives beside the page.

use std::slice;

use super::page::{Listing, Page};
use super::translation::Translation;
use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::scenario::names::{composed, stem};
use crate::engine::table::Table;
use crate::export::{self, Document, Format, HTML, Options, Output, PDF, ThemeParts, XLSX};
use crate::print::Paper;

/// A download describes a file that a page links to, such as a table's CSV or a sheet's PDF, without its contents.
pub(super) struct Download {
    /// This is its path below the language's folder.
    pub name: String,
    pub format: Format,
    pub title: String,
}

/// Returns the name of a sheet's PDF. A sheet in both inks has the second under a name of its own.
pub(super) fn pdf_name(page: &Page, paper: Paper, is_second_ink: bool) -> String {
    format!("{}.{}{}.pdf", page.stem, <&str>::from(paper), if is_second_ink { ".black" } else { "" })
}

pub(super) fn sheet_page_name(page: &Page) -> String {
    format!("{}.sheet.html", page.stem)
}

/// Returns the name of the picture of the sheet's first side.
pub(super) fn preview_name(page: &Page) -> String {
    format!("{}.sheet.svg", page.stem)
}

/// Returns the files that a page's sheet is offered as: a PDF for each ink and paper, and then its own page.
pub(super) fn of_sheet(page: &Page, Translation { book, language, .. }: &Translation<'_>) -> Vec<Download> {
    let Some(sheet) = book.sheet_of(page) else { return Vec::new() };
    let mut downloads = Vec::new();
    for ink in 0..book.config.inks_of(sheet).len() {
        let is_second_ink = ink > 0;
        for &paper in &book.config.paper {
            let size = language.word(&format!("paper.{}", <&str>::from(paper))).into_owned();
            let title = match is_second_ink {
                true => format!("{size}, {}", language.word("site.black_ink")),
                false => format!("{} {size}", PDF.title),
            };
            downloads.push(Download { name: pdf_name(page, paper, is_second_ink), format: PDF, title });
        }
    }
    let title = language.word("site.view_sheet").into_owned();
    downloads.push(Download { name: sheet_page_name(page), format: HTML, title });
    downloads
}

fn name_of(page: &Page, table: &Table, format: Format) -> String {
    let ending = format.endings[0];
    if format.holds_one_table {
        format!("{}/{}.{ending}", page.stem, table.id)
    } else {
        format!("{}.{ending}", page.stem)
    }
}

/// Returns the formats that a page offers its tables in. Workbooks are slow to make, and many generated pages would
/// need one each.
fn offered(page: &Page) -> impl Iterator<Item = Format> {
    export::downloads().filter(|format| *format != XLSX || page.listing != Listing::InItsIndex)
}

/// Returns the files that hold one of the page's tables.
pub(super) fn of_table(page: &Page, table: &Table) -> Vec<Download> {
    let download =
        |format: Format| Download { name: name_of(page, table, format), format, title: format.title.to_owned() };
    offered(page).map(download).collect()
}

pub(super) fn find(name: &str, translation: &Translation<'_>) -> Option<Download> {
    let book = translation.book;
    let folder = name.rsplit_once('/').map(|(folder, _)| folder);
    let stems = [stem(name), stem(stem(name)), stem(stem(stem(name)))].into_iter().chain(folder);
    let mut pages = stems.filter_map(|stem| book.outline.find(stem)).map(|page| &book.outline.pages[page]);
    pages.find_map(|page| {
        let of_tables = book.tables_of(page).iter().flat_map(|table| of_table(page, table));
        of_tables.chain(of_sheet(page, translation)).find(|file| composed(&file.name) == name)
    })
}

/// Writes the page's tables in every format that is offered and built.
pub(super) fn write(
    page: &Page,
    translation: &Translation<'_>,
    theme: &dyn ThemeParts,
    remarks: &Remarks,
) -> Checked<Vec<Output>> {
    let Translation { book, language, .. } = *translation;
    let Some(file) = book.scenario_of(page).filter(|file| !file.tables.is_empty()) else { return Ok(Vec::new()) };
    let title = &translation.scenario_title(page);
    let write = |format: Format, tables: &[Table], place: &Place| -> Checked<Output> {
        let bytes =
            (format.write)(&Document { title, tables, language, theme, options: Options::default(), place, remarks })?;
        Ok(Output::new(translation.path(&name_of(page, &tables[0], format)), format, bytes, Some(place.clone())))
    };
    let mut outputs = Vec::new();
    for format in offered(page).filter(|format| book.builds(*format)) {
        if !format.holds_one_table {
            outputs.push(write(format, &file.tables, page.origin.as_ref().unwrap_or(&Place::Nowhere))?);
            continue;
        }
        for (table, checked) in file.tables.iter().zip(&file.scenario.tables) {
            outputs.push(write(format, slice::from_ref(table), &checked.place)?);
        }
    }
    Ok(outputs)
}
