//! This module parses the command line, and runs the command that it names.

mod ask;
mod build;
mod embed;
mod explain;
mod flags;
mod import;
mod init;
mod list;
mod mdbook;
mod printing;
mod progress;
mod remarks;
mod schema;
mod serve;
mod style;
mod table;
mod target;
mod terminal;
mod unit_list;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::remarks::{report, report_error};
use self::schema::SchemaSubject;
use crate::engine::fault::{Checked, Remarks};
use crate::write;

const ABOUT: &str = "Exact combat odds for Risk and Civilization IV, as a reference site and printable sheets";
const FIRST_STEPS: &str = "Start with `oddsbook init my-book`, or ask at once: `oddsbook risk 10 7`.
`oddsbook list kinds` says which table answers your question, and `oddsbook explain` is the manual.";

/// The parsed command line is one of these subcommands. The comment on each is its line in `--help`.
#[derive(Parser)]
#[command(name = "oddsbook", version, about = ABOUT, after_help = FIRST_STEPS)]
enum Command {
    /// Build the site
    Build(build::Build),
    /// Check all that a build checks, and write nothing
    Check(build::Check),
    /// Preview the site, rebuilt and reloaded on every change
    Serve(serve::Serve),
    /// Start a book of your own
    Init(init::Init),
    /// Print one scenario's tables, or one figure
    Table(table::TableCommand),
    /// Fill in the embeds of any Markdown file
    Embed(embed::EmbedCommand),
    /// Fill in the embeds of an mdBook, as its preprocessor
    Mdbook(mdbook::Preprocessor),
    /// Answer one question about Risk
    Risk(ask::Risk),
    /// Work out one fight or one stack in Civilization IV
    Civ4(ask::Civ4),
    /// Explain a kind of table or a key, with an example
    Explain(explain::Explain),
    /// Show what a scenario may name
    List(list::List),
    /// Make a ruleset from the XML of Civilization IV or a mod
    Import(import::Import),
    /// Print a JSON Schema for editors
    Schema {
        /// The file to describe
        #[arg(value_enum, default_value = "scenario")]
        of: SchemaSubject,
    },
    /// Print completions for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

impl Command {
    fn run(self, remarks: &Remarks) -> Checked<()> {
        match self {
            Self::Build(command) => command.run(remarks),
            Self::Check(command) => command.run(remarks),
            Self::Serve(command) => command.run(),
            Self::Init(command) => command.run(),
            Self::Table(command) => command.run(remarks),
            Self::Embed(command) => command.run(remarks),
            Self::Mdbook(command) => command.run(remarks),
            Self::Risk(command) => command.run(remarks),
            Self::Civ4(command) => command.run(remarks),
            Self::Explain(command) => command.run(),
            Self::List(command) => command.run(remarks),
            Self::Import(command) => command.run(remarks),
            Self::Schema { of } => write::stdout(of.schema()),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "oddsbook", &mut script);
                write::stdout(script)
            }
        }
    }
}

/// Runs the `oddsbook` command. The first argument is the program's name.
///
/// The exit status is 0 when done, 1 for faulty input or a failed check, and 2 for wrong usage.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    let command = match Command::try_parse_from(arguments) {
        Ok(command) => command,
        Err(usage) => {
            let _ = usage.print();
            return ExitCode::from(if usage.use_stderr() { 2 } else { 0 });
        }
    };
    let remarks = Remarks::default();
    let result = command.run(&remarks);
    report(&remarks);
    result.map_err(|error| report_error(&error)).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
