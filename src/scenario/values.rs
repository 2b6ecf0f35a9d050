//! Values that many keys share: texts, ids, ranges and confidences.

use crate::fault::{Checked, Place, all};
use crate::limits::CELLS;
use crate::read::Node;
use crate::table::{Figure, Text};

/// A language code such as `de` or `pt-br`, in lower case.
pub(crate) fn language_code(code: &str) -> Option<String> {
    let code = code.to_ascii_lowercase().replace('_', "-");
    let (language, region) = code.split_once('-').unwrap_or((&code, "xx"));
    let fits = (2..=3).contains(&language.len()) && language.bytes().all(|byte| byte.is_ascii_lowercase());
    (fits && (2..=8).contains(&region.len()) && region.bytes().all(|byte| byte.is_ascii_alphanumeric())).then_some(code)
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
    Ok(Text::Translated(translations(node, std::slice::from_ref)?.into()))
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

/// `7`, `1..22`, `10..100 step 10` or a list of these, in units of the last allowed decimal.
/// `check` sees both ends of a range before it is spelt out.
pub(crate) fn axis(node: &Node, decimals: usize, check: impl Fn(&Node) -> Checked<i64>) -> Checked<Vec<i64>> {
    let ranges = all(node.items().iter().map(|item| range(item, decimals, &check)))?;
    let count: i64 =
        ranges.iter().fold(0, |count, (first, last, step)| i64::saturating_add(count, (last - first) / step + 1));
    if count == 0 {
        return Err(node.fault("this list is empty").help("give at least one number").into());
    }
    if count > CELLS as i64 {
        return Err(node
            .fault(format!("{count} numbers are past the limit of {CELLS} cells"))
            .help("use a larger step")
            .into());
    }
    let numbers: Vec<i64> =
        ranges.into_iter().flat_map(|(first, last, step)| (first..=last).step_by(step as usize)).collect();
    let mut sorted = numbers.clone();
    sorted.sort_unstable();
    if let Some(pair) = sorted.windows(2).find(|pair| pair[0] == pair[1]) {
        let fault = node.fault(format!("{} is listed twice", trimmed(pair[0], decimals as u8)));
        return Err(fault.help("each row and column needs a key of its own, so drop the repeat").into());
    }
    Ok(numbers)
}

/// The two ends of `1..22`, `1-22`, `1–22` or `1 to 22`.
pub(crate) fn ends(text: &str) -> Option<(&str, &str)> {
    let by_hyphen =
        || text.char_indices().skip(1).find(|(_, c)| *c == '-').map(|(at, _)| (&text[..at], &text[at + 1..]));
    ["...", "..=", "..", "…", "–", "—", " to "].iter().find_map(|mark| text.split_once(mark)).or_else(by_hyphen)
}

/// The first number, the last, and the step.
pub(crate) fn range(item: &Node, decimals: usize, check: &impl Fn(&Node) -> Checked<i64>) -> Checked<(i64, i64, i64)> {
    let text = item.text()?.to_lowercase();
    let (span, step) = text.split_once("step").map_or((text.as_str(), None), |(span, step)| (span, Some(step)));
    let Some((first, last)) = ends(span) else {
        return check(item).map(|number| (number, number, 1));
    };
    if first.trim().is_empty() || last.trim().is_empty() {
        return Err(item
            .fault(format!("the range `{text}` lacks an end"))
            .help("write both ends, as in `1..22`")
            .into());
    }
    let (from, to) = (check(&item.part(first))?, check(&item.part(last))?);
    if from > to {
        let fault = item.fault(format!("the range `{text}` runs backwards"));
        return Err(fault.help(format!("did you mean `{}..{}`?", last.trim(), first.trim())).into());
    }
    match step.map_or(Ok(10_i64.pow(decimals as u32)), |step| item.part(step).decimal(decimals))? {
        ..=0 => Err(item.fault("a step must be more than 0").help("write it as in `10..100 step 10`").into()),
        step => Ok((from, to, step)),
    }
}

/// `digits` with a decimal point and without closing zeros.
pub(crate) fn trimmed(digits: i64, decimals: u8) -> String {
    let text = Figure::fixed(digits, decimals).text('.');
    if decimals == 0 { text } else { text.trim_end_matches('0').trim_end_matches('.').to_owned() }
}

pub(crate) const CONFIDENCE_DECIMALS: u8 = 4;
/// A confidence of 100 %.
pub(crate) const CERTAIN: i64 = 100 * 10_i64.pow(CONFIDENCE_DECIMALS as u32);

/// Percentages, in units of `1 / CERTAIN`.
pub(crate) fn confidences(node: &Node) -> Checked<Vec<i64>> {
    axis(node, CONFIDENCE_DECIMALS.into(), |item| {
        let level = item.without_percent().decimal(CONFIDENCE_DECIMALS.into())?;
        let text = item.text()?;
        if !text.ends_with('%')
            && level > 0
            && (level < CERTAIN / 100 || (level == CERTAIN / 100 && text.contains('.')))
        {
            let help = format!("write `{}%`, or `{text}%` if that is meant", trimmed(level * 100, CONFIDENCE_DECIMALS));
            return Err(item.fault(format!("a confidence of `{text}` is ambiguous")).help(help).into());
        }
        if !(0..=CERTAIN).contains(&level) {
            return Err(item
                .fault(format!("a confidence of `{text}` is impossible"))
                .help("give a percentage from 0 to 100")
                .into());
        }
        Ok(level)
    })
}
