//! This module decides what data a site hands its calculators and its playground: parsed files under neutral names, and
//! no more than they need.

mod files;
mod templates;
mod units;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use self::files::NeutralFiles;
use super::outline::Outline;
use super::prose::Form;
use crate::engine::calculator::playground::Draft;
use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::input::settings::{Bundle, Files};
use crate::engine::input::syntax::{Entry, Node, yaml};
use crate::engine::render::language::Language;
use crate::engine::render::templates::Templates;
use crate::engine::scenario::computed::{ComputedScenario, ComputedScenarios};
use crate::engine::scenario::reference::Reference;
use crate::engine::scenario::{CheckedTable, Scenario};
use crate::project::content::is_private;

/// A table is referred to by its computed file and its position in that file.
type TableAt<'a> = (&'a ComputedScenario, usize);

/// These are the tables that readers can take into a calculator or a playground. Only what they need is published.
#[derive(Default)]
struct Reachable<'a> {
    /// A calculator or a playground starts from these.
    starts: Vec<TableAt<'a>>,
    /// These stand on a page, with a link to one.
    linked: Vec<TableAt<'a>>,
}

fn all_tables(file: &ComputedScenario) -> impl Iterator<Item = TableAt<'_>> {
    (0..file.tables.len()).map(move |position| (file, position))
}

impl<'a> Reachable<'a> {
    /// Finds these tables in all pages. A faulty embed is passed over here, and reported where its page is rendered.
    fn find(outline: &Outline, scenarios: &'a ComputedScenarios, languages: usize) -> Self {
        let mut found = Self::default();
        let mut has_playground = false;
        for page in &outline.pages {
            if (0..languages).any(|language| page.prose_in(language).is_none()) {
                let file = page.scenario.as_ref().and_then(|name| scenarios.get(name));
                found.linked.extend(file.into_iter().flat_map(all_tables));
            }
            for prose in page.prose.values() {
                for embed in prose.embeds() {
                    let (from, reference) = (&prose.name, &embed.reference);
                    has_playground |= embed.form == Form::Playground;
                    match embed.form {
                        Form::Playground if reference.table.is_none() => {
                            let file = scenarios.file(from, reference).map(|(_, file)| file);
                            found.starts.extend(file.into_iter().flat_map(all_tables));
                        }
                        Form::Playground | Form::Calculator => found.starts.extend(scenarios.find(from, reference)),
                        Form::Table | Form::Chart => found.linked.extend(scenarios.find(from, reference)),
                        Form::Sheet | Form::Booklet | Form::Changes | Form::Figure | Form::Exact => {}
                    }
                }
            }
        }
        let calculators: BTreeSet<&str> = found.starts.iter().map(|(file, at)| file.tables[*at].kind).collect();
        found.linked.retain(|(file, at)| {
            let cases = file.tables[*at].details.cases.as_ref();
            has_playground || cases.is_some_and(|cases| calculators.contains(cases.kind))
        });
        found
    }
}

/// This is the data that goes to the browser beside the engine, such as rulesets and maps. It also knows which tables
/// must not be opened there.
#[derive(Default)]
pub(super) struct BrowserData {
    /// The rulesets and maps that are published.
    pub files: Bundle,
    /// Every file that the project's scenarios name. This is never published.
    neutral: NeutralFiles,
    /// The fingerprints of the tables whose keys would give away a path, or a unit that they do not show.
    withheld: BTreeSet<String>,
    /// The templates that reachable tables ask for.
    table_templates: BTreeSet<String>,
}

fn fingerprint(node: &Node) -> String {
    let mut text = String::new();
    node.fingerprint(&mut text);
    text
}

/// Returns one scenario of all these tables. Their variables are filled in, so it needs no `use`.
fn joined(scenario: &Scenario) -> Checked<Node> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut tables = Vec::new();
    for CheckedTable { alone, id, place, .. } in &scenario.tables {
        for entry in alone.fields()?.entries {
            if entry.is("tables") {
                let own_id = Entry::new("id", place.clone(), Node::word(id));
                tables.push(entry.value.items()[0].fields()?.changed(&[own_id]));
            } else if !entries.iter().any(|known| known.name == entry.name) {
                entries.push(entry.clone());
            }
        }
    }
    let title = scenario.settings.title.clone().map(|title| ("title", Node::worded(title, Place::Nowhere)));
    let settings = entries.iter().map(|entry| (entry.name.as_str(), entry.value.clone()));
    Ok(Node::map(title.into_iter().chain(settings).chain([("tables", Node::list(tables))])))
}

