//! One table's grid as CSV, in plain numbers that a spreadsheet reads as numbers.

use super::language::Language;
use crate::engine::fault::{Checked, Place};
use crate::engine::figure::Figure;
use crate::engine::table::Table;

/// A spreadsheet would run a text that starts like a formula. An apostrophe keeps it text.
fn inert(text: String) -> String {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(&text);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit() || b".,".contains(&byte));
    if text.trim_start().starts_with(['=', '+', '-', '@']) && !is_number { format!("'{text}") } else { text }
}

/// A percentage next to 0 or 100: with ten decimals, or if it is tiny, with ten digits and an exponent.
fn unrounded(percent: f64, point: char) -> String {
    const SMALLEST_PLAIN: f64 = 1e-4;
    let written = match percent > 0.0 && percent < SMALLEST_PLAIN {
        true => format!("{percent:.9e}"),
        false => Figure::fixed((percent * 1e10).round() as i64, 10).text('.'),
    };
    let (digits, exponent) = written.split_at(written.find('e').unwrap_or(written.len()));
    digits.trim_end_matches('0').trim_end_matches('.').replace('.', point.encode_utf8(&mut [0; 4])) + exponent
}

/// With `;` as the delimiter, numbers get decimal commas.
pub(crate) fn table(table: &Table, language: &Language, delimiter: u8) -> Checked<Vec<u8>> {
    let point = if delimiter == b';' { ',' } else { '.' };
    let label = |heading| {
        let label = language.label(heading);
        let is_number = label.bytes().all(|byte| byte.is_ascii_digit() || char::from(byte) == language.point);
        inert(if is_number { label.replace(language.point, &point.to_string()) } else { label })
    };
    let sampled = table.cells.is_sampled();
    let margins = table
        .columns
        .iter()
        .filter(|_| sampled)
        .map(|column| format!("{} {}", label(column), language.word("site.margin")));
    let write = || {
        let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
        writer.write_record(
            [inert(language.say(&table.row_axis))].into_iter().chain(table.columns.iter().map(label)).chain(margins),
        )?;
        let mut number = String::new();
        // Far from an even fight, long runs of cells are the same, and writing them is slow.
        let (mut last_percent, mut last_unrounded) = (f64::NAN, String::new());
        for (row, heading) in table.rows.iter().enumerate() {
            writer.write_field(label(heading))?;
            let margins =
                (0..if sampled { table.columns.len() } else { 0 }).map(|column| table.cells.margin(row, column));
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
    };
    write().map_err(|error: csv::Error| Place::Nowhere.fault(format!("cannot write CSV: {error}")).into())
}
