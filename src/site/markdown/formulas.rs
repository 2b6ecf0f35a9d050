//! This module writes formulas for GitHub and for mdBook.

use std::collections::BTreeMap;

use serde_json::json;

use super::edits::Edit;
use crate::site::prose::Formula;

const DISPLAY_STYLE: &str = "\\displaystyle ";

/// Returns the edit that writes a formula as GitHub reads it, and as no other Markdown can garble it: as code.
pub(super) fn edit(formula: &Formula, text: &str) -> Option<Edit> {
    let span = formula.span.clone()?;
    let longest_run = formula.latex.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    if formula.is_display && formula.has_room {
        let fence = "`".repeat(longest_run.max(2) + 1);
        return Some(Edit::block(span, format!("{fence}math\n{}\n{fence}", formula.latex.trim())));
    }
    // As written, since a cell or a quotation has its own escapes in there.
    let written = text[span.clone()].trim_matches('$').trim_matches('`').trim();
    let (ticks, style) = ("`".repeat(longest_run + 1), if formula.is_display { DISPLAY_STYLE } else { "" });
    Some(Edit::inline(span, format!("${ticks}{style}{written}{ticks}$")))
}

/// Returns what the script for mdBook finds a formula by.
fn key(formula: &Formula) -> String {
    let style = if formula.is_display && !formula.has_room { DISPLAY_STYLE } else { "" };
    style.to_owned() + &formula.latex.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Returns the call that hands that script every formula's MathML.
pub(super) fn call(formulas: &[&Formula]) -> String {
    let by_key = |in_a_fence: bool| {
        let chosen = formulas.iter().filter(|formula| (formula.is_display && formula.has_room) == in_a_fence);
        json!(chosen.map(|formula| (key(formula), &formula.mathml)).collect::<BTreeMap<_, _>>())
    };
    format!("setFormulas({}, {});", by_key(false), by_key(true))
}
