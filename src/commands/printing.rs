//! This module decides how `table`, `risk` and `civ4` print: the format, the language and the file.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::Args;

use super::style::{OutputStyle, StyleFlags};
use super::target::Target;
use super::{flags, progress, terminal};
use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::render::{json, markdown};
use crate::engine::scenario::names::is_scenario;
use crate::engine::scenario::reference::Reference;
use crate::engine::scenario::sheet::Toner;
use crate::engine::scenario::{CheckedTable, Scenario, compute};
use crate::export::{self, Document, Format, JSON, MARKDOWN, Options, Setting, TEXT};
use crate::print::Paper;
use crate::project::Disk;
use crate::project::config::Config;

/// These are the output flags that `table`, `risk` and `civ4` share. Its methods compute tables and print them as the
/// flags say.
#[derive(Args)]
#[command(next_help_heading = "Output", group = Target::file_group())]
pub(super) struct Printing {
    /// The format [default: by the ending of the output file, else text]
    #[arg(long, value_parser = flags::format(export::ALL.to_vec()), ignore_case = true)]
    format: Option<Format>,
    /// Give each figure as a fraction too
    #[arg(long)]
    pub exact: bool,
    #[command(flatten)]
    pub style: StyleFlags,
    #[command(flatten)]
    pub target: Target,
    /// Between the fields of CSV: ',' or 'tab', or ';', which also gives decimal commas
    #[arg(long, value_parser = delimiter)]
    delimiter: Option<u8>,
    /// The paper of a PDF [default: a4]
    #[arg(long, value_enum, ignore_case = true)]
    paper: Option<Paper>,
    /// The ink of a PDF or a picture [default: colour]
    #[arg(long, value_parser = flags::toner(), ignore_case = true)]
    ink: Option<Toner>,
    /// Draw a picture of the table's chart
    #[arg(long)]
    chart: bool,
    /// A font for the characters that a PDF's or a picture's own lacks
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
    /// The command reads its files through this, so that the output replaces none of them.
    #[arg(skip)]
    pub disk: Disk,
}

fn delimiter(given: &str) -> Result<u8, &'static str> {
    match given {
        "," | ";" | "|" | "\t" => Ok(given.as_bytes()[0]),
        "tab" | "\\t" => Ok(b'\t'),
        _ => Err("use ',', ';', '|' or 'tab'"),
    }
}

/// Joins words as in `a, b or c`.
fn any_of(mut words: Vec<String>) -> String {
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} or {last}", words.join(", ")) }
}

impl Printing {
    fn ending(&self) -> Option<String> {
        Some(self.target.file()?.extension()?.to_string_lossy().to_lowercase())
    }

    pub fn format(&self) -> Format {
        self.format.or_else(|| flags::format_called(&self.ending()?)).unwrap_or(TEXT)
    }

    /// Returns the options for a format. The flags come first, then a sheet's or a booklet's own ink, then the
    /// project's choices.
    pub fn options(&self, config: Option<&Config>, own_inks: Option<&[Toner]>) -> Options {
        let usual = Options::default();
        let inks = own_inks.or(config.map(|config| &config.inks[..]));
        Options {
            delimiter: self.delimiter.unwrap_or(usual.delimiter),
            paper: self.paper.or(config.map(|config| config.paper[0])).unwrap_or(usual.paper),
            toner: self.ink.or(inks.map(|inks| inks[0])).unwrap_or(usual.toner),
            chart: self.chart,
            text_width: terminal::width().filter(|_| self.target.file().is_none()),
        }
    }

    /// Refuses to write text into a file that no program would open as text.
    fn check_ending(&self, remarks: &Remarks) -> Checked<()> {
        const NOT_TEXT: [&str; 11] = ["jpg", "jpeg", "gif", "webp", "bmp", "xls", "ods", "doc", "docx", "odt", "epub"];
        let is_unknown = |ending: &String| self.format.is_none() && flags::format_called(ending).is_none();
        let Some(ending) = self.ending().filter(is_unknown) else { return Ok(()) };
        // Writing to a YAML file has a refusal of its own.
        if self.target.file().is_some_and(|path| is_scenario(&path.to_string_lossy())) {
            return Ok(());
        }
        let endings = export::ALL.iter().filter_map(|format| Some(format!(".{}", format.endings.first()?))).collect();
        let help = format!("name the file {}, or give `--format`", any_of(endings));
        if NOT_TEXT.contains(&ending.as_str()) {
            return Place::Nowhere.fault(format!("oddsbook writes no .{ending} files")).refuse(help);
        }
        remarks.note(Place::Nowhere.fault(format!("`.{ending}` names no format, so this is plain text")).help(help));
        Ok(())
    }

