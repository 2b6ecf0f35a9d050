//! This module defines the strips that a text is cut into, and puts those of one side together again.

use std::rc::Rc;

use crate::engine::render::drawing::{Drawing, Role};

/// This says how good a place it is to end a side. Later variants are better places.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(in crate::print) enum BreakAfter {
    /// Only if nothing else helps, as between a heading and its text.
    LastResort,
    /// Only if what belongs together is larger than a side, as between the rows of a table.
    Avoided,
    Allowed,
    Forced,
}

/// An element is a paragraph, a heading or a table, which its strips share.
pub(super) struct Element {
    pub role: Option<Role>,
    /// This stands above its first strip on each side.
    pub header: Drawing,
    /// This stands below its last strip on each side. It takes no room of its own.
    pub closing: Drawing,
}

/// A strip is one line of a text or one row of its table, already drawn. No side ends within it.
pub(in crate::print) struct Strip {
    pub(super) drawing: Drawing,
    pub(super) element: Rc<Element>,
    /// It has this space above it, unless it starts a side.
    pub gap_above: f32,
    pub break_after: BreakAfter,
}

impl Element {
    pub fn new(role: Role) -> Self {
        Self { role: Some(role), header: Drawing::default(), closing: Drawing::default() }
    }

    /// Returns a strip for each of its `parts`, of which the first has a gap above it.
    pub fn into_strips(
        self,
        parts: Vec<Drawing>,
        gap_above: f32,
        break_after: impl Fn(usize) -> BreakAfter,
    ) -> Vec<Strip> {
        let element = Rc::new(self);
        let strip = |(number, drawing)| Strip {
            drawing,
            element: element.clone(),
            gap_above: if number == 0 { gap_above } else { 0.0 },
            break_after: break_after(number),
        };
        parts.into_iter().enumerate().map(strip).collect()
    }
}

impl Strip {
    /// Makes the strip of a block's title, which has its tags already.
    pub fn of_title(drawing: Drawing) -> Self {
        let element = Rc::new(Element { role: None, header: Drawing::default(), closing: Drawing::default() });
        Self { drawing, element, gap_above: 0.0, break_after: BreakAfter::LastResort }
    }

    fn continues(&self, previous: &Self) -> bool {
        Rc::ptr_eq(&self.element, &previous.element)
    }

    /// Returns its height, with its element's header unless the `previous` strip on the side has that.
    pub fn height(&self, previous: Option<&Self>) -> f32 {
        let is_continued = previous.is_some_and(|previous| self.continues(previous));
        self.drawing.height + if is_continued { 0.0 } else { self.element.header.height }
    }
}

/// Draws `strips` one below the other.
pub(in crate::print) fn joined<'s>(strips: impl IntoIterator<Item = &'s Strip>) -> Drawing {
    let strips: Vec<&Strip> = strips.into_iter().collect();
    let mut text = Drawing::default();
    for (number, own) in strips.chunk_by(|previous, next| next.continues(previous)).enumerate() {
        let element = &own[0].element;
        let mut drawing = element.header.clone();
        own.iter().for_each(|strip| drawing.append(strip.drawing.clone()));
        drawing.place(element.closing.clone(), (0.0, drawing.height));
        text.height += if number == 0 { 0.0 } else { own[0].gap_above };
        text.append(match &element.role {
            Some(role) => drawing.grouped(role.clone()),
            None => drawing,
        });
    }
    text
}
