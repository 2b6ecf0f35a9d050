//! Finds things in a ruleset by the names that players use.

use crate::engine::fault::{Checked, closest};
use crate::engine::input::syntax::{Node, fold};
use crate::engine::math::civ4::ruleset::{Catalogue, Named, Ruleset, UnitType};
use crate::engine::table::Text;

pub(crate) fn name_of<T>(entry: &Named<T>) -> Text {
    Text::Translated(entry.names.clone())
}

/// A name's words, with a closing Roman numeral as a digit.
fn words(name: &str) -> Vec<&str> {
    const TIERS: [(&str, &str); 6] = [("i", "1"), ("ii", "2"), ("iii", "3"), ("iv", "4"), ("v", "5"), ("vi", "6")];
    let mut words: Vec<&str> = name.split([' ', '_']).collect();
    if let [_, .., last] = &mut words[..]
        && let Some((_, digit)) = TIERS.iter().find(|(numeral, _)| numeral.eq_ignore_ascii_case(last))
    {
        *last = digit;
    }
    words
}

/// `CR1` for City Raider I. Only tiers are abbreviated.
pub(crate) fn initials(name: &str) -> Option<String> {
    let words = words(name);
    let is_tier = words.last()?.parse::<u8>().is_ok();
    is_tier.then(|| words.iter().filter_map(|word| word.chars().next()).collect())
}

/// Returns the position of the one entry that is called `given`.
pub(crate) fn look_up<T: Default>(catalogue: &Catalogue<T>, given: &str) -> Option<usize> {
    catalogue.position(given).or_else(|| match all_called(catalogue, given)[..] {
        [only] => Some(only),
        _ => None,
    })
}

/// Refuses a name that several entries have.
pub(crate) fn refuse_shared_name<T: Default>(catalogue: &Catalogue<T>, node: &Node) -> Checked<()> {
    const MOST_NAMED: usize = 10;
    let given = node.text()?;
    let namesakes = all_called(catalogue, given);
    if namesakes.len() < 2 {
        return Ok(());
    }
    let ids: Vec<&str> = namesakes.iter().take(MOST_NAMED).map(|at| catalogue.all()[*at].id.as_str()).collect();
    let rest = if namesakes.len() > MOST_NAMED { ", …" } else { "" };
    let fault = node.fault(format!("`{given}` is the name of {} entries", namesakes.len()));
    let fault = fault.worded("fault.shared_name", &[&given, &ids.join(", ")]);
    fault.refuse(format!("write the id of one: `{}`{rest}", ids.join("`, `")))
}

/// Returns the positions of the entries with this id, else English name, else other name, else initials.
fn all_called<T: Default>(catalogue: &Catalogue<T>, given: &str) -> Vec<usize> {
    let (wanted, entries) = (fold(&words(given).concat()), catalogue.all());
    // Folding every name is slow, and most differ in their first letter already.
    let may_fit = |name: &str| match (name.bytes().next(), wanted.bytes().next()) {
        (Some(own), Some(first)) if own.is_ascii_alphanumeric() && first.is_ascii() => own.eq_ignore_ascii_case(&first),
        _ => true,
    };
    let same = |name: &str| may_fit(name) && (fold(&words(name).concat()) == wanted || fold(name) == wanted);
    if let Some(position) = entries.iter().position(|entry| same(&entry.id)) {
        return vec![position];
    }
    let by_name = |fits: &dyn Fn(&str, &str) -> bool| {
        let has_name = |at: &usize| entries[*at].names.iter().any(|(language, name)| fits(language, name));
        Some((0..entries.len()).filter(has_name).collect::<Vec<_>>()).filter(|found| !found.is_empty())
    };
    let has_initials = |language: &str, name: &str| {
        language != "de" && may_fit(name) && initials(name).is_some_and(|short| same(&short))
    };
    by_name(&|language, name| ["en", ""].contains(&language) && same(name))
        .or_else(|| by_name(&|_, name| same(name)))
        // `c1` is Combat I in every mod, whatever later promotions it adds.
        .or_else(|| by_name(&has_initials).map(|found| found[..1].to_vec()))
        .unwrap_or_default()
}

