//! `risk` and `civ4`: one question from the command line, put as a scenario of one table.

use std::path::Path;

use clap::{Args, ValueEnum};

use super::flags::{Flags, KeySet};
use super::printing::Printing;
use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::kinds::{ATTACK, DUEL, Kind};
use crate::engine::scenario::Scenario;
use crate::engine::settings::civ4::units::keys::{BARBARIAN, FORTIFY, FREE_WIN, HP, STRENGTH, UNIT};
use crate::engine::settings::civ4::{TILE, tile};
use crate::engine::settings::{DECIMALS, Files};
use crate::engine::syntax::Node;
use crate::engine::syntax::keys::{AnyKey, Presence};
use crate::project::Disk;

/// What a kind needs stands before the flags, and a tile has flags of its own.
fn optional_keys(kind: &Kind) -> Vec<&'static dyn AnyKey> {
    let optional = kind.keys.iter().filter(|key| key.presence() != Presence::Required && key.name() != TILE.name);
    optional.copied().chain([&DECIMALS as &dyn AnyKey]).collect()
}

struct AttackKeys;
struct DuelKeys;
struct DefenderKeys;
struct TileKeys;

impl KeySet for AttackKeys {
    fn keys() -> Vec<&'static dyn AnyKey> {
        optional_keys(&ATTACK)
    }
}

impl KeySet for DuelKeys {
    fn keys() -> Vec<&'static dyn AnyKey> {
        optional_keys(&DUEL)
    }
}

impl KeySet for DefenderKeys {
    fn keys() -> Vec<&'static dyn AnyKey> {
        vec![&FORTIFY]
    }
}

impl KeySet for TileKeys {
    const HEADING: Option<&'static str> = Some("Tile");

    fn keys() -> Vec<&'static dyn AnyKey> {
        tile::keys()
    }
}

#[derive(Args)]
#[command(after_help = "Example: oddsbook risk 38 16 1 1 3 1 --rules old")]
pub(super) struct Risk {
    /// The attacking armies
    attackers: u64,
    /// The defenders of each territory on the path
    #[arg(required = true)]
    defenders: Vec<u64>,
    #[command(flatten)]
    settings: Flags<AttackKeys>,
    #[command(flatten)]
    printing: Printing,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Side {
    Attacker,
    Defender,
}

#[derive(Args)]
#[command(after_help = "Example: oddsbook civ4 swordsman+city_raider1 archer+cg1@80 --city --culture 40 --fortify 5")]
pub(super) struct Civ4 {
    /// The attacker, as in axeman+combat1@80, or its strength on the game's screen, as in 8.7
    attacker: String,
    /// The defender
    defender: String,
    #[command(flatten)]
    defender_state: Flags<DefenderKeys>,
    /// The defender is a barbarian, or with --barbarian=attacker the attacker is
    #[arg(long, value_enum, value_name = "SIDE", num_args = 0..=1, require_equals = true, default_missing_value = "defender")]
    barbarian: Option<Side>,
    /// The player still has a free win against barbarians
    #[arg(long)]
    free_win: bool,
    #[command(flatten)]
    settings: Flags<DuelKeys>,
    #[command(flatten)]
    tile: Flags<TileKeys>,
    #[command(flatten)]
    printing: Printing,
}

fn answer(kind: &Kind, mut table: Vec<(&str, Node)>, printing: &Printing, remarks: &Remarks) -> Checked<()> {
    printing.check(remarks)?;
    table.push(("kind", Node::word(kind.name)));
    let file = Node::map([("tables", Node::map(table))]);
    // Whoever asks for an answer in a language may well type its names.
    let language = printing.dress.lang.clone().map_or_else(|| printing.dress.main_language(), Ok)?;
    let files = Files::new(&Disk).in_language(&language.to_lowercase());
    let scenario = Scenario::check(&file, Path::new(""), &files, remarks)?;
    printing.print(&scenario, None, &Place::Nowhere, remarks)
}

impl Risk {
    pub fn run(self, remarks: &Remarks) -> Checked<()> {
        let mut table = self.settings.entries;
        table.push(("attackers", Node::word(self.attackers)));
        table.push(("path", Node::list(self.defenders.iter().map(Node::word))));
        answer(&ATTACK, table, &self.printing, remarks)
    }
}

/// `8.7`, `8,7` or `8.7@80`: a strength in place of a unit.
fn made_up(shorthand: &str) -> Option<Vec<(&'static str, Node)>> {
    let (strength, hp) = shorthand.split_once('@').map_or((shorthand, None), |(strength, hp)| (strength, Some(hp)));
    let is_number = strength.starts_with(|c: char| c.is_ascii_digit())
        && strength.chars().all(|c| c.is_ascii_digit() || ".,".contains(c));
    let strength = (STRENGTH.name, Node::word(strength.replace(',', ".")));
    is_number.then(|| [strength].into_iter().chain(hp.map(|hp| (HP.name, Node::word(hp)))).collect())
}

impl Civ4 {
    fn unit(&self, shorthand: &str, side: Side) -> Node {
        let mut unit = made_up(shorthand).unwrap_or_else(|| vec![(UNIT.name, Node::word(shorthand))]);
        if side == Side::Defender {
            unit.extend(self.defender_state.entries.clone());
        }
        if self.barbarian == Some(side) {
            unit.push((BARBARIAN.name, Node::word(true)));
        } else if self.free_win {
            unit.push((FREE_WIN.name, Node::word(true)));
        }
        Node::map(unit)
    }

    pub fn run(self, remarks: &Remarks) -> Checked<()> {
        let mut table = vec![
            ("attacker", self.unit(&self.attacker, Side::Attacker)),
            ("defender", self.unit(&self.defender, Side::Defender)),
            (TILE.name, Node::map(self.tile.entries)),
        ];
        table.extend(self.settings.entries);
        answer(&DUEL, table, &self.printing, remarks)
    }
}
