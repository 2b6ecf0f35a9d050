//! The reference book itself.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::project::{Project, finish};

fn build(threads: &str) -> BTreeMap<String, Vec<u8>> {
    let project = Project::with(&[]);
    let mut build = project.command("build --strict -o out");
    let run = finish(build.arg(env!("CARGO_MANIFEST_DIR")).env("RAYON_NUM_THREADS", threads)).succeeds();
    assert!(run.err.starts_with("Built"), "{}", run.err);
    project.files("out")
}

static SITE: LazyLock<BTreeMap<String, Vec<u8>>> = LazyLock::new(|| build("3"));

fn page(name: &str) -> &'static str {
    str::from_utf8(&SITE[name]).unwrap()
}

/// The text of each body row's cells, its heading first.
fn grid(html: &str, id: &str) -> Vec<Vec<String>> {
    let body = html
        .split_once(&format!("id=\"{id}\""))
        .unwrap()
        .1
        .split_once("<tbody")
        .unwrap()
        .1
        .split_once("</tbody>")
        .unwrap()
        .0;
    let text = |cell: &str| {
        cell.split('>')
            .skip(1)
            .filter_map(|part| part.split('<').next())
            .find(|text| !text.is_empty())
            .unwrap_or("")
            .to_owned()
    };
    let cells = |row: &str| row.split("<t").skip(1).map(text).collect();
    body.split("<tr").skip(1).map(cells).collect()
}

#[test]
fn the_old_rules_page_shows_the_published_tables() {
    let html = page("risk/old-rules.html");
    let published =
        |csv: &'static str| csv.lines().skip(1).map(|line| line.split(',').collect::<Vec<_>>()).collect::<Vec<_>>();
    assert_eq!(grid(html, "conquest"), published(include_str!("../data/old-rules-conquest.csv")));
    assert_eq!(
        grid(html, "losses").iter().map(|row| &row[..2]).collect::<Vec<_>>(),
        published(include_str!("../data/old-rules-losses.csv"))
    );
    for figure in [
        "49/95",
        "808234/522595",
        "4907/2869",
        "31.41",
        "38.41",
        "5/12",
        "125/216",
        "95/144",
        "55/216",
        "295/1296",
        "1445/3888",
        "25/144",
        "979/7776",
        "535/3888",
    ] {
        assert!(html.contains(&format!(">{figure}<")), "{figure}");
    }
    assert!(page("de/risk/old-rules.html").contains(">38,41<"));
}

#[test]
fn the_bytes_do_not_depend_on_the_threads() {
    let alone = build("1");
    let mut differing: Vec<&String> = alone.keys().chain(SITE.keys()).collect();
    differing.retain(|name| alone.get(*name) != SITE.get(*name));
    assert_eq!(differing, [""; 0]);
}

#[test]
fn pages_and_search_indexes_stay_small() {
    assert!(SITE.iter().filter(|(name, _)| name.ends_with(".html")).all(|(_, bytes)| bytes.len() < 1_000_000));
    assert!(["search-index.js", "de/search-index.js"].iter().all(|name| page(name).len() < 200_000));
    assert!(page("de/search-index.js").contains("Prätorianer") && !page("search-index.js").contains("29.36"));
}

#[test]
fn every_page_is_translated_and_nothing_is_sampled() {
    for (name, _) in SITE.iter().filter(|(name, _)| name.starts_with("de/") && name.ends_with(".html")) {
        assert!(
            page(name).contains("<main id=\"_content\" lang=\"de\">") && !page(name).contains("class=\"margin\""),
            "{name}"
        );
    }
}

#[test]
fn the_ratio_table_has_both_sides_of_every_jump() {
    let ratios: Vec<String> = grid(page("civ4/ratio.html"), "ratio").into_iter().map(|row| row[0].clone()).collect();
    for jump in crate::table("kind: jumps, ratios: 0.3..3").rows().map(|key| key.parse::<f64>().unwrap()) {
        assert!([jump - 0.001, jump].iter().all(|side| ratios.contains(&format!("{side:.3}"))), "{jump}");
    }
}

#[test]
fn every_unit_has_a_page_that_the_matrix_links_to() {
    for unit in crate::table("kind: units, units: all").rows() {
        assert!(page(&format!("civ4/unit/{unit}.html")).contains(&format!(".unit={unit}&")), "{unit}");
        assert_eq!(page("civ4/all-units.html").matches(&format!("href=\"unit/{unit}.html\"")).count(), 2);
    }
}

#[test]
fn a_battleship_needs_three_shots() {
    assert_eq!(grid(page("civ4/siege.html"), "bombard").pop().unwrap(), ["Battleship", "1", "3", "3", "5"]);
}
