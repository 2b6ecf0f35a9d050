//! Checked settings, back as a calculator's inputs.

use super::{Count, NamedRules, Setup, Territory};
use crate::engine::math::risk::{Rules, Side};
use crate::engine::table::{Inputs, Text};

fn of_side(side: &Side, usual: &Side) -> Inputs {
    let sides = |side: &Side| side.sides.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
    let mut inputs = Inputs::default();
    inputs.set_unless("dice", side.dice, usual.dice);
    inputs.set_unless("sides", sides(side), sides(usual));
    inputs.set_unless("each", side.each, usual.each);
    inputs.set_unless("highest", side.highest, usual.highest);
    inputs.set_unless("extra", side.extra, usual.extra);
    inputs
}

/// A preset by its name, and house rules as changes to the classic ones.
fn of_rules(NamedRules { preset, rules }: &NamedRules) -> Inputs {
    let mut inputs = Inputs::default().with("base", preset.as_deref().unwrap_or(super::rules::USUAL));
    if preset.is_none() {
        let usual = Rules::default();
        inputs.nest("attacker", of_side(&rules.attacker, &usual.attacker));
        inputs.nest("defender", of_side(&rules.defender, &usual.defender));
        inputs.set_unless("defender.chooses", rules.defender_chooses, false);
        inputs.set_unless("ties", if rules.attacker_wins_ties { "attacker" } else { "" }, "");
        inputs.set_unless("cap", rules.cap, false);
        inputs.set_unless("match_dice", rules.match_dice, false);
    }
    inputs
}

pub(crate) fn of_setup(setup: &Setup) -> Inputs {
    let mut inputs = Inputs::default();
    inputs.set_unless::<&str>("count", setup.count.into(), Count::Fighting.into());
    inputs.nest("rules", of_rules(&setup.named));
    inputs.set_unless("stop_at", setup.stop_at, 0);
    inputs.set_unless("reserve", setup.reserve, 0);
    inputs.set_unless("goal", setup.goal, 0);
    inputs.set_unless("leave", setup.leave, 1);
    inputs
}

pub(crate) fn of_territory(territory: &Territory, setup: &Setup) -> Inputs {
    let mut inputs = Inputs::default().with("defenders", territory.defenders);
    if territory.named != setup.named {
        inputs.nest("rules", of_rules(&territory.named));
    }
    if let Some(Text::Translated(names)) = &territory.name {
        for (language, name) in names.iter() {
            inputs.set(format!("name.{language}").trim_end_matches('.'), name);
        }
    }
    inputs
}
