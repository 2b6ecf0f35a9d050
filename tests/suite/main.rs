//! The whole product, through its command and its library.

mod accounting;
mod aircraft;
mod aliases;
mod armies;
mod blitz;
mod book;
mod booklets;
mod calculators;
mod changes;
mod civ4;
mod commands;
mod defaults;
mod dice;
mod digits;
mod docs;
mod explain;
mod faults;
mod foreign_pages;
mod garrisons;
mod guests;
mod headings;
mod import;
mod in_place;
mod input;
mod language;
mod layers;
mod maps;
mod markdown;
mod notes;
mod output;
mod pages;
mod plan_twin;
mod plans;
mod print;
mod privacy;
mod project;
mod risk;
mod scripting;
mod sheet_text;
mod short_notes;
mod shortcuts;
mod siege_simulation;
mod sieges;
mod simulation;
mod sources;
mod stacks;
mod terminal;
mod turns;
mod words;
mod work;

use oddsbook::{Figure, Table};

/// The one table of a scenario, given as the inside of its mapping.
fn table(keys: &str) -> Table {
    oddsbook::tables(&format!("tables: [{{{keys}}}]")).unwrap_or_else(|error| panic!("{error}")).remove(0)
}

fn figure(table: &Table, row: &str, column: &str) -> Figure {
    table.figure(row, column).unwrap_or_else(|| panic!("no figure at {row}/{column} of {}", table.id()))
}

fn column(table: &Table, key: &str) -> Vec<String> {
    table.rows().map(|row| table.figure(row, key).map(|figure| figure.text).unwrap_or_default()).collect()
}

fn row(table: &Table, key: &str) -> Vec<String> {
    table.columns().map(|column| table.figure(key, column).map(|figure| figure.text).unwrap_or_default()).collect()
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not within {tolerance} of {expected}");
}
