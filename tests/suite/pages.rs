//! Pages, languages, themes, and text that must stay text.

use pulldown_cmark::{Event, Options, Parser};

use crate::project::{Project, SMALL, table_of};

pub fn built(files: &[(&str, &str)]) -> Project {
    let project = Project::with(files);
    project.run("build --strict").succeeds();
    project
}

#[track_caller]
pub fn assert_holds(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "no `{part}` in:\n{text}"));
}

#[test]
fn embeds_formulas_and_code() {
    let page = "One in ![](_a.yaml#conquest/1/1), or ![](_a.yaml#conquest/1/1 \"exact\").\n![Mine](_a.yaml#conquest)\nSo $\\frac{{a}}{b_1}$.\n\n\
                - Listed:\n  ![](_a.yaml#conquest \"chart\")\n\n```\n![](kept.yaml#x) {{ kept }}\n```\n";
    let project = built(&[("content/_a.yaml", SMALL), ("content/p.md", page)]);
    let html = project.read("site/p.html");
    assert_holds(&html, &[">41.7%<", ">5/12<", "<b>Mine</b>", "<mfrac>", "<polyline", "![](kept.yaml#x) {{ kept }}"]);
    assert!(!html.contains("<p><figure") && !html.contains("<p></p>") && !project.path("site/_a.html").exists());
    let markdown = project.read("site/markdown/en/p.md");
    assert_holds(
        &markdown,
        &[
            "One in 41.7%, or 5/12.",
            "\n| 1 | 41.7 | 10.6 |\n",
            "$`\\frac{{a}}{b_1}`$",
            "\n  ![Chance of conquest](p/conquest-1.svg)",
            "{{ kept }}",
        ],
    );
}

#[test]
fn links_follow_the_language_and_translations_fall_back() {
    let project = built(&[
        ("oddsbook.yaml", "languages: [en, de]"),
        ("content/in/Größe 1.yaml", &SMALL.replace("Small", "{en: Small, de: Klein}")),
        ("content/in/dot.png", "x"),
        (
            "content/a.md",
            "# First\n[table](<in/Größe 1.yaml#conquest>), [b][b], ![dot](in/dot.png), [data](in/Größe%201.json)\n\n[b]: b.md#part",
        ),
        ("content/b.md", "## Part"),
        ("content/b.de.md", "## Teil"),
    ]);
    assert_holds(
        &project.read("site/a.html"),
        &["\"in/Gr%C3%B6%C3%9Fe%201.html#conquest\"", "\"b.html#part\"", "href=\"de/a.html\""],
    );
    assert_holds(
        &project.read("site/de/a.html"),
        &[
            "lang=\"en\">\n",
            "First",
            "\"../b.html#part\"",
            "\"../in/dot.png\"",
            "\"in/Gr%C3%B6%C3%9Fe%201.json\"",
            "Klein",
        ],
    );
    assert_holds(&project.read("site/de/in/Größe 1.html"), &["Eroberungswahrscheinlichkeit", ">41,7<"]);
    assert_holds(
        &project.read("site/markdown/de/a.md"),
        &["[table](in/Gr%C3%B6%C3%9Fe%201.md#conquest)", "[b](../en/b.md#part)", "(in/dot.png)"],
    );
    assert_holds(&project.read("site/markdown/en/SUMMARY.md"), &["- [First](a.md)", "  - [Small]("]);
}

#[test]
fn a_theme_is_replaced_file_by_file_and_word_by_word() {
    let project = built(&[
        ("oddsbook.yaml", "{languages: [fr], base_url: \"https://example.org/odds\"}"),
        ("content/a.yaml", SMALL),
        (
            "templates/table.html",
            "<pre>{{ table.row_axis }}/{{ table.column_axis }}: {{ table.rows[0].cells[0] }}</pre>",
        ),
        ("templates/style.css", "mine"),
        ("templates/words/fr.yaml", "{decimal_point: \",\", axis.attackers: Attaquants}"),
    ]);
    assert_holds(&project.read("site/a.html"), &["<pre>Attaquants/Defenders: 41,7</pre>"]);
    assert_eq!(project.read("site/theme/style.css"), "mine");
    assert_holds(&project.read("site/sitemap.xml"), &["https://example.org/odds/a.html"]);
    assert_holds(&project.read("site/404.html"), &["\"/odds/theme/style.css\""]);
}

