//! What the embeds of a page mean. Both editions ask here, so both fail alike.

use super::book::Book;
use super::page::Page;
use super::prose::{Embed, Form};
use crate::engine::calculator::{self, FormRequest};
use crate::engine::fault::{Checked, Remarks};
use crate::engine::scenario::computed::ComputedScenarios;
use crate::engine::scenario::names::{resolve, stem};
use crate::engine::table::{Table, Text};

/// The page of the scenario that an embed in the file `from` refers to. A file with a leading `_` has none.
pub(super) fn page<'b>(book: &'b Book, from: &str, embed: &Embed) -> Option<&'b Page> {
    let name = resolve(from, &embed.reference.file)?;
    Some(&book.outline.pages[book.outline.find(stem(&name))?])
}

pub(super) fn figure(
    library: &ComputedScenarios,
    from: &str,
    Embed { reference, form, .. }: &Embed,
    remarks: &Remarks,
) -> Checked<Text> {
    library.figure(from, reference, *form == Form::Exact, remarks)
}

/// The table that a calculator starts from, and its case.
pub(super) fn calculator<'l>(
    library: &'l ComputedScenarios,
    from: &str,
    Embed { reference, .. }: &Embed,
) -> Checked<(&'l Table, FormRequest)> {
    let (file, position) = library.find(from, reference)?;
    let table = &file.tables[position];
    let Some(question) = FormRequest::of(&file.scenario.tables[position]) else {
        let kinds: Vec<&str> = calculator::ALL.iter().map(|calculator| calculator.kind.name).collect();
        let fault = reference.place.fault(format!("a `{}` table has no calculator", table.kind));
        return fault
            .refuse(format!("these kinds have one: {}; any table can have a \"playground\"", kinds.join(", ")));
    };
    Ok((table, question))
}

/// Returns the tables that a playground starts with: those of a whole file, or one of them.
pub(super) fn playground<'l>(
    library: &'l ComputedScenarios,
    from: &str,
    Embed { reference, .. }: &Embed,
) -> Checked<&'l [Table]> {
    if reference.table.is_some() {
        let (file, position) = library.find(from, reference)?;
        return Ok(&file.tables[position..=position]);
    }
    library.file(from, reference).map(|(_, file)| file.tables.as_slice())
}
