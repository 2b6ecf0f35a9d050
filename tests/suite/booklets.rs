//! Booklets: their files and their faults. `tests/browser/booklets.test.js` reads the PDFs back.

use crate::print::logo;
use crate::project::Project;

const TABLES: &str = "tables: [{kind: conquest, attackers: 1..3, defenders: 1..2}]";

fn with_booklet(booklet: &str, others: &[(&str, &str)]) -> Project {
    let project = Project::with(others);
    project.write("content/h.yaml", format!("{TABLES}\nbooklet: {booklet}"));
    project.write("content/_logo.png", logo());
    project
}

fn count(pdf: &[u8], words: &str) -> usize {
    pdf.windows(words.len()).filter(|stretch| *stretch == words.as_bytes()).count()
}

fn pages(pdf: &[u8]) -> usize {
    count(pdf, "/MediaBox")
}

#[test]
fn a_build_makes_it_in_every_paper_ink_and_language_and_table_makes_the_same() {
    let project = with_booklet(
        "{cover: {image: _logo.png, text: Hello}, parts: [_rules.md, tables]}",
        &[
            ("oddsbook.yaml", "{languages: [en, de], paper: [a4, letter], ink: both}"),
            ("content/_rules.md", "# Rules\n\nOne wins ![](_other.yaml#conquest/1/1)."),
            ("content/_other.yaml", TABLES),
            ("content/index.md", "![](h.yaml \"booklet\") [Letter](h.letter.black.pdf)"),
        ],
    );
    project.run("build --strict").succeeds();
    let site = project.files("site");
    let pdfs = Vec::from_iter(site.iter().filter(|(name, _)| name.ends_with(".pdf")));
    assert_eq!(pdfs.len(), 8);
    assert!(pdfs.iter().all(|(_, pdf)| pages(pdf) == 4));
    assert!(site.keys().all(|name| !name.contains("rules") && !name.contains("logo")));
    assert!(project.read("site/de/index.html").contains("src=\"h.booklet.svg\""));
    assert!(project.read("site/h.html").contains("href=\"h.a4.black.pdf\""));
    project.run("table content/h.yaml --project . --lang de --paper letter --ink black -o own.pdf").succeeds();
    assert!(std::fs::read(project.path("own.pdf")).unwrap() == site["de/h.letter.black.pdf"]);
    project.run("table content/h.yaml --format pdf -o content/_logo.png").fails(&["--force"]);
}

#[test]
fn each_sort_of_part_gives_its_pages_and_the_fonts_are_embedded_once() {
    let sheet = format!("{TABLES}\nsheet: {{sides: 2, rows: [conquest, break, conquest]}}");
    let each = "each: {n: [1, 2, 3]}\ntables: [{kind: conquest, attackers: $n, defenders: 1}]";
    let others = [
        ("content/sheet.yaml", sheet.as_str()),
        ("content/_inner.yaml", "booklet: {parts: [sheet.yaml, each.yaml]}"),
        ("content/each.yaml", each),
        ("content/each.md", "![]($n) wins ![](each.yaml#conquest/$n/1)"),
        ("content/page.md", "One\n\n<!-- break -->\n\nTwo"),
    ];
    for (parts, expected) in [
        ("conquest", 1),
        ("sheet.yaml", 2),
        ("{tables: sheet.yaml}", 1),
        ("each.yaml", 3),
        ("each/2.yaml", 1),
        ("each.md", 3),
        ("page.md", 2),
        ("{title: T, rows: [page.md, conquest, {page: page.md}]}", 3),
        ("{chart: conquest}, {markdown: '# Rules', orientation: landscape, sides: 1}", 2),
        ("_inner.yaml, _inner.yaml", 10),
        ("{title: T, rows: [break, conquest, {break: true}, break, {text: A}, break]}", 2),
        ("{title: T, rows: [conquest, {text: ''}, break, conquest]}", 2),
        ("{title: T, rows: [conquest, {markdown: '<!-- Later -->'}, break, {text: ''}, break, conquest]}", 2),
    ] {
        let project = with_booklet(&format!("{{cover: false, parts: [{parts}]}}"), &others);
        project.run("build --strict").succeeds();
        let pdf = &project.files("site")["h.a4.pdf"];
        assert_eq!(pages(pdf), 1 + expected, "{parts}");
        assert!((2..=3).contains(&count(pdf, "/FontFile2")), "{parts}");
    }
}

#[test]
fn a_booklet_beside_a_sheet_leaves_the_sheet_its_name() {
    let project = with_booklet("{contents: false, parts: [sheet]}\nsheet: {rows: [conquest]}", &[]);
    project.run("build --strict").succeeds();
    let site = project.files("site");
    assert_eq!([pages(&site["h.a4.pdf"]), pages(&site["h.booklet.a4.pdf"])], [1, 2]);
}

#[test]
fn booklets_that_multiply_each_other_are_refused_at_once() {
    let project = with_booklet("{parts: [_0.yaml]}", &[("content/_40.yaml", TABLES)]);
    for level in 0..40 {
        project
            .write(&format!("content/_{level}.yaml"), format!("booklet: {{parts: [_{0}.yaml, _{0}.yaml]}}", level + 1));
    }
    project.run("build").fails(&["a limit of 1000 parts"]);
}

#[test]
fn faults_of_booklets() {
    let others = [
        ("content/_loop.yaml", "booklet: {parts: [h.yaml]}"),
        ("content/_draft.md", "---\ndraft: true\n---\nSecret"),
        ("content/_pictured.md", "Text\n\n![A map](gone.png)"),
        ("content/_text.jpg", "no picture"),
    ];
    let mut said = String::new();
    for (booklet, cause) in [
        ("{parts: [h.yaml]}", "would hold itself"),
        ("{parts: [_loop.yaml]}", "would hold itself"),
        ("{parts: [gone.md]}", "no such page"),
        ("{parts: [gone.yaml]}", "no scenario `gone.yaml`"),
        ("{parts: [conqest]}", "`conquest`"),
        ("{parts: [sheet]}", "has no sheet"),
        ("{parts: [rules.docx]}", "cannot be a part"),
        ("{parts: [../rules.md]}", "outside the content"),
        ("{parts: []}", "has no parts"),
        ("{parts: [_draft.md]}", "is a draft"),
        ("{parts: [_pictured.md]}", "_pictured.md:3:1"),
        ("{parts: [{markdown: Text}]}", "add a `title`"),
        ("{parts: [{title: T, markdown: _draft.md}]}", "write `page: _draft.md`"),
        ("{parts: [{page: _loop.yaml}]}", "is not a Markdown page"),
        ("{parts: [{title: T, page: _pictured.md, width: 40}]}", "only a picture takes"),
        ("{parts: [{title: T, rows: [_draft.md]}]}", "is a draft"),
        ("{parts: [{title: T, rows: [[conquest, break]]}]}", "a row of its own"),
        ("{parts: [{title: T, image: _half.png}]}", "cannot be read"),
        ("{parts: [{title: T, image: _text.jpg}]}", "cannot be read"),
        ("{parts: [tables], cover: {image: gone.png}}", "no picture `gone.png`"),
        ("{parts: [tables], cover: _logo.png}", "{image: _logo.png}"),
        ("{parts: [tables], cover: {markdown: '![](#conquest)'}}", "only text and one picture"),
    ] {
        let project = with_booklet(booklet, &others);
        let whole = logo();
        project.write("content/_half.png", &whole[..whole.len() / 2]);
        said += &project.run("build").fails(&[cause, "--> content/"]);
    }
    insta::assert_snapshot!(said);
}
