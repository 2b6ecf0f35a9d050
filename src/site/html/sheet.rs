//! This module renders a sheet's own page. On screen it shows the tables, and on paper the very drawing that the PDF
//! holds.

use super::frame::{Frame, PageView};
use super::sheet_text;
use crate::engine::fault::{Checked, all};
use crate::engine::render::chart::Chart;
use crate::engine::render::drawing::Drawing;
use crate::engine::render::html::{self, Conventions, Placement};
use crate::engine::render::measure::Measure;
use crate::engine::render::svg;
use crate::engine::render::templates::Templates;
use crate::engine::scenario::sheet::Orientation;
use crate::export::{HTML, Output, PDF};
use crate::print::sheet::{Composition, Content, Item};
use crate::site::printouts::{self, Printout};
use crate::site::translation::Translation;

/// A sheet's own page is rendered from these two: its content for the screen, and its drawn sides for paper.
pub(in crate::site) struct Sheet<'a> {
    pub composition: &'a Composition<'a>,
    pub sides: &'a [Drawing],
}

pub(in crate::site) fn sheet_page(
    index: usize,
    &Sheet { composition, sides }: &Sheet<'_>,
    measure: &dyn Measure,
    translation: &Translation<'_>,
    templates: &Templates,
) -> Checked<Output> {
    let (page, language) = (&translation.book.outline.pages[index], translation.language);
    let (mut count, mut conventions) = (0, Conventions::default());
    let mut block = |item: &Item<'_>| {
        count += 1;
        let told = item.table().map(|table| conventions.tell(table)).unwrap_or_default();
        let placement = Placement { anchor: format!("block-{count}"), told, ..Placement::default() };
        match &item.content {
            Content::Table(table, _) => html::table(table, &placement, language, templates),
            Content::Chart(table) => {
                html::chart(&Chart::new(table, language, &composition.place)?, measure, &placement, language, templates)
            }
            Content::Text(passages) => Ok(sheet_text::title(item) + &sheet_text::passages(passages)),
            Content::Picture(picture) => Ok(sheet_text::title(item) + &sheet_text::picture(picture)),
            Content::Break => Ok(String::new()),
        }
    };
    let rows =
        all(composition.rows.iter().map(|row| all(row.iter().map(|column| all(column.iter().map(&mut block))))))?;
    let frame = Frame::new(translation, index, printouts::sheet_page_name(&page.stem));
    let mut context = frame.context(&PageView {
        title: &composition.title,
        description: translation.description(page),
        language: &language.code,
        sheet: frame.links(Printout::Sheet.downloads(page, translation).into_iter().filter(|file| file.format == PDF)),
        ..PageView::default()
    });
    context.insert("rows", &rows);
    context.insert("sides", &sides.iter().map(|side| svg::inline(side, &composition.title)).collect::<Vec<_>>());
    let orientation = if sides[0].width > sides[0].height { Orientation::Landscape } else { Orientation::Portrait };
    context.insert("orientation", <&str>::from(orientation));
    let html = templates.render("sheet.html", &context)?;
    Ok(Output::new(frame.path, HTML, html.into_bytes(), page.origin.clone()))
}
