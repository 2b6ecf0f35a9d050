//! The moves that a search has chosen for a turn. Each names those that follow it.

use std::ops::Index;

use crate::engine::math::risk::plan::rough_chance::RoughChance;
use crate::engine::math::risk::plan::search::Start;
use crate::engine::math::risk::plan::tactics::Tactic;

/// The rest of a turn from some point on. It is an index into a [`Strategy`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Play(u32);

pub(super) const LOST: Play = Play(0);
pub(super) const WON: Play = Play(1);

/// The index of a [`ColumnBattle`] in a [`Strategy`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct BattleId(u32);

/// A column's attack on a target that has so many defenders.
#[derive(Clone, Copy)]
pub(super) struct ColumnAttack {
    pub battle: BattleId,
    pub defenders: u32,
}

/// What a [`Play`] does first.
#[derive(Clone, Copy)]
pub(super) enum Move {
    /// The turn is over, and has reached its aim or not.
    End { is_won: bool },
    /// A force takes a share of the targets on its own, and `then` the others take the rest.
    Share { start: Start, fighters: u32, tactic: Tactic, then: Play },
    /// Two groups of forces have no target in common, and a conquest by either is enough.
    Either([Play; 2]),
    /// A force advances as one column.
    Column { home: usize, fighters: u32, attack: ColumnAttack },
}

/// A column's battle for one target, for any fighters and defenders, with the best play after each way that it ends.
pub(super) struct ColumnBattle {
    pub target: usize,
    /// What the other forces do if the column stops, by the defenders that are left. With none left, it has moved in.
    pub after_stop: Vec<Play>,
    /// The column's next attack after the conquest, by the survivors. Where there is none, it stops.
    pub next_attack: Vec<Option<ColumnAttack>>,
    /// The chance of the whole turn, by the defenders that are left and then by the column's fighters.
    pub odds: Vec<Box<[RoughChance]>>,
}

/// The store of all plays and column battles that a search has chosen.
pub(super) struct Strategy {
    plays: Vec<(Move, RoughChance)>,
    battles: Vec<ColumnBattle>,
}

impl Strategy {
    pub fn new() -> Self {
        let ends = [(Move::End { is_won: false }, RoughChance::LOST), (Move::End { is_won: true }, RoughChance::WON)];
        Self { plays: ends.into(), battles: Vec::new() }
    }

    pub fn add_play(&mut self, first: Move, odds: RoughChance) -> Play {
        self.plays.push((first, odds));
        Play(self.plays.len() as u32 - 1)
    }

    pub fn add_battle(&mut self, battle: ColumnBattle) -> BattleId {
        self.battles.push(battle);
        BattleId(self.battles.len() as u32 - 1)
    }

    /// Extends a battle to one more defender.
    pub fn add_defender(&mut self, battle: BattleId, after_stop: Play, odds: Vec<RoughChance>) {
        let battle = &mut self.battles[battle.0 as usize];
        battle.after_stop.push(after_stop);
        battle.odds.push(odds.into());
    }

    pub fn first_move(&self, play: Play) -> Move {
        self.plays[play.0 as usize].0
    }

    pub fn odds(&self, play: Play) -> RoughChance {
        self.plays[play.0 as usize].1
    }

    /// Returns the chance of the whole turn if a column of so many `fighters` makes this attack.
    pub fn odds_of_attack(&self, attack: ColumnAttack, fighters: u32) -> RoughChance {
        self[attack.battle].odds[attack.defenders as usize][fighters as usize]
    }

    /// Tells whether a column rolls again, which it does only if that is better than to stop.
    pub fn rolls_on(&self, battle: &ColumnBattle, fighters: u32, defenders: u32) -> bool {
        let stopping = self.odds(battle.after_stop[defenders as usize]);
        battle.odds[defenders as usize][fighters as usize].beats(stopping)
    }
}

impl Index<BattleId> for Strategy {
    type Output = ColumnBattle;

    fn index(&self, battle: BattleId) -> &ColumnBattle {
        &self.battles[battle.0 as usize]
    }
}
