//! This module writes a workbook with a worksheet for each table, whose figures are numbers in any spreadsheet's
//! language.

use rust_xlsxwriter::{
    DocProperties, ExcelDateTime, Format as Style, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError,
};

use super::{Document, Format};
use crate::engine::fault::Checked;
use crate::engine::figure::Figure;
use crate::engine::limits::WORKSHEET_NAME_CHARACTERS;
use crate::engine::render::drawing::Ink;
use crate::engine::render::language::Language;
use crate::engine::render::notes;
use crate::engine::render::view;
use crate::engine::table::{Heading, Table};

pub(crate) const XLSX: Format = Format {
    name: "xlsx",
    title: "Excel",
    endings: &["xlsx"],
    holds_one_table: false,
    is_binary: true,
    is_download: true,
    settings: &[],
    write,
};

/// The column headings stand in this row, below the title, the measure and the axis.
const HEADER_ROW: u32 = 3;

/// Writes a figure as the number that pages print. One next to 0 or 100 keeps its own value, and shows its mark.
fn write_figure(
    sheet: &mut Worksheet,
    (row, column): (u32, u16),
    (figure, is_sampled): (Figure, bool),
    style: Style,
    language: &Language,
) -> Result<(), XlsxError> {
    let plain = format!("0{}{}", if figure.decimals > 0 { "." } else { "" }, "0".repeat(figure.decimals.into()));
    let (number, shown) = match figure {
        Figure { marked: true, .. } => {
            (figure.unrounded_percent(is_sampled), format!("\"{}\"", language.figure(&figure)))
        }
        Figure { signed: true, .. } => {
            (Figure::fixed(figure.digits, figure.decimals).value, format!("+{plain};-{plain};{plain}"))
        }
        _ => (Figure::fixed(figure.digits, figure.decimals).value, plain),
    };
    sheet.write_number_with_format(row, column, number, &style.set_num_format(shown)).map(drop)
}

fn write_heading(
    sheet: &mut Worksheet,
    (row, column): (u32, u16),
    heading: &Heading,
    style: &Style,
    language: &Language,
) -> Result<(), XlsxError> {
    let label = language.label(heading);
    match heading.position.filter(|_| label.replace(language.point, ".") == heading.key) {
        Some(number) => sheet.write_number_with_format(row, column, number, style),
        None => sheet.write_string_with_format(row, column, label, style),
    }
    .map(drop)
}

fn write_header(sheet: &mut Worksheet, table: &Table, language: &Language) -> Result<(), XlsxError> {
    let ruled = Style::new().set_bold().set_border_bottom(FormatBorder::Thin).set_text_wrap();
    let above_figures = ruled.clone().set_align(FormatAlign::Right);
    sheet.write_string_with_format(0, 0, language.say(&table.title), &Style::new().set_bold().set_font_size(14))?;
    sheet.write_string(1, 0, language.say(&table.measure))?;
    sheet.write_string(HEADER_ROW - 1, 1, language.say(&table.column_axis))?;
    sheet.write_string_with_format(HEADER_ROW, 0, language.say(&table.row_axis), &ruled)?;
    for (column, heading) in (1..).zip(&table.columns) {
        write_heading(sheet, (HEADER_ROW, column), heading, &above_figures, language)?;
        let longest_word = language.label(heading).split(' ').map(|word| word.chars().count()).max().unwrap_or(0);
        sheet.set_column_width(column, (longest_word.clamp(6, 20) + 2) as f64)?;
        if table.cells.is_sampled() {
            let title = format!("{} {}", language.label(heading), language.word("site.margin"));
            sheet.write_string_with_format(HEADER_ROW, column + table.columns.len() as u16, title, &above_figures)?;
        }
    }
    let longest = table.rows.iter().map(|row| language.label(row).chars().count()).max().unwrap_or(0);
    sheet.set_column_width(0, (longest.clamp(12, 70) + 2) as f64)?.set_freeze_panes(HEADER_ROW + 1, 1).map(drop)
}

fn worksheet(table: &Table, name: &str, language: &Language) -> Result<Worksheet, XlsxError> {
    let mut sheet = Worksheet::new();
    sheet.set_name(name)?;
    write_header(&mut sheet, table, language)?;
    for (row, (line, heading)) in (HEADER_ROW + 1..).zip(&table.rows).enumerate() {
        write_heading(&mut sheet, (line, 0), heading, &Style::new().set_align(FormatAlign::Left), language)?;
        for (column, figure) in table.cells.row(row).iter().enumerate() {
            let Some(figure) = *figure else { continue };
            let shade = view::shading(table, row, column, false).map(|shading| Ink::Shade(shading.shade).rgb());
            let style = shade.map_or_else(Style::new, |rgb| Style::new().set_background_color(rgb));
            let margin = table.cells.margin(row, column);
            write_figure(&mut sheet, (line, column as u16 + 1), (figure, margin.is_some()), style, language)?;
            if let Some(margin) = margin {
                write_figure(
                    &mut sheet,
                    (line, (table.columns.len() + column + 1) as u16),
                    (margin, true),
                    Style::new(),
                    language,
                )?;
            }
        }
    }
    for (line, note) in (HEADER_ROW + table.rows.len() as u32 + 2..).zip(notes::in_words(table, language)) {
        sheet.write_string(line, 0, note)?;
    }
    Ok(sheet)
}

/// Returns the tables' ids, cut to the length that a worksheet's name may have. Excel keeps `History` for itself.
fn names(tables: &[Table]) -> Vec<String> {
    let mut names = Vec::new();
    for (number, Table { id, .. }) in (1_usize..).zip(tables) {
        if id.chars().count() > WORKSHEET_NAME_CHARACTERS || id.eq_ignore_ascii_case("history") {
            let start: String = id.chars().take(WORKSHEET_NAME_CHARACTERS - 8).collect();
            names.push(format!("{start} ({number})"));
        } else {
            names.push(id.clone());
        }
    }
    names
}

fn workbook(Document { title, tables, language, .. }: &Document<'_>) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // The clock would make every run's bytes differ.
    let no_date = ExcelDateTime::from_ymd(1980, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_title(*title).set_creation_datetime(&no_date));
    for (table, name) in tables.iter().zip(names(tables)) {
        workbook.push_worksheet(worksheet(table, &name, language)?);
    }
    workbook.save_to_buffer()
}

fn write(document: &Document<'_>) -> Checked<Vec<u8>> {
    let refuse = |error| {
        document
            .place
            .fault(format!("cannot make the workbook: {error}"))
            .refuse("use fewer columns and shorter texts, or CSV")
    };
    workbook(document).or_else(refuse)
}
