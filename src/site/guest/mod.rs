//! Tables and figures as guests in other people's docs.

mod filling;
mod find;

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use self::filling::Filling;
use self::find::Scan;
use super::markdown::edits::{self, Edit};
use crate::engine::fault::{Checked, Place, Remarks, Source, Together, all, all_or_first_faults};
use crate::engine::render::language::Language;
use crate::engine::scenario::compute::Options;
use crate::engine::scenario::names::resolve;
use crate::export::Look;
use crate::project::Disk;
use crate::project::loose::Root;

/// A Markdown page that has embeds.
pub(crate) struct Host<'a> {
    /// References start from its folder.
    pub path: &'a Path,
    pub text: &'a str,
    /// The text in the file, if another program has worked on it since.
    pub saved: Option<String>,
}

impl Host<'_> {
    /// Tells where a piece of the text stands, in the file as its author sees it if it is there.
    fn places(&self) -> impl Fn(&Range<usize>) -> Place {
        let name = self.path.display().to_string();
        let saved = self.saved.as_deref().filter(|saved| *saved != self.text);
        let given =
            Source::new(if saved.is_some() { format!("{name} (with its includes)") } else { name.clone() }, self.text);
        let saved = saved.map(|saved| (Source::new(name, saved), Scan::of(saved).mentions));
        move |span| {
            let in_file = saved.as_ref().and_then(|(file, mentions)| {
                let same = mentions.iter().find(|mention| file.text[mention.span.clone()] == given.text[span.clone()]);
                Some(Place::Span(Arc::clone(file), same?.span.clone()))
            });
            in_file.unwrap_or_else(|| Place::Span(Arc::clone(&given), span.clone()))
        }
    }
}

/// The text of each host with its embeds filled in. A scenario is computed once, however many show it.
pub(crate) fn fill(
    hosts: &[Host<'_>],
    language: &Language,
    look: &dyn Look,
    disk: &Disk,
    options: Options<'_>,
    remarks: &Remarks,
) -> Checked<Vec<String>> {
    let Some(first) = hosts.first() else { return Ok(Vec::new()) };
    let root = Root::of(first.path, disk);
    let names: Vec<String> = hosts.iter().map(|host| root.name(host.path)).collect();
    let embeds = all(hosts.iter().map(|host| Scan::of(host.text).embeds(host.places(), remarks)))?;
    let wanted = names
        .iter()
        .zip(&embeds)
        .flat_map(|(name, embeds)| embeds.iter().filter_map(|(_, embed)| resolve(name, &embed.reference.file)));
    let library = &root.library(wanted.collect(), &language.code, options, remarks);

    let filled = hosts.iter().zip(&names).zip(embeds).map(|((host, from), embeds)| {
        let mut filling = Filling { library, from, language, look, remarks, conventions: Default::default() };
        let edits = all_or_first_faults(embeds.into_iter().map(|(span, embed)| {
            let text = filling.of(&embed)?;
            Ok(if embed.is_block() { Edit::block(span, text) } else { Edit::inline(span, text) })
        }))?;
        Ok(edits::apply(host.text, 0, edits))
    });
    (library.check(), all(filled)).together().map(|((), texts)| texts)
}
