//! Variables, grids and shaping.

use num_bigint::BigInt;
use num_rational::BigRational;

use crate::project::{Project, table_of};
use crate::{column, figure, row, table};

fn some<T: Copy>(random: &mut fastrand::Rng, all: &[T], count: usize) -> Vec<T> {
    let mut all = all.to_vec();
    random.shuffle(&mut all);
    all[..count].to_vec()
}

#[test]
fn a_cell_of_a_grid_is_the_table_asked_alone() {
    let (numbers, rules) = (&["1", "2", "3", "5", "8"][..], &["classic", "old", "dutch", "zombies"][..]);
    let units = &["axeman", "archer", "knight", "scout", "galley", "catapult"][..];
    let cases = [
        ("kind: conquest, attackers: $a, defenders: $b", numbers, numbers, ""),
        ("kind: conquest, attackers: $b, defenders: $a, show: survivors", numbers, numbers, ""),
        ("kind: conquest, attackers: $a, defenders: 4, stop_at: $b", numbers, numbers, ""),
        ("kind: conquest, attackers: $a, defenders: $a, rules: $b", numbers, rules, ""),
        ("kind: conquest, attackers: 1..8, defenders: 1..8", numbers, numbers, "$a/$b"),
        ("kind: needed, defenders: $b, rules: $a", rules, numbers, "90"),
        ("kind: campaign, attackers: $a, path: [1, $b]", numbers, numbers, "2"),
        ("kind: attack, attackers: $a, path: [3], rules: $b", numbers, rules, "defender_losses"),
        ("kind: ratio, ratios: $a, first_strikes: $b", numbers, numbers, ""),
        ("kind: matrix, attackers: $a, defenders: $b", units, units, ""),
        ("kind: duel, attacker: $a@5$b, defender: archer", &units[..3], numbers, "round/value"),
        (
            "kind: assault, attacker: axeman, defender: archer, attackers: $a, defenders: $b",
            &numbers[..3],
            &numbers[..3],
            "",
        ),
    ];
    let mut random = fastrand::Rng::with_seed(13);
    for (cell, firsts, seconds, pick) in cases.iter().cycle().take(2 * cases.len()) {
        let (rows, columns) = (some(&mut random, firsts, 3), some(&mut random, seconds, 2));
        let picking = if pick.is_empty() { String::new() } else { format!(", pick: {pick}") };
        let grid = table(&format!(
            "kind: grid, exact: true, rows: {{a: {rows:?}}}, columns: {{b: {columns:?}}}, cell: {{{cell}}}{picking}"
        ));
        for (a, b) in rows.iter().flat_map(|a| columns.iter().map(move |b| (a, b))) {
            let filled = |text: &str| text.replace("$a", a).replace("$b", b);
            let (alone, pick) = (table(&format!("exact: true, {}", filled(cell))), filled(pick));
            let key = |keys: Vec<&str>, at: usize| {
                let part = pick.split('/').nth(if pick.contains('/') { at } else { 0 }).unwrap();
                (if keys.len() > 1 { part } else { keys[0] }).to_owned()
            };
            let expected = alone.figure(&key(alone.rows().collect(), 0), &key(alone.columns().collect(), 1));
            assert_eq!(grid.figure(a, b), expected, "{cell} at {a}/{b}");
        }
    }
}

#[test]
fn with_one_variable_the_other_axis_is_the_inner_table() {
    let grid = table(
        "kind: grid, columns: {r: [classic, old]}, cell: {kind: conquest, rules: $r, attackers: 1..3, defenders: 1}",
    );
    assert_eq!(column(&grid, "classic"), ["41.7", "75.4", "91.6"]);
    let turned = table(
        "kind: grid, rows: {hp: [100, 50]}, cell: {kind: matrix, attackers: axeman, defenders: {unit: [axeman, archer], hp: $hp}}",
    );
    assert_eq!(turned.columns().collect::<Vec<_>>(), ["axeman", "archer"]);
    assert_eq!(figure(&turned, "100", "axeman").text, "50.0");
    let picked = table(
        "kind: grid, rows: {r: [classic]}, pick: 1, cell: {kind: conquest, rules: $r, attackers: 1..2, defenders: 1..2}",
    );
    assert_eq!(row(&picked, "classic"), ["41.7", "10.6"]);
}

