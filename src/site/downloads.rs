//! This module names and writes the files that a page's scenario gives beside the page.

use std::slice;

use super::page::{Listing, Page};
use super::translation::Translation;
use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::table::Table;
use crate::export::{self, Document, Format, Options, Output, ThemeParts, XLSX};

/// A download describes a file that a page links to, such as a table's CSV or a sheet's PDF, without its contents.
pub(super) struct Download {
    /// This is its path below the language's folder.
    pub name: String,
    pub format: Format,
    pub title: String,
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
