//! Pages as they are written for other generators. Five armies beat three in 76.9 % of battles, by Osborne's table.

use crate::pages::assert_holds;
use crate::project::Project;

const ODDS: &str = "tables: [{kind: conquest, attackers: 1..5, defenders: 1..3}]";

fn built(files: &[(&str, &str)]) -> Project {
    let project = Project::with(files);
    project.write("content/odds.yaml", ODDS);
    project.run("build --strict").succeeds();
    project
}

fn editions(page: &str) -> (String, String) {
    let project = built(&[("content/p.md", page)]);
    (project.read("site/p.html"), project.read("site/markdown/en/p.md"))
}

#[test]
fn a_link_finds_its_anchor_in_any_letter_case() {
    let page = "[a](#Siege) [b](<#Über Land>) [c](odds.yaml#Conquest)\n\n## Siege\n\n## Über Land";
    let (html, markdown) = editions(page);
    assert_holds(&html, &["href=\"#siege\">a", "href=\"#%C3%BCber-land\">b", "href=\"odds.html#conquest\">c"]);
    assert_holds(&markdown, &["[a](#siege)"]);
    let two = Project::with(&[("content/p.md", "[a](#ab)\n\n<p id=Ab></p><p id=aB></p>")]);
    two.run("build").fails(&["no anchor `ab`"]);
}

#[test]
fn a_link_may_set_what_a_reader_could() {
    let (html, markdown) = editions("[a](<odds.yaml#conquest?cell=2/1&rows=a%26b\"c>) [b](#why?)\n\n## Why?");
    assert_holds(&html, &["href=\"odds.html#conquest?cell=2/1&amp;rows=a%26b%22c\">a", "href=\"#why\">b"]);
    assert_holds(&markdown, &["[a](odds.md#conquest)"]);
    Project::with(&[("content/p.md", "[a](#gone?cell=2/1)")]).run("build").fails(&["no anchor `gone`"]);
}

#[test]
fn front_matter_may_have_the_keys_of_other_generators_but_no_slip() {
    let (html, markdown) = editions(
        "---\ntitle: Club night\ndate: 2024-03-01\ntags: [risk]\nlayout:\ndraft: false\nsubtitle: $x\n---\nHello.",
    );
    assert!(html.contains("<h1>Club night</h1>") && !markdown.contains("2024"));
    for (slip, meant) in [("titel", "`title`"), ("wieght", "`weight`"), ("discripton", "`description`")] {
        Project::with(&[("content/p.md", &format!("---\n{slip}: 1\n---\n"))])
            .run("build")
            .fails(&[slip, meant, "p.md:2:1"]);
    }
}

#[test]
fn footnotes_have_ids_of_their_own() {
    let (html, _) = editions(
        "## Walls\n\nA[^Walls] b[^conquest]\n\n![](odds.yaml#conquest)\n\n[^walls]: One.\n\n[^conquest]: Two.",
    );
    for id in ["walls", "conquest", "fn:walls", "fn:conquest"] {
        assert_eq!(html.matches(&format!(" id=\"{id}\"")).count(), 1, "{id}");
    }
    assert_holds(&html, &["href=\"#fn:walls\"", "<h2 id=\"walls\">"]);
}

#[test]
fn every_address_in_raw_html_is_rewritten_and_checked() {
    let page = "<picture><source srcset=\"a.svg 1x,b.svg 2x, data:image/png;base64,AAAA 3x\"></picture>\n\
                <video poster=\"a.svg\"></video><object data=\"b.svg\"></object><p data=\"x\" style=\"background: url('a.svg')\"></p>\n\n\
                <style>p { background: url( b.svg ); fill: url(#a) }</style>";
    let project = built(&[
        ("oddsbook.yaml", "languages: [en, de]"),
        ("content/p.md", page),
        ("content/a.svg", ""),
        ("content/b.svg", ""),
    ]);
    let expected = page.replace("a.svg", "../a.svg").replace("b.svg", "../b.svg");
    assert_holds(&project.read("site/de/p.html"), &Vec::from_iter(expected.lines()));
    for tag in ["<img srcset=\"a.svg 1x, gone.svg 2x\">", "<video poster=\"gone.svg\">", "<object data=\"gone.svg\">"] {
        project.write("content/p.md", tag);
        project.run("build").fails(&["nothing at `gone.svg`", &format!("p.md:1:{}", tag.find("gone").unwrap() + 1)]);
    }
}

