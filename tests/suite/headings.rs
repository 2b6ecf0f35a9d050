//! Every figure of a grid or a difference stands under headings and notes that are true of it.

use fastrand::Rng;
use serde_json::Value;

use crate::project::{Project, table_of};
use crate::{figure, table};

/// A table as its reader sees it.
struct Printed {
    title: String,
    notes: String,
    rows: Vec<String>,
    columns: Vec<String>,
    cells: Value,
}

impl Printed {
    fn all_of(json: &str) -> Vec<Self> {
        let document: Value = serde_json::from_str(json).unwrap();
        let text = |value: &Value| value.as_str().unwrap().replace('\u{a0}', " ");
        let labels =
            |headings: &Value| headings.as_array().unwrap().iter().map(|heading| text(&heading["label"])).collect();
        let printed = |table: &Value| Self {
            title: text(&table["title"]),
            notes: table["notes"].as_array().unwrap().iter().map(text).collect::<Vec<_>>().join("\n"),
            rows: labels(&table["rows"]),
            columns: labels(&table["columns"]),
            cells: table["cells"].clone(),
        };
        document["tables"].as_array().unwrap().iter().map(printed).collect()
    }

    fn of(keys: &str) -> Self {
        Self::all_of(&table_of(format!("tables: [{{{keys}}}]"), "--format json").succeeds().out).remove(0)
    }

    fn value(&self, row: usize, column: usize) -> Option<f64> {
        self.cells[row][column]["value"].as_f64()
    }

    /// The marks that a note gives to every attacker.
    fn shared_marks(&self) -> Vec<&str> {
        let note = self.notes.lines().find_map(|note| note.strip_prefix("Every attacker: "));
        note.map_or(Vec::new(), |marks| marks.trim_end_matches('.').split(", ").collect())
    }
}

/// An attacker, both as a scenario writes it and as a heading names it.
#[derive(Clone, PartialEq, Debug)]
struct Attacker {
    name: &'static str,
    promotions: Vec<&'static str>,
    hp: u32,
}

const NAMES: [&str; 3] = ["Axeman", "Swordsman", "Maceman"];
const PROMOTIONS: [&str; 3] = ["Combat I", "City Raider I", "Woodsman I"];
const HIT_POINTS: [u32; 3] = [100, 70, 40];
const TILE: &str = "tile: {city: true}";

impl Attacker {
    fn random(random: &mut Rng) -> Self {
        let promotions = PROMOTIONS.into_iter().filter(|_| random.u8(..3) == 0).collect();
        Self { name: NAMES[random.usize(..2)], promotions, hp: HIT_POINTS[random.usize(..5).saturating_sub(2)] }
    }

    fn written(&self) -> String {
        format!("{{unit: {}, promotions: {:?}, hp: {}}}", self.name, self.promotions, self.hp)
    }

    fn marks(&self) -> Vec<String> {
        let wounds = (self.hp < 100).then(|| format!("{} hp", self.hp));
        self.promotions.iter().map(ToString::to_string).chain(wounds).collect()
    }

    /// The attacker that a heading names, with the `shared` marks of the notes. Also tells whether it leaves some open.
    fn read(heading: &str, shared: &[&str]) -> (Self, bool) {
        let (name, aside) = heading.split_once(" (").unwrap_or((heading, ""));
        let marks: Vec<&str> = aside.trim_end_matches(')').split(", ").chain(shared.iter().copied()).collect();
        let attacker = Self {
            name: NAMES.into_iter().find(|known| *known == name).unwrap_or_else(|| panic!("no unit in `{heading}`")),
            promotions: PROMOTIONS.into_iter().filter(|known| marks.contains(known)).collect(),
            hp: marks.iter().find_map(|mark| mark.strip_suffix(" hp")?.parse().ok()).unwrap_or(100),
        };
        (attacker, marks.iter().any(|mark| mark.contains('…') || *mark == "as the headings say"))
    }

    /// From a plain table of this attacker alone.
    fn chance(&self, defender: &str) -> f64 {
        let plain = table(&format!("kind: matrix, attackers: {}, defenders: {defender}, {TILE}", self.written()));
        figure(&plain, plain.rows().next().unwrap(), defender).value
    }
}

fn listed(attackers: &[Attacker]) -> String {
    format!("[{}]", attackers.iter().map(Attacker::written).collect::<Vec<_>>().join(", "))
}

/// The `attackers`, changed in one of the ways in which a variable can change a list.
fn varied(attackers: &[Attacker], random: &mut Rng) -> Vec<Attacker> {
    let (mut attackers, at) = (attackers.to_vec(), random.usize(..attackers.len()));
    match random.u8(..7) {
        0 => attackers[at].hp = HIT_POINTS[random.usize(..3)],
        1 => attackers[at].name = NAMES[random.usize(..3)],
        2 => attackers[at].promotions = Attacker::random(random).promotions,
        3 => random.shuffle(&mut attackers),
        4 => attackers.insert(at, Attacker::random(random)),
        5 => attackers.iter_mut().for_each(|attacker| attacker.hp = 70),
        _ => {}
    }
    attackers
}

