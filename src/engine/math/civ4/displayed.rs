//! The odds on the game's screen, which it works out apart from the fight and not always rightly.

use super::fight::Fight;
use super::rounds::try_once_more;
use crate::engine::math::number::{Chance, Exact, Fast, Number};

/// In thousandths. The game rounds term by term, so it can pass 1000.
pub(crate) fn permille(fight: &Fight) -> i64 {
    terms::<Fast>(fight).or_else(|| terms::<Exact>(fight)).unwrap_or(0) as i64
}

/// `None` if a term is too close to a half for this kind of number.
fn terms<N: Number>(fight: &Fight) -> Option<u64> {
    if fight.fair_round.0 == fight.fair_round.1 {
        return Some(1000);
    }
    let round = Chance::<N>::ratio(fight.fair_round.0, fight.fair_round.1);
    // Unlike the fight, the screen takes landing exactly on the siege limit for the end.
    let needed = ((fight.defender.hp - fight.limit_hp - 1) / fight.attacker.damage + 1) as usize;
    let endured = fight.defender.hits_needed;

    // The chance to win the race that follows the first strikes, by the hits that either side landed in them.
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
        let (hit, race) =
            if lead >= 0 { (round.clone(), &after_dealt) } else { (round.clone().opposite(), &after_taken) };
        let mut hits = vec![N::one()];
        (0..lead.abs()).for_each(|_| try_once_more(&mut hits, &hit));
        for (count, chance) in hits.iter().enumerate() {
            total +=
                fight.pairs_with(lead).0 * chance.times(&race[count.min(race.len() - 1)]).round(&N::one(), 1000)?;
        }
    }
    Some(total / fight.pairs_with(0).1)
}
