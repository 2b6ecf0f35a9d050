//! This module repeats a card on paper, with marks to cut by.

use crate::engine::limits::SMALLEST_TYPE;
use crate::engine::render::drawing::{Align, Drawing, Face, Ink, Point, Role, TextStyle};
use crate::engine::render::language::Language;

/// Printers leave the outer 5 mm of the paper blank.
pub(super) const CARD_MARGIN: f32 = 14.2;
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

    /// Says how to print: above the cards, or where they fill the paper, in the first one's margin towards the next.
    fn draw_advice(&self, page: &mut Drawing, advice: &str) {
        const INSIDE: f32 = 6.5;
        let (left, top) = self.origin();
        let (right, bottom) = self.corner(1, 1);
        let small = TextStyle::new(Face::Regular, SMALLEST_TYPE, Ink::Muted);
        if top > 35.0 {
            page.label((self.paper.0 / 2.0, top - 14.0), advice, TextStyle { size: 8.0, ..small }, Align::Middle);
        } else if self.across > 1 {
            page.label((right - INSIDE, bottom - CARD_MARGIN), advice, small, Align::Upright);
        } else {
            page.label((left + CARD_MARGIN, bottom - INSIDE), advice, small, Align::Start);
        }
    }

    /// Returns a page full of copies of one `face`.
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
            if let Some(advice) = advice {
                self.draw_advice(page, advice);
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
    let page = |(number, face)| grid.page(face, advice.as_deref().filter(|_| number == 0));
    faces.iter().enumerate().map(page).collect()
}
