//! The kinds of table. Each checks its keys into a plan, and the plan computes a [`Table`].

mod civ4;
mod risk;

use strum::{IntoStaticStr, VariantArray};

use crate::fault::{Checked, Place};
use crate::scenario::keys::{Key, Shape, key, variants};
use crate::scenario::{Game, Request};
use crate::table::{Extremes, Refusal, Style, Table, Text, phrase};

pub(crate) use civ4::{describe_abilities, describe_unit};
pub(crate) use risk::describe_rules;

pub(crate) static ALL: &[&Kind] = &[
    &risk::roll::KIND,
    &risk::conquest::KIND,
    &risk::losses::KIND,
    &risk::worksheet::KIND,
    &risk::battle::KIND,
    &risk::needed::NEEDED,
    &risk::needed::GARRISON,
    &risk::campaign::KIND,
    &risk::attack::KIND,
    &risk::split::KIND,
    &risk::defence::KIND,
    &civ4::matrix::KIND,
    &civ4::duel::KIND,
    &civ4::outcomes::KIND,
    &civ4::ratio::RATIO,
    &civ4::ratio::JUMPS,
    &civ4::promotions::KIND,
    &civ4::siege::COLLATERAL,
    &civ4::siege::BOMBARD,
    &civ4::stack::KIND,
    &civ4::assault::KIND,
    &civ4::data::UNITS,
    &civ4::data::MODIFIERS,
];

pub(crate) struct Kind {
    pub name: &'static str,
    pub game: Game,
    pub about: &'static str,
    pub keys: &'static [Key],
    pub check: fn(&Request<'_>) -> Checked<Plan>,
}

pub(crate) type Plan = Box<dyn Fn(&Job<'_>) -> Result<Table, Refusal> + Send + Sync>;

pub(crate) struct Job<'a> {
    pub style: Style,
    /// Whether anything will show the figures behind each cell.
    pub details: bool,
    /// Is told the share of long work that is done.
    pub progress: &'a (dyn Fn(f64) + Sync),
}

/// A table that has passed its checks.
pub(crate) struct Planned {
    pub id: String,
    pub kind: &'static Kind,
    pub place: Place,
    pub title: Option<Text>,
    pub note: Option<Text>,
    pub style: Style,
    pub plan: Plan,
}

impl Planned {
    pub fn compute(&self, job: &Job<'_>) -> Checked<Table> {
        let mut table = (self.plan)(job).map_err(|refusal| match refusal {
            Refusal::TooMuchWork => self
                .place
                .fault("getting every digit of this table right would take minutes, which is past the limit")
                .help("make it smaller: fewer armies, units or dice, and no exact fractions"),
            Refusal::TooLargeForFractions => {
                let cause =
                    format!("exact fractions have a limit of {} armies on one side", crate::limits::EXACT_ARMIES);
                self.place
                    .fault(cause)
                    .help("use fewer armies, or do without fractions: the printed digits are right either way")
            }
            Refusal::OverlongFigure => self
                .place
                .fault(format!("a figure of this table is past the limit of {} digits", crate::limits::DIGITS))
                .help("use fewer `decimals`"),
        })?;
        (table.id, table.kind) = (self.id.clone(), self.kind.name);
        if let Some(title) = &self.title {
            table.title = title.clone();
        }
        table.notes.splice(..0, self.note.clone());
        let sampled = table.cells.is_sampled();
        table.conventions.push(phrase(if sampled { "note.rounding.sampled" } else { "note.rounding.exact" }, []));
        if table.cells.figures().any(|figure| figure.marked) {
            table.conventions.push(phrase("note.extremes.marked", []));
        } else if job.style.extremes == Extremes::Rounded && table.cells.figures().any(|figure| figure.percent) {
            table.conventions.push(phrase("note.extremes.rounded", []));
        }
        Ok(table)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Default, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Order {
    #[default]
    Given,
    Best,
}

const ORDER: Key = key("order", Shape::Choice(variants::<Order>), "The order as given, or the best one");

fn order(request: &Request<'_>) -> Checked<Order> {
    Ok(request.table.read("order", |node| node.choice("order"))?.unwrap_or_default())
}

#[derive(Clone, Copy, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Given {
    Success,
}

const GIVEN: Key =
    key("given", Shape::Choice(variants::<Given>), "Count only the endings in which the attack succeeds");

/// Whether the table is conditioned on success, which only expectations and distributions can be.
fn given_success(request: &Request<'_>, applies: bool) -> Checked<bool> {
    let read = |node: &crate::read::Node| match node.choice::<Given>("condition") {
        Ok(_) if !applies => Err(node
            .fault("`given` conditions an expectation, but this table shows a chance")
            .help("remove it, or change `show`")
            .into()),
        other => other,
    };
    Ok(request.table.read("given", read)?.is_some())
}

/// The note that says which endings count.
fn endings_note(given_success: bool) -> Text {
    phrase(if given_success { "note.given_success" } else { "note.all_endings" }, [])
}

fn word(key: &'static str) -> Text {
    phrase(key, [])
}
