//! Turns computed numbers into figures whose every digit is certain.
//!
//! A table is worked out in `f64` first. Cells that the error bound leaves open are worked out
//! again with 128 bits, and what is still open then, which is an exact tie, with fractions.

use num_rational::Ratio;

use super::{Cell, Cells, Extremes, Figure, Style};
use crate::engine::fault::{Fault, Place};
use crate::engine::limits::{DIGITS, EXACT_ARMIES};
use crate::engine::math::number::{Chance, Exact, Fast, Number, TooMuchWork, Wide};
use crate::engine::parallel;

/// Works out cells in any kind of [`Number`], so that [`settle`] can repeat the doubtful ones more precisely.
pub(crate) trait Computation {
    /// Works out at least the cells that `writer` wants. A cell that gets no value is empty.
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork>;
}

/// The limit that keeps sound input from being computed after all.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Refusal {
    TooMuchWork,
    TooLargeForFractions,
    OverlongFigure,
}

impl Refusal {
    /// Returns the fault that explains it to whoever wrote the table at `place`.
    pub fn fault(self, place: &Place) -> Fault {
        match self {
            Self::TooMuchWork => place
                .fault("getting every digit of this table right would take minutes, which is past the limit")
                .worded("calculator.too_large", &[])
                .help("make it smaller: fewer armies, units or dice, and no exact fractions"),
            Self::TooLargeForFractions => place
                .fault(format!("exact fractions have a limit of {EXACT_ARMIES} armies on one side"))
                .worded("fault.too_large_for_fractions", &[&EXACT_ARMIES])
                .help("use fewer armies, or do without fractions: the printed digits are right either way"),
            Self::OverlongFigure => place
                .fault(format!("a figure of this table is past the limit of {DIGITS} digits"))
                .worded("fault.overlong_figure", &[&DIGITS])
                .help("use fewer `decimals`"),
        }
    }
}

impl From<TooMuchWork> for Refusal {
    fn from(_: TooMuchWork) -> Self {
        Self::TooMuchWork
    }
}

/// The value of one cell as it was computed, before it is rounded to a [`Figure`].
#[derive(Clone)]
pub(crate) enum Unrounded<N> {
    Empty,
    /// This kind of number cannot tell.
    Open,
    Chance(Chance<N>),
    /// A chance under a condition: `yes / (yes + no)`.
    Share(Chance<N>),
    Amount(N),
    /// An expectation under a condition: the sum, and the condition's chance.
    Mean(N, N),
    /// Known to the last digit already.
    Given(Figure),
    /// From a sample: the estimate, its 95 % half-width, and whether it is a chance.
    Sampled {
        value: f64,
        margin: f64,
        percent: bool,
    },
}

impl<N> Unrounded<N> {
    pub fn count(count: impl Into<i64>) -> Self {
        Self::Given(Figure::fixed(count.into(), 0))
    }
}

/// What came of rounding one cell: a figure, nothing, or doubt that takes a more precise pass.
enum Settled {
    Empty,
    Open,
    Overlong,
    Exact(Figure, Option<String>),
    Sampled(Figure, Figure),
}

pub(super) fn scale(decimals: u8, percent: bool) -> u64 {
    10_u64.pow(u32::from(decimals) + if percent { 2 } else { 0 })
}

/// Whether a chance that rounds to these digits would pass for impossible or certain, without being so.
fn is_marked(digits: u64, is_possible: bool, is_uncertain: bool, style: Style) -> bool {
    let certain = scale(style.chance_decimals(), true);
    let misleads = (digits == 0 && is_possible) || (digits == certain && is_uncertain);
    misleads && style.extremes == Extremes::Marked
}

fn settle_sample(value: f64, margin: f64, percent: bool, style: Style) -> Settled {
    let decimals = if percent { style.chance_decimals() } else { style.amount_decimals() };
    let scale = scale(decimals, percent) as f64;
    let digits = (value * scale).round();
    let marked = percent && is_marked(digits as u64, true, true, style);
    let estimate = Figure { value, digits: digits as i64, decimals, percent, marked, signed: false };
    let margin = Figure { value: margin, digits: (margin * scale).ceil() as i64, marked: false, ..estimate };
    Settled::Sampled(estimate, margin)
}

