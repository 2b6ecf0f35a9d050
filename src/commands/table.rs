//! `table`: one scenario, without a project. `risk` and `civ4` print through it too.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use tera::Context;
use unicode_normalization::UnicodeNormalization;

use super::progress;
use crate::fault::{Checked, Place, Remarks, all};
use crate::read::{Node, content};
use crate::render::html::Placement;
use crate::render::language::Language;
use crate::render::sheet::{Composition, Content, Item};
use crate::render::theme::Theme;
use crate::render::typeset::Typesetter;
use crate::render::{csv, html, json, markdown, pdf, terminal};
use crate::scenario::config::Paper;
use crate::scenario::ruleset::Rulesets;
use crate::scenario::sheet::Orientation;
use crate::scenario::{Scenario, values};
use crate::site::library::{Effort, Library};
use crate::site::{paths, sheets};
use crate::table::Table;
use crate::write;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Form {
    #[value(alias = "txt")]
    Text,
    #[value(alias = "md")]
    Markdown,
    Csv,
    Json,
    #[value(alias = "htm")]
    Html,
    Pdf,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub(super) struct Printing {
    /// The format [default: by the ending of the output file, else text]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Form>,
    /// Give each figure as a fraction too
    #[arg(long)]
    exact: bool,
    /// The language
    #[arg(long, default_value = "en")]
    lang: String,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Between the fields of CSV: ',' or 'tab', or ';', which also gives decimal commas
    #[arg(long, value_parser = delimiter)]
    delimiter: Option<u8>,
    /// The paper of a PDF [default: a4]
    #[arg(long, value_enum, ignore_case = true)]
    paper: Option<Paper>,
    /// A font for the characters that a PDF's own lacks
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
}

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

fn delimiter(given: &str) -> Result<u8, &'static str> {
    match given {
        "," | ";" | "|" | "\t" => Ok(given.as_bytes()[0]),
        "tab" | "\\t" => Ok(b'\t'),
        _ => Err("use ',', ';', '|' or 'tab'"),
    }
}

impl Printing {
    fn form(&self) -> Form {
        let ending = self
            .output
            .as_deref()
            .and_then(Path::extension)
            .and_then(|ending| Form::from_str(ending.to_str()?, true).ok());
        self.format.or(ending).unwrap_or(Form::Text)
    }

    /// Refuses to write text into a file that no program would open as text, and notes flags that do nothing.
    pub fn check(&self, remarks: &Remarks) -> Checked<()> {
        const NOT_TEXT: [&str; 14] =
            ["png", "jpg", "jpeg", "gif", "webp", "bmp", "svg", "xls", "xlsx", "ods", "doc", "docx", "odt", "epub"];
        let form = self.form();
        let ending =
            self.output.as_deref().and_then(Path::extension).map(|ending| ending.to_string_lossy().to_lowercase());
        if let Some(ending) = ending.filter(|ending| self.format.is_none() && Form::from_str(ending, true).is_err()) {
            let help = "name the file .txt, .md, .csv, .json, .html or .pdf, or give `--format`";
            if NOT_TEXT.contains(&ending.as_str()) {
                return Err(Place::Nowhere.fault(format!("oddsbook writes no .{ending} files")).help(help).into());
            }
            remarks
                .note(Place::Nowhere.fault(format!("`.{ending}` names no format, so this is plain text")).help(help));
        }
        let idle_flags = [
            (self.delimiter.is_some() && form != Form::Csv, "`--delimiter` is only for CSV"),
            (self.paper.is_some() && form != Form::Pdf, "`--paper` is only for PDF"),
            (!self.font.is_empty() && form != Form::Pdf, "`--font` is only for PDF"),
            (self.exact && form == Form::Csv, "CSV holds no fractions, so `--exact` has no effect"),
        ];
        for (_, cause) in idle_flags.into_iter().filter(|(is_idle, _)| *is_idle) {
            remarks.note(Place::Nowhere.fault(cause));
        }
        Theme::default().note_missing_words(&values::language(&Node::word(&self.lang))?, remarks);
        Ok(())
    }

    fn theme(&self) -> Checked<(Theme, Language)> {
        let mut theme = Theme::default();
        self.font.iter().for_each(|font| theme.add_font(font));
        let language = theme.language(&values::language(&Node::word(&self.lang))?, "en")?;
        Ok((theme, language))
    }

    fn emit(&self, bytes: &[u8]) -> Checked<()> {
        match &self.output {
            Some(path) => write::file(path, bytes),
            None if self.form() == Form::Pdf && io::stdout().is_terminal() => {
                Err(Place::Nowhere.fault("a PDF cannot be shown in a terminal").help("add `-o FILE.pdf`").into())
            }
            None => write::stdout(bytes),
        }
    }

