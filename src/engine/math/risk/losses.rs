//! The losses of an attacker who never runs short of dice.

use super::dice::{Dice, Roll, Step};
use crate::engine::limits::DICE;
use crate::engine::math::number::Number;

/// Returns the roll against so many `defenders`, unless the rules end the attack because it has fewer dice.
fn full_roll(dice: &Dice, defenders: u32) -> Option<&Roll> {
    let (attacking, defending) = dice.thrown(DICE, defenders);
    let is_outnumbered = dice.rules.match_dice && attacking < defending;
    (!is_outnumbered).then(|| dice.roll(attacking, defending))
}

/// Returns the expected loss against so many `defenders`, given those against all `fewer`.
fn expected_against<N: Number>(dice: &Dice, defenders: u32, fewer: &[Option<N>]) -> Option<N> {
    let roll = full_roll(dice, defenders)?;
    // The roll that kills nobody leads back here, so only the others divide.
    let killing_ways: u64 = roll.steps().filter(|step| step.killed > 0).map(|step| step.ways).sum();
    if killing_ways == 0 {
        return None;
    }
    let mut expected = N::zero();
    for Step { lost, killed, ways } in roll.steps() {
        let later = if killed == 0 { N::zero() } else { fewer[(defenders - killed) as usize].clone()? };
        expected.add_product(&N::ratio(ways, killing_ways), &later.plus(&N::whole(lost.into())));
    }
    Some(expected)
}

/// Returns the expected loss against 0 to `defenders` armies, or `None` where the battle may never be won.
pub(crate) fn expected<N: Number>(dice: &Dice, defenders: u32) -> Vec<Option<N>> {
    let mut losses = vec![Some(N::zero())];
    for count in 1..=defenders {
        losses.push(expected_against(dice, count, &losses));
    }
    losses
}

/// Returns the attacker's and the defender's losses, summed over all throws of a full roll, so that they give a ratio.
/// Returns `None` if the defender loses nothing.
pub(crate) fn ratio(dice: &Dice) -> Option<(u64, u64)> {
    let (mut lost, mut killed) = (0, 0);
    for step in full_roll(dice, DICE)?.steps() {
        lost += u64::from(step.lost) * step.ways;
        killed += u64::from(step.killed) * step.ways;
    }
    (killed > 0).then_some((lost, killed))
}
