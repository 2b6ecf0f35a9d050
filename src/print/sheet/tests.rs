use std::borrow::Cow;
use std::collections::BTreeSet;

use super::block::runs;
use super::sides::MARGIN;
use super::widths::{WidthRange, share};
use super::{Composition, Content};
use crate::engine::fault::{Checked, Place};
use crate::engine::figure::{Figure, Style, known};
use crate::engine::render::drawing::{Drawing, Shape, TextStyle};
use crate::engine::render::language::Language;
use crate::engine::render::measure::{EstimatedWidths, Measure};
use crate::engine::table::{Heading, Table, Text};
use crate::print::branding::Branding;

const PAPER: (f32, f32) = (400.0, 500.0);

/// Makes a table of this size. Its figures count up from 10,000, so that each is there once.
fn table(rows: usize, columns: usize) -> Table {
    let figure = |row, column| Some(Figure::fixed((10_000 + row * columns + column) as i64, 0));
    Table {
        rows: (0..rows).map(Heading::number).collect(),
        columns: (0..columns).map(Heading::number).collect(),
        cells: known(rows, columns, Style::default(), figure),
        ..Table::default()
    }
}

fn laid_out(tables: &[Table], sides: Option<usize>) -> Checked<Vec<Drawing>> {
    let language = Language::new("en", "en", |_| Ok(Vec::new())).unwrap();
    Composition { sides, ..document(tables, &language, &Branding::default()) }.lay_out(PAPER, &EstimatedWidths)
}

fn document<'a>(tables: &'a [Table], language: &'a Language, branding: &'a Branding) -> Composition<'a> {
    let items = tables.iter().map(|table| Content::Table(Cow::Borrowed(table), 0).into()).collect();
    Composition::of_items("T".into(), items, language, branding, Place::Nowhere)
}

#[test]
fn width_goes_to_needs_then_to_wishes_then_by_weight() {
    let ranges = [WidthRange { least: 10.0, preferred: 30.0 }, WidthRange { least: 20.0, preferred: 20.0 }];
    assert_eq!(share(&ranges, &[1.0, 3.0], 40.0), [20.0, 20.0]);
    assert_eq!(share(&ranges, &[1.0, 3.0], 90.0), [40.0, 50.0]);
}

#[test]
fn a_table_splits_evenly() {
    assert_eq!(runs(&[1.0; 11], 10.0), [0..6, 6..11]);
    assert_eq!(runs(&[9.0, 1.0, 1.0, 1.0], 9.0), [0..1, 1..4]);
}

#[test]
fn every_figure_is_printed_once_within_the_margins_and_never_too_small() {
    for (rows, columns) in [(3, 2), (90, 4), (5, 40), (70, 30)] {
        let mut figures = Vec::new();
        for shape in laid_out(&[table(rows, columns)], None).unwrap().into_iter().flat_map(|side| side.shapes) {
            let Shape::Label { at, text, pen, .. } = shape else { continue };
            assert!(
                pen.size >= 7.0 && (MARGIN..=PAPER.0 - MARGIN).contains(&at.0) && at.1 < PAPER.1 - MARGIN,
                "{text}"
            );
            figures.extend(text.parse::<usize>().ok().filter(|figure| *figure >= 10_000));
        }
        figures.sort_unstable();
        assert_eq!(figures, Vec::from_iter(10_000..10_000 + rows * columns));
    }
}

#[test]
fn a_sheet_keeps_to_its_sides() {
    let tables = [table(30, 3), table(30, 3)];
    assert_eq!(laid_out(&tables, Some(2)).unwrap().len(), 2);
    assert!(laid_out(&tables, Some(1)).is_err());
}

/// This measure sets a hyphen off from the letter before it, as kerning does in a real font. Syllables have six
/// letters.
struct Kerned;

impl Measure for Kerned {
    fn width(&self, text: &str, pen: TextStyle) -> f32 {
        let kerning = if text.len() > 1 && text.ends_with('-') { pen.size / 20.0 } else { 0.0 };
        EstimatedWidths.width(text, pen) + kerning
    }

    fn syllables<'w>(&self, word: &'w str) -> Vec<&'w str> {
        (0..word.len()).step_by(6).map(|start| &word[start..word.len().min(start + 6)]).collect()
    }
}

#[test]
fn a_heading_breaks_only_between_syllables_however_narrow_its_column() {
    const TOO_LOW_TO_TURN: f32 = 145.0;
    let mut table = table(2, 8);
    table.cells = known(2, 8, Style::default(), |_, _| Some(Figure::fixed(1, 0)));
    table.columns = (0..8).map(|key| Heading::new(key.to_string(), Text::plain("Kriegselefan"))).collect();
    let language = Language::new("en", "en", |_| Ok(Vec::new())).unwrap();
    let (tables, branding) = ([table], Branding::default());
    let sheet = Composition { sides: Some(1), ..document(&tables, &language, &branding) };
    let mut lines = BTreeSet::new();
    for quarter_points in 1200..1600 {
        let sides = sheet.lay_out((quarter_points as f32 / 4.0, TOO_LOW_TO_TURN), &Kerned).unwrap();
        for shape in sides.into_iter().flat_map(|side| side.shapes) {
            let Shape::Label { text, .. } = shape else { continue };
            lines.insert(text);
        }
    }
    lines.retain(|line| "Kriegselefan".contains(line.trim_end_matches('-')));
    lines.remove("Kriegselefan");
    assert_eq!(Vec::from_iter(lines), ["Kriegs-", "elefan"]);
}
