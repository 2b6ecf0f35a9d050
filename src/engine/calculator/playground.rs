//! The playground: a whole scenario, typed by the reader.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::PageContext;
use crate::engine::fault::{Checked, Message, Place, Remarks, Source, all};
use crate::engine::render::{csv, json};
use crate::engine::scenario::{Scenario, compute};
use crate::engine::table::{Table, Text, phrase};

/// A page with more would stall the browser.
const MOST_CELLS_SHOWN: usize = 20_000;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Draft {
    pub text: String,
    /// Where the paths that it names start from.
    pub folder: String,
}

#[derive(Serialize)]
pub(crate) struct Outcome {
    /// `None` if there are faults.
    pub html: Option<String>,
    pub messages: Vec<Message>,
}

impl Draft {
    fn compute(&self, desk: &PageContext<'_>, remarks: &Remarks) -> Checked<(Scenario, Vec<Table>)> {
        let source = Source::tidied("", self.text.clone());
        if self.text.trim().is_empty() {
            let start = Place::Span(source, 0..0);
            return start.fault("the scenario is empty").refuse("choose an example, or start with `tables:`");
        }
        let scenario = Scenario::parse(&source, Path::new(&self.folder), desk.files, remarks)?;
        let options = compute::Options { progress: &|_, share| (desk.progress)(share), ..compute::Options::PLAIN };
        let tables = compute::tables(&scenario.tables, options)?;
        Ok((scenario, tables))
    }

    fn html(&self, desk: &PageContext<'_>, remarks: &Remarks) -> Checked<String> {
        let (scenario, tables) = self.compute(desk, remarks)?;
        if let Some(sheet) = &scenario.sheet {
            remarks.note(
                sheet
                    .place
                    .fault("the playground shows a scenario's tables, and not its sheet")
                    .help("`oddsbook table FILE -o FILE.pdf` makes that"),
            );
        }
        let mut room = MOST_CELLS_SHOWN;
        let show = |table: &Table| {
            let cells = table.rows.len() * table.columns.len();
            let Some(rest) = room.checked_sub(cells) else {
                let excuse = phrase("calculator.too_many_cells", [table.title.clone(), Text::number(cells)]);
                return Ok(json!({"id": table.id, "html": "", "chart": "", "excuse": desk.language.say(&excuse)}));
            };
            room = rest;
            let chart = desk.chart(table, &format!("{}-chart", table.id)).unwrap_or_default();
            Ok(json!({"id": table.id, "html": desk.table(table, &table.id)?, "chart": chart, "excuse": ""}))
        };
        let title = scenario.front.title.map(|title| desk.language.say(&title));
        desk.render(
            "calculator/tables.html",
            "scenario",
            &json!({"title": title, "tables": Value::from(all(tables.iter().map(show))?)}),
        )
    }

    pub fn show(&self, desk: &PageContext<'_>) -> Outcome {
        let remarks = Remarks::default();
        let html = self.html(desk, &remarks);
        let mut messages = html.as_ref().err().map(|error| error.messages()).unwrap_or_default();
        messages.extend(remarks.take_messages());
        Outcome { html: html.ok(), messages }
    }

    /// The table with this id as CSV, or without an id all of them as JSON.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    pub fn file(&self, id: Option<&str>, desk: &PageContext<'_>) -> Checked<Vec<u8>> {
        let (scenario, tables) = self.compute(desk, &Remarks::default())?;
        let Some(id) = id else {
            let title = scenario.front.title.as_ref().or(tables.first().map(|table| &table.title));
            return json::document(
                &title.map(|title| desk.language.say(title)).unwrap_or_default(),
                &tables,
                desk.language,
            );
        };
        let table = tables
            .iter()
            .find(|table| table.id == id)
            .ok_or_else(|| Place::Nowhere.fault(format!("there is no table `{id}`")))?;
        csv::table(table, desk.language, b',')
    }
}
