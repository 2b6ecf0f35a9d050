//! This module renders LaTeX as MathML.

use std::ops::Range;
use std::sync::Arc;

use math_core::{LatexToMathML, MathDisplay};

use super::raw_html::{HtmlPiece, RawHtml};
use crate::engine::fault::{Checked, Place, Source};
use crate::engine::limits::FORMULA_PARTS;

/// A formula is a piece of LaTeX in a page, kept both as MathML for the HTML edition and as written for the Markdown
/// edition.
#[derive(Debug)]
pub(crate) struct Formula {
    pub latex: String,
    pub mathml: String,
    /// Whether it stands on a line of its own.
    pub is_display: bool,
    /// Whether Markdown allows a block at its place.
    pub has_room: bool,
    /// This is where it stands in the source, or `None` if it is written there as GitHub reads it.
    pub span: Option<Range<usize>>,
}

/// Returns whether a formula is really the text between two prices. `$5-$10` and `5$-10$` have the signs of a formula,
/// but are prices.
pub(super) fn is_between_prices(text: &str, span: &Range<usize>, inside: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let signs_lead = inside.starts_with(is_digit) && text[span.end..].starts_with(is_digit);
    let signs_follow = text[..span.start].ends_with(is_digit) && inside.ends_with(is_digit);
    (signs_lead || signs_follow) && !inside.contains(['\\', '^', '_', '{'])
}

/// Escapes `<` and `>` in the names of operators. The converter copies the name in `\operatorname` into its `<mo>` as
/// it is.
fn with_operators_escaped(mathml: &str) -> String {
    let mut escaped = String::new();
    for piece in mathml.split_inclusive("</mo>") {
        let name_start = ["<mo ", "<mo>"].iter().filter_map(|opening| piece.find(opening)).min();
        let name_start = name_start.and_then(|start| Some(start + piece[start..].find('>')? + 1));
        match name_start.zip(piece.strip_suffix("</mo>")) {
            Some((start, element)) => {
                let name = element[start..].replace('<', "&lt;").replace('>', "&gt;");
                escaped.extend([&element[..start], &name, "</mo>"]);
            }
            None => escaped.push_str(piece),
        }
    }
    escaped
}

pub(super) fn mathml(latex: &str, is_display: bool, source: &Arc<Source>, span: &Range<usize>) -> Checked<String> {
    let refuse = |span: Range<usize>, cause: &str| {
        let fault = Place::Span(source.clone(), span).fault(format!("this formula cannot be set: {cause}"));
        Err(fault.help("check the LaTeX, or write `\\$` for a dollar sign").into())
    };
    // The converter recurses on every command and group.
    if latex.matches(['\\', '{', '^', '_']).count() > FORMULA_PARTS {
        return refuse(span.clone(), "it is past the limit for one formula");
    }
    let display = if is_display { MathDisplay::Block } else { MathDisplay::Inline };
    match LatexToMathML::default().convert_with_local_state(latex, display) {
        Ok(converted) => Ok(with_operators_escaped(&converted.mathml)),
        Err(error) => {
            let start = span.start + source.text[span.clone()].find(latex).unwrap_or(0);
            refuse(start + error.0.start..start + error.0.end, &error.error_message())
        }
    }
}

/// Joins the `parts` of a MathML element with this `tag` as they would be typed on one line.
fn joined_on_one_line(tag: &str, parts: &[String]) -> String {
    let grouped = |part: &String| {
        let is_one_term = part.chars().all(|sign| sign.is_alphanumeric() || ".,".contains(sign));
        if is_one_term { part.clone() } else { format!("({part})") }
    };
    match (tag, parts) {
        ("mfrac", [above, below]) => format!("{}/{}", grouped(above), grouped(below)),
        ("msup", [base, power]) => format!("{base}^{}", grouped(power)),
        ("msub" | "munder", [base, index]) => format!("{base}_{}", grouped(index)),
        ("msubsup" | "munderover", [base, from, to]) => format!("{base}_{}^{} ", grouped(from), grouped(to)),
        ("msqrt", _) => format!("√{}", grouped(&parts.concat())),
        ("mo", [sign]) if !"()[]{}⌊⌋⌈⌉,∑∏".contains(sign.as_str()) => format!(" {sign} "),
        ("mspace" | "mtd", _) => parts.concat() + " ",
        _ => parts.concat(),
    }
}

impl Formula {
    /// Returns it as it would be typed, for the excerpts of search: `5/12` for `\frac{5}{12}`.
    pub fn on_one_line(&self) -> String {
        // Each open element has the text of its children so far.
        let mut open: Vec<Vec<String>> = vec![Vec::new()];
        for (tag, text) in self.mathml.split('<').filter_map(|piece| piece.split_once('>')) {
            if let Some(name) = tag.strip_prefix('/').filter(|_| open.len() > 1) {
                let joined = joined_on_one_line(name, &open.pop().unwrap_or_default());
                open.last_mut().into_iter().for_each(|parent| parent.push(joined.clone()));
            } else if !tag.ends_with('/') {
                let text = text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
                open.push(Vec::from_iter((!text.is_empty()).then_some(text)));
            }
        }
        open.concat().concat()
    }

    /// Returns it as plain text, for titles and lists of headings: `p ≤ 1` for `p \le 1`.
    /// One with fractions, indices or the like would be misread so, and keeps its LaTeX.
    pub fn text(&self) -> String {
        without_markup(&self.latex, &self.mathml).unwrap_or_else(|| self.latex.trim().to_owned())
    }
}

/// Returns a formula as plain text, unless it has fractions, indices or the like.
fn without_markup(latex: &str, mathml: &str) -> Option<String> {
    let mut tags = mathml.split('<').skip(1).map(|tag| tag.trim_start_matches('/').split([' ', '>']).next());
    if !tags.all(|tag| matches!(tag, Some("math" | "mrow" | "mi" | "mn" | "mo" | "mtext" | "mspace"))) {
        return None;
    }
    if !latex.contains('\\') {
        return Some(latex.trim().to_owned());
    }
    let mut html = RawHtml::default();
    html.push(mathml, "", &(0..0));
    let pieces = html.scan().into_iter().filter_map(|found| match found {
        HtmlPiece::Text { words, .. } => Some(words),
        _ => None,
    });
    Some(pieces.collect::<Vec<_>>().join(" "))
}

/// Returns `latex` as text that paper can print, such as `p ≤ 1`, if it is that simple.
pub(crate) fn flat_text(latex: &str) -> Option<String> {
    let mathml = mathml(latex, false, &Source::new("", latex), &(0..latex.len())).ok()?;
    without_markup(latex, &mathml)
}
