//! `notes: short`, and notes that would only repeat a caption.

use crate::project::{Project, table_of};
use crate::table;

fn notes(keys: &str) -> String {
    table(keys).notes().join(" ")
}

#[test]
fn short_notes_keep_what_decides_the_cell() {
    assert_eq!(
        notes("kind: conquest, attackers: 1..30, defenders: 1, rules: old, stop_at: 1, note: Ours, notes: short"),
        "Ours Old rules. The attacker rolls up to 3 dice; the defender up to 3 dice; ties go to the defender. \
         The army that stays at home is not counted. \
         The attacker gives up when down to 1 or fewer."
    );
    assert_eq!(
        notes("kind: matrix, attackers: axeman, defenders: chariot, tile: {hills: true}, notes: short"),
        "Tile: hills. Rules: Beyond the Sword 3.19."
    );
}

#[test]
fn a_grids_short_notes_have_words_in_place_of_dots() {
    let cell =
        "{kind: army, buy: defenders, confidence: 50, attackers: [{unit: axeman, count: $n}], defenders: archer}";
    let notes = notes(&format!("kind: grid, rows: {{n: [2, 3]}}, cell: {cell}, notes: short"));
    assert!(notes.contains("Axeman in the number given") && !notes.contains('…'), "{notes}");
}

#[test]
fn a_margin_and_a_mods_warning_always_stay() {
    let project = Project::with(&[
        ("m.yaml", "{extends: bts, name: Mine, left_out: [iPuncture]}"),
        (
            "s.yaml",
            "notes: short\ntables: [{kind: grid, rows: {n: [1, 2]}, columns: {r: [bts, m.yaml]}, pick: cleared, cell: \
             {kind: stack, ruleset: $r, attackers: [{unit: catapult, count: $n}, {unit: swordsman, count: 12}], \
             defenders: [{unit: archer, count: 5}, {unit: axeman, count: 5}]}}]",
        ),
    ]);
    let out = project.run("table s.yaml").succeeds().out;
    assert!(out.contains("sampled") && out.contains("iPuncture") && !out.contains("fixed seed"), "{out}");
}

#[test]
fn a_table_or_a_sheet_wins_over_its_file() {
    let tables = "notes: short\ntables: [{kind: roll}, {id: full, kind: roll, notes: full}]";
    let rounding = |id: &str| table_of(tables, &format!("--id {id}")).succeeds().out.contains("half up");
    assert_eq!(["roll", "full"].map(rounding), [false, true]);
    for (sheet, expected) in
        [("rows: [roll]", false), ("rows: [roll], notes: full", true), ("rows: [full], notes: short", false)]
    {
        let project = Project::with(&[("content/a.yaml", &format!("{tables}\nsheet: {{{sheet}}}"))]);
        project.run("build --strict").succeeds();
        let drawing = project.read("site/a.sheet.svg");
        assert!(drawing.contains("half up") == expected && drawing.contains("rounded"), "{sheet}");
    }
}

#[test]
fn a_file_gives_its_notes_to_the_printed_tables_that_have_none_of_their_own() {
    let tables = "tables: [{kind: roll}, {id: full, kind: roll, notes: full}]";
    for (keys, is_full) in [
        ("parts: [roll]", false),
        ("parts: [full]", true),
        ("parts: [full], notes: short", false),
        ("parts: [{rows: [roll], notes: full}]", true),
        ("parts: ['_b.yaml#roll']", false),
        ("parts: ['_b.yaml#full']", true),
        ("parts: [{rows: ['_b.yaml#roll']}]", false),
        ("parts: [{rows: ['_b.yaml#full']}]", true),
    ] {
        let scenario = format!("notes: short\n{tables}\nbooklet: {{cover: false, contents: false, {keys}}}");
        let project = Project::with(&[("content/a.yaml", &scenario), ("content/_b.yaml", tables)]);
        project.run("build --strict").succeeds();
        assert_eq!(project.read("site/a.booklet.svg").contains("half up"), is_full, "{keys}");
    }
}

#[test]
fn a_table_in_a_sheets_text_takes_the_notes_of_the_sheets_file() {
    let scenario = "notes: short\nsheet: {rows: [{markdown: '![](_b.yaml#roll)'}]}";
    let project = Project::with(&[("content/a.yaml", scenario), ("content/_b.yaml", "tables: [{kind: roll}]")]);
    project.run("build --strict").succeeds();
    let drawing = project.read("site/a.sheet.svg");
    assert!(drawing.contains("rounded") && !drawing.contains("half up"));
}

#[test]
fn no_note_repeats_the_caption() {
    let conquest = |title: &str| notes(&format!("kind: conquest, attackers: 1, defenders: 1, title: '{title}'"));
    assert!(conquest("Our odds").starts_with("Chance of conquest."));
    assert!(conquest("Chance of conquest, at our club").starts_with("Classic rules."));
    assert!(notes("kind: battle, attackers: 5, defenders: 3, title: How 5 against 30 ends").contains("against 3 ends"));
    assert!(notes("kind: needed, defenders: 1, title: Ours").starts_with("Classic rules."));
}
