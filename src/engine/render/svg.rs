//! A drawing as SVG. Colours are attributes, so that it stands alone, and classes, so that a theme can change them.

use super::drawing::{Align, Drawing, Face, Ink, Point, SERIES, Shape, rounded};
use super::escape::escape;
use super::measure::Measure;

fn paint(attribute: &str, ink: Ink) -> String {
    let class = match ink {
        Ink::Text | Ink::Likely => "ink".to_owned(),
        Ink::Own(_) => "own".to_owned(),
        Ink::Muted => "muted".to_owned(),
        Ink::Grid => "grid".to_owned(),
        Ink::Accent => "accent".to_owned(),
        Ink::Shade(_) => "shade".to_owned(),
        Ink::Paper => "paper".to_owned(),
        Ink::Land(_, is_faint) => if is_faint { "land faint" } else { "land" }.to_owned(),
        Ink::Series(series) => format!("c{}", series % SERIES.len()),
    };
    format!("class=\"{class}\" {attribute}=\"#{:06x}\"", ink.rgb())
}

fn point_list(points: &[Point]) -> String {
    points.iter().map(|point| format!("{},{}", rounded(point.0), rounded(point.1))).collect::<Vec<_>>().join(" ")
}

fn element(shape: &Shape, measure: Option<&dyn Measure>) -> String {
    match shape {
        Shape::Open(_) | Shape::Close => String::new(),
        Shape::Image { corner, size, image } => {
            let [x, y, width, height] = [corner.0, corner.1, size.0, size.1].map(rounded);
            format!("<image x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" href=\"{}\"/>", image.address)
        }
        Shape::Box { corner, size, ink } => {
            let [x, y, width, height] = [corner.0, corner.1, size.0, size.1].map(rounded);
            format!("<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" {}/>", paint("fill", *ink))
        }
        Shape::Area { points, ink, name } => {
            let name = if name.is_empty() { String::new() } else { format!(" data-place=\"{}\"", escape(name)) };
            format!("<polygon points=\"{}\"{name} {}/>", point_list(points), paint("fill", *ink))
        }
        Shape::Line { points, width, ink, dashes } => {
            let dashes: Vec<String> = dashes.iter().map(|dash| rounded(dash * width).to_string()).collect();
            let dashes =
                if dashes.is_empty() { String::new() } else { format!(" stroke-dasharray=\"{}\"", dashes.join(" ")) };
            format!(
                "<polyline points=\"{}\" stroke-width=\"{}\"{dashes} {}/>",
                point_list(points),
                rounded(*width),
                paint("stroke", *ink)
            )
        }
        Shape::Label { at, text, pen, align } => {
            let (x, y) = (rounded(at.0), rounded(at.1));
            let align = match align {
                Align::Start => String::new(),
                Align::Middle => " text-anchor=\"middle\"".to_owned(),
                Align::End => " text-anchor=\"end\"".to_owned(),
                Align::Upright => format!(" transform=\"rotate(-90 {x} {y})\""),
            };
            let length = measure.filter(|_| text.len() > 5).map(|measure| rounded(measure.width(text, *pen)));
            let length = length
                .map(|length| format!(" textLength=\"{length}\" lengthAdjust=\"spacingAndGlyphs\""))
                .unwrap_or_default();
            let face = match pen.face {
                Face::Regular => "",
                Face::Bold => " font-weight=\"600\"",
                Face::Italic => " font-style=\"italic\"",
                Face::BoldItalic => " font-weight=\"600\" font-style=\"italic\"",
                Face::Title => " font-weight=\"600\" font-family=\"'Source Serif 4',Georgia,serif\"",
            };
            format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{}\"{align}{face}{length} {}>{}</text>",
                rounded(pen.size),
                paint("fill", pen.ink),
                escape(text)
            )
        }
    }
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
    let shapes: String = drawing.shapes.iter().map(|shape| element(shape, measure)).collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" height=\"{height}\" role=\"img\" \
         font-family=\"'Source Sans 3',Calibri,Carlito,'Segoe UI',Arial,sans-serif\" fill=\"none\" stroke-linejoin=\"round\"><title>{title}</title>\
         <rect class=\"ground\" width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>{shapes}</svg>"
    )
}
