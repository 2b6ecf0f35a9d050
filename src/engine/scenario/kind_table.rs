//! Checks a table that a single kind computes, which is the unit of work for [`super::batch`].

use std::sync::Arc;

use super::workload::Workload;
use crate::engine::fault::{Checked, Fault, Place, Together};
use crate::engine::figure::{Refusal, Style};
use crate::engine::input::settings::civ4::RULESET;
use crate::engine::input::settings::risk::map::MAP;
use crate::engine::input::settings::{Request, check_size, read_style};
use crate::engine::input::syntax::keys;
use crate::engine::kinds::{Kind, TableBuilder};
use crate::engine::table::WantedDetails;

/// These say how precisely, and in how much detail, a [`KindTable`] is needed beyond what its own style asks for.
#[derive(Clone, Copy, Default)]
pub(super) struct Requirements {
    /// Each figure is needed as a fraction too.
    pub exact: bool,
    /// The figures are needed more precisely than usual, to settle the digits of a difference.
    pub fine: bool,
    pub details: WantedDetails,
}

impl Requirements {
    pub fn without_details(self) -> Self {
        Self { details: WantedDetails::NONE, ..self }
    }

    /// Returns what a grid with these requirements needs of its inner tables.
    pub fn of_inner_tables(self) -> Self {
        Self { details: WantedDetails { layers: false, ..self.details }, ..self }
    }
}

/// This is a checked table that one kind computes in one go. Grids and differences are put together from such tables.
pub(super) struct KindTable {
    pub kind: &'static Kind,
    pub builder: Box<dyn TableBuilder>,
    pub style: Style,
    /// Two tables with the same fingerprint give the same result in the same style, so only one is computed.
    pub fingerprint: Arc<str>,
    place: Place,
}

/// Returns a text of all settings that can change the table.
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

impl KindTable {
    pub fn check(request: &Request<'_>, kind: &'static Kind) -> Checked<Self> {
        let place = request.table.place;
        let builder = (kind.check)(request).and_then(|builder| check_size(place, builder.size()).map(|()| builder));
        let (builder, style) = (builder, read_style(request)).together()?;
        Ok(Self { kind, builder, style, fingerprint: fingerprint(request, kind), place: place.clone() })
    }

    /// Returns the style in which the table has to be computed to meet the `requirements`.
    pub fn style_for(&self, requirements: Requirements) -> Style {
        Style { exact: requirements.exact || self.style.exact, fine: requirements.fine, ..self.style }
    }

    pub fn workload(&self, requirements: Requirements) -> Workload {
        let (rows, columns) = self.builder.size();
        let cost = self.builder.cost(self.style_for(requirements).exact);
        Workload { tables: 1.0, cells: rows as f64 * columns as f64, cost }
    }

    /// Returns the fault that tells the user why the table could not be computed.
    pub fn explain(&self, refusal: Refusal) -> Fault {
        refusal.fault(&self.place)
    }
}
