//! A site holds only what was meant for readers.

use std::io::Read;

use flate2::read::{DeflateDecoder, ZlibDecoder};
use serde_json::Value;

use crate::project::{Project, SMALL};

/// Every private piece of the project below has this in it, in some letter case.
const MARK: &str = "hush";

/// A file's bytes, and all that is compressed in it: the streams of a PDF, the parts of a workbook, a PNG's pixels.
fn unpacked(bytes: &[u8]) -> String {
    let after = |sign: &'static [u8]| memchr::memmem::find_iter(bytes, sign).map(move |at| &bytes[at + sign.len()..]);
    let mut all = bytes.to_vec();
    for stream in after(b"stream\n").chain(after(b"IDAT")) {
        let _ = ZlibDecoder::new(stream).read_to_end(&mut all);
    }
    for header in after(b"PK\x03\x04") {
        let length = |at: usize| usize::from(u16::from_le_bytes([header[at], header[at + 1]]));
        let _ = DeflateDecoder::new(&header[26 + length(22) + length(24)..]).read_to_end(&mut all);
    }
    // Without its zeros, UTF-16 reads as ASCII.
    all.retain(|byte| *byte != 0);
    String::from_utf8_lossy(&all).to_lowercase()
}

fn files_with(project: &Project, mark: &str) -> Vec<String> {
    let has_mark =
        |(name, bytes): &(String, Vec<u8>)| name.to_lowercase().contains(mark) || unpacked(bytes).contains(mark);
    // The engine is the same in every site, and its base64 holds every short word by chance.
    let mut files = project.files("site");
    if let Some(module) = files.get_mut("theme/calculator/oddsbook.mjs") {
        module.truncate(str::from_utf8(module).unwrap().find("const ENGINE = ").unwrap());
    }
    let files = files.into_iter().filter(|(name, _)| !name.ends_with("engine.js"));
    files.filter(has_mark).map(|(name, _)| name).collect()
}

fn kit_files(project: &Project) -> Vec<String> {
    let script = project.read("site/theme/calculator/kit.en.js");
    let kit: Value =
        serde_json::from_str(script.split_once(", ").unwrap().1.trim_end().trim_end_matches(");")).unwrap();
    kit["files"].as_object().unwrap().values().map(|text| text.as_str().unwrap().to_owned()).collect()
}

const BASE: &str = "# hush\nextends: bts\nname: Base\nunits:\n  axeman: {strength: 7} # hush\n  \
                    hush_unit: {name: Hush unit, combat_class: melee, strength: 9}\n  \
                    hoplite: {name: Hoplite, combat_class: melee, strength: 6, attack_vs_unit_class: {slinger: 50}}\n  \
                    slinger: {name: Slinger, combat_class: archer, strength: 2}\n";
const MOD: &str = "extends: ../_hush-folder/hush-base.yaml # hush\nname: Club\nunits: {Hush unit: {cost: 5}, Hoplite: {strength: 8}}\n";
const MAP: &str = "# hush\nname: Board\nterritories: {a: {borders: [b]}, b: {borders: [a]}}\n";
const VARIABLES: &str =
    "# hush\nlet: {foe: archer, unused: hush}\nruleset: _hush-folder/hush-mod.yaml\nanchors: {a: hush}\n";
const SCENARIO: &str = "# hush\nuse: _hush-vars.yaml\nlet: {idle: hush}\ntitle: Odds\ntables:\n  \
    - {id: m, kind: matrix, title: Openly, attackers: [axeman, hoplite], defenders: $foe} # hush\n  \
    - {id: d, kind: matrix, attackers: axeman, defenders: archer, minus: {ruleset: bts}}\n  \
    - {id: e, kind: matrix, attackers: {class: melee, except: hush_unit}, defenders: archer}\n  \
    - {id: k, kind: matrix, attackers: {class: melee}, defenders: archer, keep: {rows: [hoplite]}}\n  \
    - {id: s, kind: stack, attackers: hoplite, defenders: archer}\n  \
    - {id: far, kind: matrix, ruleset: 'ELSEWHERE', attackers: axeman, defenders: archer}\n  \
    - {id: p, kind: plan, map: _hush-folder/hush-map.yaml, from: a, targets: {b: 1}, attackers: 3}\n  \
    - {id: g, kind: grid, rows: {r: [bts, _hush-folder/v2.yaml]}, cell: {kind: matrix, ruleset: $r, attackers: axeman, defenders: archer}}\n\
    sheet: {rows: [m]}\n";
