//! This module writes the tags that tell a screen reader what is a heading, a table or a picture.

use std::collections::VecDeque;
use std::num::NonZeroU16;

use krilla::surface::Surface;
use krilla::tagging::{
    Artifact, ArtifactType, ContentTag, Identifier, SpanTag, TableHeaderScope, Tag, TagGroup, TagKind, TagTree,
};

use crate::engine::render::drawing::{Role, Shape};

/// A PDF marks each stretch of drawing as one of these, so that a screen reader reads, describes or skips it.
#[derive(Clone, Copy, PartialEq)]
enum Content {
    Text,
    Picture,
    Decoration,
}

/// A group holds shapes that belong together, such as a table's row, from when it is opened until it is closed.
struct Group {
    /// `None` for one that is no element of the document.
    element: Option<TagGroup>,
    /// What all of its shapes count as, whatever they are.
    counts_as: Option<Content>,
}

/// The structure is a PDF's tree of tags for screen readers. It is built up while the shapes are drawn.
#[derive(Default)]
pub(super) struct Structure {
    tree: TagTree,
    open: Vec<Group>,
    /// What the surface is marking now.
    content: Option<Content>,
    /// These are the ranks of the latest heading and of those that it stands under.
    heading_ranks: Vec<u8>,
    /// These are the annotations of the page's links that have not been drawn yet.
    pub links: VecDeque<Identifier>,
}

/// Returns the tag for a `role`. A heading's level is one more than the number of `headings_above` it.
fn element(role: &Role, headings_above: usize) -> Option<TagKind> {
    Some(match role {
        Role::Heading { .. } => Tag::Hn(NonZeroU16::MIN.saturating_add(headings_above as u16), None).into(),
        Role::Contents => Tag::TOC.into(),
        Role::ContentsEntry => Tag::TOCI.into(),
        Role::Link { .. } => Tag::Link.into(),
        Role::Paragraph => Tag::P.into(),
        Role::Table => Tag::Table.into(),
        Role::Caption => Tag::Caption.into(),
        Role::Row => Tag::TR.into(),
        Role::ColumnHeading => Tag::TH(TableHeaderScope::Column).into(),
        Role::RowHeading => Tag::TH(TableHeaderScope::Row).into(),
        Role::Cell => Tag::TD.into(),
        Role::Figure(description) => Tag::Figure(Some(description.clone())).into(),
        Role::Decoration | Role::OnlyInColour | Role::OnlyInBlack => return None,
    })
}

impl Structure {
    fn innermost(&mut self) -> Option<&mut TagGroup> {
        self.open.iter_mut().rev().find_map(|group| group.element.as_mut())
    }

    pub fn end_content(&mut self, surface: &mut Surface<'_>) {
        if self.content.take().is_some() {
            surface.end_tagged();
        }
    }

    fn start_content(&mut self, wanted: Content, surface: &mut Surface<'_>) {
        if self.content == Some(wanted) {
            return;
        }
        self.end_content(surface);
        self.content = Some(wanted);
        let identifier = surface.start_tagged(match wanted {
            Content::Text => ContentTag::Span(SpanTag::empty()),
            Content::Picture => ContentTag::Other,
            Content::Decoration => ContentTag::Artifact(Artifact::with_kind(ArtifactType::Other)),
        });
        if let Some(element) = self.innermost().filter(|_| wanted != Content::Decoration) {
            element.push(identifier);
        }
    }

    /// Returns the element for a `role`. Headings skip no level, whatever their ranks.
    fn new_element(&mut self, role: &Role) -> Option<TagGroup> {
        if let Role::Heading { rank, .. } = role {
            self.heading_ranks.retain(|above| above < rank);
            self.heading_ranks.push(*rank);
        }
        let mut group = TagGroup::new(element(role, self.heading_ranks.len().saturating_sub(1))?);
        if matches!(role, Role::Link { .. }) {
            group.push(self.links.pop_front()?);
        }
        Some(group)
    }

    /// Opens or closes the tags that a `shape` needs. It must be called before each shape is drawn.
    pub fn prepare(&mut self, shape: &Shape, surface: &mut Surface<'_>) {
        let inherited = self.open.last().and_then(|group| group.counts_as);
        match shape {
            Shape::Open(_) if inherited.is_some() => self.open.push(Group { element: None, counts_as: inherited }),
            Shape::Open(role) => {
                self.end_content(surface);
                let counts_as = match role {
                    Role::Figure(_) => Some(Content::Picture),
                    Role::Decoration => Some(Content::Decoration),
                    _ => None,
                };
                let element = self.new_element(role);
                self.open.push(Group { element, counts_as });
            }
            Shape::Close => {
                let Some(element) = self.open.pop().and_then(|group| group.element) else { return };
                self.end_content(surface);
                match self.innermost() {
                    Some(parent) => parent.push(element),
                    None => self.tree.push(element),
                }
            }
            // Each line is content of its own, or its last word would run into the next line's first.
            Shape::Label { .. } if inherited.is_none() && self.innermost().is_some() => {
                self.end_content(surface);
                self.start_content(Content::Text, surface);
            }
            _ => self.start_content(inherited.unwrap_or(Content::Decoration), surface),
        }
    }

    pub fn into_tree(self) -> TagTree {
        self.tree
    }
}
