//! This module checks a Markdown page and turns it into HTML once, with gaps for all that depends on the language or
//! the site.

mod anchors;
mod attributes;
mod dialect;
mod embed;
mod formula;
mod front_matter;
mod generated;
pub(super) mod mistypes;
mod parsed;
mod raw_html;
mod reader;
mod unpublished;

use std::sync::Arc;

pub(crate) use self::anchors::{Anchors, FOOTNOTE, footnote_id};
pub(crate) use self::attributes::Attributes;
pub(crate) use self::dialect::{alert_word, events};
pub(crate) use self::embed::{Embed, Form, has_room_for_a_block, is_embed};
pub(crate) use self::formula::{Formula, flat_text};
use self::front_matter::FrontMatter;
pub(crate) use self::generated::Generated;
use self::parsed::Section;
pub(crate) use self::parsed::{Gap, GapContent, Link, Prose, filled};
pub(crate) use self::raw_html::{HtmlPiece, RawHtml};
use crate::engine::fault::{Checked, Remarks, Source};

/// Gives the page without its faulty pieces, and their faults, so that its links can be checked in the same run.
pub(crate) fn parse(
    name: &str,
    source: Arc<Source>,
    generated: Option<Generated<'_>>,
    remarks: &Remarks,
) -> Checked<(Prose, Checked<()>)> {
    let FrontMatter { settings, is_draft, end } = FrontMatter::read(&source, generated.map(|page| &page.member.scope))?;
    let blank = Prose {
        name: name.to_owned(),
        source,
        settings,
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
