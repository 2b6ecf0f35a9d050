//! The keys that hold for a whole attack: how armies are counted, and when to stop.

use super::rules::{self, RULES};
use crate::engine::fault::{Checked, Together};
use crate::engine::input::settings::Request;
use crate::engine::input::syntax::keys::{Key, Reader, Shaped};
use crate::engine::input::syntax::readers::{Axis, Choice, Custom, Whole, choice, whole};
use crate::engine::input::syntax::{Node, WrittenKeys, ranges};
use crate::engine::limits::ARMIES;
use crate::engine::question::risk::{Count, NamedRules, Setup};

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
    "Whether a number of attackers counts only the armies that fight, or all on the territory",
);
pub(crate) const STOP_AT: Key<Custom<u32>> = Key::with_default(
    "stop_at",
    ONE_NUMBER,
    "0",
    "The attacker gives up with so many attackers or fewer, counted as `count` says",
);
pub(crate) const RESERVE: Key<Custom<u32>> =
    Key::with_default("reserve", ONE_NUMBER, "0", "So many attackers never fight");
pub(crate) const GOAL: Key<Custom<u32>> =
    Key::with_default("goal", ONE_NUMBER, "0", "The attack has succeeded when only so many defenders are left");
pub(crate) const LEAVE: Key<Custom<u32>> = Key::with_default(
    "leave",
    ONE_NUMBER,
    "1",
    "The armies that stay behind in each conquered territory from which the attack goes on",
);

pub(crate) fn read_setup(request: &Request<'_>) -> Checked<Setup> {
    let lay_over = |lower: NamedRules, layer| rules::read(layer, &lower, request.remarks);
    let (named, count, stop_at, reserve, goal, leave) = (
        request.layers(&RULES).try_fold(rules::usual()?, lay_over),
        request.setting(&COUNT),
        request.setting(&STOP_AT),
        request.setting(&RESERVE),
        request.setting(&GOAL),
        request.setting(&LEAVE),
    )
        .together()?;
    Ok(Setup { named, count, stop_at, reserve, goal, leave })
}

pub(crate) fn write_setup(setup: &Setup) -> WrittenKeys {
    let mut keys = WrittenKeys::default();
    keys.set_unless_default(&COUNT, &setup.count);
    keys.set_mapping(&RULES, rules::write(&setup.named));
    keys.set_unless_default(&STOP_AT, &setup.stop_at);
    keys.set_unless_default(&RESERVE, &setup.reserve);
    keys.set_unless_default(&GOAL, &setup.goal);
    keys.set_unless_default(&LEAVE, &setup.leave);
    keys
}