/// Rounds `part / total`. A chance comes with its `opposite`, which tells whether it is certain.
#[inline]
fn settle_quotient<N: Number>(part: &N, total: &N, opposite: Option<&N>, style: Style) -> Settled {
    if total.is_zero() {
        return Settled::Empty;
    }
    let percent = opposite.is_some();
    let decimals = if percent { style.chance_decimals() } else { style.amount_decimals() };
    let scale = scale(decimals, percent);
    let Some(value) = part.quotient(total) else { return Settled::Open };
    if value * scale as f64 >= 10_u64.pow(DIGITS) as f64 {
        return Settled::Overlong;
    }
    let Some(digits) = part.round(total, scale) else { return Settled::Open };
    let (value, marked) = match opposite {
        Some(opposite) if opposite.is_zero() => (1.0, false),
        Some(_) => (value.min(1.0), is_marked(digits, !part.is_zero(), true, style)),
        None => (value, false),
    };
    let fraction = if style.wants_fractions() { part.close_fraction(total) } else { None };
    Settled::Exact(Figure { value, digits: digits as i64, decimals, percent, marked, signed: false }, fraction)
}

impl<N: Number> Unrounded<N> {
    fn settle(self, style: Style) -> Settled {
        match self {
            Self::Empty => Settled::Empty,
            Self::Open => Settled::Open,
            Self::Given(figure) => {
                let fraction = || Ratio::new(figure.digits, scale(figure.decimals, figure.percent) as i64).to_string();
                Settled::Exact(figure, style.wants_fractions().then(fraction))
            }
            Self::Sampled { value, margin, percent } => settle_sample(value, margin, percent, style),
            Self::Chance(Chance { yes, no }) => settle_quotient(&yes, &N::one(), Some(&no), style),
            Self::Share(Chance { yes, no }) => settle_quotient(&yes, &yes.plus(&no), Some(&no), style),
            Self::Amount(amount) => settle_quotient(&amount, &N::one(), None, style),
            Self::Mean(sum, chance) => settle_quotient(&sum, &chance, None, style),
        }
    }
}

/// Takes the values of one pass over a table, rounds them, and remembers the cells whose digits are still in doubt.
pub(crate) struct CellWriter {
    grid: Cells,
    style: Style,
    /// The cells that the last pass left open, ascending. The first pass wants all.
    wanted: Option<Vec<usize>>,
    open: Vec<usize>,
    /// The table will be refused, so no further cell is wanted.
    overlong: bool,
}

impl CellWriter {
    fn new(rows: usize, columns: usize, style: Style) -> Self {
        let grid = Cells { width: columns, figures: vec![None; rows * columns], ..Cells::default() };
        Self { grid, style, wanted: None, open: Vec::new(), overlong: false }
    }

    pub fn wants(&self, row: usize, column: usize) -> bool {
        let cell = row * self.grid.width + column;
        !self.overlong && self.wanted.as_ref().is_none_or(|cells| cells.binary_search(&cell).is_ok())
    }

    /// Returns the rows with a wanted cell, ascending.
    pub fn rows(&self) -> Vec<usize> {
        self.lines(self.grid.figures.len() / self.grid.width, |cell| cell / self.grid.width)
    }

    pub fn columns(&self) -> Vec<usize> {
        self.lines(self.grid.width, |cell| cell % self.grid.width)
    }

    fn lines(&self, count: usize, line_of: impl Fn(usize) -> usize) -> Vec<usize> {
        let mut used = vec![self.wanted.is_none(); count];
        self.wanted.iter().flatten().for_each(|&cell| used[line_of(cell)] = true);
        (0..count).filter(|&line| used[line]).collect()
    }

    /// Returns the wanted cells, row by row.
    pub fn cells(&self) -> Vec<(usize, usize)> {
        self.wanted_indices().into_iter().map(|cell| (cell / self.grid.width, cell % self.grid.width)).collect()
    }

    fn wanted_indices(&self) -> Vec<usize> {
        self.wanted.clone().unwrap_or_else(|| (0..self.grid.figures.len()).collect())
    }

    pub fn wanted_count(&self) -> usize {
        self.wanted.as_ref().map_or(self.grid.figures.len(), Vec::len)
    }

    #[inline]
    pub fn put<N: Number>(&mut self, row: usize, column: usize, answer: Unrounded<N>) {
        if self.wants(row, column) {
            self.store(row * self.grid.width + column, answer.settle(self.style));
        }
    }

    /// Writes some cells of a row. Writing fractions out costs more than finding them, so that uses all cores.
    pub fn put_row<N: Number>(&mut self, row: usize, columns: &[usize], answer: impl Fn(usize) -> Unrounded<N> + Sync) {
        if self.style.exact {
            let cells: Vec<usize> = columns.iter().map(|column| row * self.grid.width + column).collect();
            self.put_cells(&cells, 8, |_, column| answer(column));
        } else {
            columns.iter().for_each(|&column| self.put(row, column, answer(column)));
        }
    }

