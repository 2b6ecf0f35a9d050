//! The chances and means that a program gets, which it can have to other decimals and as fractions.

use std::fmt;
use std::sync::Arc;

use num_rational::BigRational;

use crate::engine::fault::{Checked, Error, Place};
use crate::engine::figure::{Cell, Refusal, Style};
use crate::engine::input::settings::DECIMALS;
use crate::engine::input::syntax::Node;

/// Answers one question in any style of figures.
type Solver<A> = Arc<dyn Fn(Style) -> Result<A, Refusal> + Send + Sync>;

/// Returns the error for a question that is past a limit.
pub(super) fn refused(refusal: Refusal) -> Error {
    refusal.fault(&Place::Nowhere).into()
}

/// Writes a confidence in percent as the key `confidence` takes it.
pub(super) fn confidence(percent: f64) -> Checked<Node> {
    // A chance's `value` runs from 0 to 1, so such a number is most likely a share.
    if percent > 0.0 && percent <= 1.0 {
        let fault = Place::Nowhere.fault(format!("a confidence of `{percent}` is ambiguous"));
        return fault.refuse("give it in percent and above 1, as in `90.0` for nine times in ten");
    }
    // This drops the noise of a computed float. Any real decimal past the limit stays, and is refused.
    let digits = format!("{percent:.10}");
    let digits = digits.trim_end_matches('0').trim_end_matches('.');
    Ok(Node::word(format!("{digits}%")))
}

/// The answer to a question in the usual style, kept with a way to answer it again in another.
pub(super) struct Solved<A> {
    pub answer: A,
    solver: Solver<A>,
}

impl<A: 'static> Solved<A> {
    pub fn new(solver: impl Fn(Style) -> Result<A, Refusal> + Send + Sync + 'static) -> Checked<Self> {
        Ok(Self { answer: solver(Style::default()).map_err(refused)?, solver: Arc::new(solver) })
    }

    fn quantity(&self, pick: impl Fn(&A) -> Option<&Cell> + Send + Sync + 'static) -> Option<Quantity> {
        let (usual, solver) = (pick(&self.answer)?.clone(), Arc::clone(&self.solver));
        Some(Quantity { usual, solver: Arc::new(move |style| Ok(pick(&solver(style)?).cloned())) })
    }

    /// Returns the chance that `pick` finds in the answer, if it finds one.
    pub fn optional_chance(&self, pick: impl Fn(&A) -> Option<&Cell> + Send + Sync + 'static) -> Option<Chance> {
        self.quantity(pick).map(Chance)
    }

    pub fn optional_mean(&self, pick: impl Fn(&A) -> Option<&Cell> + Send + Sync + 'static) -> Option<Mean> {
        self.quantity(pick).map(Mean)
    }

    pub fn chance(&self, pick: impl Fn(&A) -> &Cell + Send + Sync + 'static) -> Chance {
        self.optional_chance(move |answer| Some(pick(answer))).expect("`pick` always finds a cell")
    }

    pub fn mean(&self, pick: impl Fn(&A) -> &Cell + Send + Sync + 'static) -> Mean {
        self.optional_mean(move |answer| Some(pick(answer))).expect("`pick` always finds a cell")
    }
}

/// One figure of an answer, with a way to work it out again to other decimals. [`Chance`] and [`Mean`] share it.
#[derive(Clone)]
struct Quantity {
    usual: Cell,
    solver: Solver<Option<Cell>>,
}

impl Quantity {
    fn with_decimals(&self, decimals: u8) -> Cell {
        let most = decimals.min(*DECIMALS.reader.range.end());
        let solve = |decimals: u8| match decimals == self.usual.figure.decimals {
            true => Some(self.usual.clone()),
            false => (self.solver)(Style { decimals: Some(decimals), ..Style::default() }).ok()?,
        };
        // A digit that is too costly to be sure of is left off, since no digit is ever guessed.
        (0..=most).rev().find_map(solve).unwrap_or_else(|| self.usual.clone())
    }

    fn margin(&self) -> Option<f64> {
        self.usual.margin.map(|margin| margin.value)
    }

