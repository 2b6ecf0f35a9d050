//! A Markdown page, checked and turned into HTML once, with gaps for all that depends on the language or the site.

mod anchors;
mod attributes;
mod embed;
mod formula;
mod front_matter;
mod generated;
pub(super) mod mistypes;
mod raw_html;
mod reader;
mod unpublished;

use std::ops::Range;
use std::sync::Arc;

pub(crate) use self::anchors::{Anchors, FOOTNOTE, footnote_id, slug};
pub(crate) use self::attributes::Attributes;
pub(crate) use self::embed::{Embed, Form, has_room_for_a_block, is_embed};
pub(crate) use self::formula::Formula;
use self::front_matter::FrontMatter;
pub(crate) use self::generated::Generated;
pub(crate) use self::raw_html::{Found, RawHtml};
use crate::engine::fault::{Checked, Place, Remarks, Source};
use crate::engine::scenario::PageSettings;

/// Marks a gap. No text file holds this character.
const GAP: char = '\0';

/// A link or an image within the book.
#[derive(Debug)]
pub(crate) struct Link {
    pub address: Box<str>,
    pub title: Box<str>,
    /// Where `](address)` stands.
    pub tail: Range<usize>,
}

#[derive(Debug)]
pub(crate) enum Filling {
    Embed(Box<Embed>),
    LinkStart(Box<Link>),
    LinkEnd,
    /// With its alternative text.
    Image(Box<(Link, String)>),
    /// An address in raw HTML, such as the value of an `href` or a `src`.
    Address(Box<str>),
    /// The same, written without quotes, in capitals or in CSS. If it leads nowhere, it stays as it is.
    LooseAddress(Box<str>),
    /// What a variable's value is called.
    Label(Box<str>),
    /// An entry of the language's words.
    Word(&'static str),
}

#[derive(Debug)]
pub(crate) struct Gap {
    pub filling: Filling,
    /// In the source.
    pub span: Range<usize>,
}

/// A heading with the text below it. Both have a gap for each figure.
#[derive(Debug, Default)]
pub(crate) struct Section {
    pub level: usize,
    pub anchor: String,
    pub heading: String,
    pub text: String,
}

#[derive(Debug)]
pub(crate) struct Prose {
    /// Below `content/`.
    pub name: String,
    pub source: Arc<Source>,
    pub front: PageSettings,
    /// Where the text starts, after any front matter.
    pub start: usize,
    pub html: String,
    /// In the order of their marks in `html`.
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

/// `text` with each of its gaps filled by the next of `fillings`.
pub(crate) fn filled<S: AsRef<str>>(text: &str, fillings: &mut impl Iterator<Item = S>) -> String {
    let mut pieces = text.split(GAP);
    let mut filled = pieces.next().unwrap_or("").to_owned();
    for (piece, filling) in pieces.zip(fillings) {
        filled.extend([filling.as_ref(), piece]);
    }
    filled
}

impl Prose {
    /// Gives the page without its faulty pieces, and their faults, so that its links can be checked in the same run.
    pub fn parse(
        name: &str,
        source: Arc<Source>,
        generated: Option<Generated<'_>>,
        remarks: &Remarks,
    ) -> Checked<(Self, Checked<()>)> {
        let FrontMatter { front, is_draft, end } =
            FrontMatter::read(&source, generated.map(|page| &page.member.scope))?;
        let blank = Self {
            name: name.to_owned(),
            source,
            front,
            start: end,
            html: String::new(),
            gaps: Vec::new(),
            formulas: Vec::new(),
            explicit_anchors: Vec::new(),
            unpublished: Vec::new(),
            sections: vec![Section::default()],
            opening: None,
            is_draft,
            anchors: Anchors::default(),
        };
        if is_draft {
            return Ok((blank, Ok(())));
        }
        Ok(reader::read(blank, generated, remarks))
    }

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
        self.gaps.iter().filter_map(|gap| match &gap.filling {
            Filling::Embed(embed) => Some(&**embed),
            _ => None,
        })
    }
}
