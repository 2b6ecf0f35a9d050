//! The losses of an attacker who never runs short of dice.

use super::Dice;
use crate::engine::limits::DICE;
use crate::engine::math::number::Number;

/// The expected loss against 0 to `defenders` armies, or `None` where the battle may never be won.
pub(crate) fn expected<N: Number>(dice: &Dice, defenders: u32) -> Vec<Option<N>> {
    let mut losses = vec![Some(N::zero())];
    for d in 1..=defenders {
        let (n, m) = dice.thrown(DICE, d);
        let roll = dice.roll(n, m);
        // The roll that kills nobody leads back here, so only the others divide.
        let killing: u64 = roll.steps().filter(|step| step.1 > 0).map(|step| step.2).sum();
        let add = |mut sum: N, (lost, killed, ways): (u32, u32, u64)| {
            let later = if killed == 0 { N::zero() } else { losses[(d - killed) as usize].clone()? };
            sum.add_product(&N::ratio(ways, killing), &later.plus(&N::whole(lost.into())));
            Some(sum)
        };
        let winnable = killing > 0 && !(dice.rules.match_dice && n < m);
        losses.push(if winnable { roll.steps().try_fold(N::zero(), add) } else { None });
    }
    losses
}

/// The attacker's loss in a full roll over the defender's, unless the defender loses nothing.
pub(crate) fn ratio(dice: &Dice) -> Option<(u64, u64)> {
    let (n, m) = dice.thrown(DICE, DICE);
    let add = |sums: (u64, u64), (lost, killed, ways): (u32, u32, u64)| {
        (sums.0 + u64::from(lost) * ways, sums.1 + u64::from(killed) * ways)
    };
    Some(dice.roll(n, m).steps().fold((0, 0), add)).filter(|sums| sums.1 > 0 && !(dice.rules.match_dice && n < m))
}
