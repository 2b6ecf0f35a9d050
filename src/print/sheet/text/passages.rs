//! This module sets paragraphs and headings as strips.

use super::lines;
use super::model::{Paragraph, Passage, Span, plain_text};
use super::strip::{BreakAfter, Element, Strip};
use super::table;
use crate::engine::render::drawing::{Align, Drawing, Face, Ink, Role, TextStyle};
use crate::print::headings::{CAPTION, SECTION};
use crate::print::sheet::pens::{Pens, TIGHT_LEADING};

/// These are lengths in ems: the indent of a list and of a quotation, and the most that lines get further apart where a
/// sheet has room.
const LIST_INDENT: f32 = 1.25;
const QUOTE_INDENT: f32 = 0.9;
const MOST_LEADING: f32 = 0.12;
/// Lists within lists are indented this many times at most.
const DEEPEST: usize = 5;

/// Draws each line of some `spans` on its own, from `left` on.
fn drawn_lines(spans: &[Span], pen: TextStyle, left: f32, width: f32, pens: &Pens<'_>) -> Vec<Drawing> {
    let height = pen.line_height() + pen.size * (pens.leading - TIGHT_LEADING).min(MOST_LEADING);
    let draw = |line: &lines::Line| {
        let mut drawing = Drawing::new(width, height);
        line.draw(&mut drawing, (left, height / 2.0), pens.measure);
        drawing
    };
    lines::wrap(spans, pen, width - left, pens.measure).iter().map(draw).collect()
}

/// Returns the strips of a paragraph. Its first and its last line do not stand alone on a side.
fn paragraph_strips(lines: Vec<Drawing>, gap_above: f32) -> Vec<Strip> {
    let count = lines.len();
    let break_after = |line: usize| {
        let strands_a_line = line + 1 < count && (line == 0 || line + 2 == count);
        if strands_a_line { BreakAfter::Avoided } else { BreakAfter::Allowed }
    };
    Element::new(Role::Paragraph).into_strips(lines, gap_above, break_after)
}

fn paragraph_lines(paragraph: &Paragraph, pens: &Pens<'_>, width: f32) -> Vec<Drawing> {
    let (pen, em) = (pens.regular, pens.regular.size);
    let start = if paragraph.is_set_off { QUOTE_INDENT * em } else { 0.0 };
    let marker_left = start + paragraph.depth.clamp(1, DEEPEST).saturating_sub(1) as f32 * LIST_INDENT * em;
    let marker_room = (pens.measure.width(&paragraph.marker, pen) + 0.35 * em).max(LIST_INDENT * em);
    let left = if paragraph.depth == 0 { start } else { marker_left + marker_room };
    let mut lines = drawn_lines(&paragraph.spans, pen, left, width, pens);
    if let Some(first) = lines.first_mut() {
        // A screen reader gets the marker before the text.
        let mut marked = Drawing::new(width, first.height);
        marked.label((marker_left, first.height / 2.0), &paragraph.marker, pen, Align::Start);
        marked.place(std::mem::take(first), (0.0, 0.0));
        *first = marked;
    }
    for line in lines.iter_mut().filter(|_| paragraph.is_set_off) {
        line.rule((1.0, -0.2 * em), (1.0, line.height + 0.2 * em), 1.5, Ink::Grid);
    }
    lines
}

fn heading_strips(rank: u8, spans: &[Span], pens: &Pens<'_>, width: f32) -> Vec<Strip> {
    let em = pens.regular.size;
    let (pen, gap_above) = match rank {
        ..=SECTION => (TextStyle::new(Face::Title, (em * 1.35).min(16.0), Ink::Text), 1.5 * em),
        CAPTION => (pens.caption(), 1.2 * em),
        _ => (pens.bold, 0.9 * em),
    };
    let element = Element::new(Role::Heading { rank, text: plain_text(spans) });
    let mut heading = Drawing::new(width, 0.0);
    drawn_lines(spans, pen, 0.0, width, pens).into_iter().for_each(|line| heading.append(line));
    element.into_strips(vec![heading], gap_above, |_| BreakAfter::LastResort)
}

fn rule_strips(room_above: f32, em: f32, width: f32) -> Vec<Strip> {
    let mut rule = Drawing::new(width, room_above + 0.4 * em);
    rule.rule((0.0, room_above), (width, room_above), 0.4, Ink::Muted);
    Element::new(Role::Decoration).into_strips(vec![rule], 0.45 * em, |_| BreakAfter::Allowed)
}

fn strips_of(passage: &Passage, pens: &Pens<'_>, width: f32) -> Vec<Strip> {
    let em = pens.regular.size;
    match passage {
        Passage::Paragraph(paragraph) => {
            let gap_above = if paragraph.depth > 0 { 0.3 * em } else { 0.45 * em };
            paragraph_strips(paragraph_lines(paragraph, pens, width), gap_above)
        }
        Passage::SmallPrint(text) => {
            paragraph_strips(drawn_lines(&[Span::plain(text)], pens.small, 0.0, width, pens), 0.45 * em)
        }
        Passage::Heading { rank, spans } => heading_strips(*rank, spans, pens, width),
        Passage::Table(table) => table::strips(table, pens, width),
        Passage::Rule => rule_strips(0.4 * em, em, width),
        Passage::WritingLine => rule_strips(table::BLANK_HEIGHT - 0.85 * em, em, width),
    }
}

/// Returns whether a table, a list or a quotation ends or starts between two passages, which then get more space.
fn are_set_apart(previous: &Passage, next: &Passage) -> bool {
    match (previous, next) {
        (Passage::Table(_), next) => !matches!(next, Passage::SmallPrint(_)),
        (Passage::Paragraph(previous), Passage::Paragraph(next)) => {
            previous.is_set_off != next.is_set_off || (previous.depth > 0 && next.depth == 0)
        }
        _ => false,
    }
}

/// Sets `passages` at this `width`.
pub(in crate::print) fn strips(passages: &[Passage], pens: &Pens<'_>, width: f32) -> Vec<Strip> {
    let mut strips = Vec::new();
    for (position, passage) in passages.iter().enumerate() {
        let mut own = strips_of(passage, pens, width);
        if let Some(first) = own.first_mut().filter(|_| position > 0 && are_set_apart(&passages[position - 1], passage))
        {
            first.gap_above = first.gap_above.max(0.8 * pens.regular.size);
        }
        strips.append(&mut own);
    }
    strips
}

/// Returns the width that the tables among some `passages` need.
pub(in crate::print::sheet) fn least_width(passages: &[Passage], pens: &Pens<'_>) -> f32 {
    let of_table = |passage: &Passage| match passage {
        Passage::Table(table) => table::least_width(table, pens),
        _ => 0.0,
    };
    passages.iter().map(of_table).fold(0.0, f32::max)
}
