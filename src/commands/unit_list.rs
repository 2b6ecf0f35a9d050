//! This module reads one side of a Civ4 fight from the command line, such as `2xcatapult,swordsman+cr1` or `8.7`.

use crate::engine::fault::{Checked, Place};
use crate::engine::input::settings::civ4::units::keys::{COUNT, HP, STRENGTH, UNIT};
use crate::engine::input::syntax::Node;

/// This is one item of such a list, split into its count and the rest.
pub(super) struct WrittenUnit<'a> {
    pub count: Option<&'a str>,
    shorthand: &'a str,
}

impl<'a> WrittenUnit<'a> {
    pub fn read(item: &'a str) -> Self {
        let after_digits = item.trim_start_matches(|c: char| c.is_ascii_digit());
        let count = &item[..item.len() - after_digits.len()];
        // A mod may have a unit such as `4x4_truck`.
        let is_a_unit = |rest: &str| !rest.starts_with(|c: char| c.is_ascii_digit()) || made_up(rest).is_some();
        match after_digits.trim_start().strip_prefix(['x', 'X', '×', '*']).map(str::trim_start) {
            Some(shorthand) if !count.is_empty() && is_a_unit(shorthand) => Self { count: Some(count), shorthand },
            _ => Self { count: None, shorthand: item },
        }
    }

    /// Returns its keys as a scenario would have them.
    pub fn keys(&self) -> Vec<(&'static str, Node)> {
        let mut keys = made_up(self.shorthand).unwrap_or_else(|| vec![(UNIT.name, Node::word(self.shorthand))]);
        keys.extend(self.count.map(|count| (COUNT.name, Node::word(count))));
        keys
    }

    fn is_bare_strength(&self) -> bool {
        self.count.is_none() && made_up(self.shorthand).is_some()
    }

    /// Returns whether it ends in a whole number of strength or of hit points, which a decimal comma could follow.
    fn ends_in_whole_number(&self) -> bool {
        let last_part = self.shorthand.rsplit(['@', '/']).next().unwrap_or_default();
        last_part.parse::<u64>().is_ok()
    }
}

fn is_strength(text: &str) -> bool {
    let is_one_number = |part: &str| {
        part.starts_with(|c: char| c.is_ascii_digit())
            && part.chars().all(|c| c.is_ascii_digit() || ".,".contains(c))
            && part.matches(['.', ',']).count() <= 1
    };
    text.split('/').all(is_one_number)
}

/// Returns the keys of a unit that is given by its strength, as in `8.7`, `8,7`, `8.7@80` or `4.8/6`.
fn made_up(shorthand: &str) -> Option<Vec<(&'static str, Node)>> {
    let (strength, hp) = shorthand.split_once('@').map_or((shorthand, None), |(strength, hp)| (strength, Some(hp)));
    if !is_strength(strength) || !hp.is_none_or(|hp| is_strength(hp.trim_end_matches('%'))) {
        return None;
    }
    let mut keys = vec![(STRENGTH.name, Node::word(strength.replace(',', ".")))];
    keys.extend(hp.map(|hp| (HP.name, Node::word(hp))));
    Some(keys)
}

/// Returns the units in `axeman,2xarcher` or `[axeman, 2x archer]`. The comma of a single `8,7` or `axeman@4,2/5` is a
/// decimal one. In a longer list, such a comma is refused.
pub(super) fn units_in(side: &str) -> Checked<Vec<WrittenUnit<'_>>> {
    let ends_in_a_strength = side
        .split_once('@')
        .is_some_and(|(unit, wounds)| !unit.contains(',') && wounds.contains('/') && is_strength(wounds));
    if made_up(side).is_some() || ends_in_a_strength {
        return Ok(vec![WrittenUnit::read(side)]);
    }
    let items = side.trim_matches(['[', ']', ' ']).split(',').map(str::trim).filter(|item| !item.is_empty());
    let units: Vec<WrittenUnit<'_>> = items.map(WrittenUnit::read).collect();
    if units.is_empty() {
        return Place::Nowhere
            .fault(format!("`{side}` names no unit"))
            .refuse("write one, as in `axeman` or `2xaxeman`");
    }
    if side.trim_end().ends_with(',') {
        let fault = Place::Nowhere.fault(format!("`{side}` ends with a comma, so what follows may belong to it"));
        return fault.refuse("write a stack without spaces, as in `2xcatapult,3xswordsman`");
    }
    for [one, next] in units.array_windows() {
        if one.ends_in_whole_number() && next.is_bare_strength() {
            let (one, next) = (one.shorthand, next.shorthand);
            let fault = Place::Nowhere.fault(format!("`{one},{next}` could be one unit or two"));
            return fault.refuse(format!("write `{one}.{next}` for one, or `{one},1x{next}` for two"));
        }
    }
    Ok(units)
}
