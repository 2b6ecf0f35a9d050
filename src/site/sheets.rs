//! From a scenario's `sheet` to its composition, and to the files that a site has for it.

use super::Output;
use super::book::Edition;
use super::library::Library;
use super::outline::Page;
use super::press::Press;
use crate::fault::{Checked, all};
use crate::render::chart::Chart;
use crate::render::drawing::Drawing;
use crate::render::language::Language;
use crate::render::sheet::{Composition, Content, Item};
use crate::render::typeset::Typesetter;
use crate::render::{pdf, svg};
use crate::scenario::config::{Format, Paper};
use crate::scenario::sheet::{self, Block, Orientation, Sheet};

/// In points.
pub(crate) fn paper_size(paper: Paper, orientation: Orientation) -> (f32, f32) {
    let (short, long) = match paper {
        Paper::A4 => (595.28, 841.89),
        Paper::Letter => (612.0, 792.0),
    };
    if orientation == Orientation::Portrait { (short, long) } else { (long, short) }
}

/// `from` is the name of the sheet's own file. The titles are left for the caller.
pub(crate) fn compose<'a>(
    sheet: &'a Sheet,
    from: &str,
    library: &'a Library,
    language: &'a Language,
) -> Checked<Composition<'a>> {
    let item = |block: &'a Block| {
        let content = match &block.content {
            sheet::Content::Table { reference, blanks } => Content::Table(library.table(from, reference)?, *blanks),
            sheet::Content::Chart(reference) => {
                let table = library.table(from, reference)?;
                Content::Chart(table, Chart::new(table, language, &reference.place)?)
            }
            sheet::Content::Text(text) => Content::Text(text),
        };
        Ok(Item { title: block.title.as_ref(), content })
    };
    let rows = all(sheet.rows.iter().map(|row| all(row.iter().map(|column| all(column.iter().map(item))))))?;
    Ok(Composition {
        title: String::new(),
        book: String::new(),
        rows,
        sides: sheet.sides,
        language,
        place: &sheet.place,
    })
}

/// The name of the first side's picture, below the language's folder.
pub(super) fn preview(page: &Page) -> String {
    format!("{}.sheet.svg", page.stem)
}

impl Press<'_> {
    /// The PDFs, the page that prints the same, and the pictures of it.
    pub fn sheet(&self, edition: Edition<'_>, index: usize) -> Checked<Vec<Output>> {
        let (book, page) = (edition.book, &edition.book.outline.pages[index]);
        let Some((file, sheet)) =
            page.scenario.as_ref().zip(book.scenario_of(page).and_then(|file| file.scenario.sheet.as_ref()))
        else {
            return Ok(Vec::new());
        };
        let composition = Composition {
            title: edition.sheet_title(page),
            book: edition.book_title(),
            ..compose(sheet, &file.name, &book.library, edition.language)?
        };
        let typesetter = Typesetter::new(self.fonts()?);
        let output =
            |name: &str, format: Format, bytes: Vec<u8>| Output::new(edition.path(name), format, bytes, page.origin());
        let mut outputs = Vec::new();
        let sizes: Vec<(f32, f32)> =
            book.config.paper.iter().map(|&paper| paper_size(paper, sheet.orientation)).collect();
        for (&size, file) in sizes.iter().zip(edition.sheet_files(page)).filter(|_| book.builds(Format::Pdf)) {
            let sides = composition.lay_out(size, &typesetter)?;
            outputs.push(output(
                &file.name,
                Format::Pdf,
                pdf::document(
                    &sides,
                    &composition.title,
                    &edition.language.code,
                    &typesetter,
                    &sheet.place,
                    self.remarks,
                )?,
            ));
        }
        if book.builds(Format::Html) || book.builds(Format::Markdown) {
            // A browser does not say which paper it prints on, so its sheet is laid out for what all of them cover.
            let common = sizes.iter().fold(sizes[0], |common, size| (common.0.min(size.0), common.1.min(size.1)));
            let sides: Vec<Drawing> =
                composition.lay_out(common, &typesetter).or_else(|_| composition.lay_out(sizes[0], &typesetter))?;
            let picture = svg::picture(&sides[0], &composition.title, &typesetter);
            if book.builds(Format::Html) {
                outputs.push(output(&preview(page), Format::Html, picture.clone()));
                outputs.push(self.sheet_page(edition, index, &composition, sheet.orientation, &sides)?);
            }
            if book.builds(Format::Markdown) {
                outputs.push(Output::new(
                    edition.markdown_path(&preview(page)),
                    Format::Markdown,
                    picture,
                    page.origin(),
                ));
            }
        }
        Ok(outputs)
    }
}
