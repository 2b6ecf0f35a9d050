//! This module reads and draws a sheet's advice: plain text, or Markdown with emphasis and figures.

use pulldown_cmark::{Event, LinkType, Parser, Tag, TagEnd};

use super::pens::Pens;
use crate::engine::fault::{Checked, Place};
use crate::engine::render::drawing::{Align, Drawing, Role, TextStyle};
use crate::engine::scenario::reference::Reference;

/// A paragraph is one piece of a sheet's advice, or one item of a list in it, before it is broken into lines.
#[derive(Clone, Default)]
pub(crate) struct Paragraph {
    /// A bullet or a number, for an item of a list.
    pub marker: String,
    /// How many lists lie around its own.
    depth: usize,
    /// These are the stretches of its text, each with whether it is emphasised.
    pub runs: Vec<(String, bool)>,
}

fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Reads plain text, in which each line is a paragraph.
pub(super) fn plain(text: &str) -> Vec<Paragraph> {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    lines.map(|line| Paragraph { runs: vec![(printable(line), false)], ..Paragraph::default() }).collect()
}

/// Reads Markdown into paragraphs. `figure` gives what an embed prints, with or without its exact fraction.
pub(super) fn markdown(
    text: &str,
    place: &Place,
    figure: impl Fn(&Reference, bool) -> Checked<String>,
) -> Checked<Vec<Paragraph>> {
    let (mut paragraphs, mut open) = (Vec::new(), Paragraph::default());
    let (mut emphasis, mut numbers, mut address) = (0, Vec::new(), None);
    let mut events = Parser::new(text);
    while let Some(event) = events.next() {
        match event {
            Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
                open.runs.push((printable(&text), emphasis > 0))
            }
            Event::SoftBreak => open.runs.push((" ".to_owned(), false)),
            Event::Start(Tag::Emphasis | Tag::Strong | Tag::Heading { .. }) => emphasis += 1,
            Event::End(TagEnd::Emphasis | TagEnd::Strong) => emphasis -= 1,
            Event::Start(Tag::Image { dest_url, title, .. }) => {
                let reference =
                    Reference::parse(&dest_url, place.clone()).ok().filter(|reference| reference.cell.is_some());
                let Some(reference) = reference else {
                    return place
                        .fault(format!("`{dest_url}` is not a single figure"))
                        .refuse("write it as in `![](#conquest/10/7)`; tables are blocks of their own");
                };
                open.runs.push((figure(&reference, &*title == "exact")?, emphasis > 0));
                events.by_ref().take_while(|inner| *inner != Event::End(TagEnd::Image)).for_each(drop);
            }
            Event::Start(Tag::Link { dest_url, link_type: LinkType::Inline, .. }) => address = Some(dest_url),
            // Paper cannot be clicked.
            Event::End(TagEnd::Link) => {
                open.runs.extend(address.take().map(|url| (format!(" ({})", printable(&url)), false)))
            }
            Event::Start(Tag::List(first)) => numbers.push(first),
            Event::End(TagEnd::List(_)) => _ = numbers.pop(),
            Event::Start(Tag::Item) => {
                paragraphs.push(std::mem::take(&mut open));
                open.depth = numbers.len() - 1;
                open.marker = match numbers.last_mut() {
                    Some(Some(number)) => format!("{}.", std::mem::replace(number, *number + 1)),
                    _ => "•".to_owned(),
                };
            }
            Event::HardBreak
            | Event::End(
                TagEnd::Paragraph | TagEnd::Item | TagEnd::CodeBlock | TagEnd::HtmlBlock | TagEnd::Heading(_),
            ) => {
                emphasis -= i32::from(matches!(event, Event::End(TagEnd::Heading(_))));
                paragraphs.push(std::mem::take(&mut open));
            }
            _ => {}
        }
    }
    paragraphs.retain(|paragraph| !paragraph.runs.is_empty());
    Ok(paragraphs)
}

/// A line, or a word of one, is made of stretches of text that each have one pen.
type Line = Vec<(String, TextStyle)>;

impl Paragraph {
    /// Splits the paragraph into words. A word may change its pen, as before a comma.
    fn words(&self, pens: &Pens<'_>, width: f32) -> Vec<Line> {
        let mut words = vec![Line::new()];
        for (text, is_emphasised) in &self.runs {
            let pen = if *is_emphasised { pens.bold } else { pens.regular };
            for (at, part) in text.split(' ').enumerate() {
                words.extend((at > 0).then(Line::new));
                for (at, piece) in pens.measure.wrap(part, pen, width).into_iter().enumerate() {
                    words.extend((at > 0).then(Line::new));
                    words.last_mut().into_iter().for_each(|word| word.push((piece.clone(), pen)));
                }
            }
        }
        words.retain(|word| !word.is_empty());
        words
    }

    fn lines(&self, pens: &Pens<'_>, width: f32) -> Vec<Line> {
        let (mut lines, mut used) = (Vec::<Line>::new(), 0.0);
        for word in self.words(pens, width) {
            let own: f32 = word.iter().map(|(text, pen)| pens.measure.width(text, *pen)).sum();
            let space = pens.measure.width(" ", pens.regular);
            match lines.last_mut().filter(|_| used + space + own <= width) {
                Some(line) => {
                    line.push((" ".to_owned(), word[0].1));
                    line.extend(word);
                    used += space + own;
                }
                None => {
                    lines.push(word);
                    used = own;
                }
            }
        }
        lines
    }

    pub(super) fn draw(&self, pens: &Pens<'_>, width: f32) -> Drawing {
        let (pen, mut drawing) = (pens.regular, Drawing::new(width, pens.regular.size * 0.4));
        let nesting = self.depth.min(4) as f32 * pen.size * 1.2;
        let indent = if self.marker.is_empty() {
            0.0
        } else {
            nesting + pens.measure.width(&self.marker, pen) + pen.size * 0.45
        };
        drawing.label((nesting, drawing.height + pen.line_height() / 2.0), &self.marker, pen, Align::Start);
        for line in self.lines(pens, width - indent) {
            let mut left = indent;
            for stretch in line.chunk_by(|a, b| a.1.face == b.1.face) {
                let (text, pen) = (stretch.iter().map(|(text, _)| text.as_str()).collect::<String>(), stretch[0].1);
                // SVG drops the spaces that a text starts with.
                let lead = pens.measure.width(&text[..text.len() - text.trim_start().len()], pen);
                drawing.label(
                    (left + lead, drawing.height + pen.line_height() / 2.0),
                    text.trim_start(),
                    pen,
                    Align::Start,
                );
                left += pens.measure.width(&text, pen);
            }
            drawing.height += pen.line_height();
        }
        drawing.grouped(Role::Paragraph)
    }
}
