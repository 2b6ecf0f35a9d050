//! Civ4 rulesets: YAML files that stand alone or change the one they extend.

mod army;
mod fallback;
mod ground;
mod namesakes;
mod section;

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

pub(crate) use self::ground::range_of;
use crate::engine::fault::{Checked, Remarks, Source, all};
use crate::engine::input::settings::civ4::names::look_up;
use crate::engine::input::settings::{Bundle, Files};
use crate::engine::input::syntax::{Entry, FieldReader, Fields, Node, fold, texts, yaml};
use crate::engine::limits::{NESTING, RULESET_BYTES};
use crate::engine::math::civ4::ruleset::Ruleset;
use crate::engine::mutex::locked;

pub(crate) const BUILT_IN: &str = "bts";

pub(crate) fn bts_source() -> Arc<Source> {
    Source::new("bts.yaml", include_str!("../../../../../../rulesets/bts.yaml"))
}

pub(crate) fn bts() -> Checked<Arc<Ruleset>> {
    static BTS: OnceLock<Checked<Arc<Ruleset>>> = OnceLock::new();
    BTS.get_or_init(|| parse_alone(&bts_source(), Arc::default(), &Remarks::default())).clone()
}

/// A ruleset that names no other file.
pub(crate) fn parse(source: &Arc<Source>, remarks: &Remarks) -> Checked<Arc<Ruleset>> {
    parse_alone(source, bts()?, remarks)
}

fn parse_alone(source: &Arc<Source>, usual: Arc<Ruleset>, remarks: &Remarks) -> Checked<Arc<Ruleset>> {
    let no_files = Bundle::default();
    Chain { files: &Files::new(&no_files), usual, extended_by: Vec::new(), remarks }.parse(source, Path::new(""))
}

/// A file that changes a few things, and has lost its `extends`, would give units without their abilities.
fn check_stands_alone(file: Fields<'_>, usual: &Ruleset) -> Checked<()> {
    if ground::has_most_constants(file) {
        return Ok(());
    }
    let units = file.get("units").map(Node::fields).transpose()?.map_or(&[][..], |units| units.entries);
    let is_a_change = |unit: &&Entry| {
        look_up(&usual.units, &unit.name).is_some() && unit.value.fields().is_ok_and(|keys| keys.get("name").is_none())
    };
    match units.iter().find(is_a_change) {
        Some(Entry { name, place, .. }) => place
            .fault(format!("this may change Beyond the Sword's `{name}`, or be all that there is to a new one"))
            .refuse("start the file with `extends: bts`, or give the unit a `name` if the ruleset stands alone"),
        None if units.is_empty() => file
            .place
            .fault("this ruleset extends no other, and has no units")
            .refuse("start the file with `extends: bts`"),
        None => Ok(()),
    }
}

/// `name` is `bts` or a path from `folder`.
pub(crate) fn open(name: &Node, folder: &Path, files: &Files<'_>, remarks: &Remarks) -> Checked<Arc<Ruleset>> {
    let path = folder.join(name.text()?);
    let mut known = locked(&files.rulesets);
    let mut chain = Chain { files, usual: bts()?, extended_by: Vec::new(), remarks };
    let ruleset = known.entry(path).or_insert_with(|| chain.open(name, folder)).clone();
    ruleset.map_err(|error| error.about("ruleset"))
}

/// Follows Civ4 ruleset files that extend each other, and remembers those on the way to catch a circle.
struct Chain<'a> {
    files: &'a Files<'a>,
    /// Gives what a ruleset leaves out.
    usual: Arc<Ruleset>,
    extended_by: Vec<PathBuf>,
    remarks: &'a Remarks,
}

impl Chain<'_> {
    fn open(&mut self, name: &Node, folder: &Path) -> Checked<Arc<Ruleset>> {
        const END_IT: &str = "let the chain end with `extends: bts`";
        if fold(name.text()?) == BUILT_IN {
            return bts();
        }
        let path = folder.join(name.text()?.replace('\\', "/"));
        let Some(identity) = self.files.sources.identify(&path) else {
            let fault = name.fault(format!("there is no ruleset at {}", path.display()));
            return fault.refuse("write `bts`, or the path of a ruleset file from this file's folder");
        };
        if self.extended_by.contains(&identity) {
            return name.fault("this ruleset ends up extending itself").refuse(END_IT);
        }
        if self.extended_by.len() >= NESTING {
            return name.fault("too many rulesets extend each other").refuse(END_IT);
        }
        self.extended_by.push(identity);
        self.parse(&self.files.read(&path, RULESET_BYTES)?, path.parent().unwrap_or(folder))
    }

    fn parse(&mut self, source: &Arc<Source>, folder: &Path) -> Checked<Arc<Ruleset>> {
        let root = yaml::parse(source, RULESET_BYTES)?;
        let mut file = FieldReader::new(root.fields()?);
        let names = file.read("name", texts::names);
        let base = file.read("extends", |name| self.open(name, folder));
        if base.is_none() && file.is_sound_so_far() {
            file.include(check_stands_alone(file.fields, &self.usual));
        }
        // Without what it builds on, each of its entries would be at fault.
        if !file.is_sound_so_far() {
            file.read_no_further();
        }

        let mut ruleset = base.as_deref().cloned().unwrap_or_else(|| fallback::start(&self.usual));
        let file_name = Path::new(&source.name).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        ruleset.names = names.unwrap_or_else(|| vec![(String::new(), file_name)]).into();
        file.set("left_out", &mut ruleset.left_out, |list| {
            all(list.items().iter().map(|item| item.text().map(str::to_owned)))
        });
        file.set("before_bts", &mut ruleset.before_bts, Node::flag);
        ground::read(&mut file, &mut ruleset);
        army::read(&mut file, &mut ruleset, self.remarks);
        file.finish()?;
        fallback::complete(&mut ruleset, &self.usual);
        namesakes::add_ids(&mut ruleset.units);
        namesakes::add_ids(&mut ruleset.promotions);
        Ok(Arc::new(ruleset))
    }
}
