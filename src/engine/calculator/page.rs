//! The page that a calculator stands in.

use serde::Serialize;
use tera::Context;

use crate::engine::fault::{Checked, Place};
use crate::engine::input::settings::Files;
use crate::engine::question::Progress;
use crate::engine::render::chart::Chart;
use crate::engine::render::html::{self, Placement};
use crate::engine::render::language::Language;
use crate::engine::render::measure::EstimatedWidths;
use crate::engine::render::templates::Templates;
use crate::engine::table::Table;

/// What a calculator or a playground needs of its page: the language, the templates, and the site's rulesets and maps.
#[derive(Clone, Copy)]
pub(crate) struct PageContext<'a> {
    pub language: &'a Language,
    pub templates: &'a Templates,
    pub files: &'a Files<'a>,
    /// The calculator's id in its page. The ids inside it start with this.
    pub anchor: &'a str,
    pub progress: Progress<'a>,
}

impl PageContext<'_> {
    fn placement(&self, name: &str) -> Placement {
        Placement { anchor: format!("{}-{name}", self.anchor), ..Placement::default() }
    }

    pub(super) fn table(&self, table: &Table, name: &str) -> Checked<String> {
        html::table(table, &self.placement(name), self.language, self.templates)
    }

    pub(super) fn chart(&self, table: &Table, name: &str) -> Checked<String> {
        let chart = Chart::new(table, self.language, &Place::Nowhere)?;
        html::chart(&chart, &EstimatedWidths, &self.placement(name), self.language, self.templates)
    }

    /// Renders a template, which gets `value` under `name`.
    pub(super) fn render(&self, template: &str, name: &'static str, value: &impl Serialize) -> Checked<String> {
        let mut context = Context::new();
        context.insert(name, value);
        context.insert("anchor", self.anchor);
        context.insert_value("words", self.language.calculator_words());
        self.templates.render(template, &context)
    }
}
