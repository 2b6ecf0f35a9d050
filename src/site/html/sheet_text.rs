//! This module renders a sheet's text and pictures for the screen.

use crate::engine::render::drawing::Align;
use crate::engine::render::html::escape;
use crate::print::sheet::text::{Paragraph, Passage, Span, TextTable};
use crate::print::sheet::{Item, Picture};

fn span(Span { text, emphasis }: &Span) -> String {
    let mut html = escape(text).replace('\n', "<br>");
    for (is_on, tag) in [(emphasis.is_italic, "em"), (emphasis.is_bold, "strong"), (emphasis.is_struck, "del")] {
        if is_on {
            html = format!("<{tag}>{html}</{tag}>");
        }
    }
    html
}

fn spans(spans: &[Span]) -> String {
    spans.iter().map(span).collect()
}

fn paragraph(paragraph: &Paragraph) -> String {
    let text = format!("{} {}", escape(&paragraph.marker), spans(&paragraph.spans));
    let indent = match paragraph.depth {
        0 | 1 => String::new(),
        depth => format!(" style=\"margin-left:{}em\"", depth - 1),
    };
    let html = format!("<p{indent}>{}</p>", text.trim_start());
    if paragraph.is_set_off { format!("<blockquote>{html}</blockquote>") } else { html }
}

fn table(table: &TextTable) -> String {
    let row = |cells: &Vec<Vec<Span>>, tag: &str| {
        let cell = |(cell, alignment): (&Vec<Span>, &Align)| {
            let style = match alignment {
                Align::Middle => " style=\"text-align:center\"",
                Align::End => " style=\"text-align:right\"",
                Align::Start | Align::Upright => "",
            };
            // A heading without words would be read out as one.
            let tag = if cell.is_empty() { "td" } else { tag };
            format!("<{tag}{style}>{}</{tag}>", spans(cell))
        };
        format!("<tr>{}</tr>", cells.iter().zip(&table.alignments).map(cell).collect::<String>())
    };
    let (header, body) =
        (row(&table.header, "th"), table.rows.iter().map(|cells| row(cells, "td")).collect::<String>());
    format!("<div class=\"scroll\" tabindex=\"0\"><table><thead>{header}</thead><tbody>{body}</tbody></table></div>")
}

pub(super) fn passages(passages: &[Passage]) -> String {
    let passage = |passage: &Passage| match passage {
        Passage::Paragraph(own) => paragraph(own),
        Passage::Heading { spans: words, .. } => format!("<h2>{}</h2>", spans(words)),
        Passage::Table(own) => table(own),
        Passage::SmallPrint(text) => format!("<p><small>{}</small></p>", escape(text)),
        Passage::Rule | Passage::WritingLine => "<hr>".to_owned(),
    };
    passages.iter().map(passage).collect()
}

pub(super) fn title(item: &Item<'_>) -> String {
    item.title.as_ref().map(|title| format!("<h2>{}</h2>", escape(title))).unwrap_or_default()
}

pub(super) fn picture(Picture { image, description, millimetres }: &Picture) -> String {
    let width = millimetres.map(|width| format!(" style=\"width:{width}mm\"")).unwrap_or_default();
    format!("<p><img src=\"{}\" alt=\"{}\"{width}></p>", image.address, escape(description))
}