const PAGE: &str = "---\n# hush\ntitle: Home\nreviewer: hush\n---\n<!-- hush -->\n\n# Home <!-- hush -->\n\n\
    [//]: # (hush)\n[//]: # (hush again)\n[start]: _hush-start.yaml#attack \"calculator\"\n[out]: https://example.org/\n\n\
    > - <div><!-- hush\n>   hush --></div>\n>\n> [unused]: hush.md\n\n![][start]\n\n[Out][out] <!-- hush\nhush[^later] -->\n\n[^later]: Hush.\n\n    - Hush.\n\n![A <!-- hush -->](a.svg)\n\n\
    ![](_hush-start.yaml#duel \"calculator\")\n\n![](_hush-start.yaml#plan \"calculator\")\n\n![](_hush-start.yaml \"playground\")\n";
const START: &str = "# hush\nuse: _hush-risk.yaml\ntables:\n  - {kind: attack, attackers: $n, path: 2}\n  \
    - {kind: duel, attacker: axeman, defender: archer}\n  - {kind: plan, from: china, targets: {siam: 1}, attackers: 3}\n";

#[test]
fn no_comment_unused_value_private_file_or_folder_name_is_published() {
    let project = Project::with(&[]);
    let elsewhere = project.path("hush-home/hush.yaml");
    let scenario = SCENARIO.replace("ELSEWHERE", elsewhere.to_str().unwrap());
    let files = [
        (
            "oddsbook.yaml",
            "# hush\nlanguages: [en, de]\nformats: [html, markdown, pdf, csv, json, xlsx]\nbase_url: https://example.org",
        ),
        ("content/_hush-folder/hush-base.yaml", BASE),
        ("content/_hush-folder/hush-mod.yaml", MOD),
        ("content/_hush-folder/hush-map.yaml", MAP),
        ("content/_hush-folder/v2.yaml", "# hush\nextends: hush-base.yaml\nname: Second"),
        ("content/_hush-vars.yaml", VARIABLES),
        ("content/_hush-risk.yaml", "let: {n: 3, idle: hush}"),
        ("content/_hush-start.yaml", START),
        (
            "content/_hush-tables.yaml",
            "ruleset: _hush-folder/hush-mod.yaml\ntables: [{id: a, kind: roll}, {kind: units, units: hush_unit}]",
        ),
        ("content/odds.yaml", &scenario),
        ("content/index.md", PAGE),
        ("content/more.md", "![](_hush-tables.yaml#a)"),
        ("content/a.svg", ""),
        ("content/status.md", "---\nstatus: Draft\n---\n# Hush"),
        ("content/private.md", "---\nprivate: true\n---\n# Hush"),
        ("content/later.md", "---\ndraft: true\n---\n# Hush"),
        ("content/more.de.md", "---\npublished: false\n---\n# Hush"),
        ("templates/notes.html", "{# hush #}{% include \"_own.html\" %}"),
        ("templates/_own.html", "{#- hush -#} {{ placement.playground }}"),
        ("templates/README.md", "{# hush #}"),
        ("templates/hush-unused.html", "hush"),
        ("templates/_hush.txt", "hush"),
        ("templates/words/en.yaml", "# hush\nsite.footer: Ours"),
        ("templates/calculator/examples/_hush.yaml", "title: hush"),
        ("templates/calculator/examples/own.yaml", "tables: [{kind: roll}]"),
    ];
    files.iter().for_each(|(name, text)| project.write(&format!("hush-project/{name}"), text));
    project.write("hush-home/hush.yaml", "# hush\nextends: bts\nname: Far");
    crate::project::finish(project.command("build --strict -o site").arg(project.path("hush-project"))).succeeds();

    assert_eq!(files_with(&project, MARK), [""; 0]);
    assert!(files_with(&project, "openly").contains(&"odds.xlsx".to_owned()), "the search cannot see into a workbook");
    assert!(files_with(&project, "begincmap").contains(&"odds.a4.pdf".to_owned()), "the search cannot see into a PDF");
    assert!(project.read("site/markdown/en/index.md").contains("[out]: https://example.org/"));
    assert_eq!(project.read("site/odds.html").matches("#playground?text=").count(), 6);
    let kit = kit_files(&project);
    assert!(kit.len() == 5 && kit.concat().contains("Hoplite") && kit.concat().contains("Slinger"), "{kit:?}");
}

#[test]
fn a_ruleset_goes_out_only_as_far_as_a_calculator_needs_it() {
    let project = Project::with(&[
        ("content/_mod.yaml", BASE),
        ("content/civ.yaml", "ruleset: _mod.yaml\ntables: [{kind: matrix, attackers: axeman, defenders: archer}]"),
        (
            "content/_start.yaml",
            "tables: [{kind: attack, attackers: 3, path: 2}, {kind: duel, ruleset: _mod.yaml, attacker: axeman, defender: archer}]",
        ),
        ("content/index.md", "![](_start.yaml#attack \"calculator\")"),
    ]);
    project.run("build --strict").succeeds();
    assert_eq!(kit_files(&project), [""; 0]);
    project.write("content/index.md", "![](_start.yaml#duel \"calculator\")");
    project.run("build --strict").succeeds();
    let kit = kit_files(&project).concat();
    assert!(kit.contains("Hush unit") && !kit.contains('#'), "{kit}");
}

