//! A program on release 1's library. It names every public item, with its type.

use std::process::ExitCode;

use oddsbook::{Error, Figure, Table};

fn is_shareable<T: Clone + std::fmt::Debug + Send + Sync + 'static>(_: &T) {}

#[test]
fn a_program_reads_figures() -> Result<(), Box<dyn std::error::Error>> {
    let compute: fn(&str) -> Result<Vec<Table>, Error> = oddsbook::tables;
    let tables = compute("tables: [{kind: conquest, attackers: 1..2, defenders: 1, exact: true}]")?;
    let table: &Table = &tables[0];
    is_shareable(table);
    assert_eq!(table.id(), "conquest");
    assert_eq!(table.rows().collect::<Vec<&str>>(), ["1", "2"]);
    assert_eq!(table.columns().collect::<Vec<&str>>(), ["1"]);
    assert_eq!(table.figure("3", "1"), None);

    let Figure { value, text, exact, margin, .. } = table.figure("1", "1").ok_or("no figure")?;
    let fields: (f64, String, Option<String>, Option<f64>) = (value, text, exact, margin);
    assert_eq!(fields, (5.0 / 12.0, "41.7".to_owned(), Some("5/12".to_owned()), None));
    Ok(())
}

#[test]
fn a_program_gets_faults_and_exit_codes() {
    let error: Error = oddsbook::tables("tables: [{kind: conqest}]").unwrap_err();
    is_shareable(&error);
    assert!(error.to_string().contains("scenario:1:17"), "{error}");
    assert_eq!(oddsbook::run(["oddsbook", "--version"]), ExitCode::SUCCESS);
    assert_eq!(oddsbook::run(vec!["oddsbook".to_owned(), "bild".to_owned()]), ExitCode::from(2));
}

#[test]
fn a_rulesets_path_starts_from_the_current_folder() {
    let scenario = "ruleset: tests/compatibility/release-1/rulesets/club.yaml\ntables: [{kind: units, units: hoplite}]";
    assert_eq!(oddsbook::tables(scenario).unwrap()[0].figure("hoplite", "strength").unwrap().text, "7");
}
