//! The site's scripts, and what its calculators need. `file://` allows no `fetch`, so all data comes as scripts too.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value, json};

use super::paths;
use super::translation::Translation;
use crate::engine::fault::Checked;
use crate::export::{Bytes, Look};
use crate::print::livery::Branding;
use crate::project::theme::Theme;

/// Below `theme/`.
pub(super) const CALCULATOR_SCRIPT: &str = "calculator/script.js";
pub(super) const CALCULATOR_STYLE: &str = "calculator/style.css";
pub(super) const ENGINE: &str = "calculator/engine.js";

pub(super) fn kit_name(language: &str) -> String {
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

/// Browsers load no modules from `file://`, so they are joined into one plain script.
fn joined(first_module: &str, languages: &Value, theme: &Theme) -> Checked<Bytes> {
    // A picture with a logo from a file could not be copied from `file://`.
    let Branding { accent, logo } = theme.livery();
    let livery = json!({"accent": accent.map(|rgb| format!("#{rgb:06x}")), "logo": logo.as_ref().map(|logo| &logo.colour.address)});
    let mut script = format!("(() => {{\n\"use strict\";\nconst LANGUAGES = {languages};\nconst LIVERY = {livery};\n");
    append_module(first_module, theme, &mut Vec::new(), &mut script)?;
    Ok((script + "})();\n").into_bytes().into())
}

/// For each language: the scripts' words, its folder, and the addresses of its tools from the site's root.
fn languages(translations: &[Translation<'_>]) -> Value {
    let describe = |translation: &Translation<'_>| {
        let address =
            |(page, anchor): &(String, String)| paths::with_anchor(paths::encoded(&translation.path(page)), anchor);
        let tools: BTreeMap<_, _> =
            translation.tools.places.iter().map(|(name, place)| (name, address(place))).collect();
        let about =
            json!({"words": translation.language.group("script"), "folder": translation.path(""), "tools": tools});
        (translation.language.code.clone(), about)
    };
    Value::Object(translations.iter().map(describe).collect::<Map<_, _>>())
}

fn handed_over(name: &str, data: &Value) -> Bytes {
    format!("oddsbookLoaded({}, {data});\n", json!(name)).into_bytes().into()
}

/// By their names below `theme/`.
pub(super) fn files(translations: &[Translation<'_>], theme: &Theme) -> Checked<Vec<(String, Bytes)>> {
    let languages = languages(translations);
    let mut files = vec![("script.js".to_owned(), joined("site.js", &languages, theme)?)];
    if translations.iter().all(|translation| translation.tools.places.is_empty()) {
        return Ok(files);
    }
    let engine = BASE64_STANDARD.encode(theme.bytes("calculator/engine.wasm.gz")?);
    files.extend([
        (CALCULATOR_SCRIPT.to_owned(), joined("tools.js", &languages, theme)?),
        (CALCULATOR_STYLE.to_owned(), theme.bytes(CALCULATOR_STYLE)?),
        (ENGINE.to_owned(), handed_over("engine", &engine.into())),
    ]);
    let templates = translations[0].book.kit.templates(theme.templates()?);
    for Translation { book, language, .. } in translations {
        let kit = json!({"language": language, "templates": templates, "files": book.kit.files});
        files.push((kit_name(&language.code), handed_over("kit", &kit)));
    }
    Ok(files)
}
