//! Texts in one language or several, and ids.

use super::node::Value;
use super::{Entry, Node};
use crate::engine::fault::{Checked, Place, all};
use crate::engine::table::Text;

/// The keys whose values are texts for readers.
pub(crate) const FOR_READERS: &[&str] =
    &["title", "description", "note", "label", "aside", "name", "text", "markdown", "row_title", "column_title"];

/// A language code such as `de` or `pt-br`, in lower case.
pub(crate) fn language_code(code: &str) -> Option<String> {
    let code = code.to_ascii_lowercase().replace('_', "-");
    let is_language = |part: &str| (2..=3).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_lowercase());
    let is_region = |part: &str| (2..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let fits = match code.split_once('-') {
        Some((language, region)) => is_language(language) && is_region(region),
        None => is_language(&code),
    };
    fits.then_some(code)
}

pub(crate) fn language(node: &Node) -> Checked<String> {
    let given = node.text()?;
    let help = if given.contains(',') {
        "write a list in brackets: `[en, de]`"
    } else {
        "write a code such as `en` or `de`, and put text with commas in quotes"
    };
    Ok(language_code(given).ok_or_else(|| node.fault(format!("`{given}` is not a language code")).help(help))?)
}

/// A string, or one per language. A lone string has the empty code.
fn translations(node: &Node, each: fn(&Node) -> &[Node]) -> Checked<Vec<(String, String)>> {
    if !node.is_map() {
        return Ok(vec![(String::new(), node.prose()?.to_owned())]);
    }
    let given =
        node.fields()?.entries.iter().flat_map(|entry| each(&entry.value).iter().map(move |text| (entry, text)));
    let texts = all(given.map(|(entry, text)| Ok((language(&entry.key())?, text.text()?.to_owned()))))?;
    if texts.is_empty() {
        return Err(node.fault("this text is in no language").help("write a string, or `{en: …, de: …}`").into());
    }
    Ok(texts)
}

pub(crate) fn text(node: &Node) -> Checked<Text> {
    let is_worded = |entry: &Entry| matches!(entry.value.value, Value::Worded(_));
    match &node.value {
        Value::Worded(worded) => Ok(worded.clone()),
        Value::Map(entries) if entries.iter().any(is_worded) => {
            all(entries.iter().map(|entry| Ok((language(&entry.key())?, text(&entry.value)?)))).map(Text::ByLanguage)
        }
        _ => Ok(Text::Translated(translations(node, std::slice::from_ref)?.into())),
    }
}

/// Reads a name in one language or several.
pub(crate) fn name(node: &Node) -> Checked<Vec<(String, String)>> {
    translations(node, std::slice::from_ref)
}

/// Writes what [`name`] reads.
pub(crate) fn write_name(names: &[(String, String)]) -> Node {
    match names {
        [(language, name)] if language.is_empty() => Node::word(name),
        _ => Node::map(names.iter().map(|(language, name)| (language.as_str(), Node::word(name)))),
    }
}

/// Like a text, but a language may list further names that are understood and not shown.
pub(crate) fn names(node: &Node) -> Checked<Vec<(String, String)>> {
    translations(node, Node::items)
}

/// The id of a ruleset's entry, which must be able to stand in a unit's shorthand.
pub(crate) fn id_of(name: &str, place: &Place) -> Checked<String> {
    let id = name.to_lowercase().replace([' ', '-'], "_");
    if id.is_empty() || !id.chars().all(|c| c.is_alphanumeric() || c == '_') {
        return Err(place.fault(format!("`{name}` cannot be an id")).help("use letters, digits and `_`").into());
    }
    Ok(id)
}
