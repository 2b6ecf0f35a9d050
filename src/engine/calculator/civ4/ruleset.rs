//! The ruleset that a form offers its choices from.

use std::path::Path;
use std::sync::Arc;

use crate::engine::calculator::PageContext;
use crate::engine::calculator::form::FormValues;
use crate::engine::fault::{Checked, Remarks};
use crate::engine::input::settings::civ4::{RULESET, ruleset};
use crate::engine::input::syntax::Node;
use crate::engine::math::civ4::ruleset::Ruleset;

pub(super) fn ruleset_of(values: &FormValues, page: &PageContext<'_>) -> Checked<Arc<Ruleset>> {
    ruleset::open(&Node::word(values.get(RULESET.name)), Path::new(""), page.files, &Remarks::default())
}