    fn exact(&self) -> Checked<BigRational> {
        let exactly = || (self.solver)(Style { exact: true, ..Style::default() }).map_err(refused);
        let cell = if self.usual.margin.is_some() { None } else { exactly()? };
        match cell.and_then(|cell| cell.fraction?.parse().ok()) {
            Some(fraction) => Ok(fraction),
            None => Place::Nowhere.fault("this figure is sampled, so it has no fraction").refuse("use fewer units"),
        }
    }

    fn debug(&self, name: &str, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct(name).field("value", &self.usual.figure.value).field("margin", &self.margin()).finish()
    }
}

/// A probability from one of the games' questions. Displaying it gives a percentage such as `41.7%`, or `93.3% ±0.2`
/// if it is sampled.
///
/// ```
/// use oddsbook::risk::{Attack, Rules};
///
/// let chance = Attack::new(&Rules::classic(), 1).against(1).chance()?;
/// assert_eq!(chance.to_string(), "41.7%");
/// assert_eq!(chance.percent(3), "41.667");
/// assert_eq!(chance.exact()?.to_string(), "5/12");
/// # Ok::<(), oddsbook::Error>(())
/// ```
#[derive(Clone)]
pub struct Chance(Quantity);

impl Chance {
    /// Returns it as a number from 0 to 1.
    pub fn value(&self) -> f64 {
        self.0.usual.figure.value
    }

    /// Returns the percentage without its sign, rounded half up to at most six `decimals`. Only the impossible gives
    /// 0 and only the certain 100: what comes close gives `<0.1` or `>99.9`.
    ///
    /// For other decimals than one, the question is worked out again. If being sure of the last digit would then be
    /// past the limit on work, there are fewer decimals.
    pub fn percent(&self, decimals: u8) -> String {
        self.0.with_decimals(decimals).figure.text('.')
    }

    /// Returns the 95 % half-width of [`Self::value`] if it comes from a sample, as it may for large Civ4 stacks.
    pub fn margin(&self) -> Option<f64> {
        self.0.margin()
    }

    /// Works the question out again in fractions.
    ///
    /// # Errors
    ///
    /// The figure is sampled, or the question is too large for fractions.
    pub fn exact(&self) -> Result<BigRational, Error> {
        self.0.exact()
    }
}

impl fmt::Debug for Chance {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.debug("Chance", out)
    }
}

/// A precision, as in `{:.2}`, sets the decimals.
impl fmt::Display for Chance {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_padded(&self.0, "%", out)
    }
}

/// An expected value from one of the games' questions, such as the armies lost on average. Displaying it gives two
/// decimals, and its margin if it is sampled.
#[derive(Clone)]
pub struct Mean(Quantity);

impl Mean {
    /// Returns it as a number.
    pub fn value(&self) -> f64 {
        self.0.usual.figure.value
    }

    /// Returns it rounded half up to at most six `decimals`, in the same way as [`Chance::percent`].
    pub fn rounded(&self, decimals: u8) -> String {
        self.0.with_decimals(decimals).figure.text('.')
    }

    /// Returns the 95 % half-width of [`Self::value`] if it comes from a sample.
    pub fn margin(&self) -> Option<f64> {
        self.0.margin()
    }

    /// Works the question out again in fractions.
    ///
    /// # Errors
    ///
    /// The figure is sampled, or the question is too large for fractions.
    pub fn exact(&self) -> Result<BigRational, Error> {
        self.0.exact()
    }
}

impl fmt::Debug for Mean {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.debug("Mean", out)
    }
}

/// A precision, as in `{:.1}`, sets the decimals.
impl fmt::Display for Mean {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_padded(&self.0, "", out)
    }
}

/// Writes a figure and its `unit` with the precision, the width and the alignment that a format string asks for.
fn write_padded(quantity: &Quantity, unit: &str, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let asked = out.precision().map(|decimals| u8::try_from(decimals).unwrap_or(u8::MAX));
    let cell = quantity.with_decimals(asked.unwrap_or(quantity.usual.figure.decimals));
    let mut text = cell.figure.text('.') + unit;
    if let Some(margin) = cell.margin {
        text = format!("{text} ±{}", margin.text('.'));
    }
    // `pad` would cut the text to the precision, and this pads like a number without doing so.
    out.pad_integral(true, "", &text)
}
