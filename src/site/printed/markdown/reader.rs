//! This module holds what the reader of a printed text remembers between events.

use std::collections::HashMap;
use std::ops::Range;

use indexmap::IndexSet;
use pulldown_cmark::{Event, TagEnd};

use super::builder::{Builder, Style};
use crate::engine::fault::Place;
use crate::engine::table::Text;
use crate::print::headings::{SECTION, TITLE};
use crate::site::printed::composer::Composer;
use crate::site::printed::files::BoundPage;

/// This says where a text comes from.
#[derive(Clone, Copy)]
pub(in crate::site::printed) enum Origin<'r> {
    /// It is a block of the scenario with this name, and is written at this place.
    Block(&'r str, &'r Place),
    Page(&'r BoundPage<'r>),
}

/// The reader takes the events of one text, and hands their words to the builder.
pub(super) struct Reader<'a, 'r> {
    pub composer: &'r Composer<'a>,
    pub origin: Origin<'r>,
    pub text: &'r str,
    pub events: std::vec::IntoIter<(Event<'static>, Range<usize>)>,
    pub builder: Builder<'a>,
    /// Whether the next top-level heading is the page's title.
    pub awaits_title: bool,
    /// This is the address that follows the open link's text.
    pub link_address: Option<String>,
    /// These are the labels of the footnotes so far, in the order of their numbers.
    pub footnotes: IndexSet<String>,
    /// This is the HTML element whose content is being passed over.
    pub skipped_element: Option<String>,
    /// This says where the last end tag of each such element stands, so that the text is searched once for it.
    pub last_end_tags: HashMap<String, Option<usize>>,
    /// The attributes of the last embed end here.
    pub embed_end: usize,
}

impl<'r> Reader<'_, 'r> {
    pub fn file_name(&self) -> &'r str {
        match self.origin {
            Origin::Block(name, _) => name,
            Origin::Page(page) => &page.prose.name,
        }
    }

    pub fn place(&self, span: &Range<usize>) -> Place {
        match self.origin {
            Origin::Block(_, place) => place.clone(),
            Origin::Page(BoundPage { prose, .. }) => prose.place(&(prose.start + span.start..prose.start + span.end)),
        }
    }

    /// Prints a `stand_in` for `what` paper cannot show. That is only a note on a page, which is also read on screen,
    /// and a warning on a sheet, which is written for paper alone.
    pub fn leave_out(&mut self, what: &str, stand_in: &Text, span: &Range<usize>) {
        let words = self.composer.language.say(stand_in);
        self.builder.open_style(Style::Italic);
        self.builder.words(&words);
        self.builder.close_style(Style::Italic);
        let fault = self.place(span).fault(format!("paper cannot show {what}, so a word stands in its place"));
        match self.origin {
            Origin::Block(..) => self.composer.remarks.warn(fault.help("write it out, or show it as a PNG or a JPEG")),
            Origin::Page(_) => self.composer.remarks.note(fault),
        }
    }

    /// Takes all events up to the end of the element that has just started, and returns their text.
    pub fn text_until(&mut self, end: TagEnd) -> String {
        let (mut text, mut depth) = (String::new(), 0);
        for (event, _) in self.events.by_ref() {
            match event {
                Event::Start(tag) if tag.to_end() == end => depth += 1,
                Event::End(tag) if tag == end && depth == 0 => break,
                Event::End(tag) if tag == end => depth -= 1,
                Event::Text(words) | Event::Code(words) | Event::Html(words) => text.push_str(&words),
                Event::SoftBreak => text.push(' '),
                _ => {}
            }
        }
        text
    }

    pub fn open_heading(&mut self, level: usize) {
        let rank = match self.origin {
            _ if level == 1 && std::mem::take(&mut self.awaits_title) => TITLE,
            // A page keeps its top level for its title.
            Origin::Page(_) => SECTION.max(level as u8 - 1),
            Origin::Block(..) => level as u8,
        };
        self.builder.open_heading(rank);
    }
}