#[test]
fn each_cell_of_a_random_grid_is_the_plain_table_that_its_headings_describe() {
    let (mut random, mut closed, mut open) = (Rng::with_seed(19), 0, 0);
    for _ in 0..80 {
        let first: Vec<Attacker> = (0..random.usize(2..=4)).map(|_| Attacker::random(&mut random)).collect();
        let cases = ["archer", "spearman", "longbowman"].map(|defender| (defender, varied(&first, &mut random)));
        let values =
            cases.each_ref().map(|(defender, attackers)| format!("{{key: {defender}, side: {}}}", listed(attackers)));
        let shaping = ["sort: falling", "sort: rising", "transpose: true", "empty: keep"][random.usize(..4)];
        let keys = format!(
            "kind: grid, columns: {{v: [{}]}}, cell: {{kind: matrix, attackers: $v.side, defenders: $v, {TILE}, {shaping}}}",
            values.join(", ")
        );
        let grid = Printed::of(&keys);
        for (column, (defender, attackers)) in cases.iter().enumerate() {
            let everywhere = |mark: &String| attackers.iter().all(|attacker| attacker.marks().contains(mark));
            let mut unseen = attackers.clone();
            for (row, heading) in grid.rows.iter().enumerate() {
                let Some(value) = grid.value(row, column) else { continue };
                let (named, is_open) = Attacker::read(heading, &grid.shared_marks());
                // What the variable gives to all attackers of a column is for that column's heading to say.
                let fits = |attacker: &Attacker| {
                    let is_told = |mark: &String| is_open || named.marks().contains(mark) || everywhere(mark);
                    attacker.name == named.name
                        && named.marks().iter().all(|mark| attacker.marks().contains(mark))
                        && attacker.marks().iter().all(is_told)
                        && (attacker.chance(defender) - value).abs() < 1e-12
                };
                let at = unseen
                    .iter()
                    .position(fits)
                    .unwrap_or_else(|| panic!("`{heading}` against {defender} in {keys}\n{}", grid.notes));
                unseen.remove(at);
                *if is_open { &mut open } else { &mut closed } += 1;
            }
            assert_eq!(unseen, [], "{keys}");
        }
    }
    assert!(open > 100 && closed > 400, "{open} open and {closed} closed headings");
}

#[test]
fn each_cell_of_a_random_difference_is_that_of_the_plain_tables_that_its_headings_describe() {
    let (mut random, mut named) = (Rng::with_seed(19), 0);
    for _ in 0..80 {
        let own: Vec<Attacker> = (0..random.usize(2..=4)).map(|_| Attacker::random(&mut random)).collect();
        let other = &varied(&own, &mut random)[..own.len()];
        let keys = format!(
            "kind: matrix, attackers: {}, defenders: archer, {TILE}, sort: falling, minus: {{attackers: {}, defenders: spearman}}",
            listed(&own),
            listed(other)
        );
        let less = Printed::of(&keys);
        let baseline = less.notes.lines().find(|note| note.contains("the same with: Defender: Spearman.")).unwrap();
        let (with, without) = baseline.split_once("And without:").unwrap_or((baseline, ""));
        let other_marks = match with.split_once("Every attacker: ") {
            Some((_, marks)) => marks.trim().trim_end_matches('.').split(", ").collect(),
            None if without.contains("Every attacker") => Vec::new(),
            None => less.shared_marks(),
        };
        for (row, heading) in less.rows.iter().enumerate() {
            let (first, second) = match heading.split_once("less ") {
                Some((first, second)) => (first.trim_end_matches([' ', ',', '(']), second.trim_end_matches(')')),
                None => (heading.as_str(), heading.as_str()),
            };
            named += usize::from(first != second);
            let [(first, _), (second, _)] =
                [Attacker::read(first, &less.shared_marks()), Attacker::read(second, &other_marks)];
            let expected = first.chance("archer") - second.chance("spearman");
            assert!((less.value(row, 0).unwrap() - expected).abs() < 1e-12, "`{heading}` in {keys}\n{}", less.notes);
        }
    }
    assert!(named > 20, "{named}");
}

#[test]
fn sorted_tables_meet_by_their_units() {
    let axemen = "attackers: [axeman+combat1+shock, axeman+combat1+cover]";
    let grid = Printed::of(&format!(
        "kind: grid, columns: {{d: [archer, axeman]}}, cell: {{kind: matrix, {axemen}, defenders: $d, sort: falling}}"
    ));
    assert_eq!(grid.rows, ["Axeman (Cover)", "Axeman (Shock)"]);
    assert_eq!([&grid.cells[0][1]["text"], &grid.cells[1][1]["text"]], ["68.1", "79.7"]);
}

