//! What holds for a whole attack: the dice, how armies are counted, and when to stop.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::figure::{Refusal, Style};
use crate::engine::limits::EXACT_ARMIES;
use crate::engine::math::civ4::ruleset::Names;
use crate::engine::math::number::TooMuchWork;
use crate::engine::math::risk::{BattleRules, Dice, Rules};

/// Whether a number of attackers means those who fight, or all in the territory with the one that stays at home.
#[derive(Debug, Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Count {
    Fighting,
    Territory,
}

/// Risk's rules of the dice, with the names that they go by while they are unchanged.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct NamedRules {
    pub preset: Option<String>,
    /// The name that their author has given them, as pairs of a language code and the name in that language.
    pub name: Option<Names>,
    pub rules: Rules,
}

impl NamedRules {
    /// Returns these rules after a change. A name that no longer tells the truth is dropped.
    pub fn changed_to(&self, rules: Rules) -> Self {
        if rules == self.rules { self.clone() } else { Self { preset: None, name: None, rules } }
    }
}

/// The settings that every Risk question has: the dice, how attackers are counted, and when they stop.
#[derive(Debug, Clone)]
pub(crate) struct Setup {
    pub named: NamedRules,
    pub count: Count,
    /// The attacker gives up with this many armies or fewer.
    pub stop_at: u32,
    /// The attackers that never fight.
    pub reserve: u32,
    /// The attack succeeds when the defenders are down to this many.
    pub goal: u32,
    /// The armies that stay in each territory taken.
    pub leave: u32,
}

impl Setup {
    /// Returns 1 if the army that stays at home is counted, and else 0.
    pub fn home(&self) -> u32 {
        u32::from(self.count == Count::Territory)
    }

    /// Returns the attackers, as they are counted, that it takes to have this many fighters.
    pub fn counted(&self, fighters: u32) -> u32 {
        fighters + self.home() + if fighters > 0 { self.reserve } else { 0 }
    }

    /// Returns how many of the attackers, as they are counted, may fight.
    pub fn fighters(&self, attackers: u32) -> u32 {
        attackers.saturating_sub(self.home() + self.reserve)
    }

    /// Counts the throws of the dice under `rules`, for a battle that ends as this setup says.
    pub fn terms(&self, rules: &Rules) -> Result<BattleRules, TooMuchWork> {
        Ok(BattleRules { dice: Dice::shared(rules)?, floor: self.fighters(self.stop_at), goal: self.goal })
    }

    /// Returns the dice that both sides have for the next roll under `rules`, or `None` if the battle is over.
    pub fn next_dice(&self, rules: &Rules, attackers: u32, defenders: u32) -> Option<(u32, u32)> {
        let fighters = self.fighters(attackers);
        let (attacking, defending) = (fighters.min(rules.attacker.dice), defenders.min(rules.defender.dice));
        let is_over = fighters <= self.fighters(self.stop_at)
            || defenders <= self.goal
            || (rules.match_dice && attacking < defending);
        (!is_over).then_some((attacking, defending))
    }

    /// Returns the same setup for whole battles, in which nobody stops early.
    pub fn fought_to_the_end(self) -> Self {
        Self { stop_at: 0, reserve: 0, goal: 0, ..self }
    }
}

/// Refuses exact fractions for more armies than their limit.
pub(crate) fn check_fractions(style: Style, most_armies: u32) -> Result<(), Refusal> {
    if style.exact && most_armies > EXACT_ARMIES { Err(Refusal::TooLargeForFractions) } else { Ok(()) }
}
