//! `risk` and `civ4`: one question from the command line, put as a scenario of one table.

use std::path::Path;

use clap::{Args, ValueEnum};

use super::flags::{Flags, KeySet};
use super::printing::Printing;
use super::unit_list::{WrittenUnit, units_in};
use crate::engine::fault::{Checked, Place, Remarks, Source, Together};
use crate::engine::input::settings::civ4::tile::keys::SHOTS;
use crate::engine::input::settings::civ4::units::keys::{BARBARIAN, FORTIFY, FREE_WIN};
use crate::engine::input::settings::civ4::{TILE, tile};
use crate::engine::input::settings::risk::{PATH, RULES};
use crate::engine::input::settings::{DECIMALS, Files, Sources};
use crate::engine::input::syntax::keys::{self, AnyKey, Presence};
use crate::engine::input::syntax::{Node, yaml};
use crate::engine::kinds::Kind;
use crate::engine::kinds::civ4::{ATTACKER, ATTACKERS, DEFENDER, DEFENDERS, duel, stack};
use crate::engine::kinds::risk::{ONE_ATTACKER, attack};
use crate::engine::limits::SCENARIO_BYTES;
use crate::engine::scenario::Scenario;
use crate::engine::scenario::names::is_scenario;
use crate::project::Disk;

/// What a kind needs stands before the flags, and a tile has flags of its own.
fn optional_keys(kind: &Kind) -> Vec<&'static dyn AnyKey> {
    let optional = kind.keys.iter().filter(|key| key.presence() != Presence::Required && key.name() != TILE.name);
    optional.copied().chain([&DECIMALS as &dyn AnyKey]).collect()
}

/// The keys of an `attack` table that the command `risk` takes as flags.
struct AttackKeys;
/// The keys of a `duel` table that the command `civ4` takes as flags.
struct DuelKeys;
/// The further keys of a `stack` table that the command `civ4` takes as flags.
struct StackKeys;
/// The keys of the defending unit that the command `civ4` takes as flags.
struct DefenderKeys;
/// The keys of the defender's tile that the command `civ4` takes as flags.
struct TileKeys;

impl KeySet for AttackKeys {
    fn keys() -> Vec<&'static dyn AnyKey> {
        optional_keys(&attack::KIND)
    }
}

impl KeySet for DuelKeys {
    fn keys() -> Vec<&'static dyn AnyKey> {
        optional_keys(&duel::KIND)
    }
}

impl KeySet for StackKeys {
    const HEADING: Option<&'static str> = Some("Stack");

    fn keys() -> Vec<&'static dyn AnyKey> {
        let mut own = optional_keys(&stack::KIND);
        own.retain(|key| keys::names(&DuelKeys::keys()).all(|name| name != key.name()));
        own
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
#[command(after_help = "Examples: oddsbook risk 38 16 1 1 3 1 --rules old\n          \
                        oddsbook risk 10 7 --rules \"{defender: {dice: 3}}\"\n          \
                        oddsbook risk 10 7 --rules house.yaml")]
/// The arguments of the command `risk`, which prints the odds of one attack.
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

/// The value of `--barbarian`, which says which side of a fight is a barbarian.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Side {
    Attacker,
    Defender,
}

#[derive(Args)]
#[command(
    after_help = "Examples: oddsbook civ4 swordsman+city_raider1 archer+cg1@80 --city --culture 40 --fortify 5\n          \
                        oddsbook civ4 2xcatapult,3xswordsman+cr1 2xarcher --city --order best"
)]
/// The arguments of the command `civ4`, which prints the odds of one fight or of a stack.
pub(super) struct Civ4 {
    /// The attacker, as in axeman+combat1@80 or axeman@4/5, or its strength on the game's screen, as in 8.7 or 4.8/6;
    /// or a stack, as in 2xcatapult,3xswordsman
    attacker: String,
    /// The defender, or a stack of them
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
    stack_settings: Flags<StackKeys>,
    #[command(flatten)]
    printing: Printing,
}

fn answer(kind: &Kind, mut table: Vec<(&str, Node)>, printing: &Printing, remarks: &Remarks) -> Checked<()> {
    printing.check(remarks)?;
    table.push(("kind", Node::word(kind.name)));
    let file = Node::map([("tables", Node::map(table))]);
    // Whoever asks for an answer in a language may well type its names.
    let language = printing.style.lang.clone().map_or_else(|| printing.main_language(), Ok)?;
    let files = Files::new(&printing.disk).in_language(&language.to_lowercase());
    let scenario = Scenario::check(&file, Path::new(""), &files, remarks)?;
    printing.print(&scenario, None, &Place::Nowhere, remarks)
}

/// Returns what `--rules` means: a preset, a mapping as a scenario would have it, or a file that holds such rules.
fn own_rules(flag: &Node, disk: &Disk) -> Checked<Node> {
    let written = flag.text()?;
    if written.contains(':') && !is_scenario(written) {
        return yaml::parse(&Source::tidied("--rules", written.to_owned()), SCENARIO_BYTES);
    }
    if !is_scenario(written) {
        return Ok(flag.clone());
    }
    let file = yaml::parse(&disk.read(Path::new(written), SCENARIO_BYTES)?, SCENARIO_BYTES)?;
    Ok(RULES.node(file.fields()?).unwrap_or(&file).clone())
}

impl Risk {
    pub fn run(self, remarks: &Remarks) -> Checked<()> {
        let mut table = self.settings.entries;
        for (_, rules) in table.iter_mut().filter(|(name, _)| *name == RULES.name) {
            *rules = own_rules(rules, &self.printing.disk)?;
        }
        table.push((ONE_ATTACKER.name, Node::word(self.attackers)));
        table.push((PATH.name, Node::list(self.defenders.iter().map(Node::word))));
        answer(&attack::KIND, table, &self.printing, remarks)
    }
}

/// Returns an item of a flag such as `--shots 2xcatapult` as a scenario would have it.
fn with_count(item: &Node) -> Node {
    let counted = item.as_word().map(WrittenUnit::read).filter(|unit| unit.count.is_some());
    counted.map_or_else(|| item.clone(), |unit| Node::map(unit.keys()))
}

impl Civ4 {
    fn unit(&self, written: &WrittenUnit<'_>, side: Side) -> Node {
        let mut unit = written.keys();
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
        let (attackers, defenders) = (units_in(&self.attacker), units_in(&self.defender)).together()?;
        let is_one_unit = |side: &[WrittenUnit<'_>]| matches!(side, [WrittenUnit { count: None, .. }]);
        let is_duel = is_one_unit(&attackers) && is_one_unit(&defenders) && self.stack_settings.entries.is_empty();
        let mut attackers: Vec<Node> = attackers.iter().map(|unit| self.unit(unit, Side::Attacker)).collect();
        let mut defenders: Vec<Node> = defenders.iter().map(|unit| self.unit(unit, Side::Defender)).collect();
        let (kind, mut table) = if is_duel {
            (&duel::KIND, vec![(ATTACKER.name, attackers.remove(0)), (DEFENDER.name, defenders.remove(0))])
        } else {
            (&stack::KIND, vec![(ATTACKERS.name, Node::list(attackers)), (DEFENDERS.name, Node::list(defenders))])
        };
        let mut tile = self.tile.entries;
        for (_, shots) in tile.iter_mut().filter(|(name, _)| *name == SHOTS.key.name) {
            *shots = Node::list(shots.items().iter().map(with_count));
        }
        table.push((TILE.name, Node::map(tile)));
        table.extend(self.settings.entries);
        table.extend(self.stack_settings.entries);
        answer(kind, table, &self.printing, remarks)
    }
}
