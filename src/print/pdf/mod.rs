//! This module writes drawings as the pages of a PDF, with subset fonts and no date, so that every run gives the same
//! bytes.

mod bookmarks;
mod structure;

use std::sync::Arc;

use krilla::Document;
use krilla::annotation::{Annotation, LinkAnnotation, Target};
use krilla::color::rgb;
use krilla::destination::XyzDestination;
use krilla::geom::{PathBuilder, Point, Rect, Size, Transform};
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph};

use self::structure::Structure;
use super::typeset::{Glyph, Typesetter};
use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::render::drawing::{self, Align, Drawing, Ink, Role, Shape, TextStyle, rounded};

fn paint(ink: Ink) -> Paint {
    let [_, red, green, blue] = ink.rgb().to_be_bytes();
    rgb::Color::new(red, green, blue).into()
}

fn embeddable(Glyph { id, advance, offset, text }: &Glyph) -> KrillaGlyph {
    KrillaGlyph::new(GlyphId::new(*id), *advance, offset.0, offset.1, 0.0, text.clone(), None)
}

fn draw_label(
    surface: &mut Surface<'_>,
    (x, y): (f32, f32),
    text: &str,
    pen: TextStyle,
    align: Align,
    typesetter: &Typesetter<'_>,
) {
    surface.set_fill(Some(Fill { paint: paint(pen.ink), ..Fill::default() }));
    let shaped = typesetter.shape(text, pen.face);
    let mut start = x - align.share() * shaped.width * pen.size;
    if align == Align::Upright {
        surface.push_transform(&Transform::from_row(0.0, -1.0, 1.0, 0.0, x - y, x + y));
    }
    for run in &shaped.runs {
        let glyphs: Vec<KrillaGlyph> = run.glyphs.iter().map(embeddable).collect();
        let (origin, font) = (Point::from_xy(rounded(start), rounded(y)), typesetter.fonts.embeddable(run.font));
        surface.draw_glyphs(origin, &glyphs, font, text, pen.size, false);
        start += run.width * pen.size;
    }
    if align == Align::Upright {
        surface.pop();
    }
}

fn trace(path: &mut PathBuilder, points: &[(f32, f32)]) {
    points.iter().take(1).for_each(|point| path.move_to(rounded(point.0), rounded(point.1)));
    points.iter().skip(1).for_each(|point| path.line_to(rounded(point.0), rounded(point.1)));
}

/// These are the pictures of one document so far. Each is decoded once, however many pages show it.
#[derive(Default)]
struct Images(Vec<(Arc<drawing::Image>, Option<Image>)>);

impl Images {
    fn embeddable(&mut self, image: &Arc<drawing::Image>) -> Option<Image> {
        if let Some((_, known)) = self.0.iter().find(|(own, _)| Arc::ptr_eq(own, image)) {
            return known.clone();
        }
        let decode = if image.is_jpeg { Image::from_jpeg } else { Image::from_png };
        let embeddable = decode(image.bytes.clone().into(), true).ok();
        self.0.push((image.clone(), embeddable.clone()));
        embeddable
    }
}

/// Returns what makes a link work, if this `shape` starts one.
fn link(shape: &Shape) -> Option<Annotation> {
    let &Shape::Open(Role::Link { page, corner, size }) = shape else { return None };
    let area = Rect::from_xywh(corner.0, corner.1, size.0, size.1)?;
    let target = Target::Destination(XyzDestination::new(page, Point::from_xy(0.0, 0.0)).into());
    Some(Annotation::new_link(LinkAnnotation::new(area, target), Some((page + 1).to_string())))
}

fn draw(surface: &mut Surface<'_>, shape: &Shape, images: &mut Images, typesetter: &Typesetter<'_>) {
    let mut path = PathBuilder::new();
    surface.set_stroke(None);
    match shape {
        Shape::Open(_) | Shape::Close => {}
        Shape::Image { corner, size, image } => {
            if let (Some(image), Some(size)) = (images.embeddable(image), Size::from_wh(size.0, size.1)) {
                surface.push_transform(&Transform::from_translate(corner.0, corner.1));
                surface.draw_image(image, size);
                surface.pop();
            }
        }
        Shape::Box { corner: (left, top), size: (width, height), ink } => {
            surface.set_fill(Some(Fill { paint: paint(*ink), ..Fill::default() }));
            let rect = Rect::from_ltrb(rounded(*left), rounded(*top), rounded(left + width), rounded(top + height));
            if let Some(rect) = rect {
                path.push_rect(rect);
            }
        }
        Shape::Area { points, ink, .. } => {
            surface.set_fill(Some(Fill { paint: paint(*ink), ..Fill::default() }));
            trace(&mut path, points);
            path.close();
        }
        Shape::Line { points, width, ink, dashes } => {
            let dash = (!dashes.is_empty())
                .then(|| StrokeDash { array: dashes.iter().map(|dash| dash * width).collect(), offset: 0.0 });
            surface.set_fill(None);
            surface.set_stroke(Some(Stroke {
                paint: paint(*ink),
                width: *width,
                dash,
                line_join: LineJoin::Round,
                ..Stroke::default()
            }));
            trace(&mut path, points);
        }
        Shape::Label { at, text, pen, align } => draw_label(surface, *at, text, *pen, *align, typesetter),
    }
    path.finish().inspect(|path| surface.draw_path(path));
}

/// Returns a PDF with a page for each of the `sides`. `place` is blamed for characters that the fonts lack.
pub(crate) fn document(
    sides: &[Drawing],
    title: &str,
    language: &str,
    typesetter: &Typesetter<'_>,
    place: &Place,
    remarks: &Remarks,
) -> Checked<Vec<u8>> {
    let mut document = Document::new();
    document.set_metadata(
        Metadata::new().title(title.to_owned()).language(language.to_owned()).creator("oddsbook".to_owned()),
    );
    let mut structure = Structure::default();
    let mut images = Images::default();
    for side in sides {
        let mut page = document.start_page_with(PageSettings::from_wh(side.width, side.height).unwrap_or_default());
        structure.links = side.shapes.iter().filter_map(link).map(|link| page.add_tagged_annotation(link)).collect();
        let mut surface = page.surface();
        for shape in &side.shapes {
            structure.prepare(shape, &mut surface);
            draw(&mut surface, shape, &mut images, typesetter);
        }
        structure.end_content(&mut surface);
        surface.finish();
        page.finish();
    }
    if sides.len() > 1 {
        document.set_outline(bookmarks::outline(sides));
    }
    document.set_tag_tree(structure.into_tree());
    typesetter.warn_of_missing("PDF", place, remarks);
    let failed =
        |error| place.fault(format!("cannot make the PDF: {error:?}")).refuse("check the fonts in `templates/fonts/`");
    document.finish().or_else(failed)
}
