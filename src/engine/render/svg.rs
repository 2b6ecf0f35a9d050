//! A drawing as SVG. Colours are attributes, so that it stands alone, and classes, so that a theme can change them.

use std::fmt::Write;

use super::drawing::{Align, Drawing, Face, Ink, Point, SERIES, Shape, TextStyle, rounded};
use super::escape::{escape, write_escaped};
use super::measure::Measure;
use crate::engine::figure::Figure;

/// Writes a length to the hundredth. Formatting it as a float would take most of a sheet's time.
fn write_length(length: f32, out: &mut String) {
    let (mut digits, mut decimals) = ((length * 100.0).round() as i64, 2);
    while decimals > 0 && digits % 10 == 0 {
        (digits, decimals) = (digits / 10, decimals - 1);
    }
    Figure::fixed(digits, decimals).write_rounded('.', out);
}

/// Writes an attribute of lengths, with the `separators` between them in turn.
fn write_lengths(name: &str, lengths: impl IntoIterator<Item = f32>, separators: [char; 2], out: &mut String) {
    out.extend([" ", name, "=\""]);
    for (index, length) in lengths.into_iter().enumerate() {
        if index > 0 {
            out.push(separators[(index - 1) % 2]);
        }
        write_length(length, out);
    }
    out.push('"');
}

fn write_attribute(name: &str, length: f32, out: &mut String) {
    write_lengths(name, [length], [' '; 2], out);
}

fn write_points(points: &[Point], out: &mut String) {
    write_lengths("points", points.iter().flat_map(|&(x, y)| [x, y]), [',', ' '], out);
}

fn write_frame(corner: Point, size: Point, out: &mut String) {
    for (name, length) in [("x", corner.0), ("y", corner.1), ("width", size.0), ("height", size.1)] {
        write_attribute(name, length, out);
    }
}

fn write_paint(attribute: &str, ink: Ink, out: &mut String) {
    let class = match ink {
        Ink::Text | Ink::Likely => "ink",
        Ink::Own(_) => "own",
        Ink::Muted => "muted",
        Ink::Grid => "grid",
        Ink::Accent => "accent",
        Ink::Shade(_) => "shade",
        Ink::Paper => "paper",
        Ink::Land(_, true) => "land faint",
        Ink::Land(_, false) => "land",
        Ink::Series(series) => &format!("c{}", series % SERIES.len()),
    };
    // Writing to a string cannot fail.
    let _ = write!(out, " class=\"{class}\" {attribute}=\"#{:06x}\"", ink.rgb());
}

fn write_label(at: Point, text: &str, pen: TextStyle, align: Align, measure: Option<&dyn Measure>, out: &mut String) {
    out.push_str("<text");
    for (name, length) in [("x", at.0), ("y", at.1), ("font-size", pen.size)] {
        write_attribute(name, length, out);
    }
    let alignment = match align {
        Align::Start => "",
        Align::Middle => " text-anchor=\"middle\"",
        Align::End => " text-anchor=\"end\"",
        Align::Upright => &format!(" transform=\"rotate(-90 {} {})\"", rounded(at.0), rounded(at.1)),
    };
    out.push_str(alignment);
    out.push_str(match pen.face {
        Face::Regular => "",
        Face::Bold => " font-weight=\"600\"",
        Face::Italic => " font-style=\"italic\"",
        Face::BoldItalic => " font-weight=\"600\" font-style=\"italic\"",
        Face::Title => " font-weight=\"600\" font-family=\"'Source Serif 4',Georgia,serif\"",
    });
    if let Some(measure) = measure.filter(|_| text.len() > 5) {
        write_attribute("textLength", measure.width(text, pen), out);
        out.push_str(" lengthAdjust=\"spacingAndGlyphs\"");
    }
    write_paint("fill", pen.ink, out);
    out.push('>');
    write_escaped(text, out);
    out.push_str("</text>");
}

fn write_element(shape: &Shape, measure: Option<&dyn Measure>, out: &mut String) {
    match shape {
        Shape::Open(_) | Shape::Close => return,
        Shape::Label { at, text, pen, align } => return write_label(*at, text, *pen, *align, measure, out),
        Shape::Image { corner, size, image } => {
            out.push_str("<image");
            write_frame(*corner, *size, out);
            out.extend([" href=\"", &image.address, "\""]);
        }
        Shape::Box { corner, size, ink } => {
            out.push_str("<rect");
            write_frame(*corner, *size, out);
            write_paint("fill", *ink, out);
        }
        Shape::Area { points, ink, name } => {
            out.push_str("<polygon");
            write_points(points, out);
            if !name.is_empty() {
                out.extend([" data-place=\"", &escape(name), "\""]);
            }
            write_paint("fill", *ink, out);
        }
        Shape::Line { points, width, ink, dashes } => {
            out.push_str("<polyline");
            write_points(points, out);
            write_attribute("stroke-width", *width, out);
            if !dashes.is_empty() {
                write_lengths("stroke-dasharray", dashes.iter().map(|dash| dash * width), [' '; 2], out);
            }
            write_paint("stroke", *ink, out);
        }
    }
    out.push_str("/>");
}

/// Returns the SVG for our own pages, which have the fonts.
pub(crate) fn inline(drawing: &Drawing, title: &str) -> String {
    document(drawing, title, None)
}

/// Returns the SVG as a file of its own. That cannot load fonts, so each label is held to the width that it has in
/// ours.
pub(crate) fn picture(drawing: &Drawing, title: &str, measure: &dyn Measure) -> Vec<u8> {
    document(drawing, title, Some(measure)).into_bytes()
}

/// Returns the `<svg>` element. Its white ground keeps a picture readable on a dark page. Inside our own pages the
/// stylesheet removes it.
fn document(drawing: &Drawing, title: &str, measure: Option<&dyn Measure>) -> String {
    let (width, height, title) = (rounded(drawing.width), rounded(drawing.height), escape(title));
    let mut shapes = String::new();
    drawing.shapes.iter().for_each(|shape| write_element(shape, measure, &mut shapes));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" height=\"{height}\" role=\"img\" \
         font-family=\"'Source Sans 3',Calibri,Carlito,'Segoe UI',Arial,sans-serif\" fill=\"none\" stroke-linejoin=\"round\"><title>{title}</title>\
         <rect class=\"ground\" width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>{shapes}</svg>"
    )
}
