//! This module puts tables or a sheet, on paper.

use super::{Document, Format, Setting};
use crate::engine::fault::{Checked, Remarks};
use crate::engine::render::drawing::Drawing;
use crate::engine::scenario::sheet::{Orientation, Toner};
use crate::print::pdf;
use crate::print::sheet::Composition;
use crate::print::typeset::Typesetter;

pub(crate) const PDF: Format = Format {
    name: "pdf",
    title: "PDF",
    endings: &["pdf"],
    holds_one_table: false,
    is_binary: true,
    is_download: false,
    settings: &[Setting::Fractions, Setting::Paper, Setting::Fonts, Setting::Ink],
    write,
};

/// Writes the tables on upright paper, unless turning the paper saves a side.
fn write(document: &Document<'_>) -> Checked<Vec<u8>> {
    let Document { title, tables, language, place, remarks, .. } = *document;
    let composition = Composition::of_tables(title.to_owned(), tables, language, document.theme.branding(), place);
    let typesetter = Typesetter::new(document.theme.fonts()?).with_language(&language.code);
    let [upright, turned] = [Orientation::Portrait, Orientation::Landscape]
        .map(|orientation| composition.lay_out(document.options.paper.size(orientation), &typesetter));
    let count = |sides: &Checked<Vec<_>>| sides.as_ref().map_or(usize::MAX, Vec::len);
    let sides = if count(&turned) < count(&upright) { turned } else { upright }?;
    printed(&composition, &sides, document.options.toner, &typesetter, remarks)
}

/// Returns the PDF of a `sheet` in one ink. `pages` are that sheet, laid out.
pub(crate) fn printed(
    sheet: &Composition<'_>,
    pages: &[Drawing],
    toner: Toner,
    typesetter: &Typesetter<'_>,
    remarks: &Remarks,
) -> Checked<Vec<u8>> {
    let pages: Vec<Drawing> = pages.iter().map(|page| sheet.branding.print(page, toner)).collect();
    pdf::document(&pages, &sheet.title, &sheet.language.code, typesetter, sheet.place, remarks)
}
