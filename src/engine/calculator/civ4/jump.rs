//! Figures of one fight that no table has: the next jump point, and what is left of the winner.

use std::sync::Arc;

use crate::engine::figure::{CellWriter, Computation, Figure, Style, Unrounded, settle};
use crate::engine::kinds::Pair;
use crate::engine::math::civ4::fight::Fight;
use crate::engine::math::civ4::rounds::{Ending, Outcome, chance_of};
use crate::engine::math::civ4::unit::Unit;
use crate::engine::math::number::{Number, TooMuchWork};
use crate::engine::table::{Text, phrase, word};

#[derive(Clone, Copy)]
pub(super) enum Reading {
    Success,
    AttackerStrength,
    /// These two are means over the endings that the unit survives.
    AttackerHp,
    DefenderHp,
}

struct Ask<'a>(&'a Fight, Reading);

fn if_it_survives<N: Number>(fight: &Fight, hp: fn(&Outcome<N>) -> i64) -> Unrounded<N> {
    let (mut sum, mut chance) = (N::zero(), N::zero());
    for outcome in fight.outcomes::<N>().iter().filter(|outcome| hp(outcome) > 0) {
        sum.add_product(&outcome.chance, &N::whole(hp(outcome) as u64));
        chance.add(&outcome.chance);
    }
    Unrounded::Mean(sum, chance)
}

impl Computation for Ask<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        let Self(fight, reading) = *self;
        let hundredths = fight.attacker.strength;
        let answer = match reading {
            Reading::Success => Unrounded::Chance(chance_of(&fight.outcomes::<N>(), Ending::is_success)),
            Reading::AttackerStrength => {
                Unrounded::Amount(N::ratio(*hundredths.numer() as u64, *hundredths.denom() as u64 * 100))
            }
            Reading::AttackerHp => if_it_survives(fight, |outcome| outcome.attacker_hp),
            Reading::DefenderHp => if_it_survives(fight, |outcome| outcome.defender_hp),
        };
        writer.put(0, 0, answer);
        Ok(())
    }
}

pub(super) fn read(fight: &Fight, reading: Reading, style: Style) -> Option<Figure> {
    settle(&Ask(fight, reading), 1, 1, Style { exact: false, ..style }).ok()?.get(0, 0)
}

/// The fight if the attacker's base strength were this many hundredths.
fn with_strength(pair: &Pair, strength: i64) -> Option<Fight> {
    let mut attacker: Unit = pair.attacker.unit.clone();
    Arc::make_mut(&mut attacker.kind).data.strength = strength;
    pair.setup.combat().fight(&attacker, &pair.defender.unit, &pair.defender.tile).ok()
}

/// The least strength at which either side needs another number of hits, up to three times the present one.
pub(super) fn next_jump(pair: &Pair, now: &Fight, style: Style) -> Option<Text> {
    let hits = |fight: &Fight| [fight.attacker.hits_needed, fight.defender.hits_needed];
    let has_jumped = |strength: i64| with_strength(pair, strength).is_some_and(|fight| hits(&fight) != hits(now));
    let present = pair.attacker.unit.data().strength;
    let (mut below, mut jump) = (present, 3 * present);
    if !has_jumped(jump) {
        return Some(word("calculator.no_jump"));
    }
    // More strength never makes the attacker need more hits, nor the defender fewer.
    while jump - below > 1 {
        let middle = below.midpoint(jump);
        if has_jumped(middle) { jump = middle } else { below = middle }
    }
    let (before, after) = (with_strength(pair, below)?, with_strength(pair, jump)?);
    let strength = |fight: &Fight| read(fight, Reading::AttackerStrength, Style::default()).map(Text::Figure);
    let success = |fight: &Fight| read(fight, Reading::Success, style).map(Text::Figure);
    let change = match hits(now)[0] == hits(&after)[0] {
        true => phrase("calculator.jump_endures", [hits(&after)[1], hits(now)[1]].map(Text::number)),
        false => phrase("calculator.jump_needs", [hits(&after)[0], hits(now)[0]].map(Text::number)),
    };
    Some(phrase(
        "calculator.jump_text",
        [strength(&after)?, strength(now)?, change, success(&before)?, success(&after)?],
    ))
}
