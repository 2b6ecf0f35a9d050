//! `risk` and `civ4`: one question from the command line, put as a scenario of one table.

use std::path::Path;

use clap::{Args, ValueEnum};

use super::table::Printing;
use crate::fault::{Checked, Place, Remarks};
use crate::read::Node;
use crate::scenario::Scenario;
use crate::scenario::ruleset::Rulesets;

#[derive(Args)]
#[command(after_help = "Example: oddsbook risk 38 16 1 1 3 1 --rules old")]
pub(super) struct Risk {
    /// The attacking armies
    attackers: u64,
    /// The defenders of each territory on the path
    #[arg(required = true)]
    defenders: Vec<u64>,
    /// A preset: see `oddsbook list rules` [default: classic]
    #[arg(long)]
    rules: Option<String>,
    /// Whether attackers include the army that stays at home
    #[arg(long, value_parser = ["fighting", "territory"], ignore_case = true)]
    count: Option<String>,
    /// Give up with this many attackers or fewer
    #[arg(long, value_name = "ARMIES")]
    stop_at: Option<u64>,
    /// Attackers that never fight
    #[arg(long, value_name = "ARMIES")]
    reserve: Option<u64>,
    /// Success is bringing the defenders down to this many
    #[arg(long, value_name = "ARMIES")]
    goal: Option<u64>,
    /// Armies that stay in each territory taken [default: 1]
    #[arg(long, value_name = "ARMIES")]
    leave: Option<u64>,
    /// The percentages to find the armies for [default: 50,75,90,95]
    #[arg(long, value_delimiter = ',')]
    confidence: Vec<String>,
    /// The decimals of all figures
    #[arg(long)]
    decimals: Option<u64>,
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
    /// The attacker, as in axeman+combat1@80
    attacker: String,
    /// The defender
    defender: String,
    /// Turns that the defender has stood still
    #[arg(long, value_name = "TURNS")]
    fortify: Option<String>,
    /// The defender is a barbarian, or with --barbarian=attacker the attacker is
    #[arg(long, value_enum, value_name = "SIDE", num_args = 0..=1, require_equals = true, default_missing_value = "defender")]
    barbarian: Option<Side>,
    /// The player still has a free win against barbarians
    #[arg(long)]
    free_win: bool,
    /// The game's arithmetic, or the players' formulas
    #[arg(long, value_parser = ["game", "formula"], ignore_case = true)]
    model: Option<String>,
    /// With the formula model: the chance that a first strike hits
    #[arg(long, value_parser = ["round", "half"], ignore_case = true)]
    first_strike_odds: Option<String>,
    /// A ruleset file [default: bts]
    #[arg(long, value_name = "FILE")]
    ruleset: Option<String>,
    /// The decimals of chances and strengths
    #[arg(long)]
    decimals: Option<u64>,
    #[command(flatten)]
    tile: Tile,
    #[command(flatten)]
    printing: Printing,
}

#[derive(Args)]
#[command(next_help_heading = "Tile")]
struct Tile {
    /// grass, plains, desert, tundra, snow, coast or ocean
    #[arg(long)]
    terrain: Option<String>,
    /// forest, jungle and so on
    #[arg(long)]
    feature: Option<String>,
    /// The tile has hills
    #[arg(long)]
    hills: bool,
    /// The tile has a fort
    #[arg(long)]
    fort: bool,
    /// The land is not friendly to the defender, so a fort does nothing
    #[arg(long)]
    foreign_land: bool,
    /// The tile has a city
    #[arg(long)]
    city: bool,
    /// The city's level of culture, or that level's percentage
    #[arg(long)]
    culture: Option<String>,
    /// As in walls,castle
    #[arg(long, alias = "building", value_delimiter = ',')]
    buildings: Vec<String>,
    /// The percentage of the city's defence that is shot away
    #[arg(long, value_name = "PERCENT")]
    bombarded: Option<String>,
    /// The city is in revolt
    #[arg(long)]
    revolt: bool,
    /// The city's defence as the game's screen shows it
    #[arg(long, alias = "city-defense", value_name = "PERCENT")]
    city_defence: Option<String>,
    /// The attack crosses a river
    #[arg(long)]
    river: bool,
    /// The attack comes from a ship
    #[arg(long)]
    amphibious: bool,
    /// The game's difficulty [default: noble]
    #[arg(long)]
    handicap: Option<String>,
}

fn mapping<const N: usize>(entries: [(&str, Option<Node>); N]) -> Node {
    Node::map(entries.into_iter().filter_map(|(key, value)| Some((key, value?))))
}

fn word(value: Option<impl ToString>) -> Option<Node> {
    value.map(Node::word)
}

fn flag(set: bool) -> Option<Node> {
    word(set.then_some(true))
}

fn list(values: &[impl ToString]) -> Option<Node> {
    (!values.is_empty()).then(|| Node::list(values.iter().map(|value| Node::word(value.to_string()))))
}

fn answer(table: Node, printing: &Printing, remarks: &Remarks) -> Checked<()> {
    printing.check(remarks)?;
    let scenario = Scenario::check(&Node::map([("tables", table)]), Path::new(""), &Rulesets::default(), remarks)?;
    printing.print(&scenario, None, &Place::Nowhere, remarks)
}

impl Risk {
    pub fn run(self, remarks: &Remarks) -> Checked<()> {
        let table = mapping([
            ("kind", word(Some("attack"))),
            ("attackers", word(Some(self.attackers))),
            ("path", list(&self.defenders)),
            ("rules", word(self.rules)),
            ("count", word(self.count)),
            ("stop_at", word(self.stop_at)),
            ("reserve", word(self.reserve)),
            ("goal", word(self.goal)),
            ("leave", word(self.leave)),
            ("confidence", list(&self.confidence)),
            ("decimals", word(self.decimals)),
        ]);
        answer(table, &self.printing, remarks)
    }
}

impl Civ4 {
    pub fn run(self, remarks: &Remarks) -> Checked<()> {
        let unit = |shorthand: &str, side: Side| {
            let barbarian = self.barbarian == Some(side);
            Some(mapping([
                ("unit", word(Some(shorthand))),
                ("fortify", word(self.fortify.as_ref().filter(|_| side == Side::Defender))),
                ("barbarian", flag(barbarian)),
                ("free_win", flag(self.free_win && !barbarian)),
            ]))
        };
        let tile = mapping([
            ("terrain", word(self.tile.terrain)),
            ("feature", word(self.tile.feature)),
            ("hills", flag(self.tile.hills)),
            ("fort", flag(self.tile.fort)),
            ("foreign_land", flag(self.tile.foreign_land)),
            ("city", flag(self.tile.city)),
            ("culture", word(self.tile.culture)),
            ("buildings", list(&self.tile.buildings)),
            ("bombarded", word(self.tile.bombarded)),
            ("revolt", flag(self.tile.revolt)),
            ("city_defence", word(self.tile.city_defence)),
            ("river", flag(self.tile.river)),
            ("amphibious", flag(self.tile.amphibious)),
            ("handicap", word(self.tile.handicap)),
        ]);
        let table = mapping([
            ("kind", word(Some("duel"))),
            ("attacker", unit(&self.attacker, Side::Attacker)),
            ("defender", unit(&self.defender, Side::Defender)),
            ("tile", Some(tile)),
            ("model", word(self.model)),
            ("first_strike_odds", word(self.first_strike_odds)),
            ("ruleset", word(self.ruleset)),
            ("decimals", word(self.decimals)),
        ]);
        answer(table, &self.printing, remarks)
    }
}
