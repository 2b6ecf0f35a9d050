//! `table`: one scenario, without a project.

use std::path::PathBuf;

use clap::Args;
use same_file::is_same_file;

use super::printing::Printing;
use super::progress;
use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::scenario::Scenario;
use crate::engine::scenario::compute::Options;
use crate::engine::scenario::library::{Library, Shelf};
use crate::engine::scenario::names::{composed, title_from};
use crate::engine::scenario::sheet::Sheet;
use crate::engine::settings::Files;
use crate::export::{Look, PDF, pdf};
use crate::print::sheet::Composition;
use crate::print::typeset::Typesetter;
use crate::project::{Disk, content};

#[derive(Args)]
pub(super) struct TableCommand {
    /// The scenario
    file: PathBuf,
    /// Only the table with this id
    #[arg(long)]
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
    pub fn run(self, remarks: &Remarks) -> Checked<()> {
        self.printing.check(remarks)?;
        let (place, files) = (Place::file(&self.file), Files::new(&Disk));
        let mut scenario = Scenario::open(&self.file, &files, remarks)?;
        let overwrites = |output: &PathBuf| output.is_file() && is_same_file(output, &self.file).unwrap_or(false);
        if self.printing.output.as_ref().is_some_and(overwrites) {
            return place.fault("the output would overwrite the scenario").refuse("give `-o` another file");
        }
        let untitled = title_from(&self.file.file_stem().unwrap_or_default().to_string_lossy());
        if let Some(id) = &self.id {
            keep_only(id, &mut scenario, &place)?;
        } else if let Some(sheet) = scenario.sheet.as_ref().filter(|_| self.printing.format() == PDF) {
            return self.print_sheet(sheet, &scenario, untitled, &files, remarks);
        }
        self.printing.print(&scenario, Some(&untitled), &place, remarks)
    }

    /// The scenario's name, and a library that has it with all that its sheet refers to.
    fn library(&self, files: &Files<'_>, remarks: &Remarks) -> Checked<(String, Library)> {
        // Without a project, names are whole paths, so that a sheet can refer to any file.
        let whole = self.file.canonicalize().unwrap_or_else(|_| self.file.clone());
        let root = whole.ancestors().last().unwrap_or(&whole);
        let name = composed(&whole.strip_prefix(root).unwrap_or(&whole).to_string_lossy().replace('\\', "/"));
        let locate = |other: &str| match other == name {
            true => Some(self.file.clone()),
            false => Some(content::as_stored(&root.join(other))).filter(|path| path.is_file()),
        };
        let shelf = Shelf { files, locate: &locate, known: Vec::new() };
        let library = progress::shown(|progress| {
            Library::load(
                vec![name.clone()],
                shelf,
                Options { exact: self.printing.exact, details: false, progress },
                remarks,
            )
        });
        library.check()?;
        Ok((name, library))
    }

    fn print_sheet(
        &self,
        sheet: &Sheet,
        scenario: &Scenario,
        untitled: String,
        files: &Files<'_>,
        remarks: &Remarks,
    ) -> Checked<()> {
        let (name, library) = self.library(files, remarks)?;
        let (theme, language) = self.printing.theme()?;
        let title =
            sheet.title.as_ref().or(scenario.front.title.as_ref()).map_or(untitled, |title| language.say(title));
        let composition = Composition::of_sheet(title, sheet, &name, &library, &language)?;
        let paper = self.printing.options().paper.size(sheet.orientation);
        self.printing.emit(&pdf::sheet(&composition, paper, &Typesetter::new(theme.fonts()?), remarks)?)
    }
}
