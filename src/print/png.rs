//! This module writes a drawing as a PNG, with its letters drawn from the fonts' outlines.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{GlyphId, MetadataProvider};
use tiny_skia::{
    Color, FillRule, FilterQuality, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Rect, Stroke, StrokeDash,
    Transform,
};

use super::typeset::Typesetter;
use crate::engine::fault::{Checked, Place};
use crate::engine::limits::PICTURE_PIXELS;
use crate::engine::render::drawing::{Align, Drawing, Ink, Point, Shape, TextStyle};
use crate::engine::render::measure::Measure;

/// A picture has this many pixels to a point, so that it stays sharp on a phone.
const DENSITY: f32 = 2.0;

/// This collects a letter's outline as a path, upside down: a font's outlines have their origin on the baseline, and
/// grow upwards.
struct Outline(PathBuilder);

impl OutlinePen for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, -y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to(cx, -cy, x, -y);
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.0.cubic_to(ax, -ay, bx, -by, x, -y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

fn paint(ink: Ink) -> Paint<'static> {
    let ([_, red, green, blue], mut paint) = (ink.rgb().to_be_bytes(), Paint::default());
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn path_through(points: &[Point]) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(points.first()?.0, points.first()?.1);
    points[1..].iter().for_each(|point| path.line_to(point.0, point.1));
    path.finish()
}

fn draw_label(pixmap: &mut Pixmap, origin: Transform, text: &str, pen: TextStyle, typesetter: &Typesetter<'_>) {
    let mut advance = 0.0;
    for run in &typesetter.shape(text, pen.face).runs {
        let outlines = typesetter.font(run.font).outline_glyphs();
        for glyph in &run.glyphs {
            let mut outline = Outline(PathBuilder::new());
            let drawn = outlines
                .get(GlyphId::new(glyph.id))
                .map(|own| own.draw((Size::new(pen.size), LocationRef::default()), &mut outline));
            if let (Some(Ok(_)), Some(path)) = (drawn, outline.0.finish()) {
                let at = origin.pre_translate((advance + glyph.offset.0) * pen.size, -glyph.offset.1 * pen.size);
                pixmap.fill_path(&path, &paint(pen.ink), FillRule::Winding, at, None);
            }
            advance += glyph.advance;
        }
    }
}

/// Draws a shape, or returns `None` if it has no extent.
fn draw(pixmap: &mut Pixmap, shape: &Shape, typesetter: &Typesetter<'_>) -> Option<()> {
    let scaled = Transform::from_scale(DENSITY, DENSITY);
    match shape {
        Shape::Open(_) | Shape::Close => {}
        Shape::Box { corner, size, ink } => {
            // Soft edges would show as seams between cells.
            let hard = Paint { anti_alias: false, ..paint(*ink) };
            pixmap.fill_rect(Rect::from_xywh(corner.0, corner.1, size.0, size.1)?, &hard, scaled, None);
        }
        Shape::Area { points, ink, .. } => {
            pixmap.fill_path(&path_through(points)?, &paint(*ink), FillRule::Winding, scaled, None)
        }
        Shape::Line { points, width, ink, dashes } => {
            let dash = StrokeDash::new(dashes.iter().map(|dash| dash * width).collect(), 0.0);
            let stroke = Stroke { width: *width, dash, line_join: LineJoin::Round, ..Stroke::default() };
            pixmap.stroke_path(&path_through(points)?, &paint(*ink), &stroke, scaled, None);
        }
        Shape::Image { corner, size, image } => {
            let at = scaled
                .pre_translate(corner.0, corner.1)
                .pre_scale(size.0 / image.width as f32, size.1 / image.height as f32);
            let smooth = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
            pixmap.draw_pixmap(0, 0, Pixmap::decode_png(&image.bytes).ok()?.as_ref(), &smooth, at, None);
        }
        Shape::Label { at, text, pen, align } => {
            let origin = scaled.pre_translate(at.0, at.1);
            let origin = match align {
                Align::Upright => origin.pre_concat(Transform::from_row(0.0, -1.0, 1.0, 0.0, 0.0, 0.0)),
                _ => origin.pre_translate(-align.share() * typesetter.width(text, *pen), 0.0),
            };
            draw_label(pixmap, origin, text, *pen, typesetter);
        }
    }
    Some(())
}

/// Returns a `drawing` as a PNG. `place` is blamed for a picture that is too large.
pub(crate) fn picture(drawing: &Drawing, typesetter: &Typesetter<'_>, place: &Place) -> Checked<Vec<u8>> {
    let [width, height] = [drawing.width, drawing.height].map(|side| (side * DENSITY).ceil() as u32);
    let fits = width.max(height) <= PICTURE_PIXELS;
    let Some(mut pixmap) = fits.then(|| Pixmap::new(width, height)).flatten() else {
        let cause = format!("a picture of {width} × {height} pixels is past the limit of {PICTURE_PIXELS} a side");
        return place.fault(cause).refuse("`keep` fewer rows and columns, or use SVG or PDF");
    };
    pixmap.fill(Color::WHITE);
    drawing.shapes.iter().for_each(|shape| _ = draw(&mut pixmap, shape, typesetter));
    Ok(pixmap.encode_png().map_err(|error| place.fault(format!("cannot make the PNG: {error}")))?)
}
