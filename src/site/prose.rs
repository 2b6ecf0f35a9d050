//! A Markdown page, checked and taken apart once for both editions.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use math_core::{LatexToMathML, MathDisplay};
use pulldown_cmark::{Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd};
use strum::{IntoStaticStr, VariantArray};

use super::paths;
use crate::fault::{Checked, Place, Source, Together, Warnings, all};
use crate::limits::SCENARIO_BYTES;
use crate::read::{Node, yaml};
use crate::scenario::reference::{Reference, is_scenario};
use crate::scenario::{Front, PAGE_KEYS, keys};

/// What an image's title asks for.
#[derive(Debug, Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Form {
    Table,
    Chart,
    Sheet,
    Figure,
    Exact,
}

#[derive(Debug, Clone)]
pub(crate) struct Embed {
    pub reference: Reference,
    pub form: Form,
    pub caption: Option<String>,
    pub anchor: String,
}

impl Embed {
    pub fn is_block(&self) -> bool {
        !matches!(self.form, Form::Figure | Form::Exact)
    }
}

#[derive(Debug, Clone)]
pub(crate) enum Piece {
    Markup(Event<'static>),
    Embed(Embed),
    /// The start of a link or an image within the book. `tail` is where `](address)` stands.
    Link {
        tag: Tag<'static>,
        address: String,
        tail: Range<usize>,
    },
    /// The value of an `href` or `src` in raw HTML.
    Address(String),
    Formula {
        latex: String,
        mathml: String,
    },
}

#[derive(Debug, Clone)]
pub(crate) struct Prose {
    /// Below `content/`.
    pub name: String,
    pub source: Arc<Source>,
    pub front: Front,
    /// Where the text starts, after any front matter.
    pub start: usize,
    pub pieces: Vec<(Piece, Range<usize>)>,
    /// The top-level heading that it opens with.
    pub opening: Option<String>,
    pub anchors: BTreeSet<String>,
}

fn front_matter(source: &Arc<Source>) -> Checked<(Front, usize)> {
    let (text, is_fence) = (&source.text, |line: &str, fence: &str| line.trim() == fence);
    let mut ends = text.split_inclusive('\n').scan(0, |end, line| {
        *end += line.len();
        Some((line, *end - line.len()))
    });
    let Some((first, at)) = ends.find(|(line, _)| !line.trim().is_empty()) else { return Ok((Front::default(), 0)) };
    let opening = Place::Span(source.clone(), at..at + first.trim_end().len());
    if is_fence(first, "+++") {
        return Err(opening
            .fault("front matter in TOML is not read")
            .help("write it in YAML, between two lines of `---`")
            .into());
    }
    if !is_fence(first, "---") {
        return Ok((Front::default(), 0));
    }
    let unclosed = || opening.fault("this front matter is never closed").help("end it with a line of `---`");
    let (last, end) = ends.find(|(line, _)| is_fence(line, "---") || is_fence(line, "...")).ok_or_else(unclosed)?;
    let root = yaml::parse(&Source::new(&source.name, &text[..end]), SCENARIO_BYTES)?;
    let fields = root.fields()?;
    let ((), front) = (fields.only(keys::names(PAGE_KEYS)), Front::read(fields)).together()?;
    Ok((front, end + last.len()))
}

fn plain_text(events: &[(Event<'_>, Range<usize>)]) -> String {
    let text = |(event, _): &(Event<'_>, Range<usize>)| match event {
        Event::Text(text) | Event::Code(text) | Event::InlineMath(text) => text.to_string(),
        Event::SoftBreak | Event::HardBreak => " ".to_owned(),
        _ => String::new(),
    };
    events.iter().map(text).collect()
}

/// What lies between the start tag at `at` and its end.
fn inside<'a, 'e>(events: &'a [(Event<'e>, Range<usize>)], at: usize) -> &'a [(Event<'e>, Range<usize>)] {
    let mut depth = 0;
    let within = |(event, _): &&(Event<'_>, Range<usize>)| {
        depth += i32::from(matches!(event, Event::Start(_))) - i32::from(matches!(event, Event::End(_)));
        depth >= 0
    };
    &events[at + 1..][..events[at + 1..].iter().take_while(within).count()]
}

