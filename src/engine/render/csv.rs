//! One table's grid as CSV, in plain numbers that a spreadsheet reads as numbers.

use super::language::Language;
use crate::engine::fault::{Checked, Place};
use crate::engine::figure::Figure;
use crate::engine::table::{Heading, Table};

/// Puts an apostrophe before a text that starts like a formula, which a spreadsheet would otherwise run.
fn escape_formula(text: String) -> String {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(&text);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit() || b".,".contains(&byte));
    if text.trim_start().starts_with(['=', '+', '-', '@']) && !is_number { format!("'{text}") } else { text }
}

/// Writes a percentage next to 0 or 100: with ten decimals, or if it is tiny, with ten digits and an exponent.
fn unrounded(percent: f64, point: char) -> String {
    const SMALLEST_PLAIN: f64 = 1e-4;
    let written = match percent > 0.0 && percent < SMALLEST_PLAIN {
        true => format!("{percent:.9e}"),
        false => Figure::fixed((percent * 1e10).round() as i64, 10).text('.'),
    };
    let (digits, exponent) = written.split_at(written.find('e').unwrap_or(written.len()));
    digits.trim_end_matches('0').trim_end_matches('.').replace('.', point.encode_utf8(&mut [0; 4])) + exponent
}

/// Returns a heading's label. One that is a number gets the file's decimal `point`.
fn label(heading: &Heading, language: &Language, point: char) -> String {
    let label = language.label(heading);
    let is_number = label.bytes().all(|byte| byte.is_ascii_digit() || char::from(byte) == language.point);
    escape_formula(if is_number { label.replace(language.point, &point.to_string()) } else { label })
}

/// Returns the first record. A sampled table has a second set of columns, for the margins.
fn header(table: &Table, language: &Language, point: char) -> Vec<String> {
    let labels = table.columns.iter().map(|column| label(column, language, point));
    let mut header = vec![escape_formula(language.say(&table.row_axis))];
    header.extend(labels.clone());
    if table.cells.is_sampled() {
        header.extend(labels.map(|label| format!("{label} {}", language.word("site.margin"))));
    }
    header
}

fn write(table: &Table, language: &Language, delimiter: u8) -> Result<Vec<u8>, csv::Error> {
    let point = if delimiter == b';' { ',' } else { '.' };
    let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
    writer.write_record(header(table, language, point))?;

    let sampled = table.cells.is_sampled();
    let margin_columns = if sampled { table.columns.len() } else { 0 };
    let mut number = String::new();
    // Far from an even fight, long runs of cells are the same, and writing them is slow.
    let (mut last_percent, mut last_unrounded) = (f64::NAN, String::new());
    for (row, heading) in table.rows.iter().enumerate() {
        writer.write_field(label(heading, language, point))?;
        let margins = (0..margin_columns).map(|column| table.cells.margin(row, column));
        for (column, figure) in table.cells.row(row).iter().copied().chain(margins).enumerate() {
            number.clear();
            match figure {
                Some(figure) if figure.marked => {
                    let is_sampled = sampled && table.cells.margin(row, column).is_some();
                    let percent = figure.unrounded_percent(is_sampled);
                    if percent != last_percent {
                        (last_percent, last_unrounded) = (percent, unrounded(percent, point));
                    }
                    number.push_str(&last_unrounded);
                }
                Some(figure) => figure.write_rounded(point, &mut number),
                None => {}
            }
            writer.write_field(&number)?;
        }
        writer.write_record(None::<&[u8]>)?;
    }
    writer.into_inner().map_err(|error| csv::Error::from(error.into_error()))
}

/// Returns a table as CSV. With `;` as the delimiter, numbers get decimal commas.
pub(crate) fn table(table: &Table, language: &Language, delimiter: u8) -> Checked<Vec<u8>> {
    write(table, language, delimiter).map_err(|error| Place::Nowhere.fault(format!("cannot write CSV: {error}")).into())
}