    /// Puts each chance into its row, and into a second column, if there is one, the chance of it or any before.
    /// A third gets the chance of it or any after. `conditional` chances are shares of their sum.
    pub fn put_distribution<N: Number>(&mut self, chances: &[N], conditional: bool) {
        let answer = |yes, no| {
            if conditional { Unrounded::Share(Chance { yes, no }) } else { Unrounded::Chance(Chance { yes, no }) }
        };
        let mut later = vec![N::zero(); chances.len() + 1];
        for row in (0..chances.len()).rev() {
            later[row] = later[row + 1].plus(&chances[row]);
        }
        let mut earlier = N::zero();
        for (row, chance) in chances.iter().enumerate() {
            self.put(row, 0, answer(chance.clone(), earlier.plus(&later[row + 1])));
            if self.grid.width > 2 {
                self.put(row, 2, answer(later[row].clone(), earlier.clone()));
            }
            earlier.add(chance);
            if self.grid.width > 1 {
                self.put(row, 1, answer(earlier.clone(), later[row + 1].clone()));
            }
        }
    }

    /// Writes cells that do not depend on each other, on all cores.
    pub fn put_each<N: Number>(&mut self, answer: impl Fn(usize, usize) -> Unrounded<N> + Sync) {
        self.put_cells(&self.wanted_indices(), 64, answer);
    }

    /// Writes `cells` on all cores. A thread takes `share` cells at a time.
    fn put_cells<N: Number>(
        &mut self,
        cells: &[usize],
        share: usize,
        answer: impl Fn(usize, usize) -> Unrounded<N> + Sync,
    ) {
        let (width, style) = (self.grid.width, self.style);
        for batch in cells.chunks(1 << 14) {
            let one = |&cell: &usize| answer(cell / width, cell % width).settle(style);
            let settled: Vec<Vec<Settled>> = parallel::map(batch.chunks(share), |part| part.iter().map(one).collect());
            batch.iter().zip(settled.into_iter().flatten()).for_each(|(&cell, settled)| self.store(cell, settled));
        }
    }

    fn store(&mut self, cell: usize, settled: Settled) {
        match settled {
            Settled::Empty => {}
            Settled::Open => self.open.push(cell),
            Settled::Overlong => self.overlong = true,
            Settled::Exact(figure, fraction) => {
                self.grid.figures[cell] = Some(figure);
                if let Some(fraction) = fraction {
                    self.grid.fractions.insert(cell, fraction);
                }
            }
            Settled::Sampled(figure, margin) => {
                self.grid.figures[cell] = Some(figure);
                self.grid.margins.insert(cell, margin);
            }
        }
    }

    /// Runs one pass, and tells whether it settled everything.
    fn pass<N: Number>(&mut self, computation: &impl Computation) -> Result<bool, Refusal> {
        computation.compute::<N>(self)?;
        if self.overlong {
            return Err(Refusal::OverlongFigure);
        }
        self.open.sort_unstable();
        self.open.dedup();
        Ok(self.wanted.insert(std::mem::take(&mut self.open)).is_empty())
    }
}

/// Works out a table of this size, in as many passes as it takes to be sure of every digit.
pub(crate) fn settle(
    computation: &impl Computation,
    rows: usize,
    columns: usize,
    style: Style,
) -> Result<Cells, Refusal> {
    let mut writer = CellWriter::new(rows, columns, style);
    let is_settled_fast = !style.wants_fractions() && writer.pass::<Fast>(computation)?;
    let is_settled = is_settled_fast || (!style.exact && writer.pass::<Wide>(computation)?);
    if !is_settled {
        writer.pass::<Exact>(computation)?;
    }
    Ok(writer.grid)
}

/// Works out a table of one column, and returns its cells from the top.
pub(crate) fn settle_list(
    computation: &impl Computation,
    length: usize,
    style: Style,
) -> Result<Vec<Option<Cell>>, Refusal> {
    let cells = settle(computation, length, 1, style)?;
    Ok((0..length).map(|row| cells.cell(row, 0)).collect())
}

/// Works out a single figure, for a note.
pub(crate) fn settle_one(computation: &impl Computation, decimals: u8) -> Result<Option<Figure>, Refusal> {
    Ok(settle(computation, 1, 1, Style { decimals: Some(decimals), ..Style::default() })?.get(0, 0))
}

/// Returns the cells of figures that need no rounding.
pub(crate) fn known(
    rows: usize,
    columns: usize,
    style: Style,
    figure: impl Fn(usize, usize) -> Option<Figure> + Sync,
) -> Cells {
    let mut writer = CellWriter::new(rows, columns, style);
    writer.put_each(|row, column| figure(row, column).map_or(Unrounded::<Fast>::Empty, Unrounded::Given));
    writer.grid
}
