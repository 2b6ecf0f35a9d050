//! What an item does to a fresh unit: its promotions, its owner, and how long it has stood still.

use strum::VariantArray;

use super::{Muster, Role};
use crate::civ4::abilities::{Flag, Stat};
use crate::civ4::promotions::{has_prerequisites, open_to};
use crate::civ4::ruleset::Constant;
use crate::civ4::unit::Unit;
use crate::fault::{Checked, Remarks, Together, all};
use crate::limits::{FIRST_STRIKES, PERCENT, STACK_UNITS};
use crate::read::{Fields, Node};
use crate::scenario::civ4::{entry, name_of};
use crate::table::{Text, phrase};

impl Muster<'_> {
    /// A function that puts a unit into the item's state, and says what is unusual about that.
    pub(super) fn state(&self, fields: Fields<'_>) -> Checked<impl Fn(&mut Unit) -> Vec<Text>> {
        let ruleset = self.ruleset;
        let flag = |name| fields.read(name, Node::flag);
        let (fortify, barbarian, human, free_wins, xp, traits) = (
            fields.read("fortify", |node| turns(node, self.request.remarks)),
            flag("barbarian"),
            flag("human"),
            free_wins(fields),
            fields.read("xp", |node| node.whole(0..=100_000, "experience")),
            all(fields
                .get("traits")
                .into_iter()
                .flat_map(Node::items)
                .map(|node| entry(&ruleset.traits, node, "trait"))),
        )
            .together()?;
        Ok(move |unit: &mut Unit| {
            unit.fortify = fortify.unwrap_or(0).min(ruleset[Constant::MaxFortifyTurns]);
            unit.barbarian |= barbarian == Some(true);
            (unit.human, unit.free_wins, unit.xp) = (human != Some(false), free_wins, xp.unwrap_or(0));
            let class = unit.data().combat_class.clone();
            for id in traits
                .iter()
                .filter(|leader| leader.data.combat_classes.contains(&class))
                .flat_map(|leader| &leader.data.free_promotions)
            {
                if let Some(promotion) = ruleset.promotions.position(id) {
                    unit.give(promotion, ruleset);
                }
            }
            let said =
                |holds: bool, word: &'static str, number: i64| holds.then(|| phrase(word, [Text::number(number)]));
            let marks = [
                said(unit.fortify > 0, "unit.fortified", unit.fortify * ruleset[Constant::FortifyModifierPerTurn]),
                said(unit.barbarian && !unit.has(Flag::Animal), "unit.barbarian", 0),
                said(!unit.human, "unit.computer", 0),
                said(unit.free_wins == 1, "unit.free_win", 0),
                said(unit.free_wins > 1, "unit.free_wins", unit.free_wins.into()),
                said(unit.xp > 0, "unit.xp", unit.xp),
            ];
            traits.iter().map(|leader| name_of(leader)).chain(marks.into_iter().flatten()).collect()
        })
    }

    /// Notes the keys of an item that do nothing for its `units`.
    pub(super) fn note_idle_keys(&self, fields: Fields<'_>, role: Role, units: &[Unit]) {
        let note = |name: &str, holds: bool, cause: &str, help: &str| {
            if let Some(node) = fields.get(name).filter(|_| holds) {
                self.request.remarks.note(node.fault(cause).help(help));
            }
        };
        let is_set = |name, value| fields.get(name).is_some_and(|node| node.flag().is_ok_and(|flag| flag == value));
        let attacks = matches!(role, Role::Attacker | Role::StackAttacker);
        let fortified = attacks && !is_set("fortify", false);
        note("fortify", fortified, "`fortify` only helps a defender", "remove it, or move it to the defender");
        let tamed = is_set("barbarian", false) && units.iter().all(|unit| unit.has(Flag::Animal));
        note("barbarian", tamed, "an animal is always a barbarian", "remove `barbarian`");
        for selector in ["era", "class", "domain", "unique"] {
            let cause = format!("`{selector}` selects units, and does nothing to a made-up one");
            note(selector, fields.get("strength").is_some(), &cause, "remove it, or put the unit into a ruleset");
        }
    }

    /// Gives the promotions, and lists those that were given.
    pub(super) fn promote(&self, unit: &mut Unit, promotions: &[(usize, &Node)], selected: bool) -> Vec<usize> {
        if promotions.is_empty() {
            return Vec::new();
        }
        let (all, open) = (self.ruleset.promotions.all(), open_to(unit.data(), self.ruleset));
        let ready = |unit: &Unit, promotion: usize| {
            has_prerequisites(&all[promotion].data, self.ruleset, |at| unit.promotions.contains(&at))
        };
        let for_free = unit.promotions.clone();
        // They may be listed in any order, so one pass is not enough.
        while let Some(&(next, _)) = promotions
            .iter()
            .find(|&&(at, _)| !unit.promotions.contains(&at) && (!selected || (open[at] && ready(unit, at))))
        {
            unit.promote(next, self.ruleset);
        }
        let mut taken = Vec::new();
        for &(at, node) in promotions.iter().filter(|(at, _)| unit.promotions.contains(at)) {
            let (unit_id, promotion) = (&unit.kind.id, &all[at]);
            if !for_free.contains(&at) && !open[at] {
                let fault = node.fault(format!("`{unit_id}` can never hold `{}`", promotion.id));
                self.request.remarks.warn(fault.help("it counts all the same"));
            } else if !for_free.contains(&at) && !ready(unit, at) {
                self.request.remarks.warn(
                    node.fault(format!("`{}` needs `{}` first", promotion.id, promotion.data.prerequisites()))
                        .help("it counts all the same"),
                );
            }
            taken.extend(Some(at).filter(|at| !taken.contains(at)));
        }
        taken
    }
}

