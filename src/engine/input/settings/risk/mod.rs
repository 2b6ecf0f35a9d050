//! The settings that Risk tables share: rules, counting, and when to stop.

pub(crate) mod inputs;
pub(crate) mod map;
pub(crate) mod objective;
mod path;
pub(crate) mod rules;

use strum::{IntoStaticStr, VariantArray};

pub(crate) use self::path::{PATH, Territory, path};
pub(crate) use self::rules::{NamedRules, RULES, presets};
use super::Request;
use crate::engine::fault::{Checked, Together};
use crate::engine::input::syntax::keys::{Key, Keys, Reader, Shaped};
use crate::engine::input::syntax::readers::{Axis, Choice, Custom, Whole, choice, whole};
use crate::engine::input::syntax::{Node, ranges};
use crate::engine::limits::ARMIES;

#[derive(Debug, Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Count {
    Fighting,
    Territory,
}

const ARMY_COUNT: Whole<u32> = whole(0..=ARMIES, "armies on one side");
pub(crate) const ARMIES_AXIS: Axis<u32> = Axis(ARMY_COUNT);
pub(crate) const ONE_NUMBER: Custom<u32> = Custom(|| ARMY_COUNT.shape(), one_number);

fn one_number(node: &Node) -> Checked<u32> {
    if node.text().is_ok_and(|text| ranges::ends(text).is_some()) {
        return node
            .fault("expected one number, found a range")
            .refuse("this kind of table takes a single number here");
    }
    ARMY_COUNT.read(node)
}

pub(crate) const COUNT: Key<Choice<Count>> = Key::with_default(
    "count",
    choice("way of counting"),
    "fighting",
    "Whether attackers include the army that stays at home",
);
pub(crate) const STOP_AT: Key<Custom<u32>> =
    Key::with_default("stop_at", ONE_NUMBER, "0", "Give up with this many attackers or fewer");
pub(crate) const RESERVE: Key<Custom<u32>> =
    Key::with_default("reserve", ONE_NUMBER, "0", "Attackers that never fight");
pub(crate) const GOAL: Key<Custom<u32>> =
    Key::with_default("goal", ONE_NUMBER, "0", "Success is bringing the defenders down to this many");
pub(crate) const LEAVE: Key<Custom<u32>> =
    Key::with_default("leave", ONE_NUMBER, "1", "Armies that stay in each territory taken");
pub(super) const SETTINGS: Keys = &[&RULES, &COUNT, &STOP_AT, &RESERVE, &GOAL, &LEAVE, &map::MAP];

#[derive(Debug, Clone)]
pub(crate) struct Setup {
    pub named: NamedRules,
    pub count: Count,
    pub stop_at: u32,
    pub reserve: u32,
    pub goal: u32,
    pub leave: u32,
}

impl Setup {
    pub fn read(request: &Request<'_>) -> Checked<Self> {
        let lay_over = |rules: NamedRules, layer| rules.with(layer, request.remarks);
        let (named, count, stop_at, reserve, goal, leave) = (
            request.layers(&RULES).try_fold(NamedRules::usual()?, lay_over),
            request.setting(&COUNT),
            request.setting(&STOP_AT),
            request.setting(&RESERVE),
            request.setting(&GOAL),
            request.setting(&LEAVE),
        )
            .together()?;
        Ok(Self { named, count, stop_at, reserve, goal, leave })
    }

    /// The army that stays at home, if the table counts it.
    pub fn home(&self) -> u32 {
        u32::from(self.count == Count::Territory)
    }

    /// The attackers, as the table counts them, that it takes to have this many fighters.
    pub fn counted(&self, fighters: u32) -> u32 {
        fighters + self.home() + if fighters > 0 { self.reserve } else { 0 }
    }

    /// Of the attackers as the table counts them, those who may fight.
    pub fn fighters(&self, attackers: u32) -> u32 {
        attackers.saturating_sub(self.home() + self.reserve)
    }
}
