//! The earlier addresses of pages.

use crate::project::{Project, SMALL};

fn with_aliases(aliases: &str) -> Project {
    Project::with(&[
        ("oddsbook.yaml", "languages: [en, de]\nbase_url: https://example.org/odds/"),
        ("content/risk/new.yaml", &format!("aliases: {aliases}\n{SMALL}")),
        ("content/risk/other.md", "# Other"),
        ("content/plain.html", "A copied file"),
    ])
}

fn leads_to(project: &Project, path: &str) -> String {
    let page = project.read(&format!("site/{path}"));
    page.split_once("content=\"0; url=").unwrap().1.split('"').next().unwrap().to_owned()
}

#[test]
fn each_way_to_write_an_address_leads_to_the_page() {
    let project =
        with_aliases("[old, a b.md, /top.html, ../up.yaml, rules/dice/, guide/, risk/x%20y.html, de/alt.html]");
    project.run("build --strict").succeeds();
    for (path, url) in [
        ("risk/old.html", "new.html"),
        ("de/risk/old.html", "new.html"),
        ("risk/a b.html", "new.html"),
        ("top.html", "risk/new.html"),
        ("up.html", "risk/new.html"),
        ("rules/dice/index.html", "../../risk/new.html"),
        ("guide/index.html", "../risk/new.html"),
        ("risk/x y.html", "new.html"),
        ("de/alt.html", "risk/new.html"),
    ] {
        assert_eq!(leads_to(&project, path), url, "{path}");
    }
    assert!(!project.path("site/alt.html").exists());
    let german = project.read("site/de/top.html");
    assert!(
        german.contains("canonical\" href=\"https://example.org/odds/de/risk/new.html") && german.contains("Adresse")
    );
    assert!(!project.read("site/sitemap.xml").contains("old.html"));
    assert!(project.read("site/markdown/en/book.toml").contains("\"/top.html\" = \"risk/new.html\""));

    project.write("content/risk/new.yaml", SMALL);
    project.run("build").succeeds();
    assert!(!project.path("site/top.html").exists());
}

#[test]
fn texts_sheets_and_generated_pages_have_aliases_too() {
    let project = Project::with(&[
        ("content/a.md", "---\naliases: b\n---\n[to](b.md#top) [to](old.yaml#conquest)"),
        ("content/s.yaml", &format!("aliases: [old]\n{SMALL}sheet: {{rows: [conquest]}}")),
        ("content/n.yaml", "each: {n: [2, 3]}\naliases: /was-$n\ntables: [{kind: attack, attackers: $n, path: 1}]"),
        ("content/draft.md", "---\ndraft: true\naliases: secret\n---"),
    ]);
    project.run("build --strict").succeeds();
    assert_eq!(
        ["b.html", "old.sheet.html", "was-3.html"].map(|path| leads_to(&project, path)),
        ["a.html", "s.sheet.html", "n/3.html"]
    );
    assert!(project.read("site/a.html").contains("href=\"s.html#conquest\""));
    assert!(!project.path("site/secret.html").exists());
}

#[test]
fn an_alias_that_clashes_or_leaves_the_site_is_refused() {
    for (alias, cause) in [
        ("other", "is the address of a page"),
        ("new.html", "is the address of a page"),
        ("/", "is the address of a page"),
        ("/de/risk/", "is the address of a page"),
        ("Other.html", "would take the place of"),
        ("/404.html", "would take the place of"),
        ("/plain.html", "would take the place of"),
        ("../../out.html", "leads out of the site"),
        ("'..\\..\\out'", "leads out of the site"),
        ("'%2e%2e/%2e%2e/out'", "leads out of the site"),
        ("'https://example.com/a'", "leads out of the site"),
        ("/.git/x", "no page can have this name"),
        ("'old#top'", "not the address of a page"),
        ("'a.html, b.html'", "several addresses"),
        ("/odds/old.html", "write `/old.html`"),
        ("content/old.yaml", "write `/old.html`"),
        ("old.a4.pdf", "not the address of a page"),
    ] {
        let project = with_aliases(&format!("[{alias}]"));
        project.run("build").fails(&[cause, "content/risk/new.yaml:1:11"]);
        assert!(!project.path("site").exists(), "{alias}");
    }
    let project = with_aliases("[old]");
    project.write("content/risk/other.md", "---\naliases: [old]\n---");
    project.run("build").fails(&["of both `risk/new.html` and `risk/other.html`"]);
}
