//! Cards, inks, logos, pictures and workbooks. `tests/browser/formats.test.js` reads them back with other programs.

use crate::project::{Project, SMALL, table_of};

const SHEET: &str = "tables: [{kind: conquest, attackers: 1..3, defenders: 1..2}]\nsheet: {rows: [conquest]}";

pub fn logo() -> Vec<u8> {
    let project = Project::with(&[("s.yaml", SMALL)]);
    project.run("table s.yaml -o logo.png").succeeds();
    std::fs::read(project.path("logo.png")).unwrap()
}

#[test]
fn pictures_and_workbooks_have_the_same_bytes_on_every_run() {
    let project = Project::with(&[("s.yaml", SMALL)]);
    for (ending, start) in [("png", &b"\x89PNG"[..]), ("svg", b"<svg"), ("xlsx", b"PK"), ("bbcode", b"[b]")] {
        let [first, second] = ["a", "b"].map(|name| {
            project.run(&format!("table s.yaml -o {name}.{ending}")).succeeds();
            std::fs::read(project.path(&format!("{name}.{ending}"))).unwrap()
        });
        assert!(first == second && first.starts_with(start), "{ending}");
    }
}

#[test]
fn black_ink_has_no_fills_and_marks_likely_cells_by_weight() {
    let colour = table_of(SMALL, "--format svg").succeeds().out;
    let black = table_of(SMALL, "--format svg --ink black").succeeds().out;
    assert_eq!([&colour, &black].map(|svg| svg.matches("<rect").count()), [1 + 6 + 10, 1]);
    let is_bold =
        |figure: &str| black.split("<text").any(|text| text.contains(&format!(">{figure}<")) && text.contains("600"));
    assert_eq!(["41.7", "75.4"].map(is_bold), [false, true]);
    assert!(!black.contains("#14606e") && black.contains("Bold: 50%") && !colour.contains("Bold: 50%"));
}

#[test]
fn a_club_gets_its_logo_its_accent_and_its_style() {
    let project = Project::with(&[
        (
            "oddsbook.yaml",
            "{title: Red Dice, logo: logo.png, accent: '#8a1c1c', ink: both, formats: [html, pdf, csv, xlsx]}",
        ),
        ("content/a/b.yaml", SHEET),
        ("templates/extra.css", "h1 { color: red; }"),
    ]);
    project.write("logo.png", logo());
    project.run("build --strict").succeeds();
    let (style, page) = (project.read("site/theme/style.css"), project.read("site/a/b.html"));
    assert!(style.contains("--accent: light-dark(#8a1c1c") && style.ends_with("h1 { color: red; }"));
    for part in ["theme/site-logo.png", "b.a4.black.pdf", "download=\"a-b-conquest.csv\"", "download=\"a-b.xlsx\""] {
        assert!(page.contains(part), "{part}");
    }
    let picture = project.run("table content/a/b.yaml --project . --format svg").succeeds().out;
    for drawing in [project.read("site/a/b.sheet.svg"), picture] {
        assert!(drawing.contains("<image") && drawing.contains("#8a1c1c") && !drawing.contains("#14606e"));
    }
    project.run("build --ink black").succeeds();
    assert!(!project.path("site/a/b.a4.black.pdf").exists() && !project.read("site/a/b.sheet.svg").contains("#8a1c1c"));
}

#[test]
fn advice_has_emphasis_and_live_figures() {
    let advice = "Roll *all* dice: ![](_b.yaml#conquest/1/1), or ![](_b.yaml#conquest/1/1 \"exact\") <name>";
    let project = Project::with(&[
        ("content/_b.yaml", SMALL),
        ("content/a.yaml", &format!("sheet: {{rows: [{{markdown: '{advice}'}}]}}")),
    ]);
    project.run("build --strict").succeeds();
    assert!(project.read("site/a.sheet.html").contains("<p>Roll <em>all</em> dice: 41.7%, or 5/12 &lt;name&gt;</p>"));
}

#[test]
fn text_stays_text_in_bbcode() {
    let out = table_of("tables: [{kind: roll, title: '[/b][url=x]y[/url]', note: '[img]'}]", "--format bbcode")
        .succeeds()
        .out;
    assert!(
        !out.contains("[url") && !out.contains("[img") && out.replace('\u{200b}', "").contains("[url=x]y"),
        "{out}"
    );
}

#[test]
fn a_table_can_have_its_own_template_and_the_theme_can_be_written_out() {
    let project = Project::with(&[
        ("content/a.yaml", "tables: [{kind: conquest, attackers: 1, defenders: 1, exact: true, template: meter}]"),
        (
            "templates/meter.html",
            "{% set own = table.rows[0].figures[0] %}<meter value=\"{{ own.value }}\">{{ own.text }} {{ own.exact | safe }}</meter>",
        ),
    ]);
    project.run("build --strict").succeeds();
    let site = project.files("site");
    assert!(project.read("site/a.html").contains("<meter value=\"0.4166666666666667\">41.7 5/12</meter>"));
    assert!(project.read("site/markdown/en/a.md").contains("| 41.7 (5/12) |"));
    project.run("init --theme").succeeds();
    project.run("build --strict").succeeds();
    assert!(project.path("templates/table.html").exists() && project.files("site") == site);
}

#[test]
fn faults_of_cards_logos_and_pictures() {
    let mut said = String::new();
    for (config, cause) in [
        ("accent: '#ffcc00'", "use a darker shade"),
        ("accent: #8a1c1c", "starts a comment"),
        ("logo: content/a.yaml", "cannot be read"),
        ("logo: club.png", "there is no logo"),
        ("ink: grey", "unknown ink"),
    ] {
        said += &Project::with(&[("oddsbook.yaml", config), ("content/a.yaml", SHEET)])
            .run("build")
            .fails(&[cause, "oddsbook.yaml:1:"]);
    }
    let large = |size: &str| format!("tables: [{{kind: conquest, attackers: 1..{size}, defenders: 1..20}}]");
    for (scenario, flags, cause) in [
        (large("40") + "\nsheet: {size: a7, rows: [conquest]}", "-o a.pdf", "this card overflows"),
        (large("400"), "-o a.png", "8000 a side"),
        (large("4000"), "-o a.svg", "40000 for a picture"),
        (large("2") + "\nsheet: {rows: [{markdown: '![](#conquest/9/9)'}]}", "-o a.pdf", "has no row `9`"),
        (large("2") + "\nsheet: {rows: [{markdown: '![](x.png)'}]}", "-o a.pdf", "there is no picture `x.png`"),
        ("tables: [{kind: roll, template: x}]".to_owned(), "-o a.html", "no template `x`"),
    ] {
        said += &table_of(scenario, flags).fails(&[cause]);
    }
    insta::assert_snapshot!(said);
}

#[test]
fn a_forum_without_tables_gets_aligned_text_in_code() {
    let scenario = "tables: [{kind: conquest, title: '[/code]', attackers: 1, defenders: 1..2}]";
    let out = table_of(scenario, "--format bbcode-plain").succeeds().out;
    assert!(out.starts_with("[code]\n") && out.ends_with("\n[/code]\n") && out.matches("[/").count() == 1, "{out}");
    assert!(out.contains("41.7  10.6") && !out.contains("[td]"), "{out}");
}
