//! This module puts tables, a sheet or a booklet on paper.

use std::borrow::Cow;

use super::{Document, Format, Setting};
use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::render::drawing::Drawing;
use crate::engine::scenario::sheet::{Orientation, Toner};
use crate::print::branding::Branding;
use crate::print::pdf;
use crate::print::sheet::{Composition, Content};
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

/// This is a document that has been laid out for one size of paper, and can be printed in either ink.
pub(crate) struct LaidOut<'a> {
    pub pages: Vec<Drawing>,
    pub title: &'a str,
    /// This is the code of its language.
    pub language: &'a str,
    pub branding: &'a Branding,
    /// This is blamed if it cannot be written.
    pub place: &'a Place,
}

impl LaidOut<'_> {
    pub fn to_pdf(&self, toner: Toner, typesetter: &Typesetter<'_>, remarks: &Remarks) -> Checked<Vec<u8>> {
        let pages: Vec<Drawing> = self.pages.iter().map(|page| self.branding.print(page, toner)).collect();
        pdf::document(&pages, self.title, self.language, typesetter, self.place, remarks)
    }
}

/// Writes the tables on upright paper, unless turning the paper saves a side.
fn write(document: &Document<'_>) -> Checked<Vec<u8>> {
    let Document { title, tables, language, place, remarks, .. } = *document;
    let branding = document.theme.branding();
    let items = tables.iter().map(|table| Content::Table(Cow::Borrowed(table), 0).into()).collect();
    let composition = Composition::of_items(title.to_owned(), items, language, branding, place.clone());
    let typesetter = Typesetter::new(document.theme.fonts()?).with_language(&language.code);
    let [upright, turned] = [Orientation::Portrait, Orientation::Landscape]
        .map(|orientation| composition.lay_out(document.options.paper.size(orientation), &typesetter));
    let count = |sides: &Checked<Vec<_>>| sides.as_ref().map_or(usize::MAX, Vec::len);
    let pages = if count(&turned) < count(&upright) { turned } else { upright }?;
    LaidOut { pages, title, language: &language.code, branding, place }.to_pdf(
        document.options.toner,
        &typesetter,
        remarks,
    )
}