#[test]
fn a_unit_in_two_states_has_two_columns_with_keys_of_their_own() {
    let keys = "kind: grid, rows: {u: [archer, axeman]}, cell: {kind: matrix, attackers: swordsman, defenders: [{unit: $u, fortify: 5}, archer]}";
    assert_eq!(Printed::of(keys).columns, ["Archer (fortified +25%)", "Axeman (fortified +25%)", "Archer"]);
    let grid = table(keys);
    assert_eq!(crate::row(&grid, "axeman"), ["", "10.8", "98.8"]);
    assert_eq!(grid.columns().collect::<Vec<_>>(), ["archer", "axeman", "archer~2"]);
}

#[test]
fn headings_titles_and_notes_leave_out_what_varies() {
    let cities = Printed::of(
        "kind: grid, rows: {c: [20, 100]}, cell: {kind: bombard, attackers: catapult, tiles: [{culture: $c}, {culture: $c, buildings: walls}]}",
    );
    assert_eq!(cities.columns, ["city, …", "city, …, Walls"]);
    let path = Printed::of("kind: grid, rows: {n: [1, 8]}, cell: {kind: campaign, attackers: 12, path: [$n, 4]}");
    assert!(path.notes.contains("path: …, 4."), "{}", path.notes);

    let stack = |n: &str| {
        format!(
            "kind: stack, attackers: [{{unit: catapult, count: {n}}}, swordsman], defenders: {{unit: archer, count: 2}}"
        )
    };
    let (grid, two) = (
        Printed::of(&format!("kind: grid, columns: {{n: [1, 2]}}, cell: {{{}}}", stack("$n"))),
        Printed::of(&stack("2")),
    );
    assert_eq!(grid.title, "A stack against a garrison");
    assert_eq!(grid.rows[4..6], ["Attacker 2 dies, in % (Catapult)", "Attacker … dies, in % (Swordsman)"]);
    assert_eq!([grid.value(4, 0), grid.value(4, 1), grid.value(5, 1)], [None, two.value(4, 0), two.value(5, 0)]);
    let duels = Printed::of(
        "kind: grid, rows: {d: [archer, axeman]}, pick: win, cell: {kind: duel, attacker: knight, defender: $d}",
    );
    assert!(!duels.title.contains('…') && duels.notes.contains("Attacker: Knight."), "{}", duels.notes);
}

#[test]
fn the_word_sampled_stands_wherever_a_margin_does_and_only_there() {
    let stack = |n: &str| {
        format!(
            "kind: stack, attackers: [catapult, {{unit: swordsman, count: 8}}], defenders: {{unit: archer, count: {n}}}"
        )
    };
    for (keys, has_margins) in [
        (format!("kind: grid, rows: {{n: [2, 8]}}, pick: cleared, cell: {{{}}}", stack("$n")), true),
        (
            format!("kind: grid, rows: {{n: [2, 8]}}, pick: cleared, keep: {{rows: 2}}, cell: {{{}}}", stack("$n")),
            false,
        ),
        (format!("kind: grid, rows: {{n: [2, 10]}}, pick: cleared, cell: {{{}}}", stack("$n")), false),
        (format!("{}, show: cost, minus: {{defenders: {{unit: archer, count: 8}}}}", stack("2")), true),
        (format!("{}, keep: {{rows: cleared}}", stack("10")), false),
    ] {
        let text = table_of(format!("tables: [{{{keys}}}]"), "").succeeds().out;
        assert_eq!([text.contains(" ±0"), text.contains("sampled")], [has_margins; 2], "{text}");
    }
}

#[test]
fn a_difference_names_another_set_of_promotions() {
    let less = Printed::of(
        "kind: promotions, attacker: swordsman, defenders: archer, picks: 1..2, minus: {defenders: axeman}",
    );
    assert_eq!(less.rows, ["Combat I", "Combat I + Cover (less Combat I + Shock)"]);
}

#[test]
fn a_difference_is_in_points_throughout_and_has_no_map() {
    let sampled = "kind: stack, attackers: [catapult, {unit: swordsman, count: 8}], defenders: {unit: archer, count: 8}, minus: {tile: {hills: true}}";
    let text = table_of(format!("tables: [{{{sampled}}}]"), "").succeeds().out;
    assert!(text.contains("cleared, in percentage points") && !text.contains("in %"), "{text}");
    let one = table_of(format!("tables: [{{{sampled}}}]"), "--id stack/cleared/value").succeeds().out;
    assert!(one.matches(" points").count() == 2 && !one.contains('%'), "{one}");
    let plan = "tables: [{kind: plan, from: brazil, targets: {africa: 2}, attackers: 20, minus: {rules: zombies}}]";
    table_of(plan, "--format svg --chart").fails(&["chart"]);
}

