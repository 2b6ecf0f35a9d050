//! A reader's checked case, and what it takes to answer one.

use super::PageContext;
use super::answer::{Answer, Finding};
use crate::engine::fault::{Checked, Error};
use crate::engine::figure::{Refusal, Style};
use crate::engine::kinds::{BuildOptions, Kind, TableBuilder, printing_notes};
use crate::engine::limits::ADVICE_WORK;
use crate::engine::table::{Table, WantedDetails, word};

/// The checked entries of a calculator's form, which can ask their question and turn its answer into advice.
pub(super) trait Case {
    fn answer(&self, context: &AnswerContext<'_>) -> Result<Answer, Failure>;
}

/// Why a calculator has no answer, or lacks a piece of advice, although its entries have passed their checks.
pub(super) enum Failure {
    /// The work or a figure is past a limit.
    Refused(Refusal),
    /// A table or a chart cannot be shown.
    Faults(Error),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Faults(error)
    }
}

/// What a [`Case`] is given for its answer: the page, the style of the figures, and a way to answer early.
pub(super) struct AnswerContext<'a> {
    pub page: PageContext<'a>,
    /// The kind of the calculator's own table.
    pub kind: &'static Kind,
    pub style: Style,
    /// Shows an answer so far, while more is being worked out.
    pub show_early: &'a dyn Fn(&Answer),
}

impl AnswerContext<'_> {
    /// Returns the style of advice, which never has fractions.
    pub fn advice_style(&self) -> Style {
        self.style.without_fractions()
    }

    /// Builds a table that goes with the advice, unless that would keep the reader waiting.
    pub fn advice_table(&self, builder: &dyn TableBuilder) -> Result<Table, Refusal> {
        check_advice_work(builder.cost(false))?;
        builder.build(&BuildOptions {
            style: self.advice_style(),
            details: WantedDetails::NONE,
            progress: self.page.progress,
        })
    }

    /// Returns the calculator's own table as a book would print it.
    pub fn main_table(&self, mut table: Table) -> Checked<Finding> {
        (table.id, table.kind) = (self.kind.name.to_owned(), self.kind.name);
        table.conventions.extend(printing_notes(&table, self.style));
        Ok(Finding::Html(self.page.table(&table, "table")?))
    }

    /// Returns the chart of a table, under the `name` that ends its id in the page.
    pub fn chart(&self, table: &Table, name: &str) -> Checked<Finding> {
        Ok(Finding::Html(self.page.chart(table, name)?))
    }
}

/// Refuses advice whose estimated nanoseconds would keep the reader waiting.
pub(super) fn check_advice_work(cost: f64) -> Result<(), Refusal> {
    if cost < ADVICE_WORK { Ok(()) } else { Err(Refusal::TooMuchWork) }
}

/// Returns a piece of `advice`. If it is past a limit, the reader is told so under the words `title`, and the answer
/// stands without it.
pub(super) fn or_left_out(title: &'static str, advice: Result<Vec<Finding>, Failure>) -> Checked<Vec<Finding>> {
    match advice {
        Ok(findings) => Ok(findings),
        Err(Failure::Refused(_)) => Ok(vec![Finding::advice(word(title), word("calculator.left_out"))]),
        Err(Failure::Faults(error)) => Err(error),
    }
}
