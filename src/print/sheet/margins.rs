//! The head and the foot of a side.

use super::{Composition, Content, Pens};
use crate::engine::render::drawing::{Align, Drawing, Face, Ink, Pen};
use crate::engine::render::language::Language;
use crate::engine::render::view::SHADES;
use crate::engine::table::{Text, phrase};

/// Of the side with this `number`, counted from 0.
pub(super) fn head(sheet: &Composition<'_>, pens: &Pens<'_>, width: f32, number: usize, sides: usize) -> Drawing {
    let (title, mut head) = (Pen::new(Face::Title, 18.0, Ink::Text), Drawing::new(width, 0.0));
    head.append_lines(&pens.measure.wrap(&sheet.title, title, width * 0.76), title);
    let book = pens.measure.wrap(&sheet.book, pens.small, width * 0.22).into_iter().next();
    let side =
        (sides > 1).then(|| sheet.language.say(&phrase("site.side", [Text::number(number + 1), Text::number(sides)])));
    // The corner's lines stand on the title's first baseline, and go upwards.
    for (index, line) in side.iter().chain(&book).enumerate() {
        let baseline = title.line_height() / 2.0 + title.drop() - index as f32 * pens.small.line_height();
        head.label((width, baseline - pens.small.drop()), line, pens.small, Align::End);
    }
    head.height = head.height.max(title.line_height()) + 7.0;
    head
}

fn append_legend(foot: &mut Drawing, has_frontier: bool, pens: &Pens<'_>, language: &Language) {
    let pen = pens.small;
    let (y, swatch) = (foot.height + pen.line_height() * 0.7, pen.size * 2.0);
    let lead = language.word("site.legend");
    let left = pens.measure.width(&lead, pen) + pen.size / 2.0;
    let edge = |shade: u8| left + f32::from(shade) * swatch;
    foot.label((0.0, y), &lead, pen, Align::Start);
    for shade in 0..SHADES {
        foot.fill((edge(shade), y - pen.size * 0.6), (swatch + 0.1, pen.size * 1.2), Ink::Shade(shade));
        foot.label(
            (edge(shade) + pen.size * 0.25, y),
            &(shade * 10).to_string(),
            Pen { ink: Ink::Text, ..pen },
            Align::Start,
        );
    }
    if has_frontier {
        let half = edge(SHADES / 2);
        foot.rule((half, y - pen.size * 0.6), (half, y + pen.size * 0.6), 0.8, Ink::Text);
        foot.label((edge(SHADES) + pen.size / 2.0, y), &language.word("site.frontier"), pen, Align::Start);
    }
    foot.height += pen.line_height() * 1.2;
}

pub(super) fn foot(sheet: &Composition<'_>, pens: &Pens<'_>, width: f32, footnote: &str) -> Drawing {
    let mut foot = Drawing::new(width, 11.0);
    foot.rule((0.0, 7.0), (width, 7.0), 0.4, Ink::Muted);
    foot.append_lines(&pens.measure.wrap(footnote, pens.small, width), pens.small);
    let shaded = sheet.items().filter_map(|item| match item.content {
        Content::Table(table, _) if table.shaded => Some(table.is_ordered()),
        _ => None,
    });
    if let Some(has_frontier) = shaded.reduce(|one, other| one || other) {
        append_legend(&mut foot, has_frontier, pens, sheet.language);
    }
    foot
}
