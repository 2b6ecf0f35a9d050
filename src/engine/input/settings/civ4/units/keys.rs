//! The keys of a unit.

use super::ShownStrength;
use crate::engine::fault::Checked;
use crate::engine::figure::trimmed;
use crate::engine::input::settings::civ4::tile;
use crate::engine::input::syntax::keys::{AnyKey, Key, Keys, Reader, Shape, Shaped, Writer};
use crate::engine::input::syntax::readers::{
    Axis, Choice, Custom, FLAG, InContext, Percentage, TEXT, WORD, Whole, choice, whole,
};
use crate::engine::input::syntax::{Comma, Node};
use crate::engine::limits::{self, EXPERIENCE, PERCENT, STACK_UNITS};
use crate::engine::math::civ4::abilities::Stat;
use crate::engine::math::civ4::ruleset::Domain;
use crate::engine::math::civ4::unit::FULL_HEALTH;
use crate::engine::table::Text;

/// The value of a key that takes one unit, and of one that takes several.
pub(crate) const ONE: InContext = InContext(|| Shape::Named("unit"));
pub(crate) const MANY: InContext = InContext(|| Shape::Named("unit").many());

const NAMES: InContext = InContext(|| Shape::Word.many());
const HIT_POINTS: Axis<i64> = Axis(whole(1..=FULL_HEALTH, "hit points"));

pub(crate) const UNIT: Key<InContext> = Key::optional(
    "unit",
    InContext(|| Shape::Named("unit")),
    "The unit, as in `axeman` or `axeman+combat1@80`. With a list of units or `all`, the other keys hold for each",
);
pub(crate) const PROMOTIONS: Key<InContext> =
    Key::optional("promotions", NAMES, "Its promotions. A tier brings the lower ones with it");
pub(crate) const AS_WRITTEN: Key<Custom<bool>> = Key::with_default(
    "as_written",
    FLAG,
    "false",
    "It has only the promotions that are named, without the lower tiers",
);
pub(crate) const ATTACKS: Key<Whole<usize>> = Key::optional(
    "attacks",
    whole(1..=limits::ATTACKS, "the attacks of one unit"),
    "How often it attacks in a turn, in place of what Blitz and the tile allow",
);
pub(crate) const SORTIE: Key<Custom<bool>> =
    Key::with_default("sortie", FLAG, "false", "As a defender in a `siege`, it attacks the besiegers in its own turn");
pub(crate) const HP: Key<HitPoints> = Key::with_default(
    "hp",
    HitPoints,
    "100",
    "Its hit points, or its strength on the game's screen as in `4.8/6`. A range gives one unit for each value",
);
pub(crate) const FORTIFY: Key<InContext> = Key::optional(
    "fortify",
    InContext(|| Shape::Number),
    "The turns that the defender has stood still, or its bonus as in `10%`",
);
pub(crate) const BARBARIAN: Key<Custom<bool>> = Key::optional("barbarian", FLAG, "It is a barbarian");
pub(crate) const HUMAN: Key<Custom<bool>> = Key::with_default("human", FLAG, "true", "Its owner is a human player");
pub(crate) const FREE_WIN: Key<Custom<bool>> =
    Key::optional("free_win", FLAG, "Its owner has one free win left against barbarians");
pub(crate) const FREE_WINS: Key<Whole<u8>> = Key::optional(
    "free_wins",
    whole(0..=STACK_UNITS as u8, "free wins"),
    "The number of free wins that its owner has left against barbarians",
);
pub(crate) const TRAITS: Key<InContext> = Key::optional("traits", NAMES, "Its leader's traits, such as `aggressive`");
pub(crate) const XP: Key<Whole<i64>> =
    Key::with_default("xp", whole(0..=EXPERIENCE, "experience"), "0", "The experience that it has");
pub(crate) const LABEL: Key<Custom<Text>> = Key::optional("label", TEXT, "Its heading in the table");
pub(crate) const KEY: Key<Custom<String>> =
    Key::optional("key", WORD, "The key of its row or column; by default the unit as it is written in ids");
pub(crate) const COUNT: Key<Whole<usize>> = Key::with_default(
    "count",
    whole(0..=STACK_UNITS, "units in a stack"),
    "1",
    "How many of it there are in a stack, in `support` or in `shots`",
);
pub(crate) const TILE: Key<InContext> = Key::optional(
    "tile",
    InContext(|| Shape::Mapping(tile::keys())),
    "A tile for this defender alone, except in a stack",
);
pub(crate) const STRENGTH: Key<Strength> = Key::optional(
    "strength",
    Strength,
    "Makes up a land unit of this strength and of no class. `4.8/6` is a wounded one",
);
pub(crate) const BONUS: Key<Percentage> = Key::with_default(
    "bonus",
    Percentage(whole(-PERCENT..=PERCENT, "a bonus")),
    "0",
    "Its bonus in percent, which counts as Combat promotions do",
);
pub(crate) const FIRST_STRIKES: Key<Whole<i64>> =
    Key::with_default("first_strikes", whole(0..=limits::FIRST_STRIKES, "first strikes"), "0", "Its first strikes");
