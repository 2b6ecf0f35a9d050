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
    "A unit's id or name, its shorthand, or all; or a list of units that share the other keys",
);
pub(crate) const PROMOTIONS: Key<InContext> =
    Key::optional("promotions", NAMES, "The promotions it has taken; a tier holds those below it");
pub(crate) const AS_WRITTEN: Key<Custom<bool>> =
    Key::with_default("as_written", FLAG, "false", "It holds its promotions as they stand, without lower tiers");
pub(crate) const ATTACKS: Key<Whole<usize>> = Key::optional(
    "attacks",
    whole(1..=limits::ATTACKS, "the attacks of one unit"),
    "In a stack: how often it attacks, in place of what Blitz and the tile allow",
);
pub(crate) const SORTIE: Key<Custom<bool>> =
    Key::with_default("sortie", FLAG, "false", "For a defender in a siege: it attacks the besiegers in its own turn");
pub(crate) const HP: Key<HitPoints> = Key::with_default(
    "hp",
    HitPoints,
    "100",
    "Hit points, or the strength on the game's screen as in 4.8/6; a range gives one unit for each value",
);
pub(crate) const FORTIFY: Key<InContext> = Key::optional(
    "fortify",
    InContext(|| Shape::Number),
    "Turns that the defender has stood still, or its bonus with a percent sign",
);
pub(crate) const BARBARIAN: Key<Custom<bool>> = Key::optional("barbarian", FLAG, "It is a barbarian");
pub(crate) const HUMAN: Key<Custom<bool>> =
    Key::with_default("human", FLAG, "true", "Its owner is not a computer player");
pub(crate) const FREE_WIN: Key<Custom<bool>> =
    Key::optional("free_win", FLAG, "The player has one free win left against barbarians");
pub(crate) const FREE_WINS: Key<Whole<u8>> = Key::optional(
    "free_wins",
    whole(0..=STACK_UNITS as u8, "free wins"),
    "How many free wins its owner has left, which a stack uses up",
);
pub(crate) const TRAITS: Key<InContext> = Key::optional("traits", NAMES, "Its leader's traits");
pub(crate) const XP: Key<Whole<i64>> =
    Key::with_default("xp", whole(0..=EXPERIENCE, "experience"), "0", "The experience it has");
pub(crate) const LABEL: Key<Custom<Text>> = Key::optional("label", TEXT, "Its heading");
pub(crate) const KEY: Key<Custom<String>> = Key::optional("key", WORD, "Its key in references, JSON and templates");
pub(crate) const COUNT: Key<Whole<usize>> =
    Key::with_default("count", whole(0..=STACK_UNITS, "units in a stack"), "1", "In a stack: how many of it");
pub(crate) const TILE: Key<InContext> =
    Key::optional("tile", InContext(|| Shape::Mapping(tile::keys())), "For a defender: its own tile");
pub(crate) const STRENGTH: Key<Strength> = Key::optional(
    "strength",
    Strength,
    "Makes up a classless land unit of this strength, or a wounded one as in 4.8/6",
);
pub(crate) const BONUS: Key<Percentage> = Key::with_default(
    "bonus",
    Percentage(whole(-PERCENT..=PERCENT, "a bonus")),
    "0",
    "A made-up unit's percentage, which acts like Combat promotions",
);
pub(crate) const FIRST_STRIKES: Key<Whole<i64>> = Key::with_default(
    "first_strikes",
    whole(0..=limits::FIRST_STRIKES, "first strikes"),
    "0",
    "A made-up unit's first strikes",
);
pub(crate) const CHANCE_FIRST_STRIKES: Key<Whole<i64>> = Key::with_default(
    "chance_first_strikes",
    whole(0..=limits::FIRST_STRIKES, "first strikes"),
    "0",
    "A made-up unit's chances of further first strikes",
);
pub(crate) const WITHDRAWAL: Key<Percentage> = Key::with_default(
    "withdrawal",
    Percentage(whole(0..=100, "a chance to withdraw")),
    "0",
    "A made-up attacker's chance to withdraw",
);
pub(crate) const COMBAT_LIMIT: Key<Percentage> = Key::with_default(
    "combat_limit",
    Percentage(whole(1..=100, "a limit of damage")),
    "100",
    "The most damage that a made-up attacker can do, as for siege",
);
pub(crate) const ERA: Key<InContext> = Key::optional("era", NAMES, "Selects the units of these eras");
pub(crate) const DOMAIN: Key<Choice<Domain>> =
    Key::optional("domain", choice("domain"), "Selects land units, ships or aircraft");
pub(crate) const CLASS: Key<InContext> =
    Key::optional("class", NAMES, "Selects the units of these combat classes, or animal");
pub(crate) const UNIQUE: Key<Custom<bool>> =
    Key::optional("unique", FLAG, "Selects only national units, or only the others");
pub(crate) const EXCEPT: Key<InContext> = Key::optional("except", NAMES, "Leaves these units out of a selection");

pub(crate) const SELECTORS: Keys = &[&ERA, &CLASS, &DOMAIN, &UNIQUE, &EXCEPT];
#[rustfmt::skip]
pub(crate) const ALL: Keys = &[
    &UNIT, &PROMOTIONS, &HP, &FORTIFY, &BARBARIAN, &HUMAN, &FREE_WIN, &FREE_WINS, &TRAITS, &XP, &LABEL, &KEY, &COUNT,
    &TILE, &STRENGTH, &BONUS, &FIRST_STRIKES, &ERA, &DOMAIN, &CLASS, &UNIQUE, &EXCEPT, &AS_WRITTEN, &ATTACKS,
    &CHANCE_FIRST_STRIKES, &WITHDRAWAL, &COMBAT_LIMIT, &SORTIE,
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
