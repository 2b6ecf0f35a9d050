//! This module fills in the embeds of Markdown pages that belong to other people's docs, and not to a site of
//! oddsbook's.

mod dialect;
mod find;
mod markers;
mod render;

use std::ops::Range;
use std::path::Path;
use std::slice;
use std::sync::Arc;

use self::find::{Mention, Scan};
use self::markers::Region;
pub(crate) use self::markers::{CLOSING as CLOSING_MARKER, EXAMPLE as EXAMPLE_MARKER};
use self::render::EmbedRenderer;
use super::markdown::edits::{self, Edit};
use super::printed::{PrintFiles, load_embeds, load_for_print};
use super::prose::{Embed, Form};
use crate::engine::fault::{Checked, Place, Remarks, Source, Together, all, all_or_first_faults};
use crate::engine::render::language::Language;
use crate::engine::scenario::compute::Options;
use crate::engine::scenario::names::resolve;
use crate::export::ThemeParts;
use crate::project::Disk;
use crate::project::standalone::FileSystemRoot;

/// An external page is a Markdown file of somebody else's docs, whose embeds `embed` or `mdbook` fills in.
pub(crate) struct ExternalPage<'a> {
    /// References start from its folder.
    pub path: &'a Path,
    pub text: &'a str,
    /// The text in the file, if another program has worked on it since.
    pub saved: Option<String>,
    /// The page stays in an encoding that lacks most characters, so what is filled in must be ASCII.
    pub takes_only_ascii: bool,
}

/// This finds the place that a message about an embed points to: in the file as its author sees it, if the embed is
/// there, and else in the text that another program has made of that file.
struct Locator {
    given: Arc<Source>,
    /// The file, if it differs from the given text.
    saved: Option<Arc<Source>>,
    saved_mentions: Vec<Mention>,
}

impl Locator {
    fn new(page: &ExternalPage<'_>) -> Self {
        let name = page.path.display().to_string();
        match page.saved.as_deref().filter(|saved| *saved != page.text) {
            Some(saved) => Self {
                given: Source::new(format!("{name} (with its includes)"), page.text),
                saved: Some(Source::new(name, saved)),
                saved_mentions: Scan::of(saved, &[]).mentions,
            },
            None => Self { given: Source::new(name, page.text), saved: None, saved_mentions: Vec::new() },
        }
    }

    /// Returns the place of a `span` of the given text.
    fn place(&self, span: &Range<usize>) -> Place {
        if let Some(file) = &self.saved {
            let is_same = |mention: &&Mention| file.text[mention.span.clone()] == self.given.text[span.clone()];
            if let Some(mention) = self.saved_mentions.iter().find(is_same) {
                return Place::Span(Arc::clone(file), mention.span.clone());
            }
        }
        Place::Span(Arc::clone(&self.given), span.clone())
    }
}

/// This says which embeds of a page are filled in.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Filling {
    All,
    /// Only those between markers are, so that the result can be filled in again.
    MarkedOnly,
}

/// A slot is the part of a page that the result of an embed replaces.
enum Slot {
    Image(Range<usize>),
    Marked(Region),
}

/// This is the text of an external page with its embeds filled in.
pub(crate) struct FilledPage {
    pub text: String,
    /// This is the number of embeds that were filled in.
    pub embeds: usize,
}

