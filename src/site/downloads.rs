//! The files that a page's scenario gives beside the page.

use std::slice;

use super::page::{Listing, Page};
use super::translation::Translation;
use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::scenario::names::{composed, stem};
use crate::engine::table::Table;
use crate::export::{self, Document, Format, HTML, Look, Options, Output, PDF, XLSX};
use crate::print::Paper;

pub(super) struct Download {
    /// Below the language's folder.
    pub name: String,
    pub format: Format,
    pub title: String,
}

/// A sheet in both inks has the second under a name of its own.
pub(super) fn pdf_name(page: &Page, paper: Paper, is_second_ink: bool) -> String {
    format!("{}.{}{}.pdf", page.stem, <&str>::from(paper), if is_second_ink { ".black" } else { "" })
}

pub(super) fn sheet_page_name(page: &Page) -> String {
    format!("{}.sheet.html", page.stem)
}

/// The picture of the sheet's first side.
pub(super) fn preview_name(page: &Page) -> String {
    format!("{}.sheet.svg", page.stem)
}

/// None if the page has no sheet.
pub(super) fn of_sheet(page: &Page, Translation { book, language, .. }: &Translation<'_>) -> Vec<Download> {
    let Some(sheet) = book.sheet_of(page) else { return Vec::new() };
    let pdf = |(is_second_ink, &paper): (bool, &Paper)| {
        let size = language.word(&format!("paper.{}", <&str>::from(paper))).into_owned();
        let title = match is_second_ink {
            true => format!("{size}, {}", language.word("site.black_ink")),
            false => format!("{} {size}", PDF.title),
        };
        Download { name: pdf_name(page, paper, is_second_ink), format: PDF, title }
    };
    let inks = 0..book.config.inks_of(sheet).len();
    let papers = inks.flat_map(|ink| book.config.paper.iter().map(move |paper| (ink > 0, paper)));
    let html =
        Download { name: sheet_page_name(page), format: HTML, title: language.word("site.view_sheet").into_owned() };
    papers.map(pdf).chain([html]).collect()
}

fn name_of(page: &Page, table: &Table, format: Format) -> String {
    let ending = format.endings[0];
    if format.holds_one_table {
        format!("{}/{}.{ending}", page.stem, table.id)
    } else {
        format!("{}.{ending}", page.stem)
    }
}

/// Workbooks are slow to make, and many generated pages would need one each.
fn offered(page: &Page) -> impl Iterator<Item = Format> {
    export::downloads().filter(|format| *format != XLSX || page.listing != Listing::InItsIndex)
}

/// The files that hold one of the page's tables.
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

/// The page's tables in every format that is offered and built.
pub(super) fn write(
    page: &Page,
    translation: &Translation<'_>,
    look: &dyn Look,
    remarks: &Remarks,
) -> Checked<Vec<Output>> {
    let Translation { book, language, .. } = *translation;
    let Some(file) = book.scenario_of(page).filter(|file| !file.tables.is_empty()) else { return Ok(Vec::new()) };
    let title = &translation.scenario_title(page);
    let write = |format: Format, tables: &[Table], place: &Place| -> Checked<Output> {
        let bytes =
            (format.write)(&Document { title, tables, language, look, options: Options::default(), place, remarks })?;
        Ok(Output::new(translation.path(&name_of(page, &tables[0], format)), format, bytes, Some(place.clone())))
    };
    let mut outputs = Vec::new();
    for format in offered(page).filter(|format| book.builds(*format)) {
        if !format.holds_one_table {
            outputs.push(write(format, &file.tables, page.origin.as_ref().unwrap_or(&Place::Nowhere))?);
            continue;
        }
        for (table, planned) in file.tables.iter().zip(&file.scenario.tables) {
            outputs.push(write(format, slice::from_ref(table), &planned.place)?);
        }
    }
    Ok(outputs)
}
