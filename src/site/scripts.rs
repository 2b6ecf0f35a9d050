//! This module puts together the site's scripts, and what its calculators need. `file://` allows no `fetch`, so all
//! data comes as scripts too.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value, json};

use super::tools::{PLAYGROUND, ToolPlace};
use super::translation::Translation;
use super::{module, paths};
use crate::engine::fault::Checked;
use crate::engine::render::html;
use crate::export::{Bytes, ThemeParts};
use crate::print::branding::Branding;
use crate::project::theme::Theme;

/// These paths start from `theme/`.
pub(super) const CALCULATOR_SCRIPT: &str = "calculator/script.js";
pub(super) const CALCULATOR_STYLE: &str = "calculator/style.css";
pub(super) const ENGINE: &str = "calculator/engine.js";

pub(super) fn data_script_name(language: &str) -> String {
    format!("calculator/kit.{language}.js")
}

/// Appends a module of `templates/scripts/` after those that it imports. Each import must be one line.
fn append_module(name: &str, theme: &Theme, done: &mut Vec<String>, script: &mut String) -> Checked<()> {
    if done.iter().any(|known| known == name) {
        return Ok(());
    }
    done.push(name.to_owned());
    let text = theme.text(&format!("scripts/{name}"))?;
    let (imports, code): (Vec<&str>, Vec<&str>) = text.lines().partition(|line| line.starts_with("import "));
    for imported in imports.iter().filter_map(|line| line.split('"').nth(1)) {
        append_module(imported.trim_start_matches("./"), theme, done, script)?;
    }
    script.extend(code.into_iter().flat_map(|line| [line.strip_prefix("export ").unwrap_or(line), "\n"]));
    Ok(())
}

/// Joins a module and those that it imports into one plain script, since browsers load no modules from `file://`.
fn joined(first_module: &str, languages: &Value, theme: &Theme) -> Checked<Bytes> {
    // A picture with a logo from a file could not be copied from `file://`.
    let Branding { accent, logo } = theme.branding();
    let branding =
        json!({"accent": accent.map(|rgb| format!("#{rgb:06x}")), "logo": logo.as_ref().map(|logo| &logo.address)});
    let mut script =
        format!("(() => {{\n\"use strict\";\nconst LANGUAGES = {languages};\nconst LIVERY = {branding};\n");
    append_module(first_module, theme, &mut Vec::new(), &mut script)?;
    Ok((script + "})();\n").into_bytes().into())
}

/// Returns what the scripts know of one language: their words, its decimal point, its folder, and the addresses of its
/// tools from the site's root.
fn describe_language(translation: &Translation<'_>) -> Value {
    let mut tools = BTreeMap::new();
    for (name, ToolPlace { page, anchor, .. }) in &translation.tools.places {
        let url = paths::encoded(&translation.path(page));
        tools.insert(name, paths::with_anchor(url, anchor));
    }
    let (words, point) = (translation.language.group("script"), translation.language.point);
    json!({"words": words, "point": point, "folder": translation.path(""), "tools": tools})
}

/// Returns what the scripts know of each language, by its code.
fn languages(translations: &[Translation<'_>]) -> Value {
    let mut by_code = Map::new();
    for translation in translations {
        by_code.insert(translation.language.code.clone(), describe_language(translation));
    }
    Value::Object(by_code)
}

fn data_script(name: &str, data: &Value) -> Bytes {
    html::data_script(name, data).into_bytes().into()
}

fn engine_script(name: &str, source: &str, theme: &Theme) -> Checked<Bytes> {
    Ok(data_script(name, &BASE64_STANDARD.encode(theme.bytes(source)?).into()))
}

/// Returns the scripts and the calculators' files, by their names below `theme/`.
pub(super) fn files(translations: &[Translation<'_>], theme: &Theme) -> Checked<Vec<(String, Bytes)>> {
    let languages = languages(translations);
    let mut files = vec![("script.js".to_owned(), joined("site.js", &languages, theme)?)];
    let has_tools = translations.iter().any(|translation| !translation.tools.places.is_empty());
    if translations[0].book.config.module.unwrap_or(has_tools) {
        files.extend(module::files(translations, theme)?);
    }
    if !has_tools {
        return Ok(files);
    }
    files.extend([
        (CALCULATOR_SCRIPT.to_owned(), joined("tools.js", &languages, theme)?),
        (CALCULATOR_STYLE.to_owned(), theme.bytes(CALCULATOR_STYLE)?),
    ]);
    let tools = || translations.iter().flat_map(|translation| translation.tools.places.keys());
    if tools().any(|name| name != PLAYGROUND) {
        files.push((ENGINE.to_owned(), engine_script("engine", "calculator/engine.wasm.gz", theme)?));
    }
    if tools().any(|name| name == PLAYGROUND) {
        let script = engine_script("scenario-engine", module::SCENARIO_ENGINE_SOURCE, theme)?;
        files.push(("calculator/scenario-engine.js".to_owned(), script));
    }
    let templates = translations[0].book.browser_data.templates(theme.templates()?);
    for Translation { book, language, .. } in translations {
        let browser_data = json!({"language": language, "templates": templates, "files": book.browser_data.files});
        files.push((data_script_name(&language.code), data_script("kit", &browser_data)));
    }
    Ok(files)
}
