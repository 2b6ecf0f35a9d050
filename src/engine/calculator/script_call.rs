//! A call of `tables` in `oddsbook.mjs`: a whole scenario from somebody's script, answered as JSON.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::engine::fault::{Checked, Message, Place, Remarks, Source};
use crate::engine::input::settings::{Files, Sources, normal_name};
use crate::engine::render::json;
use crate::engine::render::language::Language;
use crate::engine::scenario::{Scenario, compute};

/// Files that a script hands over with a scenario, under the names that the scenario uses.
#[derive(Deserialize)]
struct GivenFiles(BTreeMap<String, String>);

impl GivenFiles {
    fn find(&self, path: &Path) -> Option<(&String, &String)> {
        let wanted = normal_name(path);
        self.0.iter().find(|(name, _)| normal_name(Path::new(name)) == wanted)
    }
}

impl Sources for GivenFiles {
    fn identify(&self, path: &Path) -> Option<PathBuf> {
        self.find(path).map(|(name, _)| name.into())
    }

    fn read(&self, path: &Path, limit: usize) -> Checked<Arc<Source>> {
        match self.find(path) {
            Some((_, text)) if text.len() > limit => Place::file(path).too_large(limit),
            Some((name, text)) => Ok(Source::tidied(name, text.clone())),
            None => Err(Place::file(path).fault("there is no such file").into()),
        }
    }
}

/// These are the arguments of one call, with the words of its language in place of the code.
#[derive(Deserialize)]
pub(crate) struct ScriptCall {
    scenario: String,
    language: Language,
    files: GivenFiles,
}

impl ScriptCall {
    fn document(&self, remarks: &Remarks) -> Checked<Vec<u8>> {
        let source = Source::tidied("scenario", self.scenario.clone());
        let files = Files::new(&self.files).in_language(&self.language.code);
        let scenario = Scenario::parse(&source, Path::new(""), &files, remarks)?;
        let tables = compute::tables(&scenario.tables, compute::Options::PLAIN)?;
        let Some(first) = tables.first() else {
            let fault = Place::File(source.name.clone()).fault("this scenario has a sheet or a booklet, but no tables");
            return fault.refuse("add `tables`, or print it with `oddsbook table`");
        };
        let title = self.language.say(scenario.settings.title.as_ref().unwrap_or(&first.title));
        json::document(&title, &tables, &self.language)
    }

    fn messages_as_json(&self, messages: Vec<Message>) -> Value {
        let as_json = |message: Message| {
            let Message { severity, cause, help, file, position, .. } = self.language.translate(message);
            json!({"severity": severity, "cause": cause, "help": help, "file": file, "position": position})
        };
        messages.into_iter().map(as_json).collect()
    }

    /// Returns the JSON format as text beside the warnings and notes, or else the faults.
    pub fn answer(&self) -> Value {
        let remarks = Remarks::default();
        match self.document(&remarks) {
            Ok(document) => {
                let remarks = self.messages_as_json(remarks.take_messages());
                json!({"document": String::from_utf8_lossy(&document), "remarks": remarks})
            }
            Err(error) => json!({"faults": self.messages_as_json(error.faults())}),
        }
    }
}
