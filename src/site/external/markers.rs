//! This module finds the pairs of comments between which a page keeps a table or a figure, and fills them in.
//!
//! `<!-- oddsbook: odds.yaml#conquest -->` opens such a region, and `<!-- /oddsbook -->` closes it.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use super::dialect;
use crate::engine::fault::{Checked, Error, Place, Remarks};
use crate::site::markdown::edits::{Edit, indent_at};
use crate::site::prose::{Embed, HtmlPiece, RawHtml, is_embed};

pub(crate) const CLOSING: &str = "<!-- /oddsbook -->";
pub(crate) const EXAMPLE: &str = "<!-- oddsbook: odds.yaml#conquest -->";

/// A marker is a comment that opens or closes a region.
enum Marker<'t> {
    /// This holds what follows `oddsbook:`.
    Opening(&'t str),
    Closing,
    /// Its name is a slip for ours. If it were passed over, its figures would go stale unnoticed.
    Misspelt,
}

impl<'t> Marker<'t> {
    fn read(comment: &'t str) -> Option<Self> {
        let inside = comment.strip_prefix("<!--")?.strip_suffix("-->")?.trim();
        let (name, marker) = match inside.strip_prefix('/') {
            Some(name) => (name, Self::Closing),
            None => inside.split_once(':').map(|(name, request)| (name, Self::Opening(request.trim())))?,
        };
        let name = name.trim().to_lowercase();
        // A comment can be long, and comparing it letter by letter is slow.
        let is_near = name.len() < 12 && strsim::damerau_levenshtein(&name, "oddsbook") == 1;
        if name == "oddsbook" { Some(marker) } else { is_near.then_some(Self::Misspelt) }
    }
}

/// A region is the text between two markers. It is replaced whenever the page is filled in.
pub(super) struct Region {
    opening: Range<usize>,
    pub content: Range<usize>,
    /// This is what the opening marker asks for.
    request: String,
    /// Markdown takes a line that starts with a comment for raw HTML, and only then is there room for a table.
    is_in_html_block: bool,
}

/// Returns where the page's comments stand, leaving out code, and whether each is in a block of raw HTML.
fn comments(text: &str) -> Vec<(Range<usize>, bool)> {
    let mut html = RawHtml::default();
    let mut blocks: Vec<Range<usize>> = Vec::new();
    let text = &dialect::with_boxes_as_items(text);
    for (event, span) in dialect::events(text) {
        match event {
            Event::Start(Tag::HtmlBlock) => blocks.push(span),
            Event::Html(line) | Event::InlineHtml(line) => html.push(&line, text, &span),
            _ => {}
        }
    }
    let mut comments = Vec::new();
    for piece in html.scan() {
        if let HtmlPiece::Comment(span) = piece
            && let Some(span) = html.in_source(&span)
        {
            let block = blocks.get(blocks.partition_point(|block| block.end <= span.start));
            let is_in_block = block.is_some_and(|block| block.contains(&span.start));
            comments.push((span, is_in_block));
        }
    }
    comments
}

/// Returns the regions of a page in their order, and refuses a marker that has no partner.
pub(super) fn regions(text: &str, place_of: impl Fn(&Range<usize>) -> Place) -> Checked<Vec<Region>> {
    let never_closed = |region: Region| {
        let fault = place_of(&region.opening).fault("this marker is never closed");
        fault.help(format!("add `{CLOSING}` after it, outside any code"))
    };
    let (mut regions, mut faults) = (Vec::new(), Vec::new());
    let mut open: Option<Region> = None;
    for (span, is_in_html_block) in comments(text) {
        match Marker::read(&text[span.clone()]) {
            Some(Marker::Opening(request)) => {
                let (request, content) = (request.to_owned(), span.end..span.end);
                let earlier = open.replace(Region { opening: span, content, request, is_in_html_block });
                faults.extend(earlier.map(never_closed));
            }
            Some(Marker::Closing) => match open.take() {
                Some(region) => regions.push(Region { content: region.opening.end..span.start, ..region }),
                None => {
                    let fault = place_of(&span).fault("no marker opens what this one closes");
                    faults.push(fault.help(format!("put one before it, as in `{EXAMPLE}`")));
                }
            },
            Some(Marker::Misspelt) => faults.push(place_of(&span).fault("unknown marker").did_you_mean("oddsbook")),
            None => {}
        }
    }
    faults.extend(open.map(never_closed));
    Error::unless_empty(faults).map(|()| regions)
}

