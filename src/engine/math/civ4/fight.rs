//! Turns two units and a tile into the handful of numbers that decide a fight.

use num_rational::Ratio;
use strum::{IntoStaticStr, VariantArray};

use super::abilities::{Flag, Stat};
use super::modifiers;
use super::ruleset::{Constant, Domain, Ruleset};
use super::tile::Tile;
use super::unit::{FULL_HEALTH, Unit};

/// The arithmetic that strengths, damage and the odds of a round are computed with. A scenario picks it with `model`.
#[derive(Debug, Clone, Copy, PartialEq, Default, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Model {
    /// The game's integer arithmetic.
    #[default]
    Game,
    /// The players' formulas, in exact fractions.
    Formula,
}

/// The chance with which a first strike hits. A scenario picks it with `first_strike_odds`.
#[derive(Debug, Clone, Copy, PartialEq, Default, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum FirstStrikeOdds {
    /// A first strike has the odds of any other round, as in the game.
    #[default]
    Round,
    /// A first strike hits half the time. That is a slip in the formulas that circulate, kept for comparison.
    Half,
}

/// The reason why the game does not let one unit attack another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Forbidden {
    /// The units are of different domains, and the attacker does not fly.
    Domains,
    /// The defender's domain cannot fight on this tile.
    WrongTile,
    /// The attacker cannot attack at all.
    OnlyDefends,
    /// The defender is already at or below the attacker's siege limit.
    AtLimit,
    /// A unit with a siege limit cannot attack from a ship.
    SiegeFromSea,
}

/// One side's numbers in a [`Fight`], which stay fixed from its first round to its last. Strengths are in hundredths.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Fighter {
    pub full_strength: Ratio<i64>,
    pub strength: Ratio<i64>,
    pub firepower: i64,
    pub hp: i64,
    /// The damage that each of its hits deals.
    pub damage: i64,
    pub hits_needed: usize,
    /// The fewest and the most first strikes that it gets. All numbers between them are equally likely.
    pub first_strikes: (i64, i64),
}

/// A chance as two whole numbers: the favourable cases, and all cases.
pub(crate) type Odds = (u64, u64);

/// The numbers that decide one attack of one unit on another, with all modifiers applied. [`Combat::fight`] makes it,
/// and [`Fight::outcomes`] gives its chances.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Fight {
    pub attacker: Fighter,
    pub defender: Fighter,
    /// The chance that the attacker wins a round.
    pub round: Odds,
    /// The chance that the attacker wins a round without free wins, which is all that the game's screen knows.
    pub fair_round: Odds,
    /// The chance that the attacker wins a round of first strikes.
    pub opening_round: Odds,
    /// The hit points at which the defender is left alone: 0, or the siege limit.
    pub limit_hp: i64,
    pub withdrawal: u64,
    /// Whether the attacker dies when it wins, too.
    pub is_suicidal: bool,
}

/// The ruleset and the arithmetic that a table's fights are computed with. It turns units into a [`Fight`].
#[derive(Debug, Clone, Copy)]
pub(crate) struct Combat<'a> {
    pub ruleset: &'a Ruleset,
    pub model: Model,
    pub first_strike_odds: FirstStrikeOdds,
}

/// Scales an `amount` of damage by two strengths, in the way that the game does.
pub(super) fn scale(amount: i64, own: i64, other: i64) -> i64 {
    let mean = (own + other + 1) / 2;
    amount * (own + mean) / (other + mean).max(1)
}

/// Returns why the game would not allow this attack, or `None` if it would.
pub(crate) fn forbidden(attacker: &Unit, defender: &Unit, tile: &Tile) -> Option<Forbidden> {
    let (domain, flies) = (defender.data().domain, attacker.flies());
    let reasons = [
        (attacker.data().domain != domain && !flies, Forbidden::Domains),
        (!tile.suits(domain), Forbidden::WrongTile),
        (!attacker.can_attack(), Forbidden::OnlyDefends),
        (defender.hp <= attacker.limit_hp(), Forbidden::AtLimit),
        (attacker.limit_hp() > 0 && tile.amphibious && domain == Domain::Land && !flies, Forbidden::SiegeFromSea),
    ];
    reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason))
}

