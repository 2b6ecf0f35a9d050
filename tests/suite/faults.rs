//! Bad input gets its place, its cause and a suggestion.

use insta::assert_snapshot;

use crate::project::{Project, SMALL, table_of};

#[test]
fn a_fault_shows_its_line_and_column() {
    let mut said = String::new();
    said += &table_of(SMALL.replace("defenders", "defendors"), "").fails(&[
        "unknown key `defendors`",
        "s.yaml:4:39",
        "did you mean `defenders`?",
    ]);
    said += &table_of(SMALL.replace("Small", "Größe ÄÖÜ").replace("1..3", "22..1"), "").fails(&[
        "runs backwards",
        "s.yaml:4:33",
        "`1..22`",
    ]);
    said += &table_of("tables:\n  - kind: matrix\n    attackers:\n      - axman\n    defenders: archer\n", "")
        .fails(&["unknown unit `axman`", "s.yaml:4:9", "`axeman`"]);
    said += &table_of(SMALL.replace("  - ", "\t- "), "").fails(&["tab", "s.yaml:4:1"]);
    said += &table_of(format!("{SMALL}Game: civ4\n"), "").fails(&["`Game` is repeated", "s.yaml:5:1"]);
    said += &table_of(format!("{SMALL}---\n{SMALL}"), "").fails(&["second YAML document", "s.yaml:6"]);
    said += &table_of(format!("```yaml\n{SMALL}```\n"), "").fails(&["code fence", "s.yaml:1:1"]);
    said += &table_of("", "").fails(&["no tables", "s.yaml"]);
    said += &table_of(b"PK\x03\x04\0\0\0", "").fails(&["not a text file"]);
    assert_snapshot!(said);
}

#[test]
fn one_run_reports_all_independent_faults() {
    let mut said = String::new();
    let project = Project::with(&[
        (
            "content/a.yaml",
            "tables:\n  - {kind: conquest, attackers: 3..1, defenders: x, decimals: 9, titel: x}\n  - {kind: conqest}\n",
        ),
        ("content/b.yaml", "tables: [{kind: roll, rules: risiko}]"),
        ("content/c.md", "[gone](gone.md) ![](a.yaml#conquest) $\\frca$"),
    ]);
    said += &project.run("build").fails(&[
        "backwards",
        "found `x`",
        "0 to 6",
        "did you mean `conquest`",
        "`classic`",
        "broken link",
        "cannot be set",
        "unknown key `titel`",
    ]);
    assert!(!project.path("site").exists());
    assert_snapshot!(said);
}

#[test]
fn tables_that_cannot_be() {
    let mut said = String::new();
    let cases = [
        ("kind: needed, defenders: 1.000", "ambiguous"),
        ("kind: needed, defenders: \"1,000\"", "ambiguous"),
        ("kind: needed, defenders: [1,000]", "ambiguous"),
        ("kind: needed, defenders: 1,000", "a comma ends a value"),
        ("kind: needed, defenders: 2.5", "whole number"),
        ("kind: needed, defenders: -1", "from 0 to 10000"),
        ("kind: needed, defenders: [1..3, 2]", "2 is listed twice"),
        ("kind: needed, defenders: 1..9 step 0", "a step must be more than 0"),
        ("kind: needed, defenders: 3, confidence: 0.9", "write `90%`"),
        ("kind: needed", "`defenders` is missing"),
        ("kind: roll, id: ../up", "cannot be an id"),
        ("kind: roll, game: civ4", "a table for `risk`"),
        ("kind: roll}, {kind: roll", "two tables have the id"),
        ("kind: roll, rules: dutch", "a defender who chooses"),
        ("kind: roll, rules: {attacker: {dice: 0}}", "from 1 to 6"),
        ("kind: roll, rules: {attacker: {sides: [8, 6]}}", "`sides` lists 2"),
        ("kind: defence, attackers: 1, defenders: 5", "two dice or more"),
        ("kind: split, attackers: 5, armies: 2, territories: 3", "cannot hold"),
        ("kind: conquest, attackers: 1, defenders: 1, given: success", "shows a chance"),
        ("kind: stack, attackers: [], defenders: archer", "`attackers` is empty"),
        ("kind: stack, attackers: galley, defenders: archer", "never fight each other"),
        ("kind: duel, attacker: bomber, defender: archer", "air units"),
        ("kind: duel, attacker: axeman@0, defender: archer", "from 1 to 100"),
        ("kind: duel, attacker: axeman+, defender: archer", "shorthand"),
        ("kind: duel, attacker: all, defender: archer", "takes one unit"),
        ("kind: duel, attacker: axeman, defender: archer, tile: {city: true, culture: 32}", "city_defence: 32"),
        ("kind: duel, attacker: axeman, defender: archer, first_strike_odds: half", "model: formula"),
        ("kind: matrix, attackers: [{unit: axeman, key: a}, {unit: archer, key: a}], defenders: archer", "the key `a`"),
        ("kind: promotions, attacker: galley, picks: 40, defenders: galley", "cannot take 40"),
    ];
    for (keys, cause) in cases {
        said += &table_of(format!("tables: [{{{keys}}}]"), "").fails(&[cause, "s.yaml:1:", "help:"]);
    }
    assert_snapshot!(said);
}

