//! This module declares what the formats need from a theme, which is read in a later layer.

use std::sync::Arc;

use crate::engine::fault::{Checked, Source};
use crate::engine::render::templates::Templates;
use crate::print::branding::Branding;
use crate::print::typeset::Fonts;

/// Formats get a theme's templates, fonts and branding through this trait. Few need any of it, so each part is read
/// when it is first asked for.
pub(crate) trait ThemeParts: Sync {
    fn templates(&self) -> Checked<&Templates>;
    fn fonts(&self) -> Checked<&Fonts>;
    fn branding(&self) -> &Branding;
    fn stylesheet(&self) -> Checked<String>;
    /// Returns the scenarios that a project adds to the examples of its playgrounds.
    fn examples(&self) -> Checked<Vec<Arc<Source>>>;
}