    /// `untitled` is the title of a scenario that has none.
    pub fn print(&self, scenario: &Scenario, untitled: Option<&str>, place: &Place, remarks: &Remarks) -> Checked<()> {
        if self.form() == Form::Csv && scenario.tables.len() > 1 {
            let ids = scenario.tables.iter().map(|table| table.id.as_str()).collect::<Vec<_>>().join(", ");
            return Err(place
                .fault("CSV holds one table, but this scenario has several")
                .help(format!("choose one with `--id`: {ids}"))
                .into());
        }
        let (theme, language) = &self.theme()?;
        let tables = progress::shown(|progress| {
            Effort { exact: self.exact, details: false, progress }.compute_all(&scenario.tables)
        })?;
        let Some(first) = tables.first() else {
            return Err(place
                .fault("this scenario has a sheet, but no tables of its own")
                .help("use `--format pdf`")
                .into());
        };
        let own_title = scenario.front.title.as_ref().map(|title| language.say(title));
        let title = own_title.or(untitled.map(str::to_owned)).unwrap_or_else(|| language.say(&first.title));
        let through = |render: fn(&Table, &Placement, &Language, &_) -> Checked<String>| {
            let templates = theme.templates()?;
            let placement = |table: &Table| Placement { anchor: table.id.clone(), ..Placement::default() };
            Ok::<_, crate::Error>((
                all(tables.iter().map(|table| render(table, &placement(table), language, &templates)))?.join("\n\n")
                    + "\n",
                templates,
            ))
        };
        self.emit(&match self.form() {
            Form::Text => {
                tables.iter().map(|table| terminal::table(table, language)).collect::<Vec<_>>().join("\n").into_bytes()
            }
            Form::Csv => csv::table(first, language, self.delimiter.unwrap_or(b','))?,
            Form::Json => json::document(&title, &tables, language)?,
            Form::Markdown => through(markdown::table)?.0.into_bytes(),
            Form::Html => {
                let ((content, templates), mut context) = (through(html::table)?, Context::new());
                context.insert("title", &title);
                context.insert("language", &language.code);
                // The file stands alone, without the fonts.
                let style = String::from_utf8_lossy(&theme.bytes("style.css")?).into_owned();
                context.insert(
                    "style",
                    &style.split_inclusive('\n').filter(|line| !line.starts_with("@font-face")).collect::<String>(),
                );
                context.insert("content", &content);
                templates.render("standalone.html", &context)?.into_bytes()
            }
            Form::Pdf => {
                let rows = tables
                    .iter()
                    .map(|table| vec![vec![Item { title: None, content: Content::Table(table, 0) }]])
                    .collect();
                let composition = Composition { title, book: String::new(), rows, sides: None, language, place };
                self.pdf(&composition, &[Orientation::Portrait, Orientation::Landscape], theme, remarks)?
            }
        })
    }

    /// In the first of `orientations` that takes the fewest sides.
    fn pdf(
        &self,
        composition: &Composition<'_>,
        orientations: &[Orientation],
        theme: &Theme,
        remarks: &Remarks,
    ) -> Checked<Vec<u8>> {
        let fonts = theme.fonts()?;
        let typesetter = Typesetter::new(&fonts);
        let attempts = orientations.iter().map(|&orientation| {
            composition.lay_out(sheets::paper_size(self.paper.unwrap_or(Paper::A4), orientation), &typesetter)
        });
        let sides =
            attempts.min_by_key(|attempt| attempt.as_ref().map_or(usize::MAX, Vec::len)).unwrap_or(Ok(Vec::new()))?;
        pdf::document(&sides, &composition.title, &composition.language.code, &typesetter, composition.place, remarks)
    }
}

impl TableCommand {
    pub fn run(self, remarks: &Remarks) -> Checked<()> {
        self.printing.check(remarks)?;
        let mut scenario = Scenario::open(&self.file, &Rulesets::default(), remarks)?;
        let (place, untitled) =
            (Place::file(&self.file), paths::title_from(&self.file.file_stem().unwrap_or_default().to_string_lossy()));
        if self.printing.output.as_ref().is_some_and(|output| {
            output.canonicalize().is_ok_and(|output| self.file.canonicalize().is_ok_and(|file| file == output))
        }) {
            return Err(place.fault("the output would overwrite the scenario").help("give `-o` another file").into());
        }
        match &self.id {
            Some(id) => {
                let ids: Vec<String> = scenario.tables.iter().map(|table| table.id.clone()).collect();
                scenario.tables.retain(|table| table.id.to_lowercase() == id.to_lowercase());
                if scenario.tables.is_empty() {
                    return Err(place.fault(format!("there is no table `{id}`")).suggest(id, ids).into());
                }
            }
            None if scenario.sheet.is_some() && self.printing.form() == Form::Pdf => {
                return self.sheet(&scenario, untitled, remarks);
            }
            None => {}
        }
        self.printing.print(&scenario, Some(&untitled), &place, remarks)
    }

    fn sheet(&self, scenario: &Scenario, untitled: String, remarks: &Remarks) -> Checked<()> {
        let Some(sheet) = &scenario.sheet else { return Ok(()) };
        // Without a project, names are whole paths, so that a sheet can refer to any file.
        let whole = self.file.canonicalize().unwrap_or_else(|_| self.file.clone());
        let root = whole.ancestors().last().unwrap_or(&whole);
        let name = whole.strip_prefix(root).unwrap_or(&whole).to_string_lossy().replace('\\', "/");
        let locate = |other: &str| {
            if other.nfc().eq(name.nfc()) {
                Some(self.file.clone())
            } else {
                Some(content::as_stored(&root.join(other))).filter(|path| path.is_file())
            }
        };
        let library = progress::shown(|progress| {
            Library::load(
                vec![name.clone()],
                Vec::new(),
                locate,
                Effort { exact: self.printing.exact, details: false, progress },
                remarks,
            )
        });
        library.check()?;
        let (theme, language) = self.printing.theme()?;
        let title =
            sheet.title.as_ref().or(scenario.front.title.as_ref()).map_or(untitled, |title| language.say(title));
        let composition = Composition { title, ..sheets::compose(sheet, &name, &library, &language)? };
        self.printing.emit(&self.printing.pdf(&composition, &[sheet.orientation], &theme, remarks)?)
    }
}
