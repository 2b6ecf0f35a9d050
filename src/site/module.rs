//! This module puts together `oddsbook.mjs`, through which other people's scripts call the engine.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use super::translation::Translation;
use crate::engine::fault::{Checked, all};
use crate::engine::render::language::{BUILT_IN_CODES, Language};
use crate::export::Bytes;
use crate::project::theme::Theme;

/// These paths start from `theme/`, as the sources' do from `templates/`.
const MODULE: &str = "calculator/oddsbook.mjs";
const DECLARATIONS: &str = "calculator/oddsbook.d.mts";
/// This engine takes whole scenarios, and also serves the playground.
pub(super) const SCENARIO_ENGINE_SOURCE: &str = "calculator/scenario-engine.wasm.gz";

/// Returns the module and its types. The engine and the words stand in the module itself, so that it can be copied
/// anywhere, and needs no other code for Node than for a browser.
pub(super) fn files(translations: &[Translation<'_>], theme: &Theme) -> Checked<[(String, Bytes); 2]> {
    let mut languages: BTreeMap<&str, &Language> = BTreeMap::new();
    for Translation { language, .. } in translations {
        languages.insert(&language.code, language);
    }
    let missing_codes = BUILT_IN_CODES.into_iter().filter(|code| !languages.contains_key(code));
    let further_languages = all(missing_codes.map(|code| theme.language(code, "en")))?;
    languages.extend(further_languages.iter().map(|language| (language.code.as_str(), language)));

    let engine = BASE64_STANDARD.encode(theme.bytes(SCENARIO_ENGINE_SOURCE)?);
    let module =
        format!("{}\nconst WORDS = {};\nconst ENGINE = \"{engine}\";\n", theme.text(MODULE)?, json!(languages));
    Ok([(MODULE.to_owned(), module.into_bytes().into()), (DECLARATIONS.to_owned(), theme.bytes(DECLARATIONS)?)])
}
