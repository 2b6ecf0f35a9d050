//! Tables and lists in a terminal of a given width.

use unicode_width::UnicodeWidthStr;

use crate::project::{Project, finish};

fn figures(text: &str) -> Vec<&str> {
    let mut figures =
        Vec::from_iter(text.split_whitespace().filter(|word| word.contains('.') && word.parse::<f64>().is_ok()));
    figures.sort_unstable();
    figures
}

#[test]
fn nothing_is_wider_than_the_terminal_and_no_figure_is_lost() {
    let project = Project::with(&[
        ("wide.yaml", "tables: [{kind: conquest, attackers: 1..9, defenders: 1..40}]"),
        ("units.yaml", "tables: [{kind: matrix, attackers: {era: medieval}, defenders: {era: medieval}}]"),
        ("routes.yaml", "tables: [{kind: plan, from: alaska, targets: {asia: 2}, attackers: [30, 40]}]"),
    ]);
    for line in [
        "table wide.yaml",
        "table units.yaml --lang de",
        "table routes.yaml",
        "civ4 axeman archer",
        "list units",
        "list kinds",
    ] {
        let whole = project.run(line).succeeds().out;
        assert!(whole.lines().any(|line| line.width() > 60), "{line}");
        for width in [40, 60, 100] {
            let fitted = finish(project.command(line).env("COLUMNS", width.to_string())).succeeds().out;
            assert!(fitted.lines().all(|line| line.width() <= width), "{line} in {width}:\n{fitted}");
            assert_eq!(figures(&fitted), figures(&whole), "{line}");
        }
    }
    finish(project.command("table wide.yaml -o wide.txt").env("COLUMNS", "40")).succeeds();
    assert_eq!(project.read("wide.txt"), project.run("table wide.yaml").out);
}