#[test]
fn a_playground_shows_a_file_that_stands_alone_as_it_is_and_no_path_from_variables() {
    let grid = "tables: [{kind: grid, rows: {m: [a]}, cell: {kind: matrix, ruleset: _hush/$m.yaml, attackers: axeman, defenders: archer}}]";
    let project = Project::with(&[
        ("content/_hush/a.yaml", "extends: bts"),
        ("content/grid.yaml", &grid.replace("$m", "$(m)")),
        ("content/_start.yaml", "# Try other dice.\ntables: [{kind: roll}]"),
        ("content/index.md", "![](_start.yaml \"playground\")"),
    ]);
    project.run("build --strict").succeeds();
    assert!(project.read("site/index.html").contains("# Try other dice."));
    assert_eq!(files_with(&project, MARK), [""; 0]);
    project.write("content/index.md", "![](grid.yaml \"playground\")");
    project.run("build").fails(&["put together from variables", "index.md:1:1"]);
}

#[test]
fn backups_and_conflicted_copies_are_left_out() {
    let names = [
        "x.md.old",
        "x.md.save",
        "x.md.save.1",
        "x.md.backup",
        "x.yaml.2024-03-01",
        "x.md_old",
        "x.png.OLD",
        "x.md.rej",
        "x (conflicted copy).md",
        "x (Kim's conflicted copy 2024-03-01).yaml",
        "x.sync-conflict-20240301-1-A.md",
        "x_LOCAL_123.md",
        "notes.old/x.md",
    ];
    let project = Project::with(&[
        ("content/x.md", ""),
        ("content/x.yaml.zip", ""),
        ("content/old.md", ""),
        ("content/x.md-notes.md", ""),
    ]);
    for name in names {
        project.write(&format!("content/{name}"), MARK);
        project.write(&format!("templates/{name}"), MARK);
    }
    project.run("build --strict").succeeds();
    assert_eq!(files_with(&project, MARK), [""; 0]);
    assert!(["x.yaml.zip", "old.html", "x.md-notes.html"].iter().all(|name| project.path("site").join(name).exists()));
    project.write("content/x.md", "[a](x.png.OLD)");
    project.run("build").fails(&["publish: [x.png.OLD]"]);
}

#[test]
fn a_comment_that_markdown_cuts_off_is_refused() {
    let project = Project::with(&[("content/a.md", "<div>\n<!-- <p>a</p>\n\n<p>hush</p> -->\n</div>\n")]);
    project.run("build").fails(&["comment is not closed", "a.md:2:1"]);
    for (page, place) in [
        ("Text. <!-- to do\n\nhush -->", "a.md:1:7"),
        ("Text.\n[//]: # (hush)", "a.md:2:1"),
        ("[//]: # (a)\n\nText.\n[//]: # (b)", "a.md:4:1"),
    ] {
        project.write("content/a.md", page);
        project.run("build").fails(&["comment would be printed", place]);
    }
    project.write("content/a.md", "`<!--` and \\<!-- open one.\n\n```\n<!--\n[//]: # (a)\n```\n\n--> closes it.");
    project.run("build --strict").succeeds();
}

#[test]
fn each_file_gives_what_it_would_give_alone() {
    let tools = [
        ("content/_c.yaml", "tables: [{kind: attack, attackers: 3, path: 2}]"),
        ("content/index.md", "![](_c.yaml#attack \"calculator\")"),
    ];
    let settings = ["", "leave: 3\n", "count: territory\n", "stop_at: 1\n", "rules: old\n", "decimals: 3\n"];
    let together = Project::with(&tools);
    for (number, setting) in settings.iter().enumerate() {
        together.write(&format!("content/s{number}.yaml"), format!("{setting}{SMALL}"));
    }
    together.run("build").succeeds();
    for (number, setting) in settings.iter().enumerate() {
        let alone = Project::with(&tools);
        alone.write(&format!("content/s{number}.yaml"), format!("{setting}{SMALL}"));
        alone.run("build").succeeds();
        let files = alone.files(&format!("site/s{number}"));
        assert!(
            files.contains_key("conquest.details.js") && files == together.files(&format!("site/s{number}")),
            "{setting}"
        );
    }
}
