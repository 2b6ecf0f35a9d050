//! The ruleset that a form offers its choices from.

use std::path::Path;
use std::sync::Arc;

use crate::engine::calculator::form::Form;
use crate::engine::fault::{Checked, Remarks};
use crate::engine::input::settings::civ4::ruleset;
use crate::engine::input::syntax::Node;
use crate::engine::math::civ4::ruleset::Ruleset;

pub(super) fn ruleset_of(form: &mut Form<'_>) -> Checked<Arc<Ruleset>> {
    ruleset::open(&Node::word(form.ruleset()), Path::new(""), form.page.files, &Remarks::default())
}