/// The attacker needs a 20 against six ones, so a defender costs 20^7 - 1 armies.
const HOPELESS: &str = "{attacker: {dice: 1, sides: 20, each: -18}, defender: {dice: 1, extra: 5, sides: 20}}";

#[test]
fn the_longest_figures_are_right() {
    let scenario = format!("tables: [{{kind: losses, defenders: 7, decimals: 6, rules: {HOPELESS}}}]");
    let out = table_of(scenario, "--format csv").succeeds().out;
    assert!(out.contains(&format!("\n7,{}.000000,", 7 * (20_u64.pow(7) - 1))), "{out}");
}

#[test]
fn limits_of_tables() {
    let mut said = String::new();
    let heavy_stop = |each| {
        format!(
            "{{defenders: 1, rules: {{attacker: {{dice: 5, sides: 20, each: {each}}}, defender: {{dice: 5, sides: 20}}}}}},"
        )
    };
    let cases = [
        ("kind: conquest, attackers: 10001, defenders: 1".to_owned(), "10000"),
        ("kind: conquest, attackers: 1..99999999999999999999, defenders: 1".to_owned(), "limit"),
        ("kind: conquest, attackers: 1..1001, defenders: 1..1000".to_owned(), "1000000"),
        ("kind: conquest, attackers: 301, defenders: 1, exact: true".to_owned(), "300"),
        (format!("kind: losses, defenders: [1, 5000, 10000], decimals: 6, rules: {HOPELESS}"), "16 digits"),
        (format!("kind: losses, defenders: 300, exact: true, decimals: 6, rules: {HOPELESS}"), "16 digits"),
        (format!("kind: worksheet, path: [5000, 5000, 5000], decimals: 6, rules: {HOPELESS}"), "16 digits"),
        ("kind: roll, rules: {attacker: {dice: 4, extra: 3}}".to_owned(), "limit of 6"),
        ("kind: roll, rules: {attacker: {sides: 201}}".to_owned(), "1 to 200"),
        ("kind: roll, rules: {attacker: {dice: 6, sides: 20}, defender: {dice: 6, sides: 20}}".to_owned(), "minutes"),
        (
            "kind: assault, attacker: cavalry, defender: cannon, attackers: 1..20, defenders: 21..100".to_owned(),
            "minutes",
        ),
        (format!("kind: campaign, attackers: 5, path: [{}]", (0..9).map(heavy_stop).collect::<String>()), "minutes"),
        ("kind: conquest, rules: dutch, attackers: 10000, defenders: 10000".to_owned(), "minutes"),
        ("kind: attack, rules: dutch, attackers: 2400, path: [2400]".to_owned(), "minutes"),
        (format!("kind: campaign, attackers: 10000, path: [{}]", "9000, ".repeat(100)), "minutes"),
        (format!("kind: campaign, attackers: 5, path: [{}]", "1, ".repeat(101)), "100 stops"),
        ("kind: stack, attackers: [{unit: axeman, count: 100}, axeman], defenders: archer".to_owned(), "limit of 100"),
        (
            "kind: assault, attacker: axeman, defender: archer, attackers: 1..100, defenders: 1..100, show: attacker_cost".to_owned(),
            "minutes",
        ),
        (
            "kind: matrix, attackers: [{unit: all, hp: 1..100}, {unit: all, hp: 1..100}], defenders: archer".to_owned(),
            "limit of 10000",
        ),
    ];
    for (keys, limit) in cases {
        said += &table_of(format!("tables: [{{{keys}}}]"), "").fails(&[limit, "s.yaml:1:"]);
    }
    assert_snapshot!(said);
}