#[test]
fn a_difference_is_that_of_the_exact_fractions_rounded_once() {
    // Dice of two and four sides, and even fights, give many exact ties.
    let coins = "kind: conquest, attackers: 1..4, defenders: 1..4, rules: {attacker: {sides: 2, dice: 1}, defender: {sides: 2, dice: 1}}";
    let cases = [
        (coins, "rules", "{attacker: {sides: 4, dice: 1}, defender: {sides: 2, dice: 1}}"),
        (coins, "rules", "{attacker: {sides: 2, dice: 1}, defender: {sides: 2, dice: 1}, ties: attacker}"),
        (coins, "defenders", "[2, 5, 3, 6]"),
        (coins, "stop_at", "0"),
        ("kind: conquest, show: attacker_losses, attackers: 1..5, defenders: 1..3", "rules", "old"),
        ("kind: matrix, attackers: [axeman, knight, scout], defenders: [axeman, pikeman]", "tile", "{hills: true}"),
    ];
    let (mut random, mut ties, mut zeros) = (fastrand::Rng::with_seed(13), 0, 0);
    for (keys, key, change) in cases.iter().cycle().take(5 * cases.len()) {
        let decimals = random.u32(0..=4);
        let own = table(&format!("{keys}, exact: true"));
        let other = table(&format!("<<: {{{keys}}}, exact: true, {key}: {change}"));
        let less = table(&format!("{keys}, decimals: {decimals}, minus: {{{key}: {change}}}"));
        let scale = BigInt::from(10).pow(decimals + if keys.contains("losses") { 0 } else { 2 });
        for ((row, other_row), (column, other_column)) in own
            .rows()
            .zip(other.rows())
            .flat_map(|rows| own.columns().zip(other.columns()).map(move |columns| (rows, columns)))
        {
            let fraction = |figure: oddsbook::Figure| figure.exact.unwrap().parse::<BigRational>().unwrap();
            let exact = own.figure(row, column).zip(other.figure(other_row, other_column));
            let scaled = exact.map(|(own, other)| (fraction(own) - fraction(other)) * &scale);
            ties += usize::from(scaled.as_ref().is_some_and(|scaled| *scaled.denom() == BigInt::from(2)));
            let expected = scaled.map(|scaled| i64::try_from(scaled.round().to_integer()).unwrap());
            zeros += usize::from(expected == Some(0));
            let printed = less.figure(row, column).map(|figure| figure.text);
            assert_eq!(
                printed.as_ref().map(|text| text.replace('.', "").parse().unwrap()),
                expected,
                "{keys} {row}/{column}"
            );
            assert_eq!(printed.map(|text| text.starts_with(['+', '-'])), expected.map(|digits| digits != 0));
        }
    }
    assert!(ties > 5 && zeros > 20, "{ties} ties and {zeros} zeros");
    let exact = table("kind: conquest, attackers: 1, defenders: 1, exact: true, minus: {attackers: 2}");
    assert_eq!(figure(&exact, "1", "1").exact.unwrap(), "-875/2592");
}

#[test]
fn empty_cells_are_explained_only_while_some_are_left() {
    let matrix = "kind: matrix, attackers: [tank, machine_gun], defenders: infantry";
    for (keys, without_gaps) in [
        (matrix, "empty: drop"),
        (matrix, "top: 1"),
        ("kind: roll", "keep: {columns: [0, 1]}"),
        ("kind: needed, defenders: 1, confidence: [50, 100]", "empty: drop"),
    ] {
        let text = |more: &str| table_of(format!("tables: [{{{keys}, {more}}}]"), "").succeeds().out;
        assert!(text("transpose: false").contains("Empty"), "{keys}");
        assert!(!text(without_gaps).contains("Empty"), "{keys}");
    }
    for with_gaps in ["sort: rising", "keep: {rows: machine_gun}, empty: drop"] {
        let run = table_of(format!("tables: [{{{matrix}, {with_gaps}}}]"), "").succeeds();
        assert!(run.out.contains("Empty"), "{with_gaps}");
    }
}