#[test]
fn grids_and_differences_name_their_rules_and_keep_a_mods_warning() {
    let ruleset = "extends: bts\nname: Club\nleft_out: [its own DLL]\nunits: {galley: {name: {en: Galley, de: Ruderboot}, strength: 3}}";
    let galleys = "kind: matrix, attackers: galley, defenders: trireme";
    let scenario = format!(
        "tables:
  - {{{galleys}, ruleset: mod.yaml, minus: {{ruleset: bts}}}}
  - {{id: a, kind: grid, columns: {{r: [bts, mod.yaml]}}, cell: {{{galleys}, ruleset: $r}}}}
  - {{id: b, kind: grid, columns: {{dice: [2, 3]}}, cell: {{kind: conquest, attackers: 3, defenders: 3, rules: {{defender: {{dice: $dice}}}}}}}}"
    );
    let project = Project::with(&[("mod.yaml", ruleset), ("s.yaml", &scenario)]);
    let tables = Printed::all_of(&project.run("table s.yaml --format json").succeeds().out);
    for (table, sentence) in [
        (0, "the same with: Rules: Beyond the Sword 3.19, with the game's own arithmetic.\n"),
        (1, "For bts: Rules: Beyond the Sword 3.19"),
        (1, "For mod.yaml: Rules: Club, with the game's own arithmetic. Its import left out"),
        (2, "For Dice 3: House rules. The attacker rolls up to 3 dice; the defender up to 3 dice"),
    ] {
        assert!(tables[table].notes.contains(sentence), "no `{sentence}` in:\n{}", tables[table].notes);
    }
    assert_eq!(tables[1].rows, ["Galley"]);
}

#[test]
fn an_aside_stands_for_the_rules_of_the_dice_but_not_for_a_mods_warning() {
    let scenario = "tables:
  - kind: grid
    rows: {rules: [{key: old, aside: three dice defend}, zombies]}
    cell: {kind: conquest, rules: $rules, attackers: 3, defenders: 3}
  - id: mod
    kind: grid
    columns: {r: [bts, {key: mod.yaml, aside: ours}]}
    cell: {kind: matrix, attackers: galley, defenders: trireme, ruleset: $r}";
    let project = Project::with(&[("mod.yaml", "extends: bts\nleft_out: [its own DLL]"), ("s.yaml", scenario)]);
    let tables = Printed::all_of(&project.run("table s.yaml --format json").succeeds().out);
    assert!(tables[0].notes.contains("ties go to the attacker"), "{}", tables[0].notes);
    assert!(tables[1].notes.contains("its own DLL"), "{}", tables[1].notes);
    assert!(!tables[0].notes.contains("the defender up to 3 dice"), "{}", tables[0].notes);
}

#[test]
fn a_route_stands_only_where_it_is_true() {
    let starts = "venezuela, north_africa";
    let plan = "kind: plan, targets: {south_america: 2}, attackers: [8, 12]";
    let grid = Printed::of(&format!("kind: grid, rows: {{s: [{starts}]}}, cell: {{{plan}, from: $s}}"));
    assert!(grid.columns == ["8", "12"] && !grid.notes.contains("route"), "{:?} {}", grid.columns, grid.notes);
    let kept = Printed::of(&format!("{plan}, from: [{starts}], keep: {{columns: 8}}"));
    assert!(kept.notes.contains("likeliest for 12 attackers") && kept.notes.contains("does not have to take that one"));
    assert_eq!(
        table("kind: plan, from: all, targets: {siam: 2, ural: 3}, attackers: 8").rows().collect::<Vec<_>>(),
        ["china"]
    );
}

#[test]
fn a_grid_says_how_often_blitz_attacks_in_each_row() {
    let grid = Printed::of(
        "kind: grid, rows: {f: [forest, flood_plains]}, pick: cleared, cell: {kind: stack, attackers: tank, defenders: warrior, tile: {feature: $f}}",
    );
    assert!(grid.notes.contains("For Forest: Attacks that Blitz allows here: 1 for each Tank."), "{}", grid.notes);
}

#[test]
fn a_variable_that_changes_nothing_is_refused() {
    let grid = |more: &str| {
        table_of(
            format!(
                "tables: [{{kind: grid, rows: {{r: [old, zombies]}}, cell: {{kind: conquest, attackers: 3, defenders: 3}}{more}}}]"
            ),
            "",
        )
    };
    grid("").fails(&["`r` is never used", "s.yaml:1:"]);
    grid(", minus: {rules: $r}").succeeds();
}
