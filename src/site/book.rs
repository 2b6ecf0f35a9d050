//! A project, read, checked and computed, and one language's view of it.

use std::collections::BTreeMap;
use std::path::Path;

use rayon::prelude::*;

use super::library::{Computed, Effort, Library};
use super::outline::{self, Outline, Page};
use super::paths::{composed, is_markdown, is_private};
use super::prose::Prose;
use super::published;
use crate::fault::{Checked, Remarks, Together, all};
use crate::limits::PAGE_BYTES;
use crate::read::content::{self, Found};
use crate::read::text;
use crate::render::language::Language;
use crate::scenario::Front;
use crate::scenario::config::{Config, Format};
use crate::scenario::reference::{is_scenario, resolve};
use crate::table::Text;

pub(super) struct Book {
    pub config: Config,
    pub outline: Outline,
    pub library: Library,
    /// Files that are copied as they are, by name.
    pub assets: BTreeMap<String, Found>,
}

impl Book {
    /// Gives the book as far as it is sound, and the faults of the rest, so that rendering can find more.
    pub fn read(project: &Path, config: Config, effort: Effort<'_>, remarks: &Remarks) -> Checked<(Self, Checked<()>)> {
        let folder = content::folder(project)?;
        let (files, published) =
            (content::files(&folder, project), published::files(&folder, project, &config.publish, remarks))
                .together()?;
        let files: BTreeMap<String, Found> = files.into_iter().map(|file| (composed(&file.name), file)).collect();
        let (mut pages, mut results) =
            outline::gather(&Vec::from_iter(files.values().cloned()), &config.languages, remarks);
        let read = |(_, page): (_, &mut Page)| {
            let parse = |(language, file): (&usize, &Found)| {
                let (prose, faults) = Prose::parse(&file.name, text::open(&file.path, PAGE_BYTES)?, remarks)?;
                page.prose.insert(*language, prose);
                faults
            };
            all(page.files.iter().map(parse)).map(drop)
        };
        results.extend(pages.par_iter_mut().map(read).collect::<Vec<_>>());

        let prose = pages.values().flat_map(|page| page.prose.values());
        let embedded =
            prose.flat_map(|prose| prose.embeds().filter_map(|embed| resolve(&prose.name, &embed.reference.file)));
        let wanted =
            pages.values().filter_map(|page| Some(page.scenario.as_ref()?.name.clone())).chain(embedded).collect();
        let known = files.keys().filter(|name| is_scenario(name)).cloned().collect();
        let locate = |name: &str| files.get(name).map(|file| file.path.clone());
        let library = Library::load(wanted, known, locate, effort, remarks);
        results.push(library.check());

        let mut assets = files.clone();
        assets.retain(|name, _| !is_private(name) && !is_markdown(name) && !is_scenario(name));
        assets.extend(published.into_iter().map(|file| (composed(&file.name), file)));
        let book = Self { config, outline: Outline::new(pages, &library), library, assets };
        Ok((book, all(results).map(drop)))
    }

    pub fn builds(&self, format: Format) -> bool {
        self.config.formats.contains(&format)
    }

    pub fn scenario_of(&self, page: &Page) -> Option<&Computed> {
        self.library.get(&page.scenario.as_ref()?.name)
    }

    /// Where a language's files lie in the site. Every one after the first has a folder.
    pub fn in_language(&self, language: usize, name: &str) -> String {
        if language == 0 { name.to_owned() } else { format!("{}/{name}", self.config.languages[language]) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Edition<'a> {
    pub book: &'a Book,
    pub language: &'a Language,
    /// The language's position in the configuration.
    pub index: usize,
}

impl Edition<'_> {
    pub fn path(&self, name: &str) -> String {
        self.book.in_language(self.index, name)
    }

    pub fn book_title(&self) -> String {
        self.language.say(&self.book.config.title)
    }

    fn front(&self, page: &Page, field: fn(&Front) -> &Option<Text>) -> [Option<String>; 2] {
        let fronts = [
            page.prose_in(self.index).map(|(prose, _)| &prose.front),
            self.book.scenario_of(page).map(|file| &file.scenario.front),
        ];
        fronts.map(|front| Some(self.language.say(field(front?).as_ref()?)))
    }

    pub fn title(&self, page: &Page) -> String {
        let [own, scenario] = self.front(page, |front| &front.title);
        let opening = page.prose_in(self.index).and_then(|(prose, _)| prose.opening.clone());
        own.or(opening)
            .or(scenario)
            .filter(|title| !title.is_empty())
            .or_else(|| outline::default_title(page))
            .unwrap_or_else(|| self.book_title())
    }

    /// The title of the page's scenario, which its sheet and its JSON carry.
    pub fn scenario_title(&self, page: &Page) -> String {
        let [_, scenario] = self.front(page, |front| &front.title);
        scenario.unwrap_or_else(|| self.title(page))
    }

    pub fn description(&self, page: &Page) -> String {
        self.front(page, |front| &front.description).into_iter().flatten().next().unwrap_or_default()
    }

    /// The pages that an index page lists below its text. The home page does so only if nothing else would.
    pub fn listed(&self, index: usize) -> &[usize] {
        let page = &self.book.outline.pages[index];
        if index > 0 || page.prose_in(self.index).is_none() || self.book.outline.has_many_children(index) {
            &page.children
        } else {
            &[]
        }
    }
}
