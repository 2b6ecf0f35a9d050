//! This module fills in the embeds of Markdown pages that belong to other people's docs, and not to a site of
//! oddsbook's.

mod find;
mod render;

use std::ops::Range;
use std::path::Path;
use std::slice;
use std::sync::Arc;

use self::find::{Mention, Scan};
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
                saved_mentions: Scan::of(saved).mentions,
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

impl ExternalPage<'_> {
    /// Returns each embed of the page with the span that it takes.
    fn embeds(&self, remarks: &Remarks) -> Checked<Vec<(Range<usize>, Embed)>> {
        let locator = Locator::new(self);
        Scan::of(self.text).embeds(|span| locator.place(span), remarks)
    }

    /// Returns the page's text with what the `renderer` makes of its `embeds` in their places.
    fn filled(&self, embeds: Vec<(Range<usize>, Embed)>, mut renderer: EmbedRenderer<'_>) -> Checked<String> {
        let edits = all_or_first_faults(embeds.into_iter().map(|(span, embed)| {
            let text = renderer.render(&embed)?;
            Ok(if embed.is_block() { Edit::block(span, text) } else { Edit::inline(span, text) })
        }))?;
        Ok(edits::apply(self.text, 0, edits))
    }
}

/// Returns the text of each page with its embeds filled in. A scenario is computed once, however many show it.
pub(crate) fn fill(
    pages: &[ExternalPage<'_>],
    language: &Language,
    theme: &dyn ThemeParts,
    disk: &Disk,
    options: Options<'_>,
    remarks: &Remarks,
) -> Checked<Vec<String>> {
    let Some(first) = pages.first() else { return Ok(Vec::new()) };
    let root = FileSystemRoot::of(first.path, disk);
    let names: Vec<String> = pages.iter().map(|page| root.name(page.path)).collect();
    let embeds = all(pages.iter().map(|page| page.embeds(remarks)))?;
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