impl Combat<'_> {
    /// Returns one side's strengths and first strikes. [`Self::fight`] fills in the damage and the hits needed.
    pub(super) fn fighter(&self, unit: &Unit, base: i64, percent: i64, opponent: &Unit) -> Fighter {
        let (above, below) = if percent > 0 { (base * (100 + percent), 100) } else { (base * 100, 100 - percent) };
        let (full_strength, strength, firepower) = match self.model {
            Model::Game => {
                let full = (above / below).max(1);
                let current = full * unit.hp / FULL_HEALTH;
                (full.into(), current.into(), (full + current + 1) / 2)
            }
            Model::Formula => {
                let firepower = above * (FULL_HEALTH + unit.hp) / (below * FULL_HEALTH * 2);
                (Ratio::new(above, below), Ratio::new(above * unit.hp, below * FULL_HEALTH), firepower)
            }
        };
        let (certain, chances) = (unit.stat(Stat::FirstStrikes).max(0), unit.stat(Stat::ChanceFirstStrikes).max(0));
        let first_strikes = if opponent.has(Flag::FirstStrikeImmune) { (0, 0) } else { (certain, certain + chances) };
        Fighter { full_strength, strength, firepower, hp: unit.hp, damage: 0, hits_needed: 0, first_strikes }
    }

    pub(super) fn defender(&self, attacker: &Unit, defender: &Unit, tile: &Tile) -> Fighter {
        let percent = modifiers::on_defender(attacker, defender, tile, self.ruleset).iter().sum();
        self.fighter(defender, defender.data().strength_in_defence(), percent, attacker)
    }

    fn damage(&self, own: i64, other: i64) -> i64 {
        let base = self.ruleset[Constant::CombatDamage];
        match self.model {
            Model::Game => scale(base, own, other).max(1),
            Model::Formula => (base * (3 * own + other) / (3 * other + own).max(1)).max(1),
        }
    }

    /// Returns the attacker's chance to win a round: first with free wins, and then without.
    fn rounds(&self, attacker: &Unit, defender: &Unit, a: Ratio<i64>, d: Ratio<i64>) -> (Odds, Odds) {
        let (a, d) = (a.numer() * d.denom(), d.numer() * a.denom());
        if self.model == Model::Formula {
            let odds = (a as u64, (a + d) as u64);
            return (odds, odds);
        }
        let sides = self.ruleset[Constant::CombatDieSides];
        let fair = if a + d > 0 { sides * d / (a + d) } else { sides / 2 };
        let faces = match (attacker.barbarian, defender.barbarian) {
            (false, true) if attacker.free_wins > 0 => fair.min(sides / 10),
            (true, false) if defender.free_wins > 0 => fair.max(sides * 9 / 10),
            _ => fair,
        };
        (((sides - faces) as u64, sides as u64), ((sides - fair) as u64, sides as u64))
    }

    /// Returns the numbers of an attack on `tile`, or the reason why the game does not allow it.
    pub fn fight(&self, attacker: &Unit, defender: &Unit, tile: &Tile) -> Result<Fight, Forbidden> {
        if let Some(reason) = forbidden(attacker, defender, tile) {
            return Err(reason);
        }
        let mut a = self.fighter(attacker, attacker.data().strength, attacker.stat(Stat::StrengthPercent), defender);
        let mut d = self.defender(attacker, defender, tile);
        (a.damage, d.damage) = (self.damage(a.firepower, d.firepower), self.damage(d.firepower, a.firepower));
        let limit_hp = attacker.limit_hp();
        // Landing exactly on the siege limit does not end the fight, unlike landing on 0.
        a.hits_needed = ((d.hp - limit_hp.max(1)) / a.damage + 1) as usize;
        d.hits_needed = ((a.hp - 1) / d.damage + 1) as usize;
        let (round, fair_round) = self.rounds(attacker, defender, a.strength, d.strength);
        let from_a_ship = tile.amphibious && attacker.data().domain == Domain::Land;
        Ok(Fight {
            attacker: a,
            defender: d,
            round,
            fair_round,
            opening_round: if self.first_strike_odds == FirstStrikeOdds::Half { (1, 2) } else { round },
            limit_hp,
            withdrawal: if from_a_ship { 0 } else { attacker.stat(Stat::Withdrawal).clamp(0, 100) as u64 },
            is_suicidal: attacker.has(Flag::Suicide),
        })
    }

    /// Returns the experience that `fight` can earn.
    pub fn experience(&self, fight: &Fight, attacker: &Unit, defender: &Unit) -> Experience {
        let rules = self.ruleset;
        let gain = |unit: &Unit, opponent: &Unit, points: i64| {
            let most = if opponent.has(Flag::Animal) {
                rules[Constant::AnimalMaxXpValue]
            } else if opponent.barbarian {
                rules[Constant::BarbarianMaxXpValue]
            } else {
                i64::MAX
            };
            (points * (100 + unit.stat(Stat::XpPercent)) / 100).min(most - unit.xp).max(0)
        };
        let for_a_kill = |worth: i64, beaten: Ratio<i64>, own: Ratio<i64>| {
            let points = i128::from(worth) * i128::from(beaten.numer() * own.denom())
                / i128::from(own.numer() * beaten.denom()).max(1);
            (points.min(rules[Constant::MaxExperiencePerCombat].into()) as i64)
                .max(rules[Constant::MinExperiencePerCombat])
        };
        let (a, d) = (fight.attacker.strength, fight.defender.strength);
        Experience {
            win: if fight.is_suicidal {
                0
            } else {
                gain(attacker, defender, for_a_kill(defender.stat(Stat::XpValueAttack), d, a))
            },
            retreat: gain(attacker, defender, rules[Constant::ExperienceFromWithdrawal]),
            loss: gain(defender, attacker, for_a_kill(attacker.stat(Stat::XpValueDefence), a, d)),
        }
    }
}

/// The experience points that one fight earns, for each way in which it can end.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Experience {
    /// The attacker's points when it kills the defender.
    pub win: i64,
    /// The attacker's points for withdrawing or for reaching the siege limit.
    pub retreat: i64,
    /// The defender's points when the attacker dies.
    pub loss: i64,
}