fn free_wins(fields: Fields<'_>) -> Checked<u8> {
    let any = fields.read("free_win", Node::flag);
    let count = fields.read("free_wins", |node| Ok((node, node.whole(0..=STACK_UNITS as u8, "free wins")?)));
    match (any, count).together()? {
        (Some(any), Some((node, count))) if any != (count > 0) => {
            Err(node.fault("`free_win` and `free_wins` contradict each other").help("keep `free_wins`").into())
        }
        (_, Some((_, count))) => Ok(count),
        (any, None) => Ok(u8::from(any == Some(true))),
    }
}

fn turns(node: &Node, remarks: &Remarks) -> Checked<i64> {
    if node.text()?.ends_with('%') || (node.flag().is_ok() && node.decimal(0).is_err()) {
        return Err(node.fault("`fortify` counts turns").help("write `fortify: 5` for the full 25 %").into());
    }
    let turns = node.whole(0..=100_000, "turns")?;
    if turns >= 10 {
        remarks.warn(
            node.fault("`fortify` counts turns, and is no percentage")
                .help("each turn gives 5 %, and more than 5 count as 5"),
        );
    }
    Ok(turns)
}

pub(crate) fn within_limits(unit: &Unit, node: &Node) -> Checked<()> {
    let numbers = Stat::VARIANTS
        .iter()
        .map(|&stat| unit.stat(stat))
        .chain(unit.abilities.bonuses.iter().flat_map(|percents| percents.values().copied()));
    let strikes = unit.stat(Stat::FirstStrikes).max(0) + unit.stat(Stat::ChanceFirstStrikes).max(0);
    if strikes > FIRST_STRIKES || numbers.map(i64::abs).max() > Some(PERCENT) {
        let cause = format!(
            "`{}` is past the limits of {FIRST_STRIKES} first strikes and {PERCENT} % for any one bonus",
            unit.kind.id
        );
        return Err(node.fault(cause).help("give it fewer promotions, or change the ruleset").into());
    }
    Ok(())
}