impl BrowserData {
    /// Works out what the pages' calculators and playgrounds need. `files` are those of the run that has read the
    /// `scenarios`.
    pub fn new(outline: &Outline, scenarios: &ComputedScenarios, files: &Files<'_>, languages: usize) -> Checked<Self> {
        let Reachable { starts, linked } = Reachable::find(outline, scenarios, languages);
        if starts.is_empty() {
            return Ok(Self::default());
        }
        let templates = starts.iter().chain(&linked).filter_map(|(file, at)| file.tables[*at].template.as_ref());
        let table_templates = templates.map(|(name, _)| name.clone()).collect();
        let mut browser_data = Self { neutral: NeutralFiles::of(files), table_templates, ..Self::default() };
        if !browser_data.neutral.is_empty() {
            browser_data.files = browser_data.needed_files(&starts, &linked, &files.language)?;
        }
        Ok(browser_data)
    }

    /// Checks the tables again as the browser would, to see which files and units they ask for.
    fn needed_files(&mut self, starts: &[TableAt<'_>], linked: &[TableAt<'_>], language: &str) -> Checked<Bundle> {
        let files = Files::new(&self.neutral).in_language(language);
        let is_sound = |table: TableAt<'_>| {
            let scenario = self.alone(table).said(&|_| "title".to_owned());
            Scenario::check(&scenario, Path::new(""), &files, &Remarks::default()).is_ok()
        };
        let mut withheld: Vec<TableAt<'_>> = starts.iter().copied().filter(|table| !is_sound(*table)).collect();
        let mut units = units::of_rulesets(&files)?;
        files.take_used_units();

        let mut shown_units = BTreeSet::new();
        for &(file, position) in linked {
            let mut may_be_opened = is_sound((file, position));
            for (id, names) in files.take_used_units().into_iter().filter(|(id, _)| !units.contains(id)) {
                // An author hides a unit with `except` or `keep`, though the table's keys cannot do without it.
                match units::is_shown(&id, names, &file.tables[position]) {
                    true => _ = shown_units.insert(id),
                    false => may_be_opened = false,
                }
            }
            withheld.extend((!may_be_opened).then_some((file, position)));
        }
        units.append(&mut shown_units);
        let bundle = self.neutral.published(&files, units);
        self.withheld = withheld.into_iter().map(|table| fingerprint(&self.alone(table))).collect();
        bundle
    }

    /// Returns a scenario of this table alone, with neutral names in place of its paths.
    fn alone(&self, (file, position): TableAt<'_>) -> Node {
        self.neutral.renamed(&file.scenario.tables[position].alone, &file.scenario.folder)
    }

    /// Returns the templates that the engine renders in the browser, by name.
    pub fn templates(&self, all: &Templates) -> BTreeMap<String, String> {
        templates::published(all, &self.table_templates)
    }

    fn is_withheld(&self, table: TableAt<'_>) -> bool {
        !self.withheld.is_empty() && self.withheld.contains(&fingerprint(&self.alone(table)))
    }

    fn written(&self, scenario: &Node, folder: &str, language: &Language) -> Checked<String> {
        yaml::write(&self.neutral.renamed(scenario, folder).said(&|text| language.paragraphs(text)))
    }

    /// Returns a scenario of this table alone, unless that would give something away.
    pub fn scenario_of_table(&self, table: TableAt<'_>, language: &Language) -> Checked<Option<String>> {
        let (ComputedScenario { scenario, .. }, position) = table;
        let write = || self.written(&scenario.tables[position].alone, &scenario.folder, language);
        (!self.is_withheld(table)).then(write).transpose()
    }

    /// Returns the text of a file that names no other file, which is shown just as it was written.
    fn own_text(&self, scenario: &Scenario) -> Option<String> {
        let source = scenario.source.as_ref()?;
        let stands_alone =
            || Scenario::parse(source, Path::new(""), &Files::new(&Bundle::default()), &Remarks::default()).is_ok();
        (self.neutral.is_empty() || stands_alone()).then(|| source.text.clone())
    }

    /// Returns what a playground starts with: a whole file, or one table of it.
    pub fn draft(
        &self,
        scenarios: &ComputedScenarios,
        from: &str,
        reference: &Reference,
        language: &Language,
    ) -> Checked<Draft> {
        let (_, file) = scenarios.file(from, reference)?;
        let scenario = &file.scenario;
        let text = match reference.table {
            Some(_) => self.scenario_of_table(scenarios.find(from, reference)?, language)?,
            None if all_tables(file).any(|table| self.is_withheld(table)) => None,
            None => Some(
                self.own_text(scenario)
                    .map_or_else(|| self.written(&joined(scenario)?, &scenario.folder, language), Ok)?,
            ),
        };
        let Some(text) = text else {
            let fault =
                reference.place.fault("a playground cannot start from a path that is put together from variables");
            return fault.refuse("give the variable whole paths as its values, and write `ruleset: $name`");
        };
        // The project's own examples may name a published ruleset by its path from here.
        let folder = if is_private(&scenario.folder) { String::new() } else { scenario.folder.clone() };
        Ok(Draft { text, folder })
    }
}
