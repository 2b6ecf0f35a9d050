//! How a table comes about: from one kind's plan or from a grid of them, less another, and then shaped.

use std::sync::Arc;

use super::catalog::{KIND, Listing, OUTER_KEYS, STYLE_KEYS};
use super::compute::{Batch, Demand};
use super::expansion::Load;
use super::grid::{self, Grid};
use super::minus::Minus;
use super::shaping::{MINUS, SHAPING_KEYS, Shaping, TOP};
use crate::engine::fault::{Checked, Fault, Place, Together};
use crate::engine::figure::{Refusal, Style};
use crate::engine::input::expand::Scope;
use crate::engine::input::settings::civ4::RULESET;
use crate::engine::input::settings::risk::map::MAP;
use crate::engine::input::settings::{DECIMALS, EXACT, EXTREMES, Request, check_size};
use crate::engine::input::syntax::Node;
use crate::engine::input::syntax::keys::{self, Keys};
use crate::engine::kinds::{Kind, TableBuilder};
use crate::engine::limits::{DIGITS, EXACT_ARMIES};
use crate::engine::table::Table;

/// What one kind computes in one go.
pub(super) struct Calculation {
    pub kind: &'static Kind,
    pub plan: Box<dyn TableBuilder>,
    pub style: Style,
    /// The same for two that give the same table in the same style.
    pub fingerprint: Arc<str>,
    place: Place,
}

pub(super) enum Origin {
    One(Calculation),
    Grid(Box<Grid>),
}

pub(super) struct Recipe {
    pub origin: Origin,
    pub minus: Option<Box<Minus>>,
    /// `None` if no key asks for any.
    pub shaping: Option<Shaping>,
    /// Of the variables, for messages.
    values: String,
}

fn read_style(request: &Request<'_>) -> Checked<Style> {
    let (decimals, extremes, exact) =
        (request.given_setting(&DECIMALS), request.setting(&EXTREMES), request.setting(&EXACT)).together()?;
    Ok(Style { decimals, extremes, exact, fine: false })
}

fn fingerprint(request: &Request<'_>, kind: &Kind) -> Arc<str> {
    let mut text = kind.name.to_owned();
    // A setting that the kind does not take can still reach its notes, or the calculator that a cell leads to.
    for name in keys::names(kind.keys).chain(keys::names(kind.game.settings())) {
        for fields in [request.file, request.table] {
            text.push('|');
            fields.get(name).inspect(|value| value.fingerprint(&mut text));
        }
    }
    if request.layers(&RULESET).chain(request.layers(&MAP)).next().is_some() {
        text.push_str(&request.folder.to_string_lossy());
    }
    text.into()
}

impl Calculation {
    fn check(request: &Request<'_>, kind: &'static Kind) -> Checked<Self> {
        let place = request.table.place;
        let plan = (kind.check)(request).and_then(|plan| check_size(place, plan.size()).map(|()| plan));
        let (plan, style) = (plan, read_style(request)).together()?;
        Ok(Self { kind, plan, style, fingerprint: fingerprint(request, kind), place: place.clone() })
    }

    pub fn explain(&self, refusal: Refusal) -> Fault {
        let (cause, help) = match refusal {
            Refusal::TooMuchWork => (
                "getting every digit of this table right would take minutes, which is past the limit".to_owned(),
                "make it smaller: fewer armies, units or dice, and no exact fractions",
            ),
            Refusal::TooLargeForFractions => (
                format!("exact fractions have a limit of {EXACT_ARMIES} armies on one side"),
                "use fewer armies, or do without fractions: the printed digits are right either way",
            ),
            Refusal::OverlongFigure => {
                (format!("a figure of this table is past the limit of {DIGITS} digits"), "use fewer `decimals`")
            }
        };
        self.place.fault(cause).help(help)
    }
}

impl Origin {
    pub fn calculations<'a>(&'a self, demand: Demand, found: &mut Vec<(&'a Calculation, Demand)>) {
        match self {
            Self::One(calculation) => found.push((calculation, demand)),
            Self::Grid(grid) => {
                grid.tables.iter().for_each(|table| table.calculations(demand.without_details(), found))
            }
        }
    }

    pub fn assemble(&self, batch: &Batch<'_>, demand: Demand) -> Checked<Table> {
        match self {
            Self::One(calculation) => batch.take(calculation, demand),
            Self::Grid(grid) => grid.assemble(batch, demand.without_details()),
        }
    }
}

