//! The engine's face in the browser: texts in, and markup and messages out.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::engine::fault::{Checked, Message, Remarks, Source, all};
use crate::engine::render::chart::{Chart, Room};
use crate::engine::render::html::{self, Placement};
use crate::engine::render::language::Language;
use crate::engine::render::measure::Estimate;
use crate::engine::render::svg;
use crate::engine::render::templates::Templates;
use crate::engine::scenario::{Planned, Scenario, compute};
use crate::engine::settings::{Bundle, Files};
use crate::engine::table::Table;

#[derive(Deserialize)]
pub(crate) struct Question {
    /// The name of the one among `files` to compute.
    scenario: String,
    files: BTreeMap<String, String>,
    language: String,
    words: String,
    templates: BTreeMap<String, String>,
}

#[derive(Serialize)]
struct Shown {
    id: String,
    html: String,
    svg: Option<String>,
}

#[derive(Serialize)]
pub(crate) struct Answer {
    tables: Vec<Shown>,
    messages: Vec<Message>,
}

fn tables(question: Question, remarks: &Remarks) -> Checked<Vec<Shown>> {
    let words = Source::new("words", question.words);
    let language = Language::new(&question.language, "en", |_| Ok(vec![words.clone()]))?;
    let sources = question.templates.into_iter().map(|(name, text)| (name.clone(), Source::new(name, text)));
    let templates = Templates::new(sources.collect())?;
    let scenario = Scenario::open(Path::new(&question.scenario), &Files::new(&Bundle(question.files)), remarks)?;
    let tables = compute::tables(&scenario.tables, compute::Options::PLAIN)?;
    let show = |(table, planned): (&Table, &Planned)| {
        let chart = Chart::new(table, &language, &planned.place).ok();
        Ok(Shown {
            id: table.id.clone(),
            html: html::table(table, &Placement::of(table), &language, &templates)?,
            svg: chart.map(|chart| svg::inline(&chart.draw(Room::WIDE_SCREEN, &Estimate), &language.say(&table.title))),
        })
    };
    all(tables.iter().zip(&scenario.tables).map(show))
}

pub(crate) fn answer(question: Question) -> Answer {
    let remarks = Remarks::default();
    let (tables, mut messages) = match tables(question, &remarks) {
        Ok(tables) => (tables, Vec::new()),
        Err(error) => (Vec::new(), error.messages()),
    };
    messages.extend(remarks.take_messages());
    Answer { tables, messages }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    fn ask(files: Value) -> Value {
        let question = json!({
            "scenario": "a/b.yaml",
            "files": files,
            "language": "en",
            "words": include_str!("../templates/words/en.yaml"),
            "templates": {"table.html": "{{ table.rows[0].html | safe }}"},
        });
        json!(super::answer(serde_json::from_value(question).unwrap()))
    }

    #[test]
    fn texts_alone_give_tables_and_charts() {
        let scenario = "ruleset: ../mod.yaml\ntables: [{kind: units, units: axeman}, {kind: conquest, attackers: 1..2, defenders: 1}]";
        let answer = ask(json!({"a/b.yaml": scenario, "mod.yaml": "extends: bts\nunits: {axeman: {strength: 9}}"}));
        assert_eq!(answer["tables"][0]["html"], "<td>9</td><td>0</td>");
        assert_eq!(answer["tables"][1]["html"], "<td class=\"s4\">41.7</td>");
        assert!(answer["tables"][1]["svg"].as_str().unwrap().contains("<polyline"));
    }

    #[test]
    fn faults_and_notes_come_as_data_with_their_places() {
        let answer =
            ask(json!({"a/b.yaml": "tables:\n- {kind: units, units: archer, decimals: 1}\n- {title: Ä, kind: rol}"}));
        let told = |message: &Value| (message["severity"].clone(), message["position"].clone());
        assert_eq!(told(&answer["messages"][0]), (json!("error"), json!({"line": 3, "column": 20, "length": 3})));
        assert_eq!(told(&answer["messages"][1]), (json!("note"), json!({"line": 2, "column": 42, "length": 1})));
    }
}
