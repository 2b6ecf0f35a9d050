//! Input that changes no figure, or whose effect the table states, gets a note. No note fails `--strict`.

use insta::assert_snapshot;

use crate::project::{Project, SMALL, table_of};

fn check(files: &[(&str, &str)]) -> crate::project::Run {
    Project::with(files).run("check --strict --format html")
}

#[test]
fn settings_of_tables() {
    let fight = "kind: matrix, attackers: axeman, defenders: archer";
    let at_sea = "kind: matrix, attackers: galley, defenders";
    let cases = [
        ("kind: needed, defenders: 5, decimals: 2".to_owned(), "`decimals` has no effect"),
        ("kind: attack, attackers: 5, path: 3, leave: 2".to_owned(), "`leave` has no effect"),
        ("kind: roll, rules: {attacker: {sides: [8, 6, 6, 6]}}".to_owned(), "only 3 are thrown"),
        ("kind: collateral, attackers: cuirassier, defenders: catapult".to_owned(), "a `stack` shows it"),
        (
            "kind: collateral, attackers: catapult, defenders: archer, model: formula".to_owned(),
            "`model` has no effect",
        ),
        ("kind: modifiers, show: city, promotions: combat1".to_owned(), "`promotions` has no effect"),
        ("kind: jumps, ratios: 1..2 step 0.1".to_owned(), "without a `step`"),
        (format!("{fight}, show: displayed, decimals: 3"), "as the game prints it"),
        (format!("{fight}, tile: {{city: true, feature: forest}}"), "clears the tile's feature"),
        (format!("{fight}, tile: {{city: false, culture: 20}}"), "no effect beside `city: false`"),
        (format!("{fight}, tile: {{city: true, fort: true}}"), "has no fort"),
        (format!("{fight}, tile: {{river: true, amphibious: true}}"), "`river` has no effect"),
        (format!("{at_sea}: galley, tile: {{river: true}}"), "no effect between ships"),
        (format!("{at_sea}: {{unit: galley, fortify: 5}}"), "nothing for standing still"),
        ("kind: duel, attacker: {unit: axeman, fortify: 5}, defender: archer".to_owned(), "only helps a defender"),
        ("kind: duel, attacker: {unit: axeman, free_win: true}, defender: archer".to_owned(), "against barbarians"),
    ];
    let said = cases.map(|(keys, note)| check(&[("content/a.yaml", &format!("tables: [{{{keys}}}]"))]).notes(&[note]));
    assert_snapshot!(said.concat());
}

#[test]
fn settings_of_files_and_flags() {
    let ruleset = "extends: bts\nunits: {chariot: {withdrawal: 150}}";
    let said = [
        table_of("stop_at: 3\ntables: [{kind: losses, defenders: 3}]", "").notes(&["passes over the file's `stop_at`"]),
        table_of("tile: {hills: true}\ntables: [{kind: ratio}]", "").notes(&["no table of this file takes `tile`"]),
        table_of(SMALL, "--delimiter ; --paper letter").notes(&["only for CSV", "only for PDF"]),
        table_of(SMALL, "--format csv --exact").notes(&["no fractions"]),
        table_of(SMALL, "--lang fr").notes(&["no words for `fr`"]),
        table_of(SMALL, "-o a.log").notes(&["plain text"]),
        Project::with(&[("a.yaml", ruleset)]).run("list units --ruleset a.yaml").notes(&["counts as 100"]),
    ];
    assert_snapshot!(said.concat());
}

#[test]
fn pages_and_files() {
    let archers = "tables: [{kind: matrix, attackers: axeman, defenders: [archer, {unit: archer, fortify: 5}]}]";
    let said =
        [
            check(&[("content/x.md", ""), ("content/x.de.md", "")]).notes(&["`de` is not among the `languages`"]),
            check(&[("content/.well-known/a.txt", ""), ("content/.htaccess", ""), ("content/_redirects", "")])
                .notes(&["publish: [.well-known]", "publish: [.htaccess]", "publish: [_redirects]"]),
            check(&[("content/a.yaml", archers), ("content/p.md", "![](a.yaml#matrix/axeman/archer~2)")])
                .notes(&["a `key`"]),
            check(&[("content/a.yaml", SMALL), ("content/p.md", "![Mine](a.yaml#conquest/1/1)")])
                .notes(&["no caption"]),
            check(&[("content/p.md", "<a href=gone.md>x</a>")]).notes(&["nothing at `gone.md`"]),
        ];
    assert_snapshot!(said.concat());
}

#[cfg(not(windows))]
#[test]
fn names_that_windows_keeps_for_itself() {
    let project = Project::with(&[("content/a.yaml", "tables: [{kind: roll, id: Con}]"), ("content/aux.md", "")]);
    assert_snapshot!(project.run("build --strict").notes(&["`Con` cannot", "a.yaml:1:10", "`aux` cannot"]));
}

#[test]
fn sound_input_gets_none() {
    let scenario = "title: \"[1,500]\"\ntables: [{kind: needed, defenders: [1,2,3], confidence: [50,100]}] # [1,5, 2]";
    assert_eq!(table_of(scenario, "").succeeds().err, "");
}
