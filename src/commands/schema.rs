//! The command `schema` prints the JSON Schemas that editors check a project's files with.

use clap::ValueEnum;

use crate::engine::scenario::schema;
use crate::project::config;

/// The user picks one of these kinds of file for a JSON Schema to describe.
#[derive(Clone, Copy, ValueEnum)]
pub(super) enum SchemaSubject {
    Scenario,
    Config,
}

impl SchemaSubject {
    pub(super) fn schema(self) -> String {
        let schema = match self {
            Self::Scenario => schema::scenario(),
            Self::Config => schema::document("oddsbook.yaml", &[config::KEYS]),
        };
        // Only editors read it, and its deep nesting would make indentation a good part of the file.
        format!("{schema}\n")
    }
}
