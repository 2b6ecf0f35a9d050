//! Tables and figures in other people's docs. One die beats one in 15 throws of 36, which is 41.7 %.

use std::fs::File;

use serde_json::{Value, json};

use crate::project::{Project, SMALL, finish};

fn with_page(text: &str) -> Project {
    Project::with(&[("odds/r.yaml", SMALL), ("docs/a.md", text)])
}

fn embedded(text: &str) -> String {
    with_page(text).run("embed docs/a.md").succeeds().out
}

#[test]
fn all_but_the_embeds_stays_as_it_is() {
    let own = "\u{feff}---\r\ntitle: '![](x.yaml)'\r\n---\r\n\r\n{{#include x.rs}} {% if a %} $a_1$ u\u{308}  \r\n\r\n\
               `![](x.yaml)` \\![](x.yaml) [a](x.yaml) ![](x.png) ![](https://example.org/x.yaml)\r\n\r\n\
               ```\r\n![](x.yaml)\r\n```\r\n\r\n    ![](x.yaml)\r\n\r\n<!-- ![](x.yaml) -->\r\n\r\n";
    let run =
        with_page(&format!("{own}So ![](../odds/r.yaml#conquest/1/1 \"exact\")")).run("embed docs/a.md").succeeds();
    assert_eq!([run.out, run.err], [format!("{own}So 5/12"), String::new()]);

    let table = embedded("> Odds:\r\n> ![](../odds/r.yaml)\r\n");
    assert!(table.contains("\r\n> | 1 | 41.7 |") && !table.replace("\r\n", "").contains('\n'), "{table:?}");
}

#[test]
fn tables_get_ids_that_the_page_does_not_have() {
    let table = "![](../odds/r.yaml#conquest)";
    let page =
        embedded(&format!("{table}\n\n## Conquest\n\n<p id=conquest-2></p>\n\n!!! note \"Odds\"\n\n    {table}\n"));
    assert!(page.starts_with("<a id=\"conquest-1\">") && page.contains("\n    <a id=\"conquest-3\">"), "{page}");
    assert!(page.contains("\n    | 1 | 41.7 |"), "{page}");
}

#[test]
fn faults_are_located_in_the_page_and_nothing_is_written() {
    let project = with_page("Odds\n\n![](../odds/s.yaml)\n\n- ![](../odds/r.yaml#conquest/9/1)\n");
    project.write("out.md", "old");
    project.run("embed docs/a.md -o out.md").fails(&[
        "a.md:3:1",
        "did you mean `../odds/r.yaml`",
        "a.md:5:3",
        "no row `9`",
    ]);
    assert_eq!(project.read("out.md"), "old");
    project.run("embed odds/r.yaml").fails(&["`oddsbook table`"]);
    with_page("# ![](../odds/r.yaml)").run("embed docs/a.md").fails(&["inside a heading", "a.md:1:3"]);
    for unread in ["<div>\n![](../odds/r.yaml)\n</div>", "\n![](../odds/r.yaml#conquest chart)"] {
        assert_eq!(embedded(unread), unread);
        with_page(unread).run("embed docs/a.md --strict").fails(&["not read as an embed", "a.md:2:1"]);
    }
}

#[test]
fn check_fails_for_a_file_that_is_not_current_and_leaves_it() {
    for command in
        ["embed docs/a.md -o out.md", "table odds/r.yaml -o out.md", "table odds/r.yaml --id conquest/3/2 -o out.md"]
    {
        let project = with_page("![](../odds/r.yaml)\n");
        let check = || project.run(&format!("{command} --check"));
        check().fails(&["is missing"]);
        project.run(command).succeeds();
        let checked_out = project.read("out.md").replace('\n', "\r\n");
        project.write("out.md", &checked_out);
        check().succeeds();
        project.write("odds/r.yaml", format!("rules: {{ties: attacker}}\n{SMALL}"));
        check().fails(&["is not current"]);
        assert_eq!(project.read("out.md"), checked_out);
    }
}

#[test]
fn table_prints_one_figure() {
    let project = with_page("");
    let figure = |flags: &str| project.run(&format!("table odds/r.yaml --id conquest/1/1 {flags}"));
    assert_eq!(figure("").succeeds().out, "41.7%\n");
    assert_eq!(figure("--exact").succeeds().out, "5/12\n");
    project.write("oddsbook.yaml", "languages: [de]");
    assert!(figure("--project .").succeeds().out.starts_with("41,7"));
    figure("--format pdf").fails(&["single figure"]);
    project.run("table odds/r.yaml --id conquest/1").fails(&["row/column"]);
}

#[test]
fn the_preprocessor_speaks_with_mdbook_0_4_and_0_5() {
    let project = with_page("");
    let preprocess = |settings: Value, book: &Value| {
        let config = json!({"book": {"src": "docs", "language": "de"}, "preprocessor": {"oddsbook": settings}});
        project.write("input", json!([{"root": project.path(""), "config": config}, book]).to_string());
        finish(project.command("mdbook").stdin(File::open(project.path("input")).unwrap()))
    };
    for list in ["sections", "items"] {
        let book = |text: &str| {
            let inner = json!({"Chapter": {"content": text, "source_path": "deep/b.md", "sub_items": []}});
            let draft = json!({"Chapter": {"content": "", "source_path": null, "path": null, "sub_items": [inner]}});
            json!({list: ["Separator", {"PartTitle": "![](x.yaml)"}, draft], "__non_exhaustive": null})
        };
        project.write("docs/deep/b.md", "");
        let asked = book("![](../../odds/r.yaml#conquest/1/1)");
        let answer = preprocess(json!({"command": "oddsbook mdbook"}), &asked).succeeds().out;
        assert_eq!(answer.replace(['\u{a0}', '\u{202f}'], " "), book("41,7 %").to_string());
        preprocess(json!({"lang": "de"}), &asked).fails(&["no key `lang`", "--lang de"]);
    }
    project.run("mdbook supports html").succeeds();
}

#[test]
fn the_book_builds_in_german_alone() {
    let project = Project::with(&[]);
    project.run("init --full").succeeds();
    project.write("oddsbook.yaml", project.read("oddsbook.yaml").replace("[en, de]", "[de]"));
    project.run("build --strict --format html").notes(&["in `de` alone"]);
    let page = project.read("site/risk/old-rules.html");
    assert!(page.contains("lang=\"de\"") && page.contains("Angreifer") && !page.contains(" the "));
}
