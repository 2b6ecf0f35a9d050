//! This module reads, checks and computes the content of a project.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::aliases::Aliases;
use super::browser_data::BrowserData;
use super::outline::Outline;
use super::page::Page;
use super::printed::{PrintFiles, load_embeds, load_for_print};
use super::prose::Form;
use super::{gather, published};
use crate::engine::fault::{Checked, Remarks, Together, all};
use crate::engine::input::settings::Files;
use crate::engine::render::language::Language;
use crate::engine::scenario::booklet::Booklet;
use crate::engine::scenario::compute::Options;
use crate::engine::scenario::computed::{ComputedScenario, ComputedScenarios};
use crate::engine::scenario::loader::ScenarioLoader;
use crate::engine::scenario::names::{is_markdown, is_scenario};
use crate::engine::scenario::sheet::Sheet;
use crate::engine::table::{Table, WantedDetails};
use crate::engine::unicode::composed;
use crate::export::{Format, HTML};
use crate::project::Disk;
use crate::project::config::Config;
use crate::project::content::{self, ProjectFile, is_private};

/// A book is a project's content, read, checked and computed. Every language and every edition is rendered from it.
pub(super) struct Book {
    pub config: Config,
    pub outline: Outline,
    pub aliases: Aliases,
    pub scenarios: ComputedScenarios,
    /// Files that are copied as they are, by name.
    pub assets: BTreeMap<String, ProjectFile>,
    pub browser_data: BrowserData,
    pub print_files: PrintFiles<'static>,
}

/// Returns what the site shows of a cell that a reader picks. Only the HTML edition shows anything, and a link needs a
/// calculator to lead to.
fn wanted_details(config: &Config, pages: &[Page]) -> WantedDetails {
    let is_html = config.formats.contains(&HTML);
    let texts = pages.iter().flat_map(|page| page.prose.values());
    let has_calculator = texts.flat_map(|prose| prose.embeds()).any(|embed| embed.form == Form::Calculator);
    WantedDetails { layers: is_html, cases: is_html && has_calculator }
}

impl Book {
    /// Gives the book as far as it is sound, and the faults of the rest, so that rendering can find more.
    /// `languages` is empty if their words are faulty.
    pub fn read(
        project: &Path,
        config: Config,
        disk: &Disk,
        languages: &[Language],
        options: Options<'_>,
        remarks: &Remarks,
    ) -> Checked<(Self, Checked<()>)> {
        let folder = content::folder(project)?;
        let (files, published) =
            (content::files(&folder, project), published::files(&folder, project, &config.publish, remarks))
                .together()?;
        let with_name = |file: ProjectFile| (composed(&file.name), file);
        let mut files: BTreeMap<String, ProjectFile> = files.into_iter().map(with_name).collect();
        let named = Files::below(project, disk).in_language(&config.languages[0]);
        let locate = |name: &str| files.get(name).filter(|_| is_scenario(name)).map(|file| file.path.clone());
        options.cache.inspect(|cache| cache.start_run(&named));
        let mut loader = ScenarioLoader::new(&named, &locate, options.cache);
        let (pages, page_faults) =
            gather::pages(&Vec::from_iter(files.values()), &config.languages, languages, &mut loader, remarks);
        let texts = pages.iter().flat_map(|page| page.prose.values());
        let embeds = texts.flat_map(|prose| prose.embeds().map(|embed| (prose.name.as_str(), embed)));
        load_embeds(embeds, &mut loader, remarks);
        let paths: BTreeMap<_, _> = files.iter().map(|(name, file)| (name.clone(), file.path.clone())).collect();
        let print_files = PrintFiles::new(move |name| paths.get(name).cloned(), &config.languages[0]);
        let own_scenarios = pages.iter().filter_map(|page| page.scenario.clone()).collect();
        load_for_print(own_scenarios, &mut loader, &print_files, languages, remarks);
        options.cache.inspect(|cache| cache.end_run(&named));
        let options = Options { details: wanted_details(&config, &pages), ..options };
        let scenarios =
            ComputedScenarios::new(loader, files.keys().filter(|name| is_scenario(name)).cloned().collect(), options);

        // A map of another game is a scenario's input, like one in YAML, and may be somebody else's work.
        let inputs: BTreeSet<String> = named.named().keys().map(|path| named.name_of(path)).collect();
        files.retain(|name, file| {
            let is_input = is_markdown(name) || is_scenario(name) || inputs.contains(&named.name_of(&file.path));
            !is_private(name) && !is_input
        });
        files.extend(published.into_iter().map(with_name));
        let outline = Outline::new(pages, &scenarios);
        let (aliases, alias_faults) = Aliases::read(&outline, &scenarios, &config);
        let faults = all([page_faults, scenarios.check(), alias_faults]).map(drop);
        // Only the HTML edition has calculators.
        let browser_data = if config.formats.contains(&HTML) {
            BrowserData::new(&outline, &scenarios, &named, config.languages.len())?
        } else {
            BrowserData::default()
        };
        Ok((Self { config, outline, aliases, scenarios, assets: files, browser_data, print_files }, faults))
    }

    pub fn builds(&self, format: Format) -> bool {
        self.config.formats.contains(&format)
    }

    pub fn scenario_of(&self, page: &Page) -> Option<&ComputedScenario> {
        self.scenarios.get(page.scenario.as_ref()?)
    }

    pub fn tables_of(&self, page: &Page) -> &[Table] {
        self.scenario_of(page).map_or(&[], |file| &file.tables)
    }

    pub fn sheet_of(&self, page: &Page) -> Option<&Sheet> {
        self.scenario_of(page)?.scenario.sheet.as_ref()
    }

    pub fn booklet_of(&self, page: &Page) -> Option<&Booklet> {
        self.scenario_of(page)?.scenario.booklet.as_ref()
    }

    /// Returns where a language's files lie in the site. Every one after the first has a folder.
    pub fn path(&self, language: usize, name: &str) -> String {
        if language == 0 { name.to_owned() } else { format!("{}/{name}", self.config.languages[language]) }
    }

    pub fn markdown_path(&self, language: usize, name: &str) -> String {
        format!("markdown/{}/{name}", self.config.languages[language])
    }
}
