//! One table's grid as CSV, in plain numbers that a spreadsheet reads as numbers.

use super::language::Language;
use crate::engine::fault::{Checked, Place};
use crate::engine::table::Table;

/// A spreadsheet would run a text that starts like a formula. An apostrophe keeps it text.
fn inert(text: String) -> String {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(&text);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit() || b".,".contains(&byte));
    if text.trim_start().starts_with(['=', '+', '-', '@']) && !is_number { format!("'{text}") } else { text }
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
        for (row, heading) in table.rows.iter().enumerate() {
            writer.write_field(label(heading))?;
            let margins =
                (0..if sampled { table.columns.len() } else { 0 }).map(|column| table.cells.margin(row, column));
            for figure in table.cells.row(row).iter().copied().chain(margins) {
                number.clear();
                figure.inspect(|figure| figure.write_rounded(point, &mut number));
                writer.write_field(&number)?;
            }
            writer.write_record(None::<&[u8]>)?;
        }
        writer.into_inner().map_err(|error| csv::Error::from(error.into_error()))
    };
    write().map_err(|error: csv::Error| Place::Nowhere.fault(format!("cannot write CSV: {error}")).into())
}
