//! This module renders the files that a site has for a scenario's sheet.

use super::downloads::{pdf_name, preview_name};
use super::html;
use super::translation::Translation;
use crate::engine::fault::{Checked, Remarks};
use crate::engine::render::drawing::Drawing;
use crate::engine::render::svg;
use crate::export::{HTML, MARKDOWN, Output, PDF, ThemeParts, pdf};
use crate::print::sheet::{Composition, SheetData};
use crate::print::typeset::Typesetter;

/// Renders a page's sheet: the PDFs, the page that prints the same, and the pictures of it.
pub(super) fn write(
    index: usize,
    translation: &Translation<'_>,
    theme: &dyn ThemeParts,
    remarks: &Remarks,
) -> Checked<Vec<Output>> {
    let (book, page) = (translation.book, &translation.book.outline.pages[index]);
    let (Some(name), Some(sheet)) = (&page.scenario, book.sheet_of(page)) else { return Ok(Vec::new()) };
    let tables = &book.scenarios.tables_of_sheet(name, sheet)?;
    let data =
        SheetData { tables, figure: &|reference, is_exact| book.scenarios.figure(name, reference, is_exact, remarks) };
    let mut composition =
        Composition::of_sheet(translation.sheet_title(page), sheet, &data, translation.language, theme.branding())?;
    composition.book = translation.book_title();
    let typesetter = Typesetter::new(theme.fonts()?).with_language(&translation.language.code);
    let output = |path, format, bytes: Vec<u8>| Output::new(path, format, bytes, page.origin.clone());
    let (inks, mut outputs) = (book.config.inks_of(sheet), Vec::new());
    for &paper in book.config.paper.iter().filter(|_| book.builds(PDF)) {
        let size = paper.size(sheet.orientation);
        let pages = composition.pages(composition.lay_out(size, &typesetter)?, size);
        for (number, &toner) in inks.iter().enumerate() {
            let bytes = pdf::printed(&composition, &pages, toner, &typesetter, remarks)?;
            outputs.push(output(translation.path(&pdf_name(page, paper, number > 0)), PDF, bytes));
        }
    }
    if !book.builds(HTML) && !book.builds(MARKDOWN) {
        return Ok(outputs);
    }

    // A browser does not say which paper it prints on, so its sheet is laid out for what all of them cover.
    let sizes: Vec<(f32, f32)> = book.config.paper.iter().map(|paper| paper.size(sheet.orientation)).collect();
    let common = sizes.iter().fold(sizes[0], |common, size| (common.0.min(size.0), common.1.min(size.1)));
    let sides = composition.lay_out(common, &typesetter).or_else(|_| composition.lay_out(sizes[0], &typesetter))?;
    let sides: Vec<Drawing> = sides.iter().map(|side| theme.branding().print(side, inks[0])).collect();
    let picture = svg::picture(&sides[0], &composition.title, &typesetter);
    if book.builds(HTML) {
        outputs.push(output(translation.path(&preview_name(page)), HTML, picture.clone()));
        let shown = html::Sheet { composition: &composition, sides: &composition.pages(sides, common) };
        outputs.push(html::sheet_page(index, &shown, &typesetter, translation, theme.templates()?)?);
    }
    if book.builds(MARKDOWN) {
        outputs.push(output(translation.markdown_path(&preview_name(page)), MARKDOWN, picture));
    }
    Ok(outputs)
}
