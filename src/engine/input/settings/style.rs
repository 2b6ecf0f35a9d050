//! The keys that say how a table's figures are printed.

use super::Request;
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{Extremes, Style};
use crate::engine::input::syntax::WrittenKeys;
use crate::engine::input::syntax::keys::{Key, Keys};
use crate::engine::input::syntax::readers::{Choice, Custom, FLAG, Whole, choice, whole};
use crate::engine::limits;

pub(crate) const DECIMALS: Key<Whole<u8>> = Key::optional(
    "decimals",
    whole(0..=limits::DECIMALS, "decimals"),
    "The decimals of each figure; by default 1 for percentages and 2 for other figures",
);
pub(crate) const EXTREMES: Key<Choice<Extremes>> = Key::with_default(
    "extremes",
    choice("way to print extremes"),
    "marked",
    "Whether a chance close to 0 or 100 is marked, as in `<0.1`, or just rounded",
);
pub(crate) const EXACT: Key<Custom<bool>> =
    Key::with_default("exact", FLAG, "false", "Give each figure as a fraction too");

pub(crate) const STYLE_KEYS: Keys = &[&DECIMALS, &EXTREMES, &EXACT];

pub(crate) fn read_style(request: &Request<'_>) -> Checked<Style> {
    let (decimals, extremes, exact) =
        (request.given_setting(&DECIMALS), request.setting(&EXTREMES), request.setting(&EXACT)).together()?;
    Ok(Style { decimals, extremes, exact, fine: false })
}

pub(crate) fn write_style(style: Style) -> WrittenKeys {
    let mut keys = WrittenKeys::default();
    if let Some(decimals) = &style.decimals {
        keys.set(&DECIMALS, decimals);
    }
    keys.set_unless_default(&EXTREMES, &style.extremes);
    keys.set_unless_default(&EXACT, &style.exact);
    keys
}

impl Request<'_> {
    /// Notes the keys on rounding as idle, for a table without chances or means, which has nothing to round.
    pub fn note_whole_numbers(&self) {
        self.note_idle(&DECIMALS, "this table rounds nothing");
        self.note_idle(&EXTREMES, "this table shows no chances");
    }
}
