//! The playground: a whole scenario, typed by the reader.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::PageContext;
use crate::engine::fault::{Checked, Message, Place, Remarks, Source, all};
use crate::engine::input::settings::risk::presets;
use crate::engine::kinds::describe_rules;
use crate::engine::limits::PLAYGROUND_CELLS;
use crate::engine::question::risk::NamedRules;
use crate::engine::render::{csv, json};
use crate::engine::scenario::{Scenario, compute};
use crate::engine::table::{Table, Text, phrase};

/// The scenario that a reader is typing in the playground.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Draft {
    pub text: String,
    /// Where the paths that it names start from.
    pub folder: String,
}

/// What the playground shows for a [`Draft`]: its tables as HTML, and its errors, warnings and notes.
#[derive(Serialize)]
pub(crate) struct DraftOutcome {
    /// `None` if there are faults.
    pub html: Option<String>,
    pub messages: Vec<Message>,
}

/// Returns the edition of Risk that the `tables` are worked out under, if they are all about one and have no house
/// rules.
fn edition_of(tables: &[Table]) -> Option<&'static str> {
    let is_under = |named: &&NamedRules| {
        let rules = describe_rules(named);
        tables.iter().all(|table| table.notes.iter().any(|note| note.mentions(&rules)))
    };
    presets().ok()?.iter().find(is_under)?.preset.as_deref()
}

impl Draft {
    fn compute(&self, page: &PageContext<'_>, remarks: &Remarks) -> Checked<(Scenario, Vec<Table>)> {
        let source = Source::tidied("", self.text.clone());
        if self.text.trim().is_empty() {
            let start = Place::Span(source, 0..0);
            return start
                .fault("the scenario is empty")
                .worded("fault.empty_scenario", &[])
                .refuse("choose an example, or start with `tables:`");
        }
        let scenario = Scenario::parse(&source, Path::new(&self.folder), page.files, remarks)?;
        let options = compute::Options { progress: &|_, share| (page.progress)(share), ..compute::Options::PLAIN };
        let tables = compute::tables(&scenario.tables, options)?;
        Ok((scenario, tables))
    }

    fn html(&self, page: &PageContext<'_>, remarks: &Remarks) -> Checked<String> {
        let (scenario, tables) = self.compute(page, remarks)?;
        let sheet_place = scenario.sheet.as_ref().map(|sheet| &sheet.place);
        if let Some(place) = sheet_place.or(scenario.booklet.as_ref().map(|booklet| &booklet.place)) {
            remarks.note(
                place
                    .fault("the playground shows a scenario's tables, and not its sheet or booklet")
                    .worded("fault.sheet_in_playground", &[])
                    .help("`oddsbook table FILE -o FILE.pdf` makes that"),
            );
        }
        let mut room = PLAYGROUND_CELLS;
        let show = |table: &Table| {
            let cells = table.rows.len() * table.columns.len();
            let Some(rest) = room.checked_sub(cells) else {
                let excuse = phrase("calculator.too_many_cells", [table.title.clone(), Text::number(cells)]);
                return Ok(json!({"id": table.id, "html": "", "chart": "", "excuse": page.language.say(&excuse)}));
            };
            room = rest;
            let chart = page.chart(table, &format!("{}-chart", table.id)).unwrap_or_default();
            Ok(json!({"id": table.id, "html": page.table(table, &table.id)?, "chart": chart, "excuse": ""}))
        };
        let title = scenario.settings.title.map(|title| page.language.say(&title));
        let edition = edition_of(&tables);
        page.render(
            "calculator/tables.html",
            "scenario",
            &json!({"title": title, "tables": Value::from(all(tables.iter().map(show))?), "edition": edition}),
        )
    }

    pub fn show(&self, page: &PageContext<'_>) -> DraftOutcome {
        let remarks = Remarks::default();
        let html = self.html(page, &remarks);
        let mut messages = html.as_ref().err().map(|error| error.faults()).unwrap_or_default();
        messages.extend(remarks.take_messages());
        let messages = messages.into_iter().map(|message| page.language.translate(message)).collect();
        DraftOutcome { html: html.ok(), messages }
    }

    /// Returns the table with this id as CSV, or without an id all of them as JSON.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    pub fn file(&self, id: Option<&str>, page: &PageContext<'_>) -> Checked<Vec<u8>> {
        let (scenario, tables) = self.compute(page, &Remarks::default())?;
        let Some(id) = id else {
            let title = scenario.settings.title.as_ref().or(tables.first().map(|table| &table.title));
            return json::document(
                &title.map(|title| page.language.say(title)).unwrap_or_default(),
                &tables,
                page.language,
            );
        };
        let table = tables
            .iter()
            .find(|table| table.id == id)
            .ok_or_else(|| Place::Nowhere.fault(format!("there is no table `{id}`")))?;
        // Where decimals follow a comma, spreadsheets expect semicolons between the cells.
        csv::table(table, page.language, if page.language.point == ',' { b';' } else { b',' })
    }
}
