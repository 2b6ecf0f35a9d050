//! What a calculator works with: tables asked for by their inputs, and shown in the page's own markup.

use std::path::Path;

use serde::Serialize;
use tera::Context;

use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::input::settings::{Files, Request};
use crate::engine::input::syntax::{self, Node};
use crate::engine::render::chart::Chart;
use crate::engine::render::html::{self, Placement};
use crate::engine::render::language::Language;
use crate::engine::render::measure::Estimate;
use crate::engine::render::templates::Templates;
use crate::engine::scenario::{CheckedTable, compute};
use crate::engine::table::{Inputs, Table};

#[derive(Clone, Copy)]
pub(crate) struct PageContext<'a> {
    pub language: &'a Language,
    pub templates: &'a Templates,
    pub files: &'a Files<'a>,
    /// Of the calculator in its page. The ids inside it start with this.
    pub anchor: &'a str,
    pub progress: &'a (dyn Fn(f64) + Sync),
}

impl PageContext<'_> {
    /// Hands `read` the inputs as a table's keys.
    pub(super) fn read<T>(
        &self,
        inputs: &Inputs,
        remarks: &Remarks,
        read: impl FnOnce(&Request<'_>) -> Checked<T>,
    ) -> Checked<T> {
        // Each node's place is the name of its field, so that a fault finds its way back.
        let (table, file) = (syntax::inputs::tree(inputs, "", &Place::File), Node::map([]));
        read(&Request {
            table: table.fields()?,
            file: file.fields()?,
            folder: Path::new(""),
            files: self.files,
            remarks,
        })
    }

    pub(super) fn plan(&self, kind: &str, inputs: &Inputs, remarks: &Remarks) -> Checked<CheckedTable> {
        self.read(&inputs.clone().with("kind", kind), remarks, CheckedTable::check)
    }

    pub(super) fn compute(&self, planned: &CheckedTable) -> Checked<Table> {
        compute::table(
            planned,
            compute::Options { progress: &|_, share| (self.progress)(share), ..compute::Options::PLAIN },
        )
    }

    /// A table beside the main one, unless it cannot be had, or not soon.
    pub(super) fn aside(&self, kind: &str, inputs: &Inputs) -> Option<Table> {
        const PATIENCE: f64 = 2e9;
        let planned = self.plan(kind, &inputs.clone().without("exact"), &Remarks::default()).ok()?;
        (planned.load().cost < PATIENCE).then(|| self.compute(&planned).ok())?
    }

    fn placement(&self, name: &str) -> Placement {
        Placement { anchor: format!("{}-{name}", self.anchor), ..Placement::default() }
    }

    pub(super) fn table(&self, table: &Table, name: &str) -> Checked<String> {
        html::table(table, &self.placement(name), self.language, self.templates)
    }

    pub(super) fn chart(&self, table: &Table, name: &str) -> Checked<String> {
        let chart = Chart::new(table, self.language, &Place::Nowhere)?;
        html::chart(&chart, &Estimate, &self.placement(name), self.language, self.templates)
    }

    /// The template gets `value` under `name`.
    pub(super) fn render(&self, template: &str, name: &'static str, value: &impl Serialize) -> Checked<String> {
        let mut context = Context::new();
        context.insert(name, value);
        context.insert("anchor", self.anchor);
        context.insert("words", &self.language.group("calculator"));
        self.templates.render(template, &context)
    }
}
