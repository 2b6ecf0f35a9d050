//! The settings that Civ4 tables share, and finding things in a ruleset by the names players use.

use std::sync::Arc;

use super::keys::{Key, Shape, key, variants};
use super::{Request, ruleset, tile};
use crate::civ4::fight::{Combat, FirstStrikeOdds, Model};
use crate::civ4::ruleset::{Catalogue, Named, Ruleset};
use crate::fault::{Checked, Together, closest};
use crate::read::{Node, fold};
use crate::table::Text;

pub(crate) const MODEL: Key =
    key("model", Shape::Choice(variants::<Model>), "The game's integer arithmetic, or the players' formulas");
pub(crate) const FIRST_STRIKE_ODDS: Key = key(
    "first_strike_odds",
    Shape::Choice(variants::<FirstStrikeOdds>),
    "With the formula model: the chance that a first strike hits",
);
pub(crate) const RULESET: Key = key("ruleset", Shape::Word, "bts, or the path of a ruleset file");
pub(crate) const TILE: Key = key("tile", Shape::Mapping(tile::KEYS), "Where the defender stands");
pub(crate) const SETTINGS: &[Key] = &[MODEL, FIRST_STRIKE_ODDS, RULESET, TILE];

#[derive(Debug, Clone)]
pub(crate) struct Setup {
    pub ruleset: Arc<Ruleset>,
    pub model: Model,
    pub first_strike_odds: FirstStrikeOdds,
}

impl Setup {
    pub fn read(request: &Request<'_>) -> Checked<Self> {
        let ruleset = request.setting("ruleset", |name| request.rulesets.get(name, request.folder, request.remarks));
        let ruleset = ruleset.and_then(|own| own.map_or_else(ruleset::bts, Ok));
        let odds = request.setting("first_strike_odds", |node| Ok((node, node.choice("way to weigh first strikes")?)));
        let (ruleset, model, odds) =
            (ruleset, request.setting("model", |node| node.choice("model")), odds).together()?;
        let model = model.unwrap_or_default();
        let first_strike_odds = match odds {
            Some((_, odds)) if model == Model::Formula => odds,
            // A table may go back to the game's model in a file that is otherwise about the formulas.
            Some((node, FirstStrikeOdds::Half))
                if request.table.get("first_strike_odds").is_some() || request.file.get("model").is_none() =>
            {
                return Err(node
                    .fault("`first_strike_odds: half` belongs to the formula model")
                    .help("add `model: formula`")
                    .into());
            }
            _ => FirstStrikeOdds::Round,
        };
        Ok(Self { ruleset, model, first_strike_odds })
    }

    pub fn combat(&self) -> Combat<'_> {
        Combat { ruleset: &self.ruleset, model: self.model, first_strike_odds: self.first_strike_odds }
    }
}

pub(crate) fn name_of<T>(entry: &Named<T>) -> Text {
    Text::Translated(entry.names.clone())
}

/// A name's words, with a closing Roman numeral as a digit.
fn words(name: &str) -> Vec<&str> {
    const TIERS: [(&str, &str); 6] = [("i", "1"), ("ii", "2"), ("iii", "3"), ("iv", "4"), ("v", "5"), ("vi", "6")];
    let mut words: Vec<&str> = name.split([' ', '_']).collect();
    if let [_, .., last] = &mut words[..] {
        *last = TIERS.iter().find(|tier| tier.0.eq_ignore_ascii_case(last)).map_or(*last, |tier| tier.1);
    }
    words
}

/// `CR1` for City Raider I. Only tiers are abbreviated.
fn initials(name: &str) -> Option<String> {
    let words = words(name);
    words.last()?.parse::<u8>().ok().map(|_| words.iter().filter_map(|word| word.chars().next()).collect())
}

/// The position of the entry with this id, else English name, else other name, else initials.
pub(super) fn look_up<T: Default>(catalogue: &Catalogue<T>, given: &str) -> Option<usize> {
    if let Some(position) = catalogue.position(given) {
        return Some(position);
    }
    let (wanted, entries) = (fold(&words(given).concat()), catalogue.all());
    let same = |name: &str| fold(&words(name).concat()) == wanted || fold(name) == wanted;
    let by_name = |test: &dyn Fn(&str, &str) -> bool| {
        entries.iter().position(|entry| entry.names.iter().any(|(language, name)| test(language, name)))
    };
    (entries.iter().position(|entry| same(&entry.id)))
        .or_else(|| by_name(&|language, name| language == "en" && same(name)))
        .or_else(|| by_name(&|_, name| same(name)))
        .or_else(|| by_name(&|language, name| language != "de" && initials(name).is_some_and(|short| same(&short))))
}

pub(crate) fn find<T: Default>(catalogue: &Catalogue<T>, node: &Node, what: &str) -> Checked<usize> {
    let (given, entries) = (node.text()?, catalogue.all());
    look_up(catalogue, given).ok_or_else(|| {
        let fault = node.fault(format!("unknown {what} `{given}`"));
        let ids = entries.iter().map(|entry| entry.id.as_str());
        let known: Vec<&str> = ids
            .clone()
            .chain(entries.iter().flat_map(|entry| entry.names.iter().map(|name| name.1.as_str())))
            .collect();
        match closest(given, &known) {
            _ if given.contains(',') => fault.help("write a list in brackets: `[a, b]`"),
            Some(name) => fault.help(format!("did you mean `{name}`?")),
            None if matches!(what, "unit" | "promotion") => {
                fault.help(format!("`oddsbook list {what}s` shows them all"))
            }
            None => fault.suggest(given, ids),
        }
        .into()
    })
}

pub(crate) fn entry<'a, T: Default>(catalogue: &'a Catalogue<T>, node: &Node, what: &str) -> Checked<&'a Named<T>> {
    find(catalogue, node, what).map(|position| &catalogue.all()[position])
}
