//! Every limit, in one place. `docs/limits.md` explains them to users.

const MIB: usize = 1 << 20;

// Files

pub(crate) const SCENARIO_BYTES: usize = MIB;
pub(crate) const PAGE_BYTES: usize = 16 * MIB;
pub(crate) const RULESET_BYTES: usize = 16 * MIB;
pub(crate) const XML_BYTES: usize = 64 * MIB;
pub(crate) const FONT_BYTES: usize = 64 * MIB;
/// The bytes of a logo, or of a picture that is printed.
pub(crate) const IMAGE_BYTES: usize = 32 * MIB;
/// The pixels along one side of such a file.
pub(crate) const IMAGE_PIXELS: usize = 8200;
/// The depth of YAML and of XML, and the length of a chain of rulesets or of variables.
pub(crate) const NESTING: usize = 64;
/// The commands, groups and scripts in one formula.
pub(crate) const FORMULA_PARTS: usize = 500;
/// The bytes of one name in a path. No common disk takes more.
pub(crate) const NAME_BYTES: usize = 255;
/// The files in a project's `content/`.
pub(crate) const FILES: usize = 100_000;
/// The files and folders that `import` looks through below one folder.
pub(crate) const IMPORT_FILES: usize = 1_000_000;
/// The entries of one list in the configuration.
pub(crate) const CONFIG_ENTRIES: usize = 100;

// Scenarios

pub(crate) const CELLS: usize = 1_000_000;
/// The digits of one figure, decimals included. A sum over a whole path then stays within 64 bits.
pub(crate) const DIGITS: u32 = 16;
pub(crate) const DECIMALS: u8 = 6;
/// The bytes of a table's id.
pub(crate) const ID_BYTES: usize = 100;
/// The values of one variable, and the tables that one `each` or `grid` gives.
pub(crate) const EXPANSIONS: usize = 10_000;
/// The keys and values that filling in one file's variables may make.
pub(crate) const EXPANDED_NODES: usize = 1_000_000;
/// The decimals of the ends and the step of a variable's range.
pub(crate) const RANGE_DECIMALS: u8 = 4;
/// The estimated nanoseconds that one table may take.
pub(crate) const WORK: f64 = 30e9;
/// A search for an army by samples is refused if its work is forecast to pass this. A forecast can be a quarter too high.
pub(crate) const ARMY_FORECAST_WORK: f64 = 1.5 * WORK;
/// The work after which such a search stops. It leaves room for a forecast that was a quarter too low.
pub(crate) const ARMY_SAMPLE_WORK: f64 = 2.0 * WORK;

// Risk

pub(crate) const ARMIES: u32 = 10_000;
pub(crate) const EXACT_ARMIES: u32 = 300;
/// The losses up to which their percentiles are looked for.
pub(crate) const LOSSES: u32 = 100_000;
pub(crate) const DICE: u32 = 6;
pub(crate) const SIDES: u32 = 200;
/// The equally likely throws of one roll. They are counted in 64 bits, and so are the losses of all of them together.
pub(crate) const THROWS: u64 = 1_000_000_000_000_000_000;
pub(crate) const STOPS: usize = 100;
pub(crate) const MAP_TERRITORIES: usize = 500;
pub(crate) const OUTLINE_POINTS: usize = 100;
/// The targets and starts of one plan, which are the bits of one word.
pub(crate) const PLAN_TERRITORIES: usize = 64;
/// The attacking forces of one turn.
pub(crate) const FORCES: usize = 4;
/// The largest force times the largest garrison, where there are several forces or a defender who places armies.
pub(crate) const TURN_BATTLE_POSITIONS: u64 = 1_000_000;
/// The estimated nanoseconds for the first try to solve a turn completely, and then for its narrowest search. A turn
/// that is too large for that is refused, so both together stay well below a second.
pub(crate) const TURN_FIRST_WORK: f64 = 0.15e9;
pub(crate) const TURN_NARROWEST_WORK: f64 = 0.4e9;

// Civ4

pub(crate) const STRENGTH: i64 = 10_000;
pub(crate) const HAMMERS: i64 = 100_000;
/// This and [`FIRST_STRIKES`] keep all of a fight's arithmetic within 64 bits.
pub(crate) const PERCENT: i64 = 2000;
pub(crate) const FIRST_STRIKES: i64 = 50;
pub(crate) const EXPERIENCE: i64 = 100_000;
pub(crate) const TURNS_FORTIFIED: i64 = 100_000;
/// The units along one side of a table.
pub(crate) const UNITS: usize = 10_000;
pub(crate) const STACK_UNITS: usize = 100;
/// The attacks of one unit in one turn.
pub(crate) const ATTACKS: usize = 100;
pub(crate) const ARMY_KINDS: usize = 4;
/// The hammers of one budget, which buy the dearest army that there can be.
pub(crate) const BUDGET: u64 = HAMMERS as u64 * STACK_UNITS as u64;
pub(crate) const SIEGE_TURNS: usize = 50;
/// The promotions that a `promotions` table picks for one unit.
pub(crate) const PICKS: usize = 100;
pub(crate) const PROMOTION_SETS: usize = 100_000;

