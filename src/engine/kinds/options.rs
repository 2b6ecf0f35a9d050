//! Keys that kinds of both games take.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::fault::Checked;
use crate::engine::input::settings::Request;
use crate::engine::input::syntax::keys::{Key, Reader};
use crate::engine::input::syntax::readers::{Choice, choice};
use crate::engine::question::Confidence;
use crate::engine::table::{Heading, Text, phrase, word};

/// The values of the key `order`: to attack in the order that is written, or in the best one.
#[derive(Debug, Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Order {
    Given,
    Best,
}

pub(crate) const ORDER: Key<Choice<Order>> = Key::with_default(
    "order",
    choice("order"),
    "given",
    "Whether to attack in the order that is written, or in the best one",
);

/// The values of the key `given`, which restricts a mean to the cases where the attack succeeds.
#[derive(Clone, Copy, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Given {
    Success,
}

pub(super) const GIVEN: Key<Choice<Given>> =
    Key::optional("given", choice("condition"), "Counts only the endings in which the attack succeeds");

/// The key that chooses what the cells hold.
pub(super) const fn show<T>(default: &'static str) -> Key<Choice<T>> {
    Key::with_default("show", choice("thing to show"), default, "What the cells hold")
}

/// Whether a distribution or an expectation is conditioned on success.
pub(super) fn given_success(request: &Request<'_>) -> Checked<bool> {
    Ok(GIVEN.given(request.table)?.is_some())
}

/// The same for a table that shows a chance, which cannot be.
pub(super) fn never_given_success(request: &Request<'_>) -> Checked<bool> {
    let Some(node) = GIVEN.node(request.table) else { return Ok(false) };
    GIVEN.reader.read(node)?;
    node.fault("`given` conditions an expectation, but this table shows a chance").refuse("remove it, or change `show`")
}

/// The note that says which endings count.
pub(super) fn endings_note(given_success: bool) -> Text {
    if given_success { word("note.given_success").premise() } else { word("note.all_endings") }
}

/// Returns the heading of a confidence, such as `90%`.
pub(super) fn confidence_heading(level: &Confidence) -> Heading {
    Heading::new(level.percent(), phrase("percent", [Text::number(level.percent())]))
}