/// As GitHub and mdBook make them, so that one link works in both editions.
fn slug(text: &str) -> String {
    let kept = text.trim().chars().filter(|c| c.is_alphanumeric() || " -_".contains(*c));
    kept.flat_map(char::to_lowercase).map(|c| if c == ' ' { '-' } else { c }).collect()
}

impl Prose {
    /// Gives the page without its faulty pieces, and their faults, so that its links can be checked in the same run.
    pub fn parse(name: &str, source: Arc<Source>, warnings: &Warnings) -> Checked<(Self, Checked<()>)> {
        let (front, start) = front_matter(&source)?;
        let options = Options::ENABLE_TABLES
            | Options::ENABLE_MATH
            | Options::ENABLE_FOOTNOTES
            | Options::ENABLE_STRIKETHROUGH
            | Options::ENABLE_HEADING_ATTRIBUTES;
        let shifted =
            |(event, span): (Event<'_>, Range<usize>)| (event.into_static(), span.start + start..span.end + start);
        let events: Vec<_> = Parser::new_ext(&source.text[start..], options).into_offset_iter().map(shifted).collect();
        let mut prose = Self {
            name: name.to_owned(),
            source,
            front,
            start,
            pieces: Vec::new(),
            opening: None,
            anchors: BTreeSet::new(),
        };

        let (mut at, mut open, mut in_comment, mut results) = (0, Vec::new(), false, Vec::new());
        while let Some((event, span)) = events.get(at).cloned() {
            let piece = match event {
                Event::Start(Tag::Image { dest_url, title, .. })
                    if is_scenario(dest_url.split('#').next().unwrap_or("")) && !paths::is_external(&dest_url) =>
                {
                    let caption = inside(&events, at);
                    at += caption.len() + 1;
                    prose.embed(&dest_url, &title, plain_text(caption), &span, &open)
                }
                Event::Start(tag) => {
                    open.push(tag.to_end());
                    Ok(prose.start_of(tag, &events, at, warnings))
                }
                Event::End(tag) => {
                    open.pop();
                    Ok(Piece::Markup(Event::End(tag)))
                }
                Event::InlineMath(latex) => prose.formula(&latex, MathDisplay::Inline, &span),
                Event::DisplayMath(latex) => prose.formula(&latex, MathDisplay::Block, &span),
                Event::Html(html) | Event::InlineHtml(html) => {
                    in_comment |= html.trim_start().starts_with("<!--");
                    if !in_comment {
                        prose.warn_of_unread_embeds(&span, warnings);
                    }
                    let rest = if in_comment { &html } else { prose.addresses(&html, &span) };
                    in_comment &= !html.contains("-->");
                    Ok(Piece::Markup(Event::InlineHtml(rest.to_owned().into())))
                }
                Event::Text(_) if open.last() != Some(&TagEnd::CodeBlock) => {
                    prose.warn_of_unread_embeds(&span, warnings);
                    prose.refuse_unread_formulas(&span).map(|()| Piece::Markup(event))
                }
                other => Ok(Piece::Markup(other)),
            };
            results.push(piece.map(|piece| prose.pieces.push((piece, span))));
            at += 1;
        }
        // Headings chose first, since other renderers will name them too.
        let mut pieces = std::mem::take(&mut prose.pieces);
        for (piece, _) in &mut pieces {
            if let Piece::Embed(embed) = piece
                && embed.is_block()
            {
                embed.anchor = prose.fresh_anchor(&embed.anchor);
            }
        }
        Ok((Self { pieces, ..prose }, all(results).map(drop)))
    }

    pub fn place(&self, span: &Range<usize>) -> Place {
        Place::Span(self.source.clone(), span.clone())
    }

    pub fn embeds(&self) -> impl Iterator<Item = &Embed> {
        self.pieces.iter().filter_map(|(piece, _)| if let Piece::Embed(embed) = piece { Some(embed) } else { None })
    }

    /// Each unescaped `sign` in `span`, with the start of the rest of its paragraph.
    fn signs(&self, sign: char, span: &Range<usize>) -> impl Iterator<Item = (Place, &str)> {
        let (text, offset) = (&self.source.text, span.start);
        let starts = text[span.clone()].match_indices(sign).map(move |(at, _)| offset + at);
        starts.filter(move |&start| !text[..start].ends_with(['\\', sign])).map(|start| {
            let near = &text[start + 1..text.floor_char_boundary(start + 500)];
            (self.place(&(start..start + 1)), near.split("\n\n").next().unwrap_or(near))
        })
    }

    /// Markdown takes a mistyped embed for plain text. Nobody wants that printed.
    fn warn_of_unread_embeds(&self, span: &Range<usize>, warnings: &Warnings) {
        for (place, rest) in self.signs('!', span) {
            if rest
                .strip_prefix('[')
                .and_then(|rest| rest.split_once("](")?.1.split(['#', ')']).next())
                .is_some_and(is_scenario)
            {
                let help =
                    "put a name with spaces in `<…>` and \"chart\" in quotes, and leave a blank line after raw HTML";
                warnings.add(place.fault("this is not read as an embed").help(help));
            }
        }
    }

    /// It does the same with a formula whose braces do not match.
    fn refuse_unread_formulas(&self, span: &Range<usize>) -> Checked<()> {
        let has_command =
            |latex: &str| latex.split('\\').skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic()));
        let is_latex = |(latex, _): (&str, &str)| has_command(latex) || latex.contains("^{") || latex.contains("_{");
        let found =
            self.signs('$', span).find(|(_, rest)| rest.trim_start_matches('$').split_once('$').is_some_and(is_latex));
        let help = "close every `{`, and put no space just inside the `$` signs; write `\\$` for a dollar sign";
        found.map_or(Ok(()), |(place, _)| Err(place.fault("this is not read as a formula").help(help).into()))
    }

    fn fresh_anchor(&mut self, wish: &str) -> String {
        let wish = if wish.is_empty() { "section" } else { wish };
        let mut candidates = (0..).map(|repeat| if repeat == 0 { wish.to_owned() } else { format!("{wish}-{repeat}") });
        candidates.find(|anchor| self.anchors.insert(anchor.clone())).unwrap_or_default()
    }

    fn start_of(
        &mut self,
        mut tag: Tag<'static>,
        events: &[(Event<'static>, Range<usize>)],
        at: usize,
        warnings: &Warnings,
    ) -> Piece {
        let span = &events[at].1;
        let is_image = matches!(tag, Tag::Image { .. });
        match &mut tag {
            Tag::Heading { level, id, .. } => {
                let text = plain_text(inside(events, at));
                *id = Some(self.fresh_anchor(&id.as_deref().map_or_else(|| slug(&text), str::to_owned)).into());
                if at == 0 && *level == HeadingLevel::H1 {
                    self.opening = Some(text);
                }
            }
            Tag::Link { link_type: LinkType::Email, .. } => {}
            Tag::Image { dest_url, .. } if paths::is_external(dest_url) && !dest_url.starts_with("data:") => {
                warnings.add(
                    self.place(span)
                        .fault("this image is loaded from another host")
                        .help("copy it into `content/`, so that the site works offline"),
                );
            }
            Tag::Link { dest_url, link_type, .. } | Tag::Image { dest_url, link_type, .. }
                if !paths::is_external(dest_url) =>
            {
                let text_end =
                    inside(events, at).last().map_or(span.start + 1 + usize::from(is_image), |(_, last)| last.end);
                let collapsed = *link_type == LinkType::Collapsed && self.source.text[span.end..].starts_with("[]");
                let (address, tail) = (dest_url.to_string(), text_end..span.end + if collapsed { 2 } else { 0 });
                return Piece::Link { tag, address, tail };
            }
            _ => {}
        }
        Piece::Markup(Event::Start(tag))
    }

    fn embed(
        &self,
        address: &str,
        title: &str,
        caption: String,
        span: &Range<usize>,
        open: &[TagEnd],
    ) -> Checked<Piece> {
        let place = self.place(span);
        let reference = Reference::parse(address, place.clone())?;
        let usual = if reference.cell.is_some() { Form::Figure } else { Form::Table };
        let form = if title.is_empty() { usual } else { Node::word(title).at(place.clone()).choice("way to embed")? };
        let anchor = reference.table.clone().unwrap_or_else(|| slug(&paths::title_from(paths::stem(&reference.file))));
        let embed = Embed { reference, form, caption: Some(caption).filter(|caption| !caption.is_empty()), anchor };
        if embed.is_block() == embed.reference.cell.is_some() {
            let help = "`file.yaml#table/row/column` is a figure, and may be \"exact\"; `file.yaml#table` is a table, or its \"chart\"";
            return Err(place.fault(format!("this reference cannot be shown as \"{title}\"")).help(help).into());
        }
        let has_room = matches!(open.last(), Some(TagEnd::Paragraph | TagEnd::Item))
            && !open.contains(&TagEnd::FootnoteDefinition);
        if embed.is_block() && !has_room {
            return Err(place
                .fault("a table, chart or sheet cannot stand inside a heading, link, emphasis, footnote or cell")
                .help("give it a paragraph of its own")
                .into());
        }
        Ok(Piece::Embed(embed))
    }

    fn formula(&self, latex: &str, display: MathDisplay, span: &Range<usize>) -> Checked<Piece> {
        let refuse = |span: &Range<usize>, cause: &str| {
            self.place(span)
                .fault(format!("this formula cannot be set: {cause}"))
                .help("check the LaTeX, or write `\\$` for a dollar sign")
        };
        // The converter recurses on every command and group.
        if latex.matches(['\\', '{', '^', '_']).count() > crate::limits::FORMULA_PARTS {
            return Err(refuse(span, "it is past the limit for one formula").into());
        }
        match LatexToMathML::default().convert_with_local_state(latex, display) {
            Ok(converted) => Ok(Piece::Formula { latex: latex.to_owned(), mathml: converted.mathml }),
            Err(error) => {
                let start = span.start + self.source.text[span.clone()].find(latex).unwrap_or(0);
                Err(refuse(&(start + error.0.start..start + error.0.end), &error.error_message()).into())
            }
        }
    }

    /// Notes the ids in raw HTML, makes pieces of its addresses, and gives what is left after the last.
    fn addresses<'h>(&mut self, html: &'h str, span: &Range<usize>) -> &'h str {
        let values = |name: &'static str| {
            html.match_indices(name).filter(|(at, _)| html[..*at].ends_with(char::is_whitespace)).filter_map(
                move |(at, _)| {
                    let start = at + name.len() + 1;
                    let quote = html[start - 1..].chars().next().filter(|c| "\"'".contains(*c))?;
                    Some(start..start + html[start..].find(quote)?)
                },
            )
        };
        self.anchors.extend(values("id=").chain(values("name=")).map(|value| html[value].to_owned()));
        let mut addresses: Vec<Range<usize>> =
            values("href=").chain(values("src=")).filter(|value| !paths::is_external(&html[value.clone()])).collect();
        addresses.sort_by_key(|value| value.start);
        let (mut done, offset) = (0, self.source.text[span.clone()].find(html).map(|at| span.start + at));
        for (value, offset) in addresses.into_iter().zip(offset.into_iter().cycle()) {
            if value.start >= done {
                self.pieces
                    .push((Piece::Markup(Event::InlineHtml(html[done..value.start].to_owned().into())), span.clone()));
                self.pieces
                    .push((Piece::Address(html[value.clone()].to_owned()), offset + value.start..offset + value.end));
                done = value.end;
            }
        }
        &html[done..]
    }
}