// Print

/// The rows of a sheet, the columns of a row, and the blocks of a column.
pub(crate) const SHEET_PARTS: usize = 100;
pub(crate) const SHEET_SIDES: usize = 1000;
/// The parts of a booklet, with those of the booklets that it holds.
pub(crate) const BOOKLET_PARTS: usize = 1000;
pub(crate) const PICTURE_MILLIMETRES: u32 = 300;
pub(crate) const BLANK_COLUMNS: usize = 10;
/// The size in points below which no type is printed.
pub(crate) const SMALLEST_TYPE: f32 = 7.0;
/// The contrast that an accent must have with the paper. WCAG asks this of text.
pub(crate) const LEAST_CONTRAST: f64 = 4.5;
pub(crate) const PICTURE_CELLS: usize = 40_000;
/// The pixels along one side of a PNG.
pub(crate) const PICTURE_PIXELS: u32 = 8000;

// Past these, a figure is sampled or a search is narrowed, and the table says so.

/// The states that a garrison can be in after one attack, and after all attacks together.
pub(crate) const STACK_STATES: usize = 500_000;
pub(crate) const STACK_STATES_IN_ALL: usize = 5_000_000;
/// The memory for the units of all states that a siege can be in after one attack.
pub(crate) const SIEGE_BYTES: usize = 40 * MIB;
/// The fights that a siege keeps for use in other states. With more, it starts afresh to bound its memory.
pub(crate) const SIEGE_FIGHTS: usize = 100_000;
/// The assaults that are played for a sampled figure.
pub(crate) const TRIALS: u64 = 100_000;
/// The estimated nanoseconds for scoring the orders of a stack exactly, were each computed on its own.
pub(crate) const ORDER_WORK: f64 = 6e9;
/// The estimated nanoseconds for comparing orders by samples.
pub(crate) const ORDER_SAMPLE_WORK: f64 = 1e9;
/// The same, together with the samples that rule out orders before their exact scores are computed.
pub(crate) const ORDER_SCREENING_WORK: f64 = 2.0 * ORDER_SAMPLE_WORK;
/// The estimated nanoseconds for trying every mix of an army exactly.
pub(crate) const ARMY_WORK: f64 = 3e9;
/// The estimated nanoseconds for computing exactly the mixes that a sample leaves in doubt.
pub(crate) const ARMY_CHECK_WORK: f64 = 3e9;
/// The full samples that the search for one confidence's army may take.
pub(crate) const ARMY_SAMPLES: usize = 60;
/// The full samples that the search for one budget's army may take.
pub(crate) const BUDGET_SAMPLES: usize = 8;
/// The estimated nanoseconds and the memory for trying every Risk plan.
pub(crate) const PLAN_WORK: f64 = 3e9;
pub(crate) const PLAN_BYTES: usize = 250 * MIB;
/// The ways to place one side's reinforcements that may all be tried.
pub(crate) const PLACINGS: f64 = 2e6;
/// The products for finding the best order of a Risk path, or the best split of its defenders. They take a few seconds.
pub(crate) const PATH_SEARCH_PRODUCTS: f64 = 4e8;

// Past these, less is shown.

/// The estimated nanoseconds that a calculator spends on one piece of advice beside its answer.
pub(crate) const ADVICE_WORK: f64 = 2e9;
/// The cells that the playground shows. A page with more would stall the browser.
pub(crate) const PLAYGROUND_CELLS: usize = 20_000;
/// The cells of a matrix with cell details. With more, the details would outweigh the page.
pub(crate) const DETAILED_CELLS: usize = 40_000;
/// The different notes that a grid shows on one topic. Beyond that, the headings have to say what differs.
pub(crate) const GRID_NOTES: usize = 4;
/// Notes on the rules have this higher limit, since no heading can spell them out.
pub(crate) const GRID_RULE_NOTES: usize = 30;
/// The sections of a page that lists its headings. A longer list would help nobody, and outweigh its page.
pub(crate) const LISTED_SECTIONS: usize = 10_000;
/// The pages of a book whose navigation has nothing folded.
pub(crate) const NAVIGATION_UNFOLDED: usize = 20;
/// The pages of a book whose navigation has the pages of all its sections, and not only of the current one.
pub(crate) const NAVIGATION_PAGES: usize = 60;
/// The pages of one folder that a larger book's navigation lists. More would make the site grow with their square.
pub(crate) const NAVIGATION_SIBLINGS: usize = 30;
/// The pages of one scenario that the navigation shows. More are only listed by their index.
pub(crate) const NAVIGATION_GENERATED: usize = 12;
/// The characters of a fraction on paper, which has no room for longer ones.
pub(crate) const PRINTED_FRACTION_CHARACTERS: usize = 30;
/// The characters of a worksheet's name. Excel takes no more.
pub(crate) const WORKSHEET_NAME_CHARACTERS: usize = 31;
/// The messages that one run prints. Locating a fault reads its file again, so a flood of them is cut short.
pub(crate) const MESSAGES: usize = 50;
/// The unknown keys that are reported for one mapping.
pub(crate) const UNKNOWN_KEYS: usize = 100;
