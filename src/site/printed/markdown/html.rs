//! This module says what paper makes of the raw HTML in a text. It keeps the words, and what little markup it can show.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::builder::Style;

/// Paper ends a paragraph at these elements.
const BLOCKS: &str = "address article aside blockquote center dd details div dl dt figcaption figure footer header main \
                      nav p pre section summary";
/// Paper prints the words in these elements as they are.
const INLINE: &str = "a abbr bdi bdo big code data font kbd label mark nobr picture q samp small source span \
                      time tt u ins var wbr";
/// Only a browser can show these.
const ON_SCREEN: &str = "audio button canvas embed form iframe input math object select svg table textarea video";
/// These hold nothing to read.
const UNSEEN: &str = "link meta noscript script style template";
/// A comment with one of these words starts a new side.
const BREAKS: &str = "break pagebreak page-break newpage";

/// This is one step of a piece of HTML, as far as paper is concerned.
pub(super) enum Step {
    Words(String),
    Open(Style),
    Close(Style),
    LineBreak,
    EndParagraph,
    Rule,
    NewSide,
    OpenHeading(usize),
    CloseHeading,
    OpenList {
        is_numbered: bool,
    },
    CloseList,
    Item,
    Picture {
        address: String,
        description: String,
    },
    /// An element starts whose content is not printed. If a browser shows it, a word has to stand for it.
    Skip {
        name: String,
        is_seen: bool,
    },
    EndSkip(String),
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

fn style_of(name: &str) -> Option<Style> {
    match name {
        "b" | "strong" => Some(Style::Bold),
        "i" | "em" | "cite" | "dfn" => Some(Style::Italic),
        "s" | "del" | "strike" => Some(Style::Struck),
        _ => None,
    }
}

fn heading_level(name: &str) -> Option<usize> {
    name.strip_prefix('h')?.parse().ok().filter(|level| (1..=6).contains(level))
}

/// Returns the step for a start tag, or `None` if there is no such element.
fn start(tag: &StartTag<usize>) -> Option<Step> {
    let name = text(&tag.name);
    let attribute = |name: &str| tag.attributes.get(name.as_bytes()).map(|value| text(value)).unwrap_or_default();
    let style = attribute("style").replace(' ', "");
    let breaks_page = ["before", "after"].iter().any(|side| {
        style.contains(&format!("page-break-{side}:always")) || style.contains(&format!("break-{side}:page"))
    });
    Some(match name.as_str() {
        _ if breaks_page => Step::NewSide,
        "br" => Step::LineBreak,
        "hr" => Step::Rule,
        // Paper sets all words on the line, where ten squared would read as 102.
        "sup" => Step::Words("^(".to_owned()),
        "sub" => Step::Words("_(".to_owned()),
        "ul" | "ol" => Step::OpenList { is_numbered: name == "ol" },
        "li" => Step::Item,
        "img" => Step::Picture { address: attribute("src"), description: attribute("alt") },
        "input" if attribute("type") == "checkbox" => Step::Words("☐".to_owned()),
        _ if is_among(BLOCKS, &name) => Step::EndParagraph,
        _ if is_among(INLINE, &name) => Step::Words(String::new()),
        _ if is_among(ON_SCREEN, &name) => Step::Skip { name, is_seen: true },
        _ if is_among(UNSEEN, &name) => Step::Skip { name, is_seen: false },
        _ => style_of(&name).map(Step::Open).or_else(|| heading_level(&name).map(Step::OpenHeading))?,
    })
}

/// Returns the step for an end tag, or `None` if there is no such element.
fn end(name: String) -> Option<Step> {
    Some(match name.as_str() {
        "ul" | "ol" => Step::CloseList,
        "sup" | "sub" => Step::Words(")".to_owned()),
        "br" => Step::LineBreak,
        _ if name == "li" || is_among(BLOCKS, &name) => Step::EndParagraph,
        _ if is_among(INLINE, &name) => Step::Words(String::new()),
        _ if is_among(ON_SCREEN, &name) || is_among(UNSEEN, &name) => Step::EndSkip(name),
        _ => style_of(&name).map(Step::Close).or_else(|| heading_level(&name).map(|_| Step::CloseHeading))?,
    })
}

/// Returns the steps of some `html`. What only looks like a tag, as `<your name>` does, stays text.
pub(super) fn steps(html: &str) -> Vec<Step> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    let as_written = |start: usize, end: usize| Step::Words(html.get(start..end).unwrap_or_default().to_owned());
    let step = |token: Token<usize>| match token {
        Token::StartTag(tag) => Some(start(&tag).unwrap_or_else(|| as_written(tag.span.start, tag.span.end))),
        Token::EndTag(tag) => Some(end(text(&tag.name)).unwrap_or_else(|| as_written(tag.span.start, tag.span.end))),
        Token::String(words) => Some(Step::Words(text(&words))),
        Token::Comment(words) => is_among(BREAKS, &text(&words).trim().to_lowercase()).then_some(Step::NewSide),
        _ => None,
    };
    Tokenizer::new_with_emitter(html, emitter).flatten().filter_map(step).collect()
}