#[test]
fn shaping_applies_in_its_order() {
    let keys =
        "kind: matrix, attackers: [axeman, galley, knight], defenders: [warrior, galley, archer, scout, pikeman]";
    let shaped = table(&format!(
        "{keys}, top: 2, sort: rising, sort_by: axeman, empty: drop, transpose: true, keep: {{rows: [galley, warrior, archer, pikeman], columns: [knight, axeman]}}"
    ));
    assert_eq!(
        [shaped.rows().collect::<Vec<_>>(), shaped.columns().collect()],
        [["pikeman", "archer"], ["knight", "axeman"]]
    );
    let tied = table("kind: conquest, attackers: [3, 1, 2], defenders: 0, sort: falling, keep: {rows: [2..3, 1]}");
    assert_eq!(tied.rows().collect::<Vec<_>>(), ["2", "3", "1"]);
    let shared = table(
        "kind: matrix, attackers: axeman, defenders: [[{unit: [archer, [{unit: axeman+c1, hp: 50}]], hp: 70}], warrior]",
    );
    assert_eq!(shared.columns().collect::<Vec<_>>(), ["archer@70", "axeman+combat1@50", "warrior"]);
}

#[test]
fn captions_say_what_differs_and_lose_no_fact() {
    let text = |scenario: &str, flags: &str| {
        table_of(scenario, flags).succeeds().out.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let each = text("tables: [{kind: roll, each: {r: [old, zombies], d: [1]}, rules: $r, decimals: $d}]", "--lang de");
    assert!(each.contains("(Alte Regel, D: 1)") && each.contains("(Zombies, D: 1)"), "{each}");
    assert!(
        text("tables: [{kind: attack, title: Costs $5 or $x, attackers: 12, path: [7]}]", "")
            .contains("Costs $5 or $x")
    );
    assert!(text("tables: [{kind: attack, title: Mine, attackers: 12, path: [7]}]", "").contains("12 against 7."));
    let cell = "{kind: matrix, attackers: swordsman+cr1@$hp, defenders: archer, tile: {city: true, culture: $culture}}";
    let grid = text(
        &format!("tables: [{{kind: grid, rows: {{hp: [50, 100]}}, columns: {{culture: [0, 20]}}, cell: {cell}}}]"),
        "",
    );
    for fact in ["Hit points", "Attacker: Swordsman (City Raider I, …).", "Defender: Archer.", "Tile: city, …"] {
        assert!(grid.contains(fact), "no `{fact}` in {grid}");
    }
}

#[test]
fn a_file_gives_a_page_for_each_value() {
    let project = Project::with(&[
        ("oddsbook.yaml", "languages: [en, de]"),
        ("content/_club.yaml", "let: {foes: [archer, {unit: axeman, fortify: $turns}], turns: 5}"),
        (
            "content/u.yaml",
            "use: _club.yaml\neach: {unit: {units: {era: ancient, domain: land}}}\nlinks: u\ntables: [{kind: matrix, attackers: $unit, defenders: $foes}]\nsheet: {rows: [[{table: matrix, keep: {columns: [archer]}}]]}",
        ),
        ("content/u.md", "# The ![]($unit)\n\n![](u.yaml#matrix)\n\n[Up](#matrix), [data](u/$unit.json)"),
        ("content/index.md", "![](u/archer.yaml#matrix/archer/archer) [all](u.yaml) [one](u/axeman.yaml#matrix)"),
        ("content/hidden.md", "---\nnavigation: false\n---\nSecret"),
    ]);
    project.run("build --strict").succeeds();
    let (page, home) = (project.read("site/u/axeman.html"), project.read("site/index.html"));
    for part in [
        "<title>The Axeman",
        "<a href=\"archer.html\">Archer</a>",
        "href=\"#matrix\"",
        "href=\"axeman.json\"",
        "fortified +25%",
    ] {
        assert!(page.contains(part), "no `{part}`");
    }
    assert!(project.read("site/markdown/en/u/axeman.md").contains("[Archer](archer.md)"));
    assert!(home.contains(">50.0%<") && !home.contains("u/archer.html") && !home.contains("hidden.html"));
    assert!(
        project.read("site/u/index.html").contains("archer.html")
            && project.read("site/search-index.js").contains("The Axeman")
    );
    assert!(project.path("site/de/u/axeman.a4.pdf").exists() && project.path("site/hidden.html").exists());
    assert!(!project.read("site/u/warrior.sheet.html").contains("Axeman"));
    assert!(project.run("table content/u.yaml --id archer-matrix").succeeds().out.contains("(Archer)"));

    project.write("content/u/axeman.md", "The $unit is good. ![](../u.yaml#matrix)");
    project.run("build --strict").fails(&["`$unit` is not filled in here", "axeman.md:1:"]);
    project.write("content/index.md", "![](u.yaml#matrix)");
    project.run("build").fails(&["gives a page for each", "name one, as in `u/"]);
    project.write("content/index.md", "[one](u/axeman.yaml) ![](u/archer.yaml#matrix)");
    project.write("content/_club.yaml", "let: {foes: [archr]}");
    assert_eq!(project.run("build").fails(&["unknown unit `archr`"]).matches("error:").count(), 1);
}

#[test]
fn faults_name_their_place_and_their_values() {
    let grid = |keys: &str| format!("tables: [{{kind: grid, {keys}}}]");
    let conquest = "cell: {kind: conquest, attackers: $a, defenders: 1..3}";
    let cases = [
        "let: {usual: archer}\ntables: [{kind: matrix, attackers: $usal, defenders: $usual.hp}]".to_owned(),
        "let: {a: [$b], b: {c: $a}}\ntables: [{kind: roll}]".to_owned(),
        "use: s.yaml\ntables: [{kind: roll}]".to_owned(),
        "tables: [{kind: roll, each: {v: [{key: a, f: $v.f}]}, rules: $v.f}]".to_owned(),
        "tables: [{kind: roll, each: {r: [old, {key: Old}]}, rules: $r}]".to_owned(),
        "tables: [{kind: duel, each: {hp: 90..130 step 10}, attacker: axeman@$hp, defender: archer}]".to_owned(),
        "tables: [{kind: roll, keep: {rows: [4v4]}}]".to_owned(),
        "tables: [{kind: conquest, attackers: 1..3, defenders: 1, minus: {attackers: 1}}]".to_owned(),
        "each: {a: 1..1000, b: 1..1000}\ntables: [{kind: roll}]".to_owned(),
        "tables: [{kind: conquest, each: {s: 1..100}, attackers: 1..999, defenders: 1..999, stop_at: $s}]".to_owned(),
        grid(&format!("rows: {{a: 1..2}}, pick: 4, {conquest}")),
        grid(&format!("rows: {{a: 1..2}}, columns: {{b: [old]}}, {}", conquest.replace("1..3", "1..3, rules: $b"))),
        grid(&format!("rows: {{a: 1..2}}, rules: old, {conquest}")),
        grid("rows: {a: 1..9000}, columns: {b: 1..100}, cell: {kind: attack, attackers: $a, path: [$b]}"),
    ];
    insta::assert_snapshot!(cases.map(|scenario| table_of(scenario, "").fails(&["s.yaml:"])).join("\n"));
    table_of("tables: [{kind: roll, title: $r, each: {r: [old, classic]}}]", "").notes(&["only names these tables"]);
}
