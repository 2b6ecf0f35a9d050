//! This module holds what it takes to compose a sheet or a booklet.

use super::files::PrintFiles;
use crate::engine::fault::Remarks;
use crate::engine::render::language::Language;
use crate::engine::scenario::computed::ComputedScenarios;
use crate::print::branding::Branding;

/// The composer looks up the tables, figures, pictures and pages that a sheet or a booklet names, in one language.
#[derive(Clone, Copy)]
pub(crate) struct Composer<'a> {
    pub scenarios: &'a ComputedScenarios,
    pub files: &'a PrintFiles<'a>,
    pub language: &'a Language,
    pub branding: &'a Branding,
    pub remarks: &'a Remarks,
}

impl<'a> Composer<'a> {
    /// Returns the name of the file that the paths of the scenario or the page `name` start from.
    pub(super) fn file_of<'n>(&self, name: &'n str) -> &'n str
    where
        'a: 'n,
    {
        self.scenarios.get(name).map_or(name, |scenario| &scenario.file)
    }
}
