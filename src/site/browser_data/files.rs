//! This module prepares the rulesets and maps of a project, as parsed data under neutral names.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::units::{self, RulesetFile};
use crate::engine::fault::{Checked, Place, Source};
use crate::engine::input::settings::risk::map;
use crate::engine::input::settings::{Bundle, Files, Sources, neutral_name};
use crate::engine::input::syntax::{Entry, Node, yaml};
use crate::engine::limits::RULESET_BYTES;

/// This is a ruleset or a map that a scenario names, with its path from the project's folder.
struct NamedFile {
    path: PathBuf,
    source: Arc<Source>,
}

/// This holds every file that the project's scenarios name, under a neutral name that does not give its path away to
/// readers.
#[derive(Default)]
pub(super) struct NeutralFiles(BTreeMap<String, NamedFile>);

/// Unlike a [`Bundle`], this finds a file by its neutral name alone, so that a table fails if it still has a path.
impl Sources for NeutralFiles {
    fn identify(&self, path: &Path) -> Option<PathBuf> {
        self.0.contains_key(path.to_str()?).then(|| path.to_owned())
    }

    fn read(&self, path: &Path, _limit: usize) -> Checked<Arc<Source>> {
        let name = path.to_string_lossy();
        Ok(Source::new(&*name, yaml::write(&self.parsed(&name)?)?))
    }
}

impl NeutralFiles {
    pub fn of(files: &Files<'_>) -> Self {
        let named = |(path, source): (PathBuf, Arc<Source>)| {
            (files.neutral_name_of(&path), NamedFile { path: files.name_of(&path).into(), source })
        };
        Self(files.named().into_iter().map(named).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns the `node` of a file in `folder`, with a neutral name in place of each path.
    pub fn renamed(&self, node: &Node, folder: impl AsRef<Path>) -> Node {
        let replacement = |word: &str| {
            let name = neutral_name(&folder.as_ref().join(word.replace('\\', "/")));
            self.0.contains_key(&name).then_some(name)
        };
        if self.is_empty() { node.clone() } else { node.with_words_replaced(&replacement) }
    }

    /// Returns a file's data, which has neither its comments nor its paths.
    fn parsed(&self, name: &str) -> Checked<Node> {
        let NamedFile { path, source } =
            self.0.get(name).ok_or_else(|| Place::Nowhere.fault("there is no such file"))?;
        let root = map::from_another_game(source).unwrap_or_else(|| yaml::parse(source, RULESET_BYTES))?;
        let fields = root.fields()?;
        let mut changes = Vec::new();
        if let Some(base) = fields.get("extends") {
            changes.push(Entry::new("extends", Place::Nowhere, self.renamed(base, path.parent().unwrap_or(path))));
        }
        if fields.get("name").is_none() {
            // The pages' tables call it so, and the calculators' must agree with them.
            let file_stem = path.file_stem().unwrap_or_default().to_string_lossy();
            changes.push(Entry::new("name", Place::Nowhere, Node::word(file_stem)));
        }
        Ok(fields.changed(&changes))
    }

    /// Returns the ones that have been read through `files`, without the new units that `shown_units` do not need.
    pub fn published(&self, files: &Files<'_>, shown_units: BTreeSet<String>) -> Checked<Bundle> {
        let mut bundle = Bundle::default();
        let mut rulesets = Vec::new();
        for path in files.named().keys() {
            let name = neutral_name(path);
            let root = self.parsed(&name)?;
            match units::ruleset_at(path, files) {
                Some(ruleset) => rulesets.push(RulesetFile { name, root, ruleset }),
                None => _ = bundle.0.insert(name, yaml::write(&root)?),
            }
        }
        let kept_units = units::needed(&rulesets, shown_units);
        for file in &rulesets {
            bundle.0.insert(file.name.clone(), yaml::write(&file.with_only(&kept_units)?)?);
        }
        Ok(bundle)
    }
}
