//! The command `table` prints one scenario, without a project.

use std::path::{Path, PathBuf};
use std::slice;

use clap::Args;

use super::printing::Printing;
use super::progress;
use super::style::OutputStyle;
use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::input::settings::Files;
use crate::engine::render::language::Language;
use crate::engine::scenario::compute::Options;
use crate::engine::scenario::computed::ComputedScenarios;
use crate::engine::scenario::names::title_from;
use crate::engine::scenario::reference::Reference;
use crate::engine::scenario::{Scenario, loader};
use crate::export::pdf::LaidOut;
use crate::export::{PDF, ThemeParts};
use crate::print::typeset::Typesetter;
use crate::project::is_dash;
use crate::project::standalone::FileSystemRoot;
use crate::project::text::STANDARD_INPUT;
use crate::site::printed::{Composer, PrintFiles, load_for_print};

/// These are the arguments of `oddsbook table`: the scenario file, which of its tables to print, and how.
#[derive(Args)]
pub(super) struct TableCommand {
    /// The scenario, or - for standard input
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

/// Returns whether a scenario says how it is to be printed.
fn is_composed(scenario: &Scenario) -> bool {
    scenario.sheet.is_some() || scenario.booklet.is_some()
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
            if let Some(member) = pages[0].member.as_ref().filter(|_| pages.len() > 1 && is_composed(&pages[0])) {
                let fault = Place::file(&path).fault("each page of this file has a sheet or a booklet of its own");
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
        let place = if is_dash(&self.file) {
            self.printing.disk.read_standard_input()?;
            Place::File(STANDARD_INPUT.to_owned())
        } else {
            Place::file(&self.source().path)
        };
        let main_language = self.printing.main_language()?;
        let files = Files::new(&self.printing.disk).in_language(&main_language);
        let mut scenario = self.open(&files, remarks)?;
        if let Some(id) = &self.id {
            let reference = id.contains('/').then(|| Reference::parse(id, place.clone())).transpose()?;
            let table = reference.as_ref().and_then(|cell| cell.table.as_ref());
            keep_only(table.unwrap_or(id), &mut scenario, &place)?;
            if let Some(cell) = &reference {
                return self.printing.print_figure(&scenario.tables[0], cell, remarks);
            }
        } else if is_composed(&scenario) && self.printing.format() == PDF {
            return self.print_composed(&scenario, &main_language, remarks);
        }
        let untitled = title_from(&self.file.file_stem().unwrap_or_default().to_string_lossy());
        self.printing.print(&scenario, Some(untitled.as_str()).filter(|_| !is_dash(&self.file)), &place, remarks)
    }

    /// Returns the name of the `scenario`, and the computed scenarios: this one, and all that it prints.
    fn compute_scenarios(
        &self,
        scenario: &Scenario,
        (root, files): (&FileSystemRoot<'_>, &PrintFiles<'_>),
        (language, main_language): (&Language, &str),
        remarks: &Remarks,
    ) -> Checked<(String, ComputedScenarios)> {
        let file = root.name(&self.source().path);
        let scenarios = progress::shown(|progress| {
            let options = Options { exact: self.printing.exact, progress, ..Options::PLAIN };
            root.compute_scenarios(slice::from_ref(&file), main_language, options, |loader| {
                load_for_print(vec![file.clone()], loader, files, slice::from_ref(language), remarks)
            })
        });
        scenarios.check()?;
        let name =
            scenario.member.as_ref().map_or_else(|| file.clone(), |member| loader::member_name(&file, &member.key));
        Ok((name, scenarios))
    }

    /// Prints a scenario's booklet, or else its sheet.
    fn print_composed(&self, scenario: &Scenario, main_language: &str, remarks: &Remarks) -> Checked<()> {
        let OutputStyle { config, theme, language } = &self.printing.style(remarks)?;
        let root = &FileSystemRoot::of(&self.source().path, &self.printing.disk);
        let files = &PrintFiles::new(|name| root.input(name), main_language);
        let (name, scenarios) = &self.compute_scenarios(scenario, (root, files), (language, main_language), remarks)?;
        let (fonts, branding) = (theme.fonts()?, theme.branding());
        let composer = Composer { scenarios, files, language, branding, remarks };
        let typesetter = Typesetter::new(fonts).with_language(&language.code);
        let emit = |pages, title: &str, toner, place| {
            let document = LaidOut { pages, title, language: &language.code, branding, place };
            self.printing.emit(&document.to_pdf(toner, &typesetter, remarks)?)
        };
        if let Some(booklet) = &scenario.booklet {
            let options = self.printing.options(config.as_ref(), booklet.inks.as_deref());
            let composition = composer.booklet(name, booklet, composer.title(booklet.title.as_ref(), name))?;
            return emit(composition.lay_out(options.paper, fonts)?, &composition.title, options.toner, &booklet.place);
        }
        let Some(sheet) = &scenario.sheet else { return Ok(()) };
        let options = self.printing.options(config.as_ref(), sheet.inks.as_deref());
        let mut composition = composer.sheet(name, sheet, composer.title(sheet.title.as_ref(), name))?;
        composition.book = config.as_ref().map(|config| language.say(&config.title)).unwrap_or_default();
        let paper = options.paper.size(sheet.orientation);
        let pages = composition.pages(composition.lay_out(paper, &typesetter)?, paper);
        emit(pages, &composition.title, options.toner, &sheet.place)
    }
}
