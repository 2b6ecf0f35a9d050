//! `embed --in-place`. One die beats one in 15 throws of 36, which is 41.7 %.

use std::fs;

use crate::project::{Project, SMALL};

const FIGURE: &str = "<!-- oddsbook: r.yaml#conquest/1/1 -->";
const TABLE: &str = "<!-- oddsbook: r.yaml#conquest -->";
const END: &str = "<!-- /oddsbook -->";

fn with_page(text: impl AsRef<[u8]>) -> Project {
    let project = Project::with(&[("r.yaml", SMALL)]);
    project.write("a.md", text);
    project
}

/// Updates a page, and checks that it is then current and stays as it is.
fn updated_bytes(text: impl AsRef<[u8]>) -> Vec<u8> {
    let project = with_page(text);
    project.run("embed a.md --in-place --check").fails(&["not current", "a.md:"]);
    assert_eq!(project.run("embed a.md --in-place --strict").succeeds().err, "Updated a.md\n");
    let once = fs::read(project.path("a.md")).unwrap();
    project.run("embed a.md --in-place --check").succeeds();
    assert_eq!(project.run("embed a.md --in-place").succeeds().err, "");
    assert_eq!(fs::read(project.path("a.md")).unwrap(), once);
    once
}

fn updated(text: &str) -> String {
    String::from_utf8(updated_bytes(text)).unwrap()
}

#[test]
fn only_what_stands_between_markers_changes() {
    let own = format!(
        "\u{feff}---\r\ntitle: '{FIGURE}'\r\n---\n\r\nu\u{308}  \t\r\n\r\n`{FIGURE}old{END}`\n\n\
         ```\n{TABLE}\nold\n{END}\n```\n\n    {TABLE}\n\n~~~md\n{END}\n~~~\n\n<!-- oddsbook is nice -->\n\n"
    );
    assert_eq!(updated(&format!("{own}So {FIGURE} 9% {END}!")), format!("{own}So {FIGURE} 41.7% {END}!"));
    let exact = "<!--ODDSBOOK:r.yaml#conquest/1/1 \"exact\"-->";
    assert_eq!(updated(&format!("| a |\n|--|\n| {exact}{END} |")), format!("| a |\n|--|\n| {exact}5/12{END} |"));
}

#[test]
fn a_table_keeps_the_line_ends_and_the_container_of_its_markers() {
    let page = updated(&format!("# Odds\n\n> {TABLE}\r\n> | old |\r\n> {END}\r\n\nafter\n"));
    let (start, rest) = page.split_once(TABLE).unwrap();
    let (table, end) = rest.split_once(END).unwrap();
    assert_eq!([start, end], ["# Odds\n\n> ", "\r\n\nafter\n"]);
    assert!(table.starts_with("\r\n>\r\n> <a id=\"conquest\">") && table.contains("\r\n> | 1 | 41.7 |"), "{table:?}");
    assert!(table.split("\r\n").skip(1).all(|line| line.starts_with('>') && !line.contains('\n')), "{table:?}");

    let page = updated(&format!("1. Odds\n\n   <!-- oddsbook: ![Our *odds*](r.yaml) -->{END}\n2. More\n"));
    assert!(page.contains("\n   <a id=\"r\"></a>**Our odds**") && page.ends_with(&format!("\n\n   {END}\n2. More\n")));
}

#[test]
fn anchors_do_not_move_from_run_to_run() {
    let page = updated(&format!("{TABLE}\n{END}\n\n{TABLE}\n{END}\n\n# Conquest\n"));
    let anchors: Vec<&str> = page.split("<a id=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert_eq!(anchors, ["conquest-1", "conquest-2"]);
}

#[test]
fn a_file_keeps_its_encoding() {
    let text = |figure: &str| format!("Größere Übermacht für Würfel: {FIGURE}{figure}{END}\r\n");
    let wide = |text: String| Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(updated_bytes(wide(text(""))), wide(text("41.7%")));
    let latin = |text: String| Vec::from_iter(text.chars().map(|c| c as u8));
    assert_eq!(updated_bytes(latin(text(""))), latin(text("41.7%")));

    let page = updated_bytes(latin(format!("{}\r\n{TABLE}\r\n{END}", text(""))));
    let table = page.strip_prefix(&latin(text("41.7%"))[..]).unwrap();
    assert!(str::from_utf8(table).unwrap().contains("Attackers &#8595;"));
}

#[test]
fn a_fault_in_any_file_leaves_all_as_they_were() {
    let faults = [
        (format!("{TABLE}\nmy own text\n\n{TABLE}\n{END}"), "never closed", "b.md:1:1"),
        (format!("{TABLE}\n```\n{END}\n```"), "never closed", "b.md:1:1"),
        (format!("text\n\n{END}"), "no marker opens", "b.md:3:1"),
        (format!("So {FIGURE} and\n\nmy own text {END}"), "several lines", "b.md:1:4"),
        (format!("So {TABLE}{END}"), "inside a line", "b.md:1:4"),
        (format!("{TABLE}\n{END} and more"), "inside a line", "b.md:1:1"),
        (format!("<!-- oddsbook: r.yaml#conqest -->{END}"), "did you mean `conquest`", "b.md:1:1"),
        ("<!-- oddbook: r.yaml --><!-- /oddbook -->".to_owned(), "did you mean `oddsbook`", "b.md:1:1"),
        (format!("<!-- oddsbook: r#conquest -->{END}"), "names no scenario", "b.md:1:1"),
    ];
    for (text, cause, place) in faults {
        let project = with_page(format!("So {FIGURE}{END}"));
        project.write("b.md", &text);
        let before = project.files("");
        project.run("embed a.md b.md --in-place").fails(&[cause, place]);
        assert_eq!(project.files(""), before, "{text}");
    }
}

#[test]
fn a_check_of_nothing_fails() {
    with_page("![](r.yaml)").run("embed a.md --in-place --check").fails(&["no markers", "without markers"]);
    assert_eq!(with_page("").run("embed a.md --check").code, Some(2));
    assert_eq!(with_page("").run("embed a.md --in-place -o b.md").code, Some(2));
}

#[test]
fn a_copy_has_its_markers_filled_in_too() {
    let project = with_page(format!("So {FIGURE}old{END} or ![](r.yaml#conquest/1/1)"));
    assert_eq!(project.run("embed a.md").succeeds().out, format!("So {FIGURE}41.7%{END} or 41.7%"));
}

#[test]
fn a_marker_that_turns_its_line_into_html_is_a_warning() {
    let project = with_page(format!("{FIGURE}{END} of **all** battles"));
    project.run("embed a.md --in-place --strict").fails(&["raw HTML", "start the line with a word"]);
}
