//! The conditions under which a battle is fought.

use std::sync::Arc;

use super::dice::Dice;

/// The conditions of a battle apart from its armies: the dice, and when the fighting ends.
#[derive(Debug, Clone)]
pub(crate) struct BattleRules {
    pub dice: Arc<Dice>,
    /// The attacker gives up with this many fighters or fewer.
    pub floor: u32,
    /// The attacker has succeeded with this many defenders or fewer.
    pub goal: u32,
}

impl BattleRules {
    /// Returns whether the attack has succeeded, or `None` if it is not over.
    #[inline]
    pub fn ending(&self, attackers: u32, defenders: u32) -> Option<bool> {
        let outnumbered = || {
            let (n, m) = self.dice.thrown(attackers, defenders);
            n < m
        };
        if defenders <= self.goal {
            Some(true)
        } else {
            (attackers <= self.floor || (self.dice.rules.match_dice && outnumbered())).then_some(false)
        }
    }
}
