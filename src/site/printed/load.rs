//! This module has the loader check all that sheets and booklets show, so that it is computed with the rest.
//!
//! It reports no faults of its own. Whatever is missing here is missed again, with its place, when it is printed.

use std::collections::BTreeSet;
use std::sync::Arc;

use pulldown_cmark::{Event, Tag};

use super::files::PrintFiles;
use crate::engine::fault::{Place, Remarks};
use crate::engine::render::language::Language;
use crate::engine::scenario::block::{Block, Content};
use crate::engine::scenario::booklet::PartSource;
use crate::engine::scenario::loader::ScenarioLoader;
use crate::engine::scenario::names::resolve;
use crate::engine::scenario::{Member, Scenario};
use crate::site::prose::{self, Embed, Form};

/// Loads what these `embeds` show. Each comes with the name of the file that it stands in.
pub(crate) fn load_embeds<'e>(
    embeds: impl IntoIterator<Item = (&'e str, &'e Embed)>,
    loader: &mut ScenarioLoader<'_>,
    remarks: &Remarks,
) {
    let mut scenarios = Vec::new();
    for (from, embed) in embeds {
        match resolve(from, &embed.reference.file) {
            Some(name) if embed.form == Form::Changes => loader.add_ruleset(&name, remarks),
            name => scenarios.extend(name),
        }
    }
    loader.add(scenarios, remarks);
}

/// Returns what a `block` embeds in any of these `languages`.
fn embeds_in(block: &Block, languages: &[Language]) -> Vec<Embed> {
    let Content::Markdown(text) = &block.content else { return Vec::new() };
    let embed = |(event, _)| match event {
        Event::Start(Tag::Image { dest_url, title, .. }) if prose::is_embed(&dest_url) => {
            Embed::read(&dest_url, &title, String::new(), &block.place, &Remarks::default()).ok()
        }
        _ => None,
    };
    languages.iter().flat_map(|language| prose::events(&language.paragraphs(text))).filter_map(embed).collect()
}

/// The search follows sheets and booklets from file to file.
struct Search<'a, 'l> {
    loader: &'a mut ScenarioLoader<'l>,
    files: &'a PrintFiles<'a>,
    languages: &'a [Language],
    remarks: &'a Remarks,
}

impl Search<'_, '_> {
    fn pages_of(&self, file: &str) -> Vec<Arc<Scenario>> {
        self.loader.pages(file).unwrap_or_default().to_vec()
    }

    /// Loads what the Markdown page `name` embeds, in each language.
    fn load_page(&mut self, name: &str, place: &Place) {
        let beside = self.files.scenario_beside(name).unwrap_or_default();
        self.loader.add(vec![beside.clone()], self.remarks);
        let scenarios = self.pages_of(&beside);
        let members: Vec<&Member> = scenarios.iter().filter_map(|page| page.member.as_ref()).collect();
        for language in self.languages {
            let pages = self.files.pages(name, (&beside, &members), language, place, &Remarks::default());
            let texts = pages.iter().flatten().map(|page| &page.prose);
            let embeds = texts.flat_map(|prose| prose.embeds().map(|embed| (prose.name.as_str(), embed)));
            load_embeds(embeds, self.loader, self.remarks);
        }
    }

    /// Loads what the pages of a scenario's `file` print, and returns the scenarios that their booklets bind.
    fn load_file(&mut self, file: &str) -> Vec<String> {
        let scenarios = self.pages_of(file);
        let blocks = || scenarios.iter().flat_map(|scenario| scenario.blocks());
        let tables = blocks().filter_map(Block::reference).filter_map(|reference| resolve(file, &reference.file));
        self.loader.add(tables.collect(), self.remarks);
        let embeds: Vec<Embed> = blocks().flat_map(|block| embeds_in(block, self.languages)).collect();
        load_embeds(embeds.iter().map(|embed| (file, embed)), self.loader, self.remarks);

        for block in blocks() {
            if let Content::Page(path) = &block.content {
                resolve(file, path).iter().for_each(|name| self.load_page(name, &block.place));
            }
        }

        let mut bound = Vec::new();
        for part in scenarios.iter().flat_map(|scenario| &scenario.booklet).flat_map(|booklet| &booklet.parts) {
            match &part.source {
                PartSource::Page(path) => resolve(file, path).iter().for_each(|name| self.load_page(name, &part.place)),
                PartSource::Scenario(reference, _) => bound.extend(resolve(file, &reference.file)),
                PartSource::Sheet(_) => {}
            }
        }
        bound
    }
}

/// Loads the scenarios with these `names`, and all that their sheets and booklets need in these `languages`.
pub(crate) fn load_for_print(
    mut names: Vec<String>,
    loader: &mut ScenarioLoader<'_>,
    files: &PrintFiles<'_>,
    languages: &[Language],
    remarks: &Remarks,
) {
    let mut search = Search { loader, files, languages, remarks };
    let mut done = BTreeSet::new();
    while !names.is_empty() {
        search.loader.add(names.clone(), remarks);
        let found = names.iter().filter_map(|name| search.loader.file_of(name));
        let new_files: Vec<String> = found.filter(|file| done.insert(file.clone())).collect();
        names = new_files.iter().flat_map(|file| search.load_file(file)).collect();
    }
}
