//! This module finds the headings on finished pages, for contents and bookmarks.

use crate::engine::render::drawing::{Drawing, Role, Shape};

/// These ranks order the headings of a page: its title, then a section, then a table's caption.
pub(crate) const TITLE: u8 = 0;
pub(crate) const SECTION: u8 = 1;
pub(crate) const CAPTION: u8 = 2;

/// This is a heading with the place where it has come to stand.
pub(super) struct PrintedHeading {
    pub rank: u8,
    pub text: String,
    /// This counts from 0.
    pub page: usize,
    pub top: f32,
}

pub(super) fn find(pages: &[Drawing]) -> Vec<PrintedHeading> {
    let mut headings = Vec::new();
    for (page, drawing) in pages.iter().enumerate() {
        // The copies of a card are decoration, and their headings do not count.
        let mut open: Vec<&Role> = Vec::new();
        let mut waiting = None;
        for shape in &drawing.shapes {
            match shape {
                Shape::Open(role) => {
                    if let Role::Heading { rank, text } = role
                        && !open.contains(&&Role::Decoration)
                    {
                        waiting = Some((*rank, text));
                    }
                    open.push(role);
                }
                Shape::Close => _ = open.pop(),
                Shape::Label { at, pen, .. } => {
                    let top = at.1 - 1.5 * pen.size;
                    headings.extend(waiting.take().map(|(rank, text)| PrintedHeading {
                        rank,
                        text: text.clone(),
                        page,
                        top,
                    }));
                }
                _ => {}
            }
        }
    }
    headings
}
