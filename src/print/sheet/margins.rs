//! This module draws the head and the foot of a side.

use super::composition::Composition;
use super::pens::Pens;
use crate::engine::render::drawing::{Align, Drawing, Face, Ink, Role, Shape, TextStyle};
use crate::engine::render::language::Language;
use crate::engine::render::view::SHADES;
use crate::engine::table::{Table, Text, phrase};
use crate::print::headings::TITLE;

/// Draws the logo as tall as is asked for, unless that would make it very wide.
pub(super) fn logo(sheet: &Composition<'_>, height: f32) -> Option<Drawing> {
    let image = sheet.branding.logo.as_ref()?.clone();
    let scale = (height / image.height as f32).min(4.0 * height / image.width as f32);
    let size = (image.width as f32 * scale, image.height as f32 * scale);
    let shapes = vec![Shape::Image { corner: (0.0, 0.0), size, image }];
    Some(Drawing { width: size.0, height: size.1, shapes }.grouped(Role::Decoration))
}

/// Draws the small head of a booklet's page on which a part goes on.
fn running_head(sheet: &Composition<'_>, pens: &Pens<'_>, width: f32) -> Drawing {
    let pen = pens.small;
    let first_line = |text: &str| pens.measure.wrap(text, pen, width * 0.48).into_iter().next().unwrap_or_default();
    let mut head = Drawing::new(width, 3.0 * pen.line_height());
    head.label((0.0, pen.line_height() / 2.0), &first_line(&sheet.title), pen, Align::Start);
    head.label((width, pen.line_height() / 2.0), &first_line(&sheet.book), pen, Align::End);
    head.rule((0.0, 1.3 * pen.line_height()), (width, 1.3 * pen.line_height()), 0.4, Ink::Grid);
    head.grouped(Role::Decoration)
}

/// Draws the head of the side with this `number`, counted from 0.
pub(super) fn head(sheet: &Composition<'_>, pens: &Pens<'_>, width: f32, number: usize, sides: usize) -> Drawing {
    if sheet.is_running_in_booklet() && number > 0 {
        return running_head(sheet, pens, width);
    }
    let size = if sheet.card.is_some() { (width / 18.0).clamp(10.0, 15.0) } else { 18.0 };
    let (title, mut head) = (TextStyle::new(Face::Title, size, Ink::Text), Drawing::new(width, 0.0));
    let logo = logo(sheet, title.line_height() * if sheet.card.is_some() { 1.0 } else { 1.15 }).unwrap_or_default();
    let (right, logo_height) = (width - logo.width - if logo.width > 0.0 { size / 2.0 } else { 0.0 }, logo.height);
    head.place(logo.clone(), (width - logo.width, 0.0));
    // A card has no room for the book's name, and only two sides to tell apart.
    let corner_width = if sheet.card.is_some() { 0.0 } else { width * 0.24 };
    let lines = pens.measure.wrap(&sheet.title, title, right - corner_width);
    let role = if number == 0 { Role::Heading { rank: TITLE, text: sheet.title.clone() } } else { Role::Decoration };
    head.group(role, |head| head.append_lines(&lines, title));
    if sheet.card.is_none() {
        let side = (sides > 1 && !sheet.is_bound)
            .then(|| sheet.language.say(&phrase("site.side", [number + 1, sides].map(Text::number))));
        // The corner's lines stand on the title's first baseline, and go upwards.
        let mut book = pens.measure.wrap(&sheet.book, pens.small, width * 0.22);
        book.truncate(if side.is_some() { 1 } else { 2 });
        for (index, line) in side.iter().chain(book.iter().rev()).enumerate() {
            let baseline = title.line_height() / 2.0 + title.drop() - index as f32 * pens.small.line_height();
            head.label((right, baseline - pens.small.drop()), line, pens.small, Align::End);
        }
    }
    head.height = head.height.max(title.line_height()).max(logo_height)
        + size * if sheet.is_running_in_booklet() { 0.7 } else { 0.39 };
    head
}

/// Draws the scale of shades, and returns where it ends.
fn draw_scale(legend: &mut Drawing, y: f32, has_frontier: bool, pens: &Pens<'_>, language: &Language) -> f32 {
    let (pen, lead) = (pens.small, language.word("site.legend"));
    let left = pens.measure.width(&lead, pen) + pen.size / 2.0;
    let swatch = (pen.size * 2.0).min((legend.width - left) / f32::from(SHADES));
    let edge = |shade: u8| left + f32::from(shade) * swatch;
    legend.label((0.0, y), &lead, pen, Align::Start);
    for shade in 0..SHADES {
        legend.fill((edge(shade), y - pen.size * 0.6), (swatch + 0.1, pen.size * 1.2), Ink::Shade(shade));
        legend.label(
            (edge(shade) + pen.size * 0.25, y),
            &(shade * 10).to_string(),
            TextStyle { ink: Ink::Text, ..pen },
            Align::Start,
        );
    }
    if has_frontier {
        let half = edge(SHADES / 2);
        legend.rule((half, y - pen.size * 0.6), (half, y + pen.size * 0.6), 0.8, Ink::Text);
    }
    edge(SHADES)
}

/// Adds the legend of the shades below a `drawing`, if one of the `tables` is shaded.
pub(super) fn append_legend<'t>(
    drawing: &mut Drawing,
    tables: impl Iterator<Item = &'t Table>,
    language: &Language,
    pens: &Pens<'_>,
    width: f32,
) {
    let are_ordered = tables.filter(|table| table.shaded).map(Table::is_ordered);
    let Some(has_frontier) = are_ordered.reduce(|one, other| one || other) else { return };
    let pen = pens.small;
    let (y, mut legend) = (pen.line_height() * 0.7, Drawing::new(width, pen.line_height() * 1.2));
    let explain_frontier = |legend: &mut Drawing, end: f32, key: &str| {
        let words = language.word(key);
        if has_frontier && end + pen.size / 2.0 + pens.measure.width(&words, pen) <= width {
            legend.label((end + pen.size / 2.0, y), &words, pen, Align::Start);
        }
    };
    legend.group(Role::OnlyInColour, |legend| {
        let end = draw_scale(legend, y, has_frontier, pens, language);
        explain_frontier(legend, end, "site.frontier");
    });
    legend.group(Role::OnlyInBlack, |legend| {
        let words = language.word("site.bold_is_likely");
        legend.label((0.0, y), &words, pen, Align::Start);
        explain_frontier(legend, pens.measure.width(&words, pen), "site.frontier_sentence");
    });
    drawing.append(legend.grouped(Role::Decoration));
}

pub(super) fn footnote(sheet: &Composition<'_>, pens: &Pens<'_>, width: f32, footnote: &str) -> Drawing {
    if footnote.is_empty() {
        return Drawing::new(width, 2.0);
    }
    let mut foot = Drawing::new(width, if sheet.card.is_some() { 7.0 } else { 11.0 });
    foot.rule((0.0, foot.height - 3.0), (width, foot.height - 3.0), 0.4, Ink::Muted);
    foot.group(Role::Paragraph, |foot| foot.append_lines(&pens.measure.wrap(footnote, pens.small, width), pens.small));
    foot
}
