//! This module repeats a card on paper, with marks to cut by.

use crate::engine::render::drawing::{Align, Drawing, Face, Ink, Point, Role, TextStyle};
use crate::engine::render::language::Language;

const MARK_LENGTH: f32 = 5.0;
/// Half of an A4 sheet is an A5 one, but for rounding.
const SLACK: f32 = 1.0;

/// A grid holds as many copies of a card as fit on one page, centred on it.
struct Grid {
    /// The width and height of a card, in points.
    card: Point,
    /// The width and height of the page, in points.
    paper: Point,
    across: usize,
    down: usize,
}

impl Grid {
    fn new(card: Point, paper: Point) -> Self {
        let across = ((paper.0 + SLACK) / card.0) as usize;
        let down = ((paper.1 + SLACK) / card.1) as usize;
        Self { card, paper, across, down }
    }

    fn copies(&self) -> usize {
        self.across * self.down
    }

    /// Returns the top left corner of the first card.
    fn origin(&self) -> Point {
        let left = (self.paper.0 - self.across as f32 * self.card.0) / 2.0;
        let top = (self.paper.1 - self.down as f32 * self.card.1) / 2.0;
        (left, top)
    }

    /// Returns the top left corner of the card in this `column` and `row`.
    fn corner(&self, column: usize, row: usize) -> Point {
        let (left, top) = self.origin();
        (left + column as f32 * self.card.0, top + row as f32 * self.card.1)
    }

    fn draw_cutting_marks(&self, page: &mut Drawing) {
        for column in 0..=self.across {
            for row in 0..=self.down {
                let (x, y) = self.corner(column, row);
                page.rule((x - MARK_LENGTH, y), (x + MARK_LENGTH, y), 0.3, Ink::Muted);
                page.rule((x, y - MARK_LENGTH), (x, y + MARK_LENGTH), 0.3, Ink::Muted);
            }
        }
    }

    /// Returns a page full of copies of one `face`, with the `advice` above them if there is room for it.
    fn page(&self, face: &Drawing, advice: Option<&str>) -> Drawing {
        let (left, top) = self.origin();
        let mut page = Drawing::new(self.paper.0, self.paper.1);
        page.place(face.clone(), (left, top));
        // A screen reader gets the card once.
        page.group(Role::Decoration, |page| {
            for copy in 1..self.copies() {
                page.place(face.clone(), self.corner(copy % self.across, copy / self.across));
            }
            self.draw_cutting_marks(page);
            if let Some(advice) = advice.filter(|_| top > 35.0) {
                let pen = TextStyle::new(Face::Regular, 8.0, Ink::Muted);
                page.label((self.paper.0 / 2.0, top - 14.0), advice, pen, Align::Middle);
            }
        });
        page
    }
}

/// Returns a page for each face of a card. The cards are centred, so backs meet fronts whichever way the paper is
/// turned over.
pub(super) fn impose(faces: &[Drawing], (width, height): Point, language: &Language) -> Vec<Drawing> {
    let card = (faces[0].width, faces[0].height);
    let (short, long) = (width.min(height), width.max(height));
    let upright = Grid::new(card, (short, long));
    let turned = Grid::new(card, (long, short));
    let (grid, how_to_flip) =
        if turned.copies() > upright.copies() { (turned, "site.flip_short") } else { (upright, "site.flip_long") };
    let advice = (faces.len() > 1).then(|| language.word(how_to_flip));
    faces.iter().map(|face| grid.page(face, advice.as_deref())).collect()
}
