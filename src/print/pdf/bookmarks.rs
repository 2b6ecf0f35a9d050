//! This module makes the bookmarks of a PDF from the headings on its pages.

use std::iter::Peekable;

use krilla::destination::XyzDestination;
use krilla::geom::Point;
use krilla::outline::{Outline, OutlineNode};

use crate::engine::render::drawing::Drawing;
use crate::print::headings::{self, PrintedHeading};

/// Takes the next heading, with all that follow it and rank below it as its children.
fn next_node(headings: &mut Peekable<impl Iterator<Item = PrintedHeading>>) -> Option<OutlineNode> {
    let PrintedHeading { rank, text, page, top } = headings.next()?;
    let mut node = OutlineNode::new(text, XyzDestination::new(page, Point::from_xy(0.0, top)));
    while headings.peek().is_some_and(|next| next.rank > rank) {
        node.push_child(next_node(headings)?);
    }
    Some(node)
}

pub(super) fn outline(pages: &[Drawing]) -> Outline {
    let mut headings = headings::find(pages).into_iter().peekable();
    let mut outline = Outline::new();
    while let Some(node) = next_node(&mut headings) {
        outline.push_child(node);
    }
    outline
}
