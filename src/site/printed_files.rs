//! This module renders the files that a site has for a scenario's sheet and its booklet.

use super::html;
use super::page::Page;
use super::printed::Composer;
use super::printouts::Printout;
use super::translation::Translation;
use crate::engine::fault::{Checked, Remarks, all};
use crate::engine::parallel;
use crate::engine::render::drawing::Drawing;
use crate::engine::render::svg;
use crate::export::pdf::LaidOut;
use crate::export::{HTML, MARKDOWN, Output, PDF, ThemeParts};
use crate::print::Paper;
use crate::print::typeset::Typesetter;

/// This renders the files of one page's sheet or booklet, in one language.
struct Printer<'a> {
    printout: Printout,
    page: &'a Page,
    translation: &'a Translation<'a>,
    composer: Composer<'a>,
}

impl<'a> Printer<'a> {
    fn new(
        printout: Printout,
        page: &'a Page,
        translation: &'a Translation<'a>,
        theme: &'a dyn ThemeParts,
        remarks: &'a Remarks,
    ) -> Self {
        let Translation { book, language, .. } = *translation;
        let composer = Composer {
            scenarios: &book.scenarios,
            files: &book.print_files,
            language,
            branding: theme.branding(),
            remarks,
        };
        Self { printout, page, translation, composer }
    }

    /// Returns the PDF of a `document` in each ink, if PDFs are built.
    fn pdfs(&self, document: &LaidOut<'_>, paper: Paper, typesetter: &Typesetter<'_>) -> Checked<Vec<Output>> {
        let Self { printout, page, translation, .. } = *self;
        let inks = printout.inks(page, translation.book).iter().filter(|_| translation.book.builds(PDF));
        all(inks.enumerate().map(|(number, &toner)| {
            let path = translation.path(&printout.pdf_name(page, translation.book, paper, number > 0));
            Ok(Output::new(path, PDF, document.to_pdf(toner, typesetter, self.composer.remarks)?, page.origin.clone()))
        }))
    }

    fn in_usual_ink(&self, side: &Drawing) -> Drawing {
        self.composer.branding.print(side, self.printout.inks(self.page, self.translation.book)[0])
    }

    /// Returns the picture of the first `side` for each edition that is built.
    fn previews(&self, side: &Drawing, title: &str, typesetter: &Typesetter<'_>) -> Vec<Output> {
        let Self { page, translation, .. } = *self;
        let (name, picture) = (self.printout.preview_name(page), svg::picture(side, title, typesetter));
        let editions = [(HTML, translation.path(&name)), (MARKDOWN, translation.markdown_path(&name))];
        let built = editions.into_iter().filter(|(format, _)| translation.book.builds(*format));
        built.map(|(format, path)| Output::new(path, format, picture.clone(), page.origin.clone())).collect()
    }
}

/// Renders a page's sheet: the PDFs, the page that prints the same, and the pictures of it.
pub(super) fn of_sheet(
    index: usize,
    translation: &Translation<'_>,
    theme: &dyn ThemeParts,
    remarks: &Remarks,
) -> Checked<Vec<Output>> {
    let (book, page) = (translation.book, &translation.book.outline.pages[index]);
    let (Some(name), Some(sheet)) = (&page.scenario, book.sheet_of(page)) else { return Ok(Vec::new()) };
    let printer = Printer::new(Printout::Sheet, page, translation, theme, remarks);
    let mut composition = printer.composer.sheet(name, sheet, Printout::Sheet.title(page, translation))?;
    composition.book = translation.book_title();
    let (title, language) = (composition.title.as_str(), translation.language.code.as_str());
    let typesetter = Typesetter::new(theme.fonts()?).with_language(language);
    let mut outputs = Vec::new();
    for &paper in book.config.paper.iter().filter(|_| book.builds(PDF)) {
        let size = paper.size(sheet.orientation);
        let pages = composition.pages(composition.lay_out(size, &typesetter)?, size);
        let document = LaidOut { pages, title, language, branding: theme.branding(), place: &sheet.place };
        outputs.extend(printer.pdfs(&document, paper, &typesetter)?);
    }
    if !book.builds(HTML) && !book.builds(MARKDOWN) {
        return Ok(outputs);
    }

    // A browser does not say which paper it prints on, so its sheet is laid out for what all of them cover.
    let sizes: Vec<(f32, f32)> = book.config.paper.iter().map(|paper| paper.size(sheet.orientation)).collect();
    let common = sizes.iter().fold(sizes[0], |common, size| (common.0.min(size.0), common.1.min(size.1)));
    let sides = composition.lay_out(common, &typesetter).or_else(|_| composition.lay_out(sizes[0], &typesetter))?;
    let sides: Vec<Drawing> = sides.iter().map(|side| printer.in_usual_ink(side)).collect();
    outputs.extend(printer.previews(&sides[0], title, &typesetter));
    if book.builds(HTML) {
        let shown = html::Sheet { composition: &composition, sides: &composition.pages(sides, common) };
        outputs.push(html::sheet_page(index, &shown, &typesetter, translation, theme.templates()?)?);
    }
    Ok(outputs)
}

/// Renders a page's booklet: the PDFs, and the picture of its first page.
pub(super) fn of_booklet(
    index: usize,
    translation: &Translation<'_>,
    theme: &dyn ThemeParts,
    remarks: &Remarks,
) -> Checked<Vec<Output>> {
    let (book, page) = (translation.book, &translation.book.outline.pages[index]);
    let (Some(name), Some(booklet)) = (&page.scenario, book.booklet_of(page)) else { return Ok(Vec::new()) };
    let printer = Printer::new(Printout::Booklet, page, translation, theme, remarks);
    let composition = printer.composer.booklet(name, booklet, Printout::Booklet.title(page, translation))?;
    let (title, language) = (composition.title.as_str(), translation.language.code.as_str());
    let (fonts, branding) = (theme.fonts()?, theme.branding());
    let on_paper = |(number, &paper): (usize, &Paper)| {
        let document =
            LaidOut { pages: composition.lay_out(paper, fonts)?, title, language, branding, place: &booklet.place };
        let typesetter = Typesetter::new(fonts);
        let mut outputs = printer.pdfs(&document, paper, &typesetter)?;
        if number == 0 {
            outputs.extend(printer.previews(&printer.in_usual_ink(&document.pages[0]), title, &typesetter));
        }
        Ok(outputs)
    };
    let papers = if book.builds(PDF) { &book.config.paper[..] } else { &book.config.paper[..1] };
    let outputs: Vec<Checked<Vec<Output>>> = parallel::map(papers.iter().enumerate(), on_paper);
    Ok(all(outputs)?.concat())
}