#[test]
fn limits_of_files() {
    let mut said = String::new();
    said += &table_of(format!("{SMALL}#{}", "x".repeat(1 << 20)), "").fails(&["1 MiB"]);
    said += &table_of(format!("title: {}", "[".repeat(900_000)), "").fails(&["limit of 64", "s.yaml:1:72"]);
    said += &table_of(format!("title: {}", "[\"]\",".repeat(100_000)), "").fails(&["limit of 64"]);
    said += &table_of("- ".repeat(200) + "x", "").fails(&["limit of 64"]);
    said += &table_of("a: &a [*a]", "").fails(&["limit of 64"]);
    let bomb: String =
        (1..30).map(|level| format!("a{level}: &a{level} [{}]\n", format!("*a{}, ", level - 1).repeat(9))).collect();
    said += &table_of(format!("a0: &a0 x\n{bomb}"), "").fails(&["aliases"]);
    said += &table_of(format!("a: &a {}\nb: [{}]", "x".repeat(200_000), "*a, ".repeat(9)), "")
        .fails(&["aliases", "s.yaml:"]);
    said += &Project::with(&[("content/a.md", &format!("${} x$", "\\sqrt".repeat(5000)))])
        .run("build")
        .fails(&["limit", "a.md:1:1"]);
    assert_snapshot!(said);
}

#[test]
fn broken_templates() {
    let mut said = String::new();
    let cases = [
        ("<p>\n{% if %}", "page.html:2:"),
        ("<p>\n{{ page.titel }}", "page.html:2:"),
        ("<p>\n{{ page.title | shoutt }}", "page.html:2:"),
        ("<p>\n{% include \"page.html\" %}", "including itself"),
        ("{% extends \"page.html\" %}", "extending itself"),
        ("{% extends \"bas.html\" %}", "did you mean `base.html`"),
    ];
    for (template, phrase) in cases {
        said += &Project::with(&[("content/a.yaml", SMALL), ("templates/page.html", template)]).run("build").fails(&[
            phrase,
            "page.html:",
            "help:",
        ]);
    }
    assert_snapshot!(said);
}

#[test]
fn a_template_that_nothing_uses_is_named() {
    let mut said = String::new();
    let project = Project::with(&[("content/a.yaml", SMALL), ("templates/pages.html", "<p>Ours")]);
    said += &project.run("build --strict").fails(&["never used", "pages.html", "did you mean `page.html`"]);
    project.write("templates/page.html", "{% include \"pages.html\" %}");
    project.run("build --strict").succeeds();
    assert_snapshot!(said);
}

