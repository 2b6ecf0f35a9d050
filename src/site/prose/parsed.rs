//! This module defines what reading a Markdown page gives: its HTML with gaps, and what belongs in each gap.

use std::ops::Range;
use std::sync::Arc;

use super::anchors::Anchors;
use super::embed::Embed;
use super::formula::Formula;
use crate::engine::fault::{Place, Source};
use crate::engine::scenario::PageSettings;

/// This character marks a gap in the HTML. No text file holds it.
pub(super) const GAP: char = '\0';

/// A link, or the address of an image, leads to something within the book. Each edition turns it into a URL of its own.
#[derive(Debug)]
pub(crate) struct Link {
    pub address: Box<str>,
    pub title: Box<str>,
    /// Where `](address)` stands.
    pub tail: Range<usize>,
}

/// An image shows a file of the book.
#[derive(Debug)]
pub(crate) struct Image {
    pub link: Link,
    pub alternative_text: String,
}

/// This says what belongs in a gap. Each edition renders it in its own way, once the language and the site are known.
#[derive(Debug)]
pub(crate) enum GapContent {
    Embed(Box<Embed>),
    LinkStart(Box<Link>),
    LinkEnd,
    Image(Box<Image>),
    /// An address in raw HTML, such as the value of an `href` or a `src`.
    Address(Box<str>),
    /// An address in raw HTML that is written without quotes, in capitals or in CSS. If it leads nowhere, it stays as
    /// it is.
    PossibleAddress(Box<str>),
    /// What a variable's value is called.
    Label(Box<str>),
    /// An entry of the language's words.
    Word(&'static str),
}

/// A gap is a place in a page's HTML that is filled in later, since it depends on the language or on the rest of the
/// site.
#[derive(Debug)]
pub(crate) struct Gap {
    pub content: GapContent,
    /// This is where it stands in the source.
    pub span: Range<usize>,
}

/// A section is a heading with the text below it, as plain text for search and for the list of headings. Both have a
/// gap for each figure.
#[derive(Debug, Default)]
pub(crate) struct Section {
    pub level: usize,
    pub anchor: String,
    pub heading: String,
    pub text: String,
}

/// Prose is one Markdown file, parsed once for all languages and editions: its HTML with gaps, and what links and
/// search need to know of it.
#[derive(Debug)]
pub(crate) struct Prose {
    /// This is the file's path below `content/`.
    pub name: String,
    pub source: Arc<Source>,
    pub settings: PageSettings,
    /// Where the text starts, after any front matter.
    pub start: usize,
    pub html: String,
    /// The gaps are in the order of their marks in `html`.
    pub gaps: Vec<Gap>,
    pub formulas: Vec<Formula>,
    /// The anchors that other renderers would not give their headings, each with the place to write it.
    pub explicit_anchors: Vec<(Range<usize>, String)>,
    /// Where its comments and its unused definitions of links and footnotes stand, which are not for readers.
    pub unpublished: Vec<Range<usize>>,
    /// The first is what comes before any heading.
    pub sections: Vec<Section>,
    /// The top-level heading that is its title, with a gap for each figure.
    pub opening: Option<String>,
    /// Whether its front matter says that it is not to be published yet.
    pub is_draft: bool,
    pub anchors: Anchors,
}

/// Returns `text` with each of its gaps filled by the next of `fillings`.
pub(crate) fn filled<S: AsRef<str>>(text: &str, fillings: &mut impl Iterator<Item = S>) -> String {
    let mut pieces = text.split(GAP);
    let mut filled = pieces.next().unwrap_or("").to_owned();
    for (piece, content) in pieces.zip(fillings) {
        filled.extend([content.as_ref(), piece]);
    }
    filled
}

impl Prose {
    /// Returns the heading that is its title. `figure` gives the text of an embed in it.
    pub fn title(&self, figure: impl Fn(&Embed) -> String) -> Option<String> {
        let figures_before = self.sections[0].text.matches(GAP).count();
        let mut figures = self.embeds().filter(|embed| !embed.is_block()).skip(figures_before).map(figure);
        Some(filled(self.opening.as_ref()?, &mut figures).trim().to_owned())
    }

    pub fn place(&self, span: &Range<usize>) -> Place {
        Place::Span(self.source.clone(), span.clone())
    }

    pub fn embeds(&self) -> impl Iterator<Item = &Embed> {
        self.gaps.iter().filter_map(|gap| match &gap.content {
            GapContent::Embed(embed) => Some(&**embed),
            _ => None,
        })
    }
}
