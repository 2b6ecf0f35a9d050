//! Civ4's rulesets, for a program.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use crate::engine::fault::{Checked, Error, Remark, Remarks, Source};
use crate::engine::input::settings::civ4::{MODEL, RULESET, ruleset};
use crate::engine::input::settings::{Bundle, Files, Request};
use crate::engine::input::syntax::{Node, WrittenKeys};
use crate::engine::math::civ4::fight::Model;
use crate::engine::math::civ4::ruleset::Ruleset as Data;

/// The name under which a program's own ruleset goes.
const RULESET_FILE: &str = "ruleset.yaml";

/// The units, promotions and constants of Civ4 or of a mod, and the arithmetic that fights are worked out with.
#[derive(Clone)]
#[must_use]
pub struct Ruleset {
    /// `None` for the built-in one.
    own: Option<Arc<Data>>,
    model: Model,
}

impl fmt::Debug for Ruleset {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.own.as_ref().map(|own| &own.names);
        out.debug_struct("Ruleset").field("names", &names).field("model", &self.model).finish()
    }
}

impl Ruleset {
    /// Returns Beyond the Sword 3.19, with the game's own integer arithmetic.
    pub fn bts() -> Self {
        Self { own: None, model: Model::Game }
    }

    /// Reads the text of a ruleset file that stands alone or extends `bts`.
    ///
    /// ```
    /// use oddsbook::civ4::{Fight, Ruleset};
    ///
    /// let ruleset = Ruleset::from_yaml("{extends: bts, units: {warrior: {strength: 3}}}")?;
    /// assert_eq!(Fight::new(&ruleset, "warrior", "warrior").odds()?.attacker_strength, 3.0);
    /// # Ok::<(), oddsbook::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// All the faults of the ruleset.
    pub fn from_yaml(text: &str) -> Result<Self, Error> {
        let own = ruleset::parse(&Source::tidied(RULESET_FILE, text.to_owned()), &Remarks::default())?;
        Ok(Self { own: Some(own), model: Model::Game })
    }

    /// Works fights out by the players' formulas, which do not round as the game does.
    pub fn with_formulas(self) -> Self {
        Self { model: Model::Formula, ..self }
    }

    /// Returns the ids of its units.
    pub fn units(&self) -> Vec<String> {
        self.data().units.all().iter().map(|unit| unit.id.clone()).collect()
    }

    /// Returns the ids of its promotions.
    pub fn promotions(&self) -> Vec<String> {
        self.data().promotions.all().iter().map(|promotion| promotion.id.clone()).collect()
    }

    pub(super) fn data(&self) -> Arc<Data> {
        self.own.clone().unwrap_or_else(|| ruleset::bts().expect("the built-in ruleset is sound"))
    }

    /// Checks the `keys` of a question under this ruleset, and returns what `read` makes of them, with the remarks.
    pub(super) fn check<T>(
        &self,
        mut keys: WrittenKeys,
        read: fn(&Request<'_>) -> Checked<T>,
    ) -> Checked<(Arc<T>, Vec<Remark>)> {
        let (no_files, remarks) = (Bundle::default(), Remarks::default());
        let mut files = Files::new(&no_files);
        keys.set(&MODEL, &self.model);
        if let Some(own) = &self.own {
            keys.set_node(&RULESET, Node::word(RULESET_FILE));
            files = files.with_ruleset(Path::new(RULESET_FILE), Arc::clone(own));
        }
        let checked = Request::read_alone(&keys.into_node(), &files, &remarks, read)?;
        Ok((Arc::new(checked), remarks.take_all()))
    }
}
