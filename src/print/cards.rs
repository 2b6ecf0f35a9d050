//! Cards, repeated on paper with marks to cut by.

use crate::engine::render::drawing::{Align, Drawing, Face, Ink, Pen, Point, Role};
use crate::engine::render::language::Language;

const MARK_LENGTH: f32 = 5.0;
/// Half of an A4 sheet is an A5 one, but for rounding.
const SLACK: f32 = 1.0;

/// Across and down.
fn counts(card: Point, paper: Point) -> (usize, usize) {
    (((paper.0 + SLACK) / card.0) as usize, ((paper.1 + SLACK) / card.1) as usize)
}

/// A page for each face of a card. The cards are centred, so backs meet fronts whichever way the paper is turned over.
pub(super) fn impose(faces: &[Drawing], (width, height): Point, language: &Language) -> Vec<Drawing> {
    let card = (faces[0].width, faces[0].height);
    let (upright, turned) = ((width.min(height), width.max(height)), (width.max(height), width.min(height)));
    let number = |paper: Point| counts(card, paper).0 * counts(card, paper).1;
    let paper = if number(turned) > number(upright) { turned } else { upright };
    let (across, down) = counts(card, paper);
    let origin = ((paper.0 - across as f32 * card.0) / 2.0, (paper.1 - down as f32 * card.1) / 2.0);
    let corner = |column: usize, row: usize| (origin.0 + column as f32 * card.0, origin.1 + row as f32 * card.1);

    let page = |face: &Drawing| {
        let mut page = Drawing::new(paper.0, paper.1);
        page.place(face.clone(), origin);
        // A screen reader gets the card once.
        page.group(Role::Decoration, |page| {
            (1..across * down).for_each(|copy| page.place(face.clone(), corner(copy % across, copy / across)));
            for (x, y) in (0..=across).flat_map(|column| (0..=down).map(move |row| corner(column, row))) {
                page.rule((x - MARK_LENGTH, y), (x + MARK_LENGTH, y), 0.3, Ink::Muted);
                page.rule((x, y - MARK_LENGTH), (x, y + MARK_LENGTH), 0.3, Ink::Muted);
            }
            if faces.len() > 1 && origin.1 > 35.0 {
                let advice = language.word(if paper == upright { "site.flip_long" } else { "site.flip_short" });
                page.label(
                    (paper.0 / 2.0, origin.1 - 14.0),
                    &advice,
                    Pen::new(Face::Regular, 8.0, Ink::Muted),
                    Align::Middle,
                );
            }
        });
        page
    };
    faces.iter().map(page).collect()
}
