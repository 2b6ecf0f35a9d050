//! The rulesets and maps of a project, as parsed data under neutral names.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::units::{self, RulesetFile};
use crate::engine::fault::{Checked, Place, Remarks, Source};
use crate::engine::limits::RULESET_BYTES;
use crate::engine::settings::civ4::ruleset;
use crate::engine::settings::{Bundle, Files, Sources, neutral_name};
use crate::engine::syntax::{Entry, Node, yaml};

/// A file that a scenario names, and its path from the project's folder.
struct NamedFile {
    path: PathBuf,
    source: Arc<Source>,
}

/// Every file that the project's scenarios name, by its neutral name.
#[derive(Default)]
pub(super) struct NeutralFiles(BTreeMap<String, NamedFile>);

/// What some tables ask for.
pub(super) struct Needs {
    /// The neutral names of their rulesets and maps.
    files: BTreeSet<String>,
    /// The ids of their units.
    units: BTreeSet<String>,
}

impl Needs {
    /// `files` are those that the tables were checked with.
    pub fn of(files: &Files<'_>) -> Self {
        Self { files: files.named().keys().map(|path| neutral_name(path)).collect(), units: files.used_units() }
    }
}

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
        let root = yaml::parse(source, RULESET_BYTES)?;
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

    /// Returns the files to publish. Calculators and playgrounds get all of the rulesets that they `start` from.
    /// Of the other rulesets, they get only the units that `linked` tables use.
    pub fn published(&self, start: &Needs, linked: &Needs) -> Checked<Bundle> {
        let files = Files::new(self);
        let mut bundle = Bundle::default();
        let mut rulesets = Vec::new();
        let mut shown_units = linked.units.clone();
        for name in start.files.union(&linked.files) {
            let root = self.parsed(name)?;
            let Ok(ruleset) = ruleset::open(&Node::word(name), Path::new(""), &files, &Remarks::default()) else {
                bundle.0.insert(name.clone(), yaml::write(&root)?);
                continue;
            };
            if start.files.contains(name) {
                shown_units.extend(ruleset.units.all().iter().map(|unit| unit.id.clone()));
            }
            rulesets.push(RulesetFile { name, root, ruleset });
        }
        let kept_units = units::needed(&rulesets, shown_units)?;
        for file in &rulesets {
            bundle.0.insert(file.name.to_owned(), yaml::write(&file.with_only(&kept_units)?)?);
        }
        Ok(bundle)
    }
}