#[test]
fn broken_pages_and_sheets() {
    let mut said = String::new();
    let cases = [
        ("\n![](a.yaml#conqest)", "did you mean `conquest`"),
        ("\n![](b.yaml#conquest)", "no scenario `b.yaml`"),
        ("\n![](a.yaml#conquest/9/1)", "no row `9`"),
        ("\n![](a.yaml#conquest \"chrat\")", "did you mean `chart`"),
        ("\n![](../../a.yaml#conquest)", "outside"),
        ("\n$\\fracc{1}{2}$", "cannot be set"),
        ("\n$\\frac{1}{2$", "not read as a formula"),
        ("\n![](a.yaml#conquest chart)", "not read as an embed"),
        ("\n[a](a.yaml#nowhere)", "no anchor `nowhere`"),
        ("\n<img src=\"gone.png\">", "nothing at `gone.png`"),
        ("\n[a](../up.html)", "leads out"),
        ("\n[a](_a.yaml)", "publish: [_a.yaml]"),
        ("---\ntitel: x\n---", "did you mean `title`"),
    ];
    for (page, cause) in cases {
        said += &Project::with(&[("content/a.yaml", SMALL), ("content/p.md", page)])
            .run("build --strict")
            .fails(&[cause, "p.md:2:"]);
    }
    let overfull = SMALL.replace("1..3", "1..200") + "sheet:\n  sides: 1\n  rows: [conquest]\n";
    said += &Project::with(&[("content/a.yaml", &overfull)]).run("build").fails(&[
        "overflows",
        "needs 3 sides",
        "a.yaml:6:10",
    ]);
    said += &Project::with(&[("content/summary.md", "")]).run("build").fails(&["would both give"]);
    said += &Project::with(&[("content/a.md", ""), ("templates/words/en.yaml", "site.footr: x")])
        .run("build")
        .fails(&["`site.footer`"]);
    said += &Project::with(&[("content/a.yaml", SMALL), ("content/a.yml", SMALL)])
        .run("build")
        .fails(&["would both give `a.html`"]);
    said += &Project::with(&[("content/a.md", ""), ("content/a.de.md", ""), ("oddsbook.yaml", "languages: [de, en]")])
        .run("build")
        .fails(&["would both give `a.html`", "counts as `de`"]);
    said += &Project::with(&[("content/a.yaml", SMALL), ("content/a.json", "{}")])
        .run("build")
        .fails(&["would both give `a.json`"]);
    assert_snapshot!(said);
}

#[test]
fn broken_rulesets() {
    let mut said = String::new();
    let scenario = "ruleset: _a.yaml\ntables: [{kind: duel, attacker: axeman, defender: archer}]";
    let cases = [
        ("extends: _a.yaml", "extending itself"),
        ("extends: _b.yaml", "extending itself"),
        ("extends: _c.yaml", "no ruleset"),
        ("units: {axeman: {strength: 5}}", "extends: bts"),
        ("{extends: bts, units: {slinger: {city_attack: 5}}}", "no `strength`"),
        ("{extends: bts, units: {axeman: {vs_combat_class: {mele: 5}}}}", "did you mean `melee`"),
        ("{extends: bts, constants: {combat_damage: 0}}", "from 1 to 100"),
    ];
    for (ruleset, cause) in cases {
        said += &Project::with(&[("s.yaml", scenario), ("_a.yaml", ruleset), ("_b.yaml", "extends: _a.yaml")])
            .run("table s.yaml")
            .fails(&[cause, ".yaml:1:"]);
    }
    assert_snapshot!(said);
}

#[cfg(unix)]
#[test]
fn links_that_loop_or_leave_the_project() {
    let outside = Project::with(&[("secret.txt", "x")]);
    for (target, cause) in [("..".into(), "loops"), (outside.path("secret.txt"), "out of the project")] {
        let project = Project::with(&[("content/in/a.yaml", SMALL)]);
        std::os::unix::fs::symlink(target, project.path("content/in/link")).unwrap();
        project.run("build").fails(&[cause, "link"]);
    }
}

#[test]
fn hints_fit_the_slip() {
    let cases = [
        ("kind: duel, attacker: axeman, defender: archer, tile: [hills, city]", "in place of `[ ]`"),
        ("kind: roll, rules: [{ties: attacker}]", "in place of `[ ]`"),
        ("kind: attack, attackers: 3, path: [[1, 2]]", "in place of `[ ]`"),
        ("kind: attack, attackers: [3, 4], path: 1", "takes no list"),
        ("kind: roll, title: [draft]", "in quotes"),
        ("kind: needed, defenders: 3, continent: asia", "choose from"),
        ("kind: conquest, attackers: 3, defenders: 3, picks: 3", "choose from"),
        ("kind: ratio, tile: {hills: true}", "only other kinds take it"),
        ("kind: matrix, attacker: axeman, defenders: archer", "did you mean `attackers`"),
        ("kind: duel, attacker: longbow, defender: archer", "did you mean `longbowman`"),
    ];
    let mut said = String::new();
    for (keys, hint) in cases {
        said += &table_of(format!("tables: [{{{keys}}}]"), "").fails(&[hint]);
    }
    said += &table_of("tile:\n  - city: true\n  culture: 40", "").fails(&["a list and keys are mixed"]);
    said += &table_of(SMALL, "-o x.docx").fails(&["no .docx files"]);
    assert_snapshot!(said);
}
