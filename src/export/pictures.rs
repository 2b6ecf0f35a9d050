//! This module draws one table or its chart as a picture.

use std::borrow::Cow;

use super::{Document, Format, Setting};
use crate::engine::fault::Checked;
use crate::engine::render::drawing::Drawing;
use crate::engine::render::svg;
use crate::print::png;
use crate::print::sheet::{self, Content};
use crate::print::typeset::Typesetter;

pub(crate) const SVG: Format = Format {
    name: "svg",
    title: "SVG",
    endings: &["svg"],
    holds_one_table: true,
    is_binary: false,
    is_download: false,
    settings: &[Setting::Fractions, Setting::Fonts, Setting::Ink, Setting::Chart],
    write: write_svg,
};

pub(crate) const PNG: Format =
    Format { name: "png", title: "PNG", endings: &["png"], is_binary: true, write: write_png, ..SVG };

fn draw<'a>(document: &Document<'a>) -> Checked<(Drawing, Typesetter<'a>)> {
    let Document { tables, language, theme, options, place, .. } = *document;
    let typesetter = Typesetter::new(theme.fonts()?).with_language(&language.code);
    let table = Cow::Borrowed(&tables[0]);
    let content = if options.chart { Content::Chart(table) } else { Content::Table(table, 0) };
    let drawing = sheet::picture(content, language, theme.branding(), &typesetter, place)?;
    Ok((theme.branding().print(&drawing, options.toner), typesetter))
}

fn write_svg(document: &Document<'_>) -> Checked<Vec<u8>> {
    let (drawing, typesetter) = draw(document)?;
    Ok(svg::picture(&drawing, &document.language.say(&document.tables[0].title), &typesetter))
}

fn write_png(document: &Document<'_>) -> Checked<Vec<u8>> {
    let (drawing, typesetter) = draw(document)?;
    typesetter.warn_of_missing(PNG.title, document.place, document.remarks);
    png::picture(&drawing, &typesetter, document.place)
}