    fn note_idle_flags(&self, remarks: &Remarks) {
        let format = self.format();
        let flags = [
            ("--delimiter", Setting::Delimiter, self.delimiter.is_some()),
            ("--paper", Setting::Paper, self.paper.is_some()),
            ("--ink", Setting::Ink, self.ink.is_some()),
            ("--chart", Setting::Chart, self.chart),
            ("--font", Setting::Fonts, !self.font.is_empty()),
        ];
        for (flag, setting, is_given) in flags {
            if is_given && !format.settings.contains(&setting) {
                let affected = export::ALL.iter().filter(|other| other.settings.contains(&setting));
                let titles = any_of(affected.map(|other| other.title.to_owned()).collect());
                remarks.note(Place::Nowhere.fault(format!("`{flag}` is only for {titles}")));
            }
        }
        if self.exact && !format.settings.contains(&Setting::Fractions) {
            remarks
                .note(Place::Nowhere.fault(format!("{} holds no fractions, so `--exact` has no effect", format.title)));
        }
    }

    pub fn check(&self, remarks: &Remarks) -> Checked<()> {
        self.check_ending(remarks)?;
        self.note_idle_flags(remarks);
        let is_drawn = self.format().settings.contains(&Setting::Ink);
        if is_drawn && self.style.project.is_none() && Path::new("oddsbook.yaml").is_file() {
            let note = Place::Nowhere.fault("the oddsbook.yaml in this folder is not read");
            remarks.note(note.help("add `--project .` for its language, paper, ink, logo and accent"));
        }
        Ok(())
    }

    /// Returns the code of the language that scenarios are written in.
    pub fn main_language(&self) -> Checked<String> {
        self.style.main_language(&self.disk)
    }

    pub fn style(&self, remarks: &Remarks) -> Checked<OutputStyle> {
        let mut style = self.style.open(&self.disk, remarks)?;
        for font in &self.font {
            self.disk.add_input(font);
            style.theme.add_font(font);
        }
        Ok(style)
    }

    pub fn emit(&self, bytes: &[u8]) -> Checked<()> {
        let Format { title, endings, is_binary, .. } = self.format();
        if is_binary && self.target.file().is_none() && io::stdout().is_terminal() {
            let fault = Place::Nowhere.fault(format!("a {title} cannot be shown in a terminal"));
            return fault.refuse(format!("add `-o FILE.{}`", endings[0]));
        }
        self.target.emit(bytes, is_binary, &self.disk)
    }

    /// Prints the one figure that `cell` names in the `checked` table: as it would stand in a sentence, or as JSON.
    pub fn print_figure(&self, checked: &CheckedTable, cell: &Reference, remarks: &Remarks) -> Checked<()> {
        let format = self.format();
        if ![TEXT, MARKDOWN, JSON].contains(&format) {
            let fault = cell.place.fault(format!("a single figure is not written as {}", format.title));
            return fault.refuse("use text, Markdown or JSON, or name the whole table");
        }
        let OutputStyle { language, .. } = self.style(remarks)?;
        let table = progress::shown(|progress| {
            compute::table(checked, compute::Options { exact: self.exact, progress, ..compute::Options::PLAIN })
        })?;
        if format == JSON {
            return self.emit(&json::figure(&table, cell.cell_in(&table, remarks)?, &language)?);
        }
        let figure = language.say(&cell.figure_in(&table, self.exact, remarks)?);
        let line = if format == MARKDOWN { markdown::escape(figure) } else { figure } + "\n";
        self.emit(line.as_bytes())
    }

    /// Computes the tables of a `scenario`, and prints them. `untitled` is the title of a scenario that has none.
    pub fn print(&self, scenario: &Scenario, untitled: Option<&str>, place: &Place, remarks: &Remarks) -> Checked<()> {
        let format = self.format();
        if format.holds_one_table && scenario.tables.len() > 1 {
            let ids: Vec<&str> = scenario.tables.iter().map(|table| table.id.as_str()).collect();
            let fault = place.fault(format!("{} holds one table, but this scenario has several", format.title));
            return fault.refuse(format!("choose one with `--id`: {}", ids.join(", ")));
        }
        let OutputStyle { config, theme, language } = &self.style(remarks)?;
        let tables = &progress::shown(|progress| {
            compute::tables(
                &scenario.tables,
                compute::Options { exact: self.exact, progress, ..compute::Options::PLAIN },
            )
        })?;
        let Some(first) = tables.first() else {
            return place
                .fault("this scenario has a sheet or a booklet, but no tables of its own")
                .refuse("use `--format pdf`");
        };
        let own_title = scenario.settings.title.as_ref().map(|title| language.say(title));
        let title = &own_title.or(untitled.map(str::to_owned)).unwrap_or_else(|| language.say(&first.title));
        let document =
            Document { title, tables, language, theme, options: self.options(config.as_ref(), None), place, remarks };
        self.emit(&(format.write)(&document)?)
    }
}
