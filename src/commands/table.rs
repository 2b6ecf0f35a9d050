//! `table`: one scenario, without a project.

use std::path::PathBuf;

use clap::Args;

use super::dress::Dress;
use super::printing::Printing;
use super::progress;
use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::input::settings::Files;
use crate::engine::scenario::Scenario;
use crate::engine::scenario::compute::Options;
use crate::engine::scenario::library::ComputedScenarios;
use crate::engine::scenario::names::title_from;
use crate::engine::scenario::reference::Reference;
use crate::engine::scenario::sheet::Sheet;
use crate::engine::scenario::shelf;
use crate::export::{Look, PDF, pdf};
use crate::print::sheet::{Composition, Material};
use crate::print::typeset::Typesetter;
use crate::project::loose::Root;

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

fn keep_only(id: &str, scenario: &mut Scenario, place: &Place) -> Checked<()> {
    let ids: Vec<String> = scenario.tables.iter().map(|table| table.id.clone()).collect();
    scenario.tables.retain(|table| table.id.to_lowercase() == id.to_lowercase());
    if scenario.tables.is_empty() {
        return Err(place.fault(format!("there is no table `{id}`")).suggest(id, ids).into());
    }
    Ok(())
}

impl TableCommand {
    /// The file to read, and the key of its page if `x/KEY.yaml` is asked for and only `x.yaml` is there.
    fn source(&self) -> (PathBuf, Option<String>) {
        let folder = self.file.parent().filter(|_| !self.file.exists()).and_then(|folder| folder.to_str());
        let whole = folder
            .into_iter()
            .flat_map(|folder| ["yaml", "yml"].map(|ending| PathBuf::from(format!("{folder}.{ending}"))));
        match whole.into_iter().find(|path| path.is_file()) {
            Some(path) => (path, self.file.file_stem().map(|key| key.to_string_lossy().into_owned())),
            None => (self.file.clone(), None),
        }
    }

    fn open(&self, files: &Files<'_>, remarks: &Remarks) -> Checked<Scenario> {
        let (path, key) = self.source();
        let mut pages = shelf::open(&path, files, remarks)?;
        let Some(key) = key else {
            if let Some(member) = pages[0].member.as_ref().filter(|_| pages.len() > 1 && pages[0].sheet.is_some()) {
                let fault = Place::file(&path).fault("each page of this file has a sheet of its own");
                let note = fault
                    .help(format!("name one, as in `{}`", shelf::member_name(&path.to_string_lossy(), &member.key)));
                (self.printing.format() == PDF).then(|| remarks.note(note));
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
        let (path, _) = self.source();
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

    /// The file's name, and a library that has it with all that its sheet refers to.
    fn library(&self, remarks: &Remarks) -> Checked<(String, ComputedScenarios)> {
        let (path, _) = self.source();
        let root = Root::of(&path, &self.printing.disk);
        let (name, language) = (root.name(&path), self.printing.main_language()?);
        let library = progress::shown(|progress| {
            root.library(
                vec![name.clone()],
                &language,
                Options { exact: self.printing.exact, progress, ..Options::PLAIN },
                remarks,
            )
        });
        library.check()?;
        Ok((name, library))
    }

    fn print_sheet(&self, sheet: &Sheet, scenario: &Scenario, untitled: String, remarks: &Remarks) -> Checked<()> {
        let (file, library) = self.library(remarks)?;
        let name =
            scenario.member.as_ref().map_or_else(|| file.clone(), |member| shelf::member_name(&file, &member.key));
        let Dress { config, theme, language } = self.printing.dress(remarks)?;
        let title =
            sheet.title.as_ref().or(scenario.front.title.as_ref()).map_or(untitled, |title| language.say(title));
        let tables = &library.tables_of_sheet(&name, sheet)?;
        let material =
            Material { tables, figure: &|reference, is_exact| library.figure(&name, reference, is_exact, remarks) };
        let mut composition = Composition::of_sheet(title, sheet, &material, &language, theme.livery())?;
        composition.book = config.as_ref().map(|config| language.say(&config.title)).unwrap_or_default();
        let options = self.printing.options(config.as_ref(), Some(sheet));
        let (paper, typesetter) =
            (options.paper.size(sheet.orientation), Typesetter::new(theme.fonts()?).speaking(&language.code));
        let pages = composition.pages(composition.lay_out(paper, &typesetter)?, paper);
        self.printing.emit(&pdf::printed(&composition, &pages, options.toner, &typesetter, remarks)?)
    }
}
