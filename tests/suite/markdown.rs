//! What a page's Markdown may hold.

use crate::pages::{assert_holds, built};
use crate::project::table_of;

/// The page in both editions.
fn editions(page: &str) -> (String, String) {
    let project = built(&[("content/p.md", page), ("content/b.md", "")]);
    (project.read("site/p.html"), project.read("site/markdown/en/p.md"))
}

#[test]
fn formulas_reach_github_unharmed() {
    let (_, markdown) = editions("So $n - 1$ and $`A'`$:\n\n> $$4116\\,E \\in \\{1\\}$$\n\n| a |\n|--|\n| $$x$$ |\n");
    assert_holds(
        &markdown,
        &["So $`n - 1`$ and $`A'`$:", "> ```math\n> 4116\\,E \\in \\{1\\}\n> ```", "| $`\\displaystyle x`$ |"],
    );
    assert_holds(&editions("```math\nx^2\n```").0, &["<msup>"]);
}

#[test]
fn prices_are_no_formulas() {
    let (html, markdown) = editions("It costs $5-$10, or 5$-10$, or $5 *or*/$6; but $2x$ and 2$^2$ are formulas.");
    assert_holds(&html, &["It costs $5-$10, or 5$-10$, or $5 <em>or</em>/$6; but <math>"]);
    assert_eq!(html.matches("<math>").count(), 2);
    assert_holds(&markdown, &["It costs $5-$10, or"]);
}

#[test]
fn an_operators_name_stays_text() {
    assert_holds(&editions("$\\operatorname{<b>}(x < y)$").0, &[">&lt;b&gt;</mo>", ">&lt;</mo>"]);
}

#[test]
fn alerts_and_task_lists() {
    let (html, _) = editions("> [!NOTE]\n> Count first.\n\n- [x] done\n- [ ] open");
    assert_holds(
        &html,
        &["\"markdown-alert-note\">\n<p class=\"alert\">Note</p>", "disabled checked aria-label=\"done\"> done"],
    );
    assert!(!html.contains("[!NOTE]") && !html.contains("[ ]"));
}

#[test]
fn all_that_html_allows_can_be_linked() {
    let page = "<a id=bare></a>\n\n> <div\n> ID = 'odd'><a HREF=b.md>b</a>\n> <script>let a = ' href=\"gone\"'</script></div>\n\n\
                [1](#top) [2](#bare) [3](#odd) [4](#note)[^note] [![](b.md \"T\")](b.md) [](b.md)\n\n[^note]: Text";
    let (html, markdown) = editions(page);
    assert_holds(
        &html,
        &["<a HREF=b.html>", "href=\"gone\"", "<a href=\"b.html\"><img src=\"b.html\" alt=\"\" title=\"T\" /></a>"],
    );
    assert_holds(&markdown, &[&page.replace("#note", "#footnote-note")]);
}

#[test]
fn repeated_headings_are_numbered() {
    let (html, _) = editions("## A\n## A-1\n## A\n## B {#a}\n##\n\n[x](#a-3)");
    let ids: Vec<&str> = html.split("<h2 id=\"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    assert_eq!(ids, ["a", "a-1", "a-2", "a-3", "section"]);
}

#[test]
fn only_escapes_that_mkdocs_knows() {
    let out = table_of("tables: [{kind: roll, title: \"= ~5 $\"}]", "--format markdown").succeeds().out;
    assert_holds(&out, &["**&#61; &#126;5 &#36;**"]);
}
