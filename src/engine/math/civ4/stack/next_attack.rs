//! The attack that a stack makes first, with all that can come of it, for a player who follows the game or chooses whom
//! to send.

use super::matchup::{Stack, Targeting};
use super::step::bystanders;
use crate::engine::math::civ4::rounds::{Ending, Outcome, chance_of};
use crate::engine::math::number::{Chance, Fast, Number};

/// The defenders beside the one that fights whom an attack can hurt.
#[derive(Clone, Default)]
pub(crate) struct Bystanders {
    /// Each one's position among the defenders, with its hit points once it is hit.
    pub wounds: Vec<(usize, i64)>,
    /// Whether the game draws which of them are hit. Otherwise all are.
    pub are_drawn: bool,
    pub most_hit: usize,
}

/// One way in which the next attack of a stack can end.
pub(crate) struct AttackResult {
    pub ending: Ending,
    pub attacker_hp: i64,
    pub defender_hp: i64,
    pub bystanders: Bystanders,
    /// Whether the winner's player has used up a free win.
    pub spends_free_win: bool,
}

/// The first attack of a stack: who meets whom, and how that can end.
pub(crate) struct NextAttack {
    /// The positions of the two units in their lists.
    pub attacker: usize,
    pub defender: usize,
    /// The attacks that the attacker has after this one, if it survives.
    pub attacks_left: usize,
    pub results: Vec<AttackResult>,
}

impl Stack<'_> {
    /// Returns the attack of the first unit in `order` that may attack, if any may.
    pub fn next_attack(&self, order: &[usize]) -> Option<NextAttack> {
        order.iter().find_map(|&attacker| self.attack_of(attacker))
    }

    /// Returns the position of the defender that an attacker would meet if it went first, and its chance of success.
    /// Returns `None` if it may not attack.
    pub fn opening<N: Number>(&self, attacker: usize) -> Option<(usize, Chance<N>)> {
        let (profile, state) = (self.profile(attacker), Vec::from_iter(self.starting_state()));
        let encounter = self.encounter(profile, &state, Targeting::AsInTheGame)?;
        let fought = self.fight_results::<N>(profile, profile.unit.hp as u8, encounter)?;
        let success = match profile.unit.flies() {
            true => Chance::certain(true),
            false => chance_of(&fought.outcomes, Ending::is_success),
        };
        Some((self.defender_of_slot[encounter.slot], success))
    }

    fn attack_of(&self, attacker: usize) -> Option<NextAttack> {
        let (profile, state) = (self.profile(attacker), Vec::from_iter(self.starting_state()));
        let encounter = self.encounter(profile, &state, Targeting::AsInTheGame)?;
        let fought = self.fight_results::<Fast>(profile, profile.unit.hp as u8, encounter)?;

        let others: Vec<usize> = bystanders(self.hit_points(&state), encounter.slot).collect();
        let after_collateral = |&slot: &usize| {
            let (before, damage) = (i64::from(state[slot]), profile.collateral[self.group_of_slot[slot]]);
            (damage.on(before) < before).then(|| (self.defender_of_slot[slot], damage.on(before)))
        };
        let most_hit = profile.most_victims;
        let wounds = others.iter().filter_map(after_collateral).collect();
        let collateral = Bystanders { wounds, are_drawn: others.len() > most_hit, most_hit };

        let open_to_flanking =
            fought.fight.iter().flat_map(|fight| self.open_to_flanking(profile, fight, &state, encounter.slot));
        let wounds = open_to_flanking.map(|(slot, hp)| (self.defender_of_slot[slot], hp.into())).collect();
        let flanked = Bystanders { wounds, are_drawn: true, most_hit };

        let result = |&Outcome { ending, attacker_hp, defender_hp, .. }: &Outcome<Fast>| {
            let is_flanking = profile.flanks_after(ending) && !flanked.wounds.is_empty();
            let bystanders = if is_flanking { flanked.clone() } else { collateral.clone() };
            let spends_free_win = encounter.spends_free_win(ending).is_some();
            AttackResult { ending, attacker_hp, defender_hp, bystanders, spends_free_win }
        };
        Some(NextAttack {
            attacker,
            defender: self.defender_of_slot[encounter.slot],
            attacks_left: profile.attacks - 1,
            results: fought.outcomes.iter().map(result).collect(),
        })
    }
}