#[test]
fn a_copied_template_may_name_a_word_that_is_gone() {
    let template = "<figure data-close=\"{{ words.close }}\">{{ table.rows[0].figures[0].text }}</figure>";
    let project = built(&[("content/a.yaml", SMALL), ("templates/table.html", template)]);
    assert_holds(&project.read("site/a.html"), &["<figure data-close=\"\">41.7</figure>"]);
}

#[test]
fn a_page_does_not_grow_with_the_book() {
    let size = |count: usize| {
        let project = Project::with(&[]);
        (0..count).for_each(|number| project.write(&format!("content/p{number:04}.md"), "x"));
        project.run("build --format html").succeeds();
        project.read("site/p0050.html").len()
    };
    assert_eq!(size(100), size(500));
}

const NASTY: &str = "=<script>alert(1)</script> | {{ x }} \"q\" 'a' *b* [c](d) $e$ \\ &amp;";

fn nasty() -> String {
    let text = serde_json::json!(NASTY);
    format!(
        "title: {text}\ndescription: {text}\ntables:\n  - {{kind: matrix, title: {text}, note: {text}, attackers: {{unit: axeman, label: {text}}}, defenders: [{{unit: archer, label: {text}}}, spearman]}}\n\
         sheet: {{rows: [matrix, {{chart: matrix}}, {{title: {text}, text: {text}}}]}}"
    )
}

#[test]
fn text_stays_text_in_a_site() {
    let project =
        built(&[("oddsbook.yaml", &format!("title: {}", serde_json::json!(NASTY))), ("content/a.yaml", &nasty())]);
    for (name, bytes) in project
        .files("site")
        .iter()
        .filter(|(name, _)| [".html", ".svg", ".md"].iter().any(|ending| name.ends_with(ending)))
    {
        assert!(!String::from_utf8_lossy(bytes).contains("<script>alert"), "{name}");
    }
    assert_holds(&project.read("site/a.html"), &["=&lt;script&gt;alert(1)&lt;/script&gt; | {{ x }} &quot;q&quot;"]);
    let markdown = project.read("site/markdown/en/a.md");
    let shown: String = Parser::new_ext(&markdown, Options::all() - Options::ENABLE_SMART_PUNCTUATION)
        .map(|event| if let Event::Text(text) = event { text.to_string() } else { "\n".to_owned() })
        .collect();
    // The title, the description, the caption, a column, a row, the note, and the sheet twice.
    assert_eq!(shown.matches(NASTY).count(), 8, "{shown}");
    assert!(!markdown.contains("{{"));
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&project.read("site/a.json")).unwrap()["tables"][0]["rows"][0]["label"],
        NASTY
    );
    let csv = project.read("site/a/matrix.csv");
    assert_eq!(&csv::Reader::from_reader(csv.as_bytes()).records().next().unwrap().unwrap()[0], format!("'{NASTY}"));
}

#[test]
fn csv_has_plain_numbers() {
    let ratios = "tables: [{kind: ratio, extremes: rounded, ratios: [0.1, 1.0], first_strikes: [-1, 1]}]";
    assert_eq!(table_of(ratios, "--format csv").succeeds().out, "Ratio,-1,+1\n0.1,0.0,0.0\n1.0,43.2,56.8\n");
    assert_eq!(
        table_of(ratios, "--format csv --delimiter ;").succeeds().out,
        "Ratio;-1;+1\n0,1;0,0;0,0\n1,0;43,2;56,8\n"
    );
    table_of("tables: [{kind: roll}, {kind: losses, defenders: 1}]", "--format csv").fails(&["--id", "roll, losses"]);
}

#[test]
fn a_character_that_the_font_lacks_is_named() {
    let run = table_of(SMALL.replace("Small", "戦 Żółć Риск"), "--format pdf").succeeds();
    assert!(run.out.starts_with("%PDF"));
    assert_holds(&run.err, &["lacks `戦` (U+6226)\n", "templates/fonts/"]);
}

#[test]
fn a_sheets_foot_holds_only_what_no_table_contradicts() {
    let tables = "[{kind: conquest, id: a, attackers: 40, defenders: 1}, {kind: conquest, id: b, attackers: 40, defenders: 1, extremes: rounded}]";
    let sheet = built(&[("content/a.yaml", &format!("tables: {tables}\nsheet: {{sides: 1, rows: [a, b]}}"))])
        .read("site/a.sheet.svg");
    let at = |text: &str| sheet.find(text).unwrap_or_else(|| panic!("no `{text}`"));
    assert!(at("Only the impossible") < at(">100.0<") && at("rounded too") < at("Classic rules"));
}