impl ExternalPage<'_> {
    /// Returns each embed of the page with its slot.
    fn embeds(&self, filling: Filling, remarks: &Remarks) -> Checked<Vec<(Slot, Embed)>> {
        let locator = Locator::new(self);
        let place_of = |span: &Range<usize>| locator.place(span);
        let regions = markers::regions(self.text, place_of)?;
        let mut scan = Scan::of(self.text, &regions);
        let marked = all_or_first_faults(regions.into_iter().map(|region| {
            let mut embed = region.embed(self.text, place_of, remarks)?;
            if embed.is_block() {
                embed.anchor = scan.anchors.add_fresh(&embed.anchor);
            }
            Ok((Slot::Marked(region), embed))
        }));
        if filling == Filling::MarkedOnly {
            if let Some(mention) = scan.mentions.first() {
                let note = place_of(&mention.span).fault("`--in-place` leaves an embed without markers as it is");
                remarks.note(note.help("write `<!-- oddsbook: ` before it, and ` --><!-- /oddsbook -->` after it"));
            }
            return marked;
        }
        let (mut embeds, images) = (marked, scan.embeds(place_of, remarks)).together()?;
        embeds.extend(images.into_iter().map(|(span, embed)| (Slot::Image(span), embed)));
        embeds.sort_by_key(|(slot, _)| match slot {
            Slot::Image(span) => span.start,
            Slot::Marked(region) => region.content.start,
        });
        Ok(embeds)
    }

    /// Returns the page with what the `renderer` makes of its `embeds` in their slots.
    fn filled(&self, embeds: Vec<(Slot, Embed)>, mut renderer: EmbedRenderer<'_>) -> Checked<FilledPage> {
        let edits = all_or_first_faults(embeds.into_iter().map(|(slot, embed)| {
            let mut result = renderer.render(&embed)?;
            if self.takes_only_ascii {
                result = with_character_references(&result);
            }
            Ok(match slot {
                Slot::Image(span) if embed.is_block() => Edit::block(span, result),
                Slot::Image(span) => Edit::inline(span, result),
                Slot::Marked(region) if embed.is_block() => region.with_block(self.text, &result),
                Slot::Marked(region) => region.with_figure(self.text, result),
            })
        }))?;
        Ok(FilledPage { embeds: edits.len(), text: edits::apply(self.text, 0, edits) })
    }
}

/// Writes each character beyond ASCII as Markdown and HTML both read it, such as `&#8595;`.
fn with_character_references(text: &str) -> String {
    text.chars().map(|c| if c.is_ascii() { c.to_string() } else { format!("&#{};", u32::from(c)) }).collect()
}

/// Returns the text of each page with its embeds filled in. A scenario is computed once, however many show it.
pub(crate) fn fill(
    pages: &[ExternalPage<'_>],
    filling: Filling,
    language: &Language,
    theme: &dyn ThemeParts,
    disk: &Disk,
    options: Options<'_>,
    remarks: &Remarks,
) -> Checked<Vec<FilledPage>> {
    let Some(first) = pages.first() else { return Ok(Vec::new()) };
    let root = FileSystemRoot::of(first.path, disk);
    let names: Vec<String> = pages.iter().map(|page| root.name(page.path)).collect();
    let embeds = all(pages.iter().map(|page| page.embeds(filling, remarks)))?;
    let mut all_embeds: Vec<(&str, &Embed)> = Vec::new();
    for (name, embeds) in names.iter().zip(&embeds) {
        all_embeds.extend(embeds.iter().map(|(_, embed)| (name.as_str(), embed)));
    }
    let name_of = |(from, embed): &(&str, &Embed)| resolve(from, &embed.reference.file);
    let wanted: Vec<String> = all_embeds.iter().filter_map(name_of).collect();
    let previews = all_embeds.iter().filter(|(_, embed)| matches!(embed.form, Form::Sheet | Form::Booklet));
    let printed: Vec<String> = previews.filter_map(name_of).collect();
    let files = &PrintFiles::new(|name| root.input(name), &language.code);
    let scenarios = &root.compute_scenarios(&wanted, &language.code, options, |loader| {
        load_embeds(all_embeds, loader, remarks);
        load_for_print(printed, loader, files, slice::from_ref(language), remarks);
    });
    let mut texts = Vec::new();
    for ((page, from), embeds) in pages.iter().zip(&names).zip(embeds) {
        let renderer =
            EmbedRenderer { scenarios, files, from, language, theme, remarks, conventions: Default::default() };
        texts.push(page.filled(embeds, renderer));
    }
    let ((), texts) = (scenarios.check(), all(texts)).together()?;
    Ok(texts)
}