impl Recipe {
    /// Fills in the variables of a table, but for the keys that are read with further ones.
    pub fn fill(table: &Node, scope: &Scope) -> Checked<Node> {
        let table = scope.unfold(table)?;
        let kind = KIND.node(table.fields()?).map(|kind| scope.fill(kind)).transpose()?;
        let is_grid = grid::is_named_by(Node::map(kind.map(|kind| (KIND.name, kind))).fields()?);
        scope.fill_except(table, if is_grid { &grid::READ_LATER } else { &["each", "minus"] })
    }

    /// `request.table` comes from [`Self::fill`]. `outer` are the keys that it takes for where it stands.
    pub fn check(request: &Request<'_>, scope: &Scope, outer: Keys) -> Checked<Self> {
        let recipe = Self::check_baseline(request, scope, outer)?;
        if let Origin::Grid(grid) = &recipe.origin {
            grid.refuse_unused_variable()?;
        }
        Ok(recipe)
    }

    /// The same for the table that `minus` subtracts, where a fixed value may stand in the place of a grid's variable.
    pub fn check_baseline(request: &Request<'_>, scope: &Scope, outer: Keys) -> Checked<Self> {
        let (table, listing) = (request.table, Listing::of(request)?);
        let known = listing.check_keys(table, outer);
        // A kind that ranks its rows has a `top` of its own, which is the same unless something comes before it.
        let asks_for = |name: &&str| table.get(name).is_some();
        let shaping_keys: Vec<&str> = keys::names(SHAPING_KEYS).filter(asks_for).collect();
        let is_plain = shaping_keys.iter().all(|name| keys::names(listing.keys).any(|own| own == *name));
        let without_top = (!is_plain).then(|| table.without(&[TOP.name]));
        let own = &Request { table: without_top.as_ref().map_or(Ok(table), Node::fields)?, ..*request };
        let origin = match listing.kind {
            Some(kind) => Calculation::check(own, kind).map(Origin::One),
            None => Grid::check(own, scope).map(Box::new).map(Origin::Grid),
        };
        let origin = origin.map_err(|error| if known.is_err() { error.without_missing_keys() } else { error });
        let shaping = (!is_plain).then(|| Shaping::read(table)).transpose();
        let ((), origin, shaping) = (known, origin, shaping).together()?;
        let minus = MINUS.node(table).map(|changes| Minus::check(changes, request, scope)).transpose()?;
        Ok(Self { origin, minus: minus.map(Box::new), shaping, values: scope.values() })
    }

    /// The keys that say how a table is shown, and not what is in it.
    pub fn keys_for_showing() -> Vec<&'static str> {
        [OUTER_KEYS, SHAPING_KEYS].into_iter().flat_map(keys::names).collect()
    }

    pub fn style_keys() -> Vec<&'static str> {
        keys::names(STYLE_KEYS).collect()
    }

    /// A grid's is that of its first cell.
    pub fn style(&self) -> Style {
        match &self.origin {
            Origin::One(calculation) => calculation.style,
            Origin::Grid(grid) => grid.tables[0].style(),
        }
    }

    /// Both sides of a difference have fractions if it is to have one.
    fn demand(&self, outer: Demand) -> Demand {
        match self.minus {
            Some(_) => Demand { exact: outer.exact || self.style().exact, ..outer.without_details() },
            None => outer,
        }
    }

    /// Adds all that it is made of.
    pub fn calculations<'a>(&'a self, demand: Demand, found: &mut Vec<(&'a Calculation, Demand)>) {
        let demand = self.demand(demand);
        self.origin.calculations(demand, found);
        self.minus.iter().for_each(|minus| minus.other.calculations(demand, found));
    }

    pub fn load(&self) -> Load {
        let mut found = Vec::new();
        self.calculations(Demand::default(), &mut found);
        let load = |(calculation, demand): (&Calculation, Demand)| {
            let (rows, columns) = calculation.plan.size();
            let cost = calculation.plan.cost(demand.style(calculation).exact);
            Load { tables: 1.0, cells: rows as f64 * columns as f64, cost }
        };
        found.into_iter().map(load).sum()
    }

    /// `batch` has all of its [`Self::calculations`].
    pub fn assemble(&self, batch: &Batch<'_>, demand: Demand) -> Checked<Table> {
        let demand = self.demand(demand);
        let table = match &self.minus {
            Some(minus) => minus.subtract_from(&self.origin, batch, demand),
            None => self.origin.assemble(batch, demand),
        };
        let shaped = match &self.shaping {
            Some(shaping) => table.and_then(|table| shaping.apply(table)),
            None => table,
        };
        shaped.map_err(|error| error.under(&self.values))
    }
}