#[test]
fn the_title_is_the_first_top_heading_whatever_comes_before_it() {
    for page in [
        "<!-- checked -->\n\n# Taking a city",
        "<a id=start></a>\n\n# Taking a city <!-- omit in toc -->",
        "[Back](odds.yaml)\n\nTaking a city\n===",
        "<h1 align=\"center\">Taking <i>a</i> city</h1>\n\nText.",
    ] {
        let (html, markdown) = editions(page);
        assert!(html.contains("<title>Taking a city ·") && html.matches("<h1").count() == 1, "{page}");
        assert!(!markdown.contains("# P"), "{page}");
    }
    assert_holds(&editions("# Five win ![](odds.yaml#conquest/5/3)").0, &["<title>Five win 76.9%"]);
    assert_holds(&editions("An introduction.\n\n# One\n\n# Two").0, &["<h1>P</h1>"]);
}

#[test]
fn a_formula_in_a_heading_is_listed_and_found_by_its_text() {
    let headings = ["With $n = 1$ dice", "Where $p \\le 1$", "Half: $\\frac{1}{2}$", "A", "B", "C"];
    let project = built(&[("content/p.md", &headings.map(|heading| format!("## {heading}\n")).concat())]);
    assert_holds(
        &project.read("site/p.html"),
        &[">With n = 1 dice</a>", ">Where p ≤ 1</a>", ">Half: \\frac{1}{2}</a>"],
    );
    assert_holds(&project.read("site/search-index.js"), &["With n = 1 dice"]);
}

#[test]
fn a_heading_that_other_renderers_would_name_otherwise_gets_its_anchor() {
    let (_, markdown) = editions("## Win ![](odds.yaml#conquest/5/3) \n\n## Win\n\n## Own { #mine .wide }\n\n## Plain");
    assert_holds(
        &markdown,
        &["## Win 76.9%<a id=\"win\"></a>", "## Win<a id=\"win-1\"></a>", "## Own <a id=\"mine\"></a>\n", "## Plain\n"],
    );
}

#[test]
fn numbered_pages_are_in_the_order_of_their_numbers() {
    let project = built(&[
        ("content/turn-10.md", ""),
        ("content/turn-2.md", ""),
        ("content/turn-1.md", ""),
        ("content/turn-3/a.md", ""),
    ]);
    let contents = project.read("site/markdown/en/SUMMARY.md");
    assert!(
        ["Turn 1]", "Turn 2]", "Turn 3]", "Turn 10]"].map(|title| contents.find(title).unwrap()).is_sorted(),
        "{contents}"
    );
}

#[test]
fn attributes_after_an_embed_are_not_left_as_text() {
    let page = "![](odds.yaml#conquest){ .wide }\n\n![](odds.yaml#conquest \"chart\")\n{: #curves width=\"300\" }\n\n\
                So ![](odds.yaml#conquest/5/3){.big} of them, or ![](odds.yaml#conquest/5/3) {a=b} and {this}.\n";
    let project = built(&[("content/p.md", page)]);
    let embedded = project.run("embed content/p.md").succeeds().out;
    for text in [project.read("site/p.html"), project.read("site/markdown/en/p.md"), embedded] {
        assert!(!text.contains(".wide") && !text.contains("width=\"300\"") && !text.contains(".big"), "{text}");
        assert_holds(&text, &["id=\"curves\"", " of them, or ", " {a=b} and {this}."]);
    }
}
