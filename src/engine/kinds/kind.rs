//! What every kind of table has to provide.

use crate::engine::fault::Checked;
use crate::engine::figure::{Extremes, Refusal, Style};
use crate::engine::input::settings::{Game, Request};
use crate::engine::input::syntax::WrittenKeys;
use crate::engine::input::syntax::keys::Keys;
use crate::engine::limits::DETAILED_CELLS;
use crate::engine::question::Progress;
use crate::engine::table::{Table, Text, WantedDetails, word};

/// Says whom a kind of table is for. Lists of the kinds start with those that every player needs.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Audience {
    Everyone,
    Specialists,
}

/// One kind of table that a scenario can ask for, such as `conquest`: its name, its keys, and their check.
pub(crate) struct Kind {
    pub name: &'static str,
    pub game: Game,
    pub audience: Audience,
    /// This is what a player would ask. `list kinds`, the manual and the playground offer the kind by it.
    pub question: &'static str,
    /// This says what its table shows, for the manual and the schema.
    pub about: &'static str,
    pub keys: Keys,
    pub check: fn(&Request<'_>) -> Checked<Box<dyn TableBuilder>>,
}

/// Builds one table of a kind from keys that have passed their checks. It knows its size and cost beforehand.
pub(crate) trait TableBuilder: Send + Sync {
    /// Returns the rows and columns that it works out. Where only computing tells, they are the most that can be.
    fn size(&self) -> (usize, usize);

    /// Returns rough nanoseconds, with or without `exact` fractions.
    fn cost(&self, exact: bool) -> f64;

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal>;

    /// Returns the keys whose numbers are its rows and its columns, where one pass answers many of them.
    fn axis_keys(&self) -> [Option<&'static str>; 2] {
        [None, None]
    }

    /// Writes the case that its kind's calculator starts from, if there is such a calculator.
    fn calculator_keys(&self) -> Option<WrittenKeys> {
        None
    }
}

/// What a [`TableBuilder`] is told beside its own keys: how to round, how much detail to give, and whom to keep informed.
pub(crate) struct BuildOptions<'a> {
    pub style: Style,
    pub details: WantedDetails,
    pub progress: Progress<'a>,
}

impl BuildOptions<'_> {
    /// Tells whether a table of this size gets links from its cells to a calculator.
    pub fn wants_cases(&self, (rows, columns): (usize, usize)) -> bool {
        self.details.cases && rows * columns <= DETAILED_CELLS
    }

    /// Tells whether a table of this size gets the further figures behind its cells.
    pub fn wants_layers(&self, (rows, columns): (usize, usize)) -> bool {
        self.details.layers && rows * columns <= DETAILED_CELLS
    }
}

/// Returns the notes on how the figures of a table in this `style` are printed.
pub(crate) fn printing_notes(table: &Table, style: Style) -> impl Iterator<Item = Text> + use<> {
    let rounding = if table.cells.is_sampled() { "note.rounding.sampled" } else { "note.rounding.exact" };
    let extremes = match style.extremes {
        _ if table.cells.figures().any(|figure| figure.marked) => Some("note.extremes.marked"),
        Extremes::Rounded if table.cells.figures().any(|figure| figure.percent) => Some("note.extremes.rounded"),
        _ => None,
    };
    [word(rounding).about("rounding")].into_iter().chain(extremes.map(|key| word(key).about("extremes")))
}