/// Returns the address, the title and the caption of `![caption](address "title")`.
fn parts_of_image(image: &str) -> Option<(String, String, String)> {
    let mut events = Parser::new(image).into_offset_iter().skip(1);
    let (Event::Start(Tag::Image { dest_url, title, .. }), span) = events.next()? else { return None };
    let mut caption = String::new();
    for (event, _) in events {
        if let Event::Text(words) | Event::Code(words) = event {
            caption.push_str(&words);
        }
    }
    (span.end == image.len()).then(|| (dest_url.into_string(), title.into_string(), caption))
}

/// Returns the address, the title and the caption that a marker asks for. Without a caption it needs no brackets.
fn parts_of_request(request: &str) -> Option<(String, String, String)> {
    if request.starts_with("![") {
        return parts_of_image(request);
    }
    let titled = request.strip_suffix('"').and_then(|rest| rest.rsplit_once('"'));
    let (address, title) = titled.unwrap_or((request, ""));
    Some((address.trim().to_owned(), title.to_owned(), String::new()))
}

/// Returns what is left of the line at the start of `text`, and the end of that line.
fn rest_of_line(text: &str) -> (&str, &'static str) {
    let (rest, after) = text.split_at(text.find(['\r', '\n']).unwrap_or(text.len()));
    let line_end = ["\r\n", "\r"].into_iter().find(|end| after.starts_with(end));
    (rest, line_end.unwrap_or("\n"))
}

impl Region {
    /// Returns the words that follow the closing marker on its line.
    fn words_after<'t>(&self, text: &'t str) -> &'t str {
        let (_, after) = text[self.content.end..].split_once("-->").unwrap_or_default();
        rest_of_line(after).0.trim()
    }

    /// Reads what the opening marker asks for, and checks that it has room where the markers stand in `text`.
    pub fn embed(&self, text: &str, place_of: impl Fn(&Range<usize>) -> Place, remarks: &Remarks) -> Checked<Embed> {
        let place = place_of(&self.opening);
        let parts = parts_of_request(&self.request).filter(|(address, ..)| is_embed(address));
        let Some((address, title, caption)) = parts else {
            return place.fault("this marker names no scenario").refuse(format!("write it as in `{EXAMPLE}`"));
        };
        let embed = Embed::read(&address, &title, caption, &place, remarks)?;
        let words_after = self.words_after(text);
        if embed.is_block() {
            if !self.is_in_html_block || !words_after.is_empty() {
                let fault = place.fault("a table cannot stand inside a line of text");
                return fault.refuse("give both markers lines of their own");
            }
        } else if text[self.content.clone()].trim().contains(['\r', '\n']) {
            let fault = place.fault("this is a single figure, but there are several lines between its markers");
            return fault.refuse(format!("move `{CLOSING}` right behind the figure"));
        } else if self.is_in_html_block && words_after.contains(['*', '_', '[', '`']) {
            let fault = place.fault("a line that starts with a marker is raw HTML, so its Markdown is shown as typed");
            remarks.warn(fault.help("start the line with a word"));
        }
        Ok(embed)
    }

    /// Returns the edit of `text` that puts a `figure` between the markers. The spaces around it stay.
    pub fn with_figure(&self, text: &str, figure: String) -> Edit {
        let old = &text[self.content.clone()];
        let end = self.content.start + old.trim_end().len();
        Edit::inline(end - old.trim().len()..end, figure)
    }

    /// Returns the edit of `text` that puts a `block` between the markers, inside any list or quotation that they are
    /// in. Blank lines set it apart, since Markdown would else take it for a part of the raw HTML.
    pub fn with_block(&self, text: &str, block: &str) -> Edit {
        let (_, line_end) = rest_of_line(&text[self.opening.end..]);
        let indent = indent_at(text, self.opening.start);
        let mut content = String::from(line_end);
        for line in [""].into_iter().chain(block.lines()).chain([""]) {
            content.push_str(if line.is_empty() { indent.trim_end() } else { &indent });
            content.push_str(line);
            content.push_str(line_end);
        }
        Edit::inline(self.content.clone(), content + &indent)
    }
}
