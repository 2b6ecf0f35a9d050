//! The command `table` prints one scenario, without a project.

use std::path::{Path, PathBuf};

use clap::Args;

use super::printing::Printing;
use super::progress;
use super::style::OutputStyle;
use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::input::settings::Files;
use crate::engine::scenario::compute::Options;
use crate::engine::scenario::computed::ComputedScenarios;
use crate::engine::scenario::names::title_from;
use crate::engine::scenario::reference::Reference;
use crate::engine::scenario::sheet::Sheet;
use crate::engine::scenario::{Scenario, loader};
use crate::export::{PDF, ThemeParts, pdf};
use crate::print::sheet::{Composition, SheetData};
use crate::print::typeset::Typesetter;
use crate::project::standalone::FileSystemRoot;

/// These are the arguments of `oddsbook table`: the scenario file, which of its tables to print, and how.
#[derive(Args)]
pub(super) struct TableCommand {
    /// The scenario
    file: PathBuf,
    /// Only the table with this id, or one figure of it
    #[arg(long, value_name = "ID[/ROW/COLUMN]")]
    id: Option<String>,
    #[command(flatten)]
    printing: Printing,
}

/// A selection is the scenario file that the command line means, or one page of it.
struct Selection {
    path: PathBuf,
    /// The key of the page, in a scenario with `each`.
    key: Option<String>,
}

fn keep_only(id: &str, scenario: &mut Scenario, place: &Place) -> Checked<()> {
    let ids: Vec<String> = scenario.tables.iter().map(|table| table.id.clone()).collect();
    scenario.tables.retain(|table| table.id.to_lowercase() == id.to_lowercase());
    if scenario.tables.is_empty() {
        return Err(place.fault(format!("there is no table `{id}`")).suggest(id, ids).into());
    }
    Ok(())
}

impl TableCommand {
    /// Finds the file to read. If `x/KEY.yaml` is asked for and only `x.yaml` is there, that means the page `KEY` of
    /// it.
    fn source(&self) -> Selection {
        if !self.file.exists()
            && let Some(folder) = self.file.parent().and_then(Path::to_str)
        {
            for ending in ["yaml", "yml"] {
                let path = PathBuf::from(format!("{folder}.{ending}"));
                if path.is_file() {
                    let key = self.file.file_stem().map(|key| key.to_string_lossy().into_owned());
                    return Selection { path, key };
                }
            }
        }
        Selection { path: self.file.clone(), key: None }
    }

    fn open(&self, files: &Files<'_>, remarks: &Remarks) -> Checked<Scenario> {
        let Selection { path, key } = self.source();
        let mut pages = loader::open(&path, files, remarks)?;
        let Some(key) = key else {
            if let Some(member) = pages[0].member.as_ref().filter(|_| pages.len() > 1 && pages[0].sheet.is_some()) {
                let fault = Place::file(&path).fault("each page of this file has a sheet of its own");
                let note = fault
                    .help(format!("name one, as in `{}`", loader::member_name(&path.to_string_lossy(), &member.key)));
                if self.printing.format() == PDF {
                    remarks.note(note);
                }
            }
            return Scenario::joined(pages);
        };
        let keys: Vec<&str> =
            pages.iter().filter_map(|page| page.member.as_ref()).map(|member| member.key.as_str()).collect();
        match keys.iter().position(|known| *known == key) {
            Some(position) => Ok(pages.swap_remove(position)),
            None => {
                Err(Place::file(&path).fault(format!("this file gives no page `{key}`")).suggest(&key, keys).into())
            }
        }
    }

    pub fn run(self, remarks: &Remarks) -> Checked<()> {
        self.printing.check(remarks)?;
        let path = self.source().path;
        let place = Place::file(&path);
        let files = Files::new(&self.printing.disk).in_language(&self.printing.main_language()?);
        let mut scenario = self.open(&files, remarks)?;
        let untitled = title_from(&self.file.file_stem().unwrap_or_default().to_string_lossy());
        if let Some(id) = &self.id {
            let reference = id.contains('/').then(|| Reference::parse(id, place.clone())).transpose()?;
            let table = reference.as_ref().and_then(|cell| cell.table.as_ref());
            keep_only(table.unwrap_or(id), &mut scenario, &place)?;
            if let Some(cell) = &reference {
                return self.printing.print_figure(&scenario.tables[0], cell, remarks);
            }
        } else if let Some(sheet) = scenario.sheet.as_ref().filter(|_| self.printing.format() == PDF) {
            return self.print_sheet(sheet, &scenario, untitled, remarks);
        }
        self.printing.print(&scenario, Some(&untitled), &place, remarks)
    }

    /// Returns the file's name, and the computed scenarios: this one, and all that its sheet refers to.
    fn compute_scenarios(&self, remarks: &Remarks) -> Checked<(String, ComputedScenarios)> {
        let path = self.source().path;
        let root = FileSystemRoot::of(&path, &self.printing.disk);
        let (name, language) = (root.name(&path), self.printing.main_language()?);
        let scenarios = progress::shown(|progress| {
            root.compute_scenarios(
                vec![name.clone()],
                &language,
                Options { exact: self.printing.exact, progress, ..Options::PLAIN },
                remarks,
            )
        });
        scenarios.check()?;
        Ok((name, scenarios))
    }

    fn print_sheet(&self, sheet: &Sheet, scenario: &Scenario, untitled: String, remarks: &Remarks) -> Checked<()> {
        let (file, scenarios) = self.compute_scenarios(remarks)?;
        let name =
            scenario.member.as_ref().map_or_else(|| file.clone(), |member| loader::member_name(&file, &member.key));
        let OutputStyle { config, theme, language } = self.printing.style(remarks)?;
        let title =
            sheet.title.as_ref().or(scenario.settings.title.as_ref()).map_or(untitled, |title| language.say(title));
        let tables = &scenarios.tables_of_sheet(&name, sheet)?;
        let data =
            SheetData { tables, figure: &|reference, is_exact| scenarios.figure(&name, reference, is_exact, remarks) };
        let mut composition = Composition::of_sheet(title, sheet, &data, &language, theme.branding())?;
        composition.book = config.as_ref().map(|config| language.say(&config.title)).unwrap_or_default();
        let options = self.printing.options(config.as_ref(), Some(sheet));
        let (paper, typesetter) =
            (options.paper.size(sheet.orientation), Typesetter::new(theme.fonts()?).with_language(&language.code));
        let pages = composition.pages(composition.lay_out(paper, &typesetter)?, paper);
        self.printing.emit(&pdf::printed(&composition, &pages, options.toner, &typesetter, remarks)?)
    }
}