#[test]
fn a_file_may_hold_just_a_sheet() {
    let project =
        built(&[("content/in/a.yaml", SMALL), ("content/b.yaml", "title: Mine\nsheet: {rows: [in/a.yaml#conquest]}")]);
    assert_holds(&project.read("site/b.html"), &["b.sheet.svg", "b.a4.pdf"]);
    assert_holds(&project.read("site/b.sheet.html"), &[">41.7<"]);
    assert!(project.run("table content/b.yaml --format pdf").succeeds().out.starts_with("%PDF"));
}

#[test]
fn a_small_site() {
    let page = "---\ntitle: Home\n---\n## One\n\nIt is ![](a.yaml#conquest/1/1), [see](a.yaml#conquest).\n\n![](a.yaml#conquest)\n";
    let project = built(&[
        ("content/a.yaml", SMALL),
        ("content/index.md", page),
        ("oddsbook.yaml", "base_url: https://example.org"),
    ]);
    let mut files = project.files("site");
    files.retain(|name, _| !name.starts_with("theme/"));
    let shown = files.iter().map(|(name, bytes)| format!("=== {name}\n{}\n", String::from_utf8_lossy(bytes)));
    insta::assert_snapshot!(shown.collect::<String>());
}

#[test]
fn the_home_page_may_be_spelt_in_any_case() {
    let project = built(&[("content/Index.md", "# Home"), ("content/in/INDEX.md", "[Up](../Index.md)")]);
    assert!(project.files("site").contains_key("index.html") && project.read("site/index.html").contains(">Home</h1>"));
    assert_holds(&project.read("site/in/index.html"), &["<a href=\"../index.html\">Up"]);
    Project::with(&[("content/Index.html", "")]).run("build --strict").fails(&["letter case"]);
}

#[test]
fn decomposed_umlauts_can_be_linked() {
    let page =
        "[a](würfel/größe.md) [b](würfel/größe.json) ![c](würfel/ü.png) [d](würfel/)\n\n![](würfel/größe.yaml#units)";
    let project = built(&[
        ("content/wu\u{308}rfel/gro\u{308}ße.yaml", "ruleset: _ä.yaml\ntables: [{kind: units, units: axeman}]"),
        ("content/wu\u{308}rfel/_a\u{308}.yaml", "extends: bts"),
        ("content/wu\u{308}rfel/u\u{308}.png", ""),
        ("content/index.md", page),
    ]);
    let html = project.read("site/index.html");
    let addresses = html.split('"').filter(|part| part.starts_with("wu%"));
    let files: std::collections::BTreeSet<_> =
        addresses.map(|url| percent_encoding::percent_decode_str(url).decode_utf8_lossy()).collect();
    assert!(files.len() == 5 && files.iter().all(|name| project.path("site").join(&**name).is_file()), "{files:?}");
}

#[test]
fn a_sitemap_needs_the_sites_whole_address() {
    let project = built(&[("content/a.md", "")]);
    for (flags, is_written) in [("--base-url https://example.org", true), ("--base-url /odds/", false), ("", false)] {
        project.run(&format!("build {flags}")).succeeds();
        assert_eq!(project.path("site/sitemap.xml").exists(), is_written);
    }
}

#[test]
fn files_for_the_host_are_published_on_request() {
    let config = ("oddsbook.yaml", "publish: [.well-known/, _redirects]");
    let project =
        built(&[config, ("content/.well-known/a.txt", "a"), ("content/_redirects", "b"), ("content/.env", "")]);
    assert_eq!([project.read("site/.well-known/a.txt"), project.read("site/_redirects")], ["a", "b"]);
    assert!(!project.path("site/.env").exists());
    project.write("oddsbook.yaml", "publish: [_redirects]");
    project.run("build --strict").succeeds();
    assert!(!project.path("site/.well-known").exists());
    for (name, cause) in
        [("../oddsbook.yaml", "cannot be published"), (".git", "cannot be published"), ("_x", "there is no")]
    {
        project.write("oddsbook.yaml", format!("publish: [{name}]"));
        project.run("build").fails(&[cause, "oddsbook.yaml:1:11"]);
    }
}

#[test]
fn pictures_are_well_formed_whatever_the_text() {
    let project = Project::with(&[(
        "content/a.yaml",
        "title: \"a\\uFFFF\\uFFFE\\x01\"\ntables: [{kind: roll}]\nsheet: {rows: [roll]}",
    )]);
    project.run("build").succeeds();
    roxmltree::Document::parse(&project.read("site/a.sheet.svg")).unwrap();
}