pub(crate) const CHANCE_FIRST_STRIKES: Key<Whole<i64>> = Key::with_default(
    "chance_first_strikes",
    whole(0..=limits::FIRST_STRIKES, "first strikes"),
    "0",
    "Its chances of further first strikes",
);
pub(crate) const WITHDRAWAL: Key<Percentage> = Key::with_default(
    "withdrawal",
    Percentage(whole(0..=100, "a chance to withdraw")),
    "0",
    "Its chance to withdraw when it attacks, in percent",
);
pub(crate) const COMBAT_LIMIT: Key<Percentage> = Key::with_default(
    "combat_limit",
    Percentage(whole(1..=100, "a limit of damage")),
    "100",
    "The most damage that its attack can do, as siege units have it",
);
pub(crate) const ERA: Key<InContext> =
    Key::optional("era", NAMES, "Selects the units of these eras, such as `ancient` or `medieval`");
pub(crate) const DOMAIN: Key<Choice<Domain>> =
    Key::optional("domain", choice("domain"), "Selects land units, ships or aircraft");
pub(crate) const CLASS: Key<InContext> =
    Key::optional("class", NAMES, "Selects the units of these combat classes, such as `melee`, `archer` or `animal`");
pub(crate) const UNIQUE: Key<Custom<bool>> =
    Key::optional("unique", FLAG, "Selects only national units, or only the others");
pub(crate) const EXCEPT: Key<InContext> = Key::optional("except", NAMES, "The units to leave out");

pub(crate) const MADE_UP: Keys =
    &[&STRENGTH, &BONUS, &FIRST_STRIKES, &CHANCE_FIRST_STRIKES, &WITHDRAWAL, &COMBAT_LIMIT];
pub(crate) const SELECTORS: Keys = &[&ERA, &CLASS, &DOMAIN, &UNIQUE, &EXCEPT];
#[rustfmt::skip]
pub(crate) const ALL: Keys = &[
    &UNIT, &PROMOTIONS, &HP, &FORTIFY, &COUNT, &TILE, &LABEL, &KEY, &AS_WRITTEN, &TRAITS, &XP, &ATTACKS, &SORTIE,
    &BARBARIAN, &HUMAN, &FREE_WIN, &FREE_WINS, &ERA, &CLASS, &DOMAIN, &UNIQUE, &EXCEPT,
    &STRENGTH, &BONUS, &FIRST_STRIKES, &CHANCE_FIRST_STRIKES, &WITHDRAWAL, &COMBAT_LIMIT,
];

/// The keys that only a made-up unit takes, each with the ability that it sets.
pub(crate) const MADE_UP_STATS: [(&dyn AnyKey, Stat); 5] = [
    (&BONUS, Stat::StrengthPercent),
    (&FIRST_STRIKES, Stat::FirstStrikes),
    (&CHANCE_FIRST_STRIKES, Stat::ChanceFirstStrikes),
    (&WITHDRAWAL, Stat::Withdrawal),
    (&COMBAT_LIMIT, Stat::CombatLimit),
];

/// Reads a unit's hit points: one number or a range, maybe with a percent sign, or else a [`ShownStrength`].
pub(crate) struct HitPoints;

impl Shaped for HitPoints {
    fn shape(&self) -> Shape {
        HIT_POINTS.shape()
    }
}

impl Reader for HitPoints {
    type Value = Vec<i64>;

    fn read(&self, node: &Node) -> Checked<Vec<i64>> {
        match ShownStrength::read(node)? {
            Some(shown) => Ok(vec![shown.hp()]),
            None => HIT_POINTS.read(&node.without_percent()),
        }
    }
}

impl Writer for HitPoints {
    fn write(&self, values: &Vec<i64>) -> Node {
        if let [only] = values[..] { Node::word(only) } else { HIT_POINTS.write(values) }
    }
}

/// Reads a made-up unit's strength, such as `8.7` or the 6 of `4.8/6`, as a number of hundredths.
pub(crate) struct Strength;

impl Shaped for Strength {
    fn shape(&self) -> Shape {
        Shape::Number
    }
}

impl Reader for Strength {
    type Value = i64;

    fn read(&self, node: &Node) -> Checked<i64> {
        node.refuse_decimal_comma(Comma::stands_alone)?;
        let hundredths = match ShownStrength::read(node)? {
            Some(shown) => shown.full,
            None => node.decimal(2)?,
        };
        if !(1..=limits::STRENGTH * 100).contains(&hundredths) {
            let fault = node.fault("this is outside the limits for a unit's strength");
            let fault = fault.worded("calculator.enter_strength", &[&limits::STRENGTH]);
            return fault.refuse(format!("use a number from 0.01 to {}", limits::STRENGTH));
        }
        Ok(hundredths)
    }
}

impl Writer for Strength {
    fn write(&self, hundredths: &i64) -> Node {
        Node::word(trimmed(*hundredths, 2))
    }
}