/// `listing` is the command that shows a catalogue too long for a message.
fn find<T: Default>(catalogue: &Catalogue<T>, node: &Node, what: &str, listing: Option<&str>) -> Checked<usize> {
    let given = node.text()?;
    if let Some(position) = look_up(catalogue, given) {
        return Ok(position);
    }
    refuse_shared_name(catalogue, node)?;
    let fault = node.fault(format!("unknown {what} `{given}`")).worded("fault.unknown_name", &[&given]);
    if given.contains('$') {
        return fault.refuse("a variable needs a `let`, `use` or `each` in its file");
    }
    if given.contains(',') {
        return fault.help_worded("help.list_in_brackets", &[]).refuse("write a list in brackets: `[a, b]`");
    }
    let is_count = |word: &str| word.trim_matches(['x', '×']).parse::<u32>().is_ok();
    let starts_with_count = given.split_once(['x', '×']).is_some_and(|(start, _)| is_count(start));
    if what == "unit" && (starts_with_count || (given.contains(' ') && given.split(' ').any(is_count))) {
        return fault
            .help_worded("help.unit_count", &[])
            .refuse("in a stack, give the number as in `{unit: tank, count: 3}`, or on the command line as `3xtank`");
    }
    let ids = catalogue.all().iter().map(|entry| entry.id.as_str());
    let names = catalogue.all().iter().flat_map(|entry| entry.names.iter().map(|(_, name)| name.as_str()));
    match (closest(given, &Vec::from_iter(ids.clone().chain(names))), listing) {
        (Some(name), _) => Err(fault.did_you_mean(name).into()),
        (None, Some(command)) => fault.refuse(format!("`{command}` shows them all")),
        (None, None) => Err(fault.suggest(given, ids).into()),
    }
}

pub(crate) fn entry<'a, T: Default>(catalogue: &'a Catalogue<T>, node: &Node, what: &str) -> Checked<&'a Named<T>> {
    find(catalogue, node, what, None).map(|position| &catalogue.all()[position])
}

/// Refuses a name that English gives to the entry that was `found`, and the writer's `language` to another.
fn check_language<T: Default>(catalogue: &Catalogue<T>, found: usize, node: &Node, language: &str) -> Checked<usize> {
    let (given, code) = (node.text()?, language.split('-').next().unwrap_or(language));
    let (wanted, english) = (fold(given), &catalogue.all()[found]);
    if code == "en" || fold(&english.id) == wanted {
        return Ok(found);
    }
    let is_called_so = |entry: &&Named<T>| entry.names.iter().any(|(own, name)| own == code && fold(name) == wanted);
    match catalogue.all().iter().find(is_called_so) {
        Some(native) if !is_called_so(&english) => node
            .fault(format!("`{given}` is the name of `{}` in `{code}`, but of `{}` in English", native.id, english.id))
            .worded("fault.name_in_two_languages", &[&given, &native.id, &english.id])
            .refuse(format!("write `{}` or `{}`", native.id, english.id)),
        _ => Ok(found),
    }
}

/// `language` is the code of the language that the scenario's writer reads.
pub(crate) fn unit<'a>(ruleset: &'a Ruleset, node: &Node, language: &str) -> Checked<&'a Named<UnitType>> {
    let found = find(&ruleset.units, node, "unit", Some("oddsbook list units"))?;
    Ok(&ruleset.units.all()[check_language(&ruleset.units, found, node, language)?])
}

/// Its position in the ruleset.
pub(crate) fn promotion(ruleset: &Ruleset, node: &Node, language: &str) -> Checked<usize> {
    let found = find(&ruleset.promotions, node, "promotion", Some("oddsbook list promotions"))?;
    check_language(&ruleset.promotions, found, node, language)
}
