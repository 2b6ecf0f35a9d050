//! Every limit on input, in one place. `docs/limits.md` explains them to users.

const MIB: usize = 1 << 20;

pub(crate) const SCENARIO_BYTES: usize = MIB;
pub(crate) const PAGE_BYTES: usize = 16 * MIB;
pub(crate) const RULESET_BYTES: usize = 16 * MIB;
pub(crate) const XML_BYTES: usize = 64 * MIB;
pub(crate) const FONT_BYTES: usize = 64 * MIB;
pub(crate) const LOGO_BYTES: usize = 16 * MIB;
/// Along one side of a logo, and of a PNG.
pub(crate) const LOGO_PIXELS: usize = 5000;
pub(crate) const PICTURE_PIXELS: u32 = 8000;
pub(crate) const NESTING: usize = 64;
pub(crate) const CELLS: usize = 1_000_000;
/// Of one figure, decimals included. A sum over a whole path then stays within 64 bits.
pub(crate) const DIGITS: u32 = 16;
/// Commands, groups and scripts in one formula.
pub(crate) const FORMULA_PARTS: usize = 500;
/// Of one name in a path. No common disk takes more.
pub(crate) const NAME_BYTES: usize = 255;
pub(crate) const FILES: usize = 100_000;

/// The values of one variable, and the tables that one `each` or `grid` gives.
pub(crate) const EXPANSIONS: usize = 10_000;
/// The keys and values that filling in one file's variables may make.
pub(crate) const EXPANDED_NODES: usize = 1_000_000;

pub(crate) const ARMIES: u32 = 10_000;
pub(crate) const EXACT_ARMIES: u32 = 300;
/// How far the percentiles of losses are looked for.
pub(crate) const LOSSES: u32 = 100_000;
pub(crate) const DICE: u32 = 6;
pub(crate) const SIDES: u32 = 20;
pub(crate) const STOPS: usize = 100;
pub(crate) const MAP_TERRITORIES: usize = 500;
pub(crate) const OUTLINE_POINTS: usize = 100;
/// The targets and starts of one plan, which are the bits of one word.
pub(crate) const PLAN_TERRITORIES: usize = 64;

pub(crate) const STRENGTH: i64 = 10_000;
pub(crate) const HAMMERS: i64 = 100_000;
/// These two keep all of a fight's arithmetic within 64 bits.
pub(crate) const PERCENT: i64 = 2000;
pub(crate) const FIRST_STRIKES: i64 = 50;
/// Along one side of a table.
pub(crate) const UNITS: usize = 10_000;
pub(crate) const STACK_UNITS: usize = 100;
/// The attacks of one unit in one turn.
pub(crate) const ATTACKS: usize = 100;
/// A garrison that can be in more states than this is sampled.
pub(crate) const STACK_STATES: usize = 500_000;
pub(crate) const STACK_STATES_IN_ALL: usize = 5_000_000;
pub(crate) const ARMY_KINDS: usize = 4;
pub(crate) const PROMOTION_SETS: usize = 100_000;

/// Estimated nanoseconds that one table may take.
pub(crate) const WORK: f64 = 30e9;
