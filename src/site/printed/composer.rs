//! This module holds what it takes to compose a sheet or a booklet.

use std::sync::Arc;

use super::files::PrintFiles;
use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::render::drawing::Image;
use crate::engine::render::language::Language;
use crate::engine::scenario::computed::ComputedScenarios;
use crate::engine::scenario::names::{stem, title_from};
use crate::engine::table::Text;
use crate::engine::unicode::composed;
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

impl Composer<'_> {
    /// Returns the name of the file that a `path` means in the scenario or the page `from`.
    pub(super) fn file_name(&self, from: &str, path: &str, place: &Place) -> Checked<String> {
        Ok(composed(&self.scenarios.resolve_path(from, path, place)?))
    }

    /// Returns the picture that a `path` means in the scenario or the page `from`.
    pub(super) fn image(&self, from: &str, path: &str, place: &Place) -> Checked<Arc<Image>> {
        match self.files.picture(&self.file_name(from, path, place)?, place)? {
            Some(image) => Ok(image),
            None => {
                place.fault(format!("there is no picture `{path}`")).refuse("give its path from this file's folder")
            }
        }
    }

    /// Returns the title of the scenario `name` on paper: the `given` one, else its own, else one made of its name.
    pub fn title(&self, given: Option<&Text>, name: &str) -> String {
        let title = given.or_else(|| self.scenarios.get(name)?.scenario.settings.title.as_ref());
        title.map_or_else(|| title_from(stem(name)), |title| self.language.say(title))
    }
}
