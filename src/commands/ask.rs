//! `risk` and `civ4`: one question from the command line, put as a scenario of one table.

use std::path::Path;

use clap::{Args, ValueEnum};

use super::flags::{Flags, KeySet};
use super::printing::Printing;
use crate::engine::fault::{Checked, Place, Remarks, Source};
use crate::engine::input::settings::civ4::units::keys::{BARBARIAN, FORTIFY, FREE_WIN, HP, STRENGTH, UNIT};
use crate::engine::input::settings::civ4::{TILE, tile};
use crate::engine::input::settings::risk::{PATH, RULES};
use crate::engine::input::settings::{DECIMALS, Files, Sources};
use crate::engine::input::syntax::keys::{AnyKey, Presence};
use crate::engine::input::syntax::{Entry, Node, yaml};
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

/// The arguments of the command `civ4`, which prints the odds of one fight.
#[derive(Args)]
#[command(after_help = "Example: oddsbook civ4 swordsman+city_raider1 archer+cg1@80 --city --culture 40 --fortify 5")]
pub(super) struct Civ4 {
    /// The attacker, as in axeman+combat1@80 or axeman@4/5, or its strength on the game's screen, as in 8.7 or 4.8/6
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

/// `8.7`, `8,7`, `8.7@80` or `4.8/6`: a strength in place of a unit.
fn made_up(shorthand: &str) -> Option<Vec<(&'static str, Node)>> {
    let (strength, hp) = shorthand.split_once('@').map_or((shorthand, None), |(strength, hp)| (strength, Some(hp)));
    let is_number = strength.starts_with(|c: char| c.is_ascii_digit())
        && strength.chars().all(|c| c.is_ascii_digit() || ".,/".contains(c));
    let strength = (STRENGTH.name, Node::word(strength.replace(',', ".")));
    is_number.then(|| [strength].into_iter().chain(hp.map(|hp| (HP.name, Node::word(hp)))).collect())
}

/// Returns the units in `axeman,axeman` or `[axeman, axeman]`. The comma of `8,7` or `axeman@4,2/5` is a decimal one.
fn units_in(side: &str) -> Vec<&str> {
    let ends_in_a_strength = side
        .split_once('@')
        .is_some_and(|(unit, wounds)| !unit.contains(',') && wounds.contains('/') && made_up(wounds).is_some());
    if made_up(side).is_some() || ends_in_a_strength {
        return vec![side];
    }
    side.trim_matches(['[', ']', ' ']).split(',').map(str::trim).filter(|unit| !unit.is_empty()).collect()
}

/// Writes keys from the command line as YAML, with `{unit: axeman}` as `axeman`.
fn on_one_line(node: &Node) -> String {
    let pair = |entry: &Entry| format!("{}: {}", entry.name, on_one_line(&entry.value));
    match (node.as_word(), node.fields().map(|fields| fields.entries)) {
        (Some(word), _) => word.to_owned(),
        (None, Ok([only])) if only.is(UNIT.name) => on_one_line(&only.value),
        (None, Ok(entries)) => format!("{{{}}}", Vec::from_iter(entries.iter().map(pair)).join(", ")),
        (None, Err(_)) => format!("[{}]", Vec::from_iter(node.items().iter().map(on_one_line)).join(", ")),
    }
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

    /// Refuses several units on one side, and gives the scenario that answers for them.
    fn refuse_stacks(&self) -> Checked<()> {
        let Some(stack) = [&self.attacker, &self.defender].into_iter().find(|side| units_in(side).len() > 1) else {
            return Ok(());
        };
        let units = |written: &str, side| Node::list(units_in(written).into_iter().map(|unit| self.unit(unit, side)));
        let mut table = vec![
            ("kind", Node::word(stack::KIND.name)),
            (ATTACKERS.name, units(&self.attacker, Side::Attacker)),
            (DEFENDERS.name, units(&self.defender, Side::Defender)),
        ];
        table.extend((!self.tile.entries.is_empty()).then(|| (TILE.name, Node::map(self.tile.entries.clone()))));
        table.extend(self.settings.entries.clone());
        let scenario = format!("tables: [{}]", on_one_line(&Node::map(table)));
        let fault = Place::Nowhere.fault(format!("`{stack}` is several units, and `civ4` works out one fight"));
        fault.refuse(format!("save `{scenario}` as stack.yaml, and run `oddsbook table stack.yaml`"))
    }

    pub fn run(self, remarks: &Remarks) -> Checked<()> {
        self.refuse_stacks()?;
        let mut table = vec![
            (ATTACKER.name, self.unit(&self.attacker, Side::Attacker)),
            (DEFENDER.name, self.unit(&self.defender, Side::Defender)),
            (TILE.name, Node::map(self.tile.entries)),
        ];
        table.extend(self.settings.entries);
        answer(&duel::KIND, table, &self.printing, remarks)
    }
}
