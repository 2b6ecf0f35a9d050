//! The odds on the game's screen, which it works out apart from the fight and not always rightly.

use super::fight::Fight;
use super::rounds::{ByHits, try_once_more};
use crate::engine::math::number::{Chance, Exact, Fast, Number};

/// Returns the odds that the game shows, in thousandths. The game rounds term by term, so they can pass 1000.
pub(crate) fn permille(fight: &Fight) -> i64 {
    sum_of_terms::<Fast>(fight).or_else(|| sum_of_terms::<Exact>(fight)).unwrap_or(0) as i64
}

/// Adds up the game's rounded terms. Returns `None` if one is too close to a half for this kind of number.
fn sum_of_terms<N: Number>(fight: &Fight) -> Option<u64> {
    let (won, sides) = fight.fair_round;
    if won == sides {
        return Some(1000);
    }
    let round = Chance::<N>::ratio(won, sides);
    // Unlike the fight, the screen takes landing exactly on the siege limit for the end.
    let needed = ((fight.defender.hp - fight.limit_hp - 1) / fight.attacker.damage + 1) as usize;
    let endured = fight.defender.hits_needed;

    // The chance to win after the first strikes, by the hits that either side landed in them.
    let mut after_taken = vec![N::one(); endured];
    after_taken.push(N::zero());
    let mut after_dealt = vec![N::one(); needed + 1];
    for dealt in (0..needed).rev() {
        for taken in (0..endured).rev() {
            after_taken[taken] = after_taken[taken].times(&round.yes).plus(&after_taken[taken + 1].times(&round.no));
        }
        after_dealt[dealt] = after_taken[0].clone();
    }

    let mut total = 0;
    for lead in fight.leads() {
        let (hit, win_chances) =
            if lead >= 0 { (round.clone(), &after_dealt) } else { (round.clone().opposite(), &after_taken) };
        let mut hits = ByHits::from_elem(N::one(), 1);
        (0..lead.abs()).for_each(|_| try_once_more(&mut hits, &hit));
        for (count, chance) in hits.iter().enumerate() {
            total += fight.pairs_with(lead)
                * chance.times(&win_chances[count.min(win_chances.len() - 1)]).round(&N::one(), 1000)?;
        }
    }
    Some(total / fight.all_pairs())
}
